#include <iostream>
#include <memory>

#include "cli/command.h"
#include "core/archive/archive.h"
#include "core/archive/manifest.h"
#include "core/base/text.h"
#include "core/io/file/output_file.h"

namespace relocus::cli {
namespace {

struct InfoArguments {
  std::string archive;
  bool json = false;
  bool verify = false;
};

nlohmann::ordered_json DescribeArchive(const archive::Archive& archive) {
  std::uintmax_t bytes = 0;
  for (const auto& file : std::filesystem::directory_iterator(archive.Folder())) {
    if (file.is_regular_file()) bytes += file.file_size();
  }
  const auto manifest =
      nlohmann::ordered_json::parse(io::ReadFile(archive.Folder() / archive::Manifest::kFileName));
  return {{"version", manifest["version"]}, {"bytes", bytes}, {"sources", manifest["sources"]}};
}

void RunInfo(const InfoArguments& arguments) {
  const archive::Archive archive = archive::Archive::Open(PathFromUtf8(arguments.archive));
  if (arguments.verify) archive.Verify(TerminalProgress("Verifying"));
  const nlohmann::ordered_json description = DescribeArchive(archive);
  if (arguments.json) {
    PrintJson(description);
    return;
  }
  std::cout << std::format("Format version {}, {:.1f} MB, sources: {}{}\n",
                           description["version"].get<int>(),
                           description["bytes"].get<double>() / 1e6, archive.Sources().size(),
                           arguments.verify ? ", all intact" : "");
  for (const archive::SourceInfo& source : archive.Sources()) {
    const auto& [min, max] = source.bounds;
    std::cout << std::format(
        "\n{}\n  date: {}\n  west, south, east, north: {:.4f}, {:.4f}, {:.4f}, {:.4f}\n",
        source.name, source.date.empty() ? "unknown" : source.date, min.x, min.y, max.x, max.y);
    for (int i = 0; i < kFeatureClassCount; ++i) {
      if (source.class_counts[i] == 0) continue;
      std::cout << std::format("  {}: {}\n", ClassName(static_cast<FeatureClass>(i)),
                               source.class_counts[i]);
    }
  }
}

const Command kInfo("info", "Describe an archive", [](CLI::App& command) {
  const auto arguments = std::make_shared<InfoArguments>();
  command.add_option("ARCHIVE", arguments->archive, "The archive, a folder")->required();
  command.add_flag("--json", arguments->json, "Print JSON");
  command.add_flag("--verify", arguments->verify, "Read every file and check that it is intact");
  command.callback([arguments] { RunInfo(*arguments); });
});

}  // namespace
}  // namespace relocus::cli
