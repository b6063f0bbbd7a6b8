#include <iostream>
#include <memory>

#include "cli/command.h"
#include "core/base/text.h"
#include "core/jobs/read_job.h"

namespace relocus::cli {
namespace {

struct ReadArguments {
  jobs::ReadJob job;
  std::vector<std::filesystem::path> outputs;
  bool json = false;
};

void RunRead(ReadArguments arguments) {
  jobs::ReadJob& job = arguments.job;
  if (arguments.outputs.empty())
    arguments.outputs = {std::filesystem::path(job.scan).replace_extension() += "_read.gpkg"};
  for (const std::filesystem::path& output : arguments.outputs) {
    const std::string extension = Fold(ToUtf8(output.extension()));
    std::filesystem::path& slot =
        extension == ".tif" || extension == ".tiff" ? job.raster : job.vectors;
    if (!slot.empty()) throw Error("Give at most one vector file and one GeoTIFF to write.");
    slot = output;
  }
  const jobs::Json report = jobs::ToJson(jobs::RunReadJob(job, TerminalProgress("Reading")));
  if (arguments.json) return PrintJson(report);
  std::cout << std::format("Read as a {}, at about {:.2g} m a pixel.\n",
                           report["kind"].get<std::string>(), report["scale"].get<double>());
  for (const auto& [type, count] : report["features"].items())
    std::cout << std::format("  {}: {}\n", type, count.get<int>());
  for (const std::filesystem::path& output : arguments.outputs)
    std::cout << std::format("Wrote {}\n", ToUtf8(output));
}

const Command kRead("read", "Find the roads, roofs, railways and water in a picture",
                    [](CLI::App& command) {
                      const auto arguments = std::make_shared<ReadArguments>();
                      command.add_option("SCAN", arguments->job.scan, "The picture")->required();
                      command
                          .add_option("-o,--output", arguments->outputs,
                                      "A vector file, or a .tif of probabilities; give it twice "
                                      "for both (default: SCAN_read.gpkg)")
                          ->allow_extra_args(false);
                      AddChoice(command, "--kind", read::kPictureKindChoices, arguments->job.kind,
                                "What the picture is");
                      command.add_option("--scale", arguments->job.metres_per_pixel,
                                         "Ground metres for a pixel (default: from the picture)");
                      AddOverwrite(command, arguments->job.policy, "Replace files that exist");
                      command.add_flag("--json", arguments->json, "Print one line of JSON");
                      command.callback([arguments] { RunRead(*arguments); });
                    });

}  // namespace
}  // namespace relocus::cli
