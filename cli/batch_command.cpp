#include <iostream>
#include <memory>

#include "cli/command.h"
#include "cli/locate_options.h"
#include "core/base/text.h"
#include "core/jobs/batch.h"

namespace relocus::cli {
namespace {

struct BatchArguments {
  std::filesystem::path archive;
  std::filesystem::path folder;
  std::filesystem::path output;
  jobs::BatchOptions options;
  bool catalogue_only = false;
};

void RunBatch(const BatchArguments& arguments) {
  const jobs::Batch batch(arguments.output.empty() ? arguments.folder / "relocus-results"
                                                   : arguments.output);
  batch.Run(archive::Archive::Open(arguments.archive), jobs::ItemsInFolder(arguments.folder),
            arguments.options, TerminalProgress("Locating"));
  batch.WriteOutputs(!arguments.catalogue_only, TerminalProgress("Writing"), NameOption);
  for (const jobs::BatchEntry& entry : batch.Entries()) {
    std::cout << std::format("{:<10}{}{}{}\n", jobs::StatusName(entry.status), entry.name,
                             entry.diagnostics.empty() ? "" : ": ",
                             Describe(entry.diagnostics, NameOption));
  }
  std::cout << std::format("Wrote {}\n", ToUtf8(batch.CataloguePath()));
}

const Command kBatch("batch", "Locate and georeference a folder of scans", [](CLI::App& command) {
  const auto arguments = std::make_shared<BatchArguments>();
  command.add_option("ARCHIVE", arguments->archive, "The archive to search")->required();
  command
      .add_option("FOLDER", arguments->folder,
                  "Scans; a vector file of the same name is a scan's tracing")
      ->required();
  command.add_option(
      "-o,--output", arguments->output,
      "The folder of results (default: FOLDER/relocus-results); a stopped run goes on");
  command.add_flag("--catalogue-only", arguments->catalogue_only, "Write no GeoTIFFs");
  AddTracingAxis(command, arguments->options.axis);
  AddMarksOnly(command, arguments->options.reads_pictures);
  AddLocateHints(command, arguments->options.locate);
  command.callback([arguments] { RunBatch(*arguments); });
});

}  // namespace
}  // namespace relocus::cli
