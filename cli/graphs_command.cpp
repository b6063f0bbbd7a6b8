#include <iostream>

#include "cli/zone_options.h"
#include "core/jobs/graphs_job.h"

namespace relocus::cli {
namespace {

struct GraphsArguments {
  ZoneArguments zones;
  std::vector<std::string> sources;
  jobs::GraphsJob job;
  bool paper = false;
  bool json = false;
};

nlohmann::ordered_json SpreadJson(const areas::Spread& spread) {
  return {
      {"mean", spread.mean}, {"std", spread.deviation}, {"min", spread.min}, {"max", spread.max}};
}

void PrintGraphsDate(const jobs::GraphsReport::Date& date, bool has_iou, bool as_json) {
  const areas::GraphStatistics& statistics = date.statistics;
  std::vector<std::pair<std::string, areas::Spread>> spreads{
      {"nodes", statistics.nodes}, {"edges", statistics.edges}, {"degree", statistics.degree}};
  if (has_iou) spreads.emplace_back("iou", date.iou);
  if (as_json) {
    nlohmann::ordered_json line{
        {"source", date.name}, {"zones", statistics.zones}, {"areas", statistics.identities}};
    for (const auto& [name, spread] : spreads) line[name] = SpreadJson(spread);
    jobs::AddDiagnostics(line, date.read.Diagnostics(), NameOption);
    PrintJson(line);
    return;
  }
  std::cout << std::format("{}; zones: {}; areas: {}\n{:>17}{:>9}{:>9}{:>9}\n", date.name,
                           statistics.zones, statistics.identities, "mean", "std", "min", "max");
  for (const auto& [name, spread] : spreads) {
    std::cout << std::format("  {:<6}{:9.2f}{:9.2f}{:9.2f}{:9.2f}\n", name, spread.mean,
                             spread.deviation, spread.min, spread.max);
  }
}

void RunGraphs(const GraphsArguments& arguments) {
  jobs::GraphsJob job = arguments.job;
  if (arguments.paper) job.zones.UsePaperProtocol();
  arguments.zones.Apply(job.sites, job.zones);
  job.policy = job.policy.Protecting(arguments.zones.Files());
  for (const std::string& name : arguments.sources) {
    job.dates.push_back(areas::GraphSource::Of(arguments.zones.Source(name)));
  }
  const jobs::GraphsReport report = jobs::RunGraphsJob(job, TerminalProgress("Building graphs"));
  for (const jobs::GraphsReport::Date& date : report.dates) {
    PrintWarnings(date.read.Diagnostics(), date.name);
    PrintGraphsDate(date, &date != report.dates.data(), arguments.json);
  }
}

void SetUpGraphs(CLI::App& command) {
  const auto arguments = std::make_shared<GraphsArguments>();
  command.add_option("SOURCE", arguments->sources, "Maps or TUDatasets: the dates of one place")
      ->required();
  command.add_option("-o,--output", arguments->job.layers_path,
                     "A GeoPackage for zones, nodes and edges");
  command.add_option("--tudataset", arguments->job.dataset_prefix,
                     "The prefix of TUDataset files to write");
  command.add_option("--decimals", arguments->job.decimals, "For the attribute IoU")
      ->capture_default_str()
      ->check(CLI::Range(0, 9));
  command.add_flag("--paper", arguments->paper, "Use GisGCN's random shifts and 3 to 150 nodes");
  AddOverwrite(command, arguments->job.policy, "Replace existing output");
  command.add_flag("--json", arguments->json, "Print one line of JSON for each source");
  arguments->zones.AddTo(command);
  command.callback([arguments] { RunGraphs(*arguments); });
}

const Command kGraphs("graphs", "Build the graphs of areas, and measure or write them",
                      SetUpGraphs);

}  // namespace
}  // namespace relocus::cli
