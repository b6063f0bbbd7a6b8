#include <iostream>
#include <memory>

#include "cli/command.h"
#include "core/archive/indexer.h"
#include "core/base/text.h"
#include "core/jobs/read_job.h"

namespace relocus::cli {
namespace {

struct IndexArguments {
  std::string archive;
  std::vector<std::string> files;
  io::VectorSource reading;
  std::string name;
  std::string date;
  std::string model;
};

void PrintIndexed(const archive::IndexReport::Entry& entry) {
  PrintWarnings(entry.read.Diagnostics(), entry.name);
  const std::string_view outcome = entry.added           ? "added"
                                   : entry.read.read > 0 ? "in the archive already"
                                                         : "of a known class";
  std::cout << std::format("{}: features {}: {}\n", entry.name, outcome, entry.read.read);
}

void RunIndex(const IndexArguments& arguments) {
  if (arguments.files.empty() && arguments.model.empty()) throw CLI::RequiredError("SOURCE");
  std::vector<archive::IndexSource> sources;
  for (const std::string& file : arguments.files) {
    io::VectorSource source = arguments.reading;
    source.name = file;
    sources.push_back({arguments.name.empty() ? archive::SourceNameOf(source) : arguments.name,
                       arguments.date, jobs::StreamOfMap(source)});
  }
  const archive::IndexReport report =
      archive::AddToArchive(PathFromUtf8(arguments.archive), sources, TerminalProgress("Indexing"),
                            {PathFromUtf8(arguments.model)});
  std::ranges::for_each(report.sources, PrintIndexed);
}

const Command kIndex("index", "Create an archive from maps, or add to it", [](CLI::App& command) {
  const auto arguments = std::make_shared<IndexArguments>();
  command.add_option("ARCHIVE", arguments->archive, "The archive, a folder")->required();
  command.add_option("SOURCE", arguments->files,
                     "Vector files or georeferenced rasters, in any format and CRS");
  command.add_option("--name", arguments->name,
                     "What to call the sources (default: their folder and file)");
  command.add_option("--date", arguments->date, "Their date (default: a year in the name)");
  command.add_option("--model", arguments->model,
                     "Describe the whole archive with this constellation model");
  AddSourceOptions(command, arguments->reading);
  command.callback([arguments] { RunIndex(*arguments); });
});

}  // namespace
}  // namespace relocus::cli
