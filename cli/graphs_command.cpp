#include <iostream>

#include "cli/zone_options.h"
#include "core/base/text.h"

namespace relocus::cli {
namespace {

struct GraphsArguments {
  ZoneArguments zones;
  std::vector<std::string> sources;
  std::string output;
  std::string dataset;
  int decimals = 3;
  bool paper = false;
  bool overwrite = false;
  bool json = false;
};

nlohmann::ordered_json SpreadJson(const areas::Spread& spread) {
  return {
      {"mean", spread.mean}, {"std", spread.deviation}, {"min", spread.min}, {"max", spread.max}};
}

void PrintGraphsDate(const areas::GraphsReport::Date& date, bool has_iou, bool as_json) {
  const areas::GraphStatistics& statistics = date.statistics;
  std::vector<std::pair<std::string, areas::Spread>> spreads{
      {"nodes", statistics.nodes}, {"edges", statistics.edges}, {"degree", statistics.degree}};
  if (has_iou) spreads.emplace_back("iou", date.iou);
  if (as_json) {
    nlohmann::ordered_json line{
        {"source", date.name}, {"zones", statistics.zones}, {"areas", statistics.identities}};
    for (const auto& [name, spread] : spreads) line[name] = SpreadJson(spread);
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
  areas::GraphsOptions options{
      .decimals = arguments.decimals,
      .layers_path = PathFromUtf8(arguments.output),
      .dataset_prefix = PathFromUtf8(arguments.dataset),
      .if_exists = arguments.overwrite ? io::IfExists::kReplace : io::IfExists::kFail};
  if (arguments.paper) options.zones.UsePaperProtocol();
  arguments.zones.Apply(options.sites, options.zones);
  for (const std::string& name : arguments.sources) {
    options.dates.push_back(areas::GraphSource::Of(arguments.zones.Source(name)));
  }
  const areas::GraphsReport report =
      areas::MakeGraphs(options, TerminalProgress("Building graphs"));
  for (const areas::GraphsReport::Date& date : report.dates) {
    PrintReadWarnings(date.name, date.read);
    PrintGraphsDate(date, &date != report.dates.data(), arguments.json);
  }
}

void SetUpGraphs(CLI::App& command) {
  const auto arguments = std::make_shared<GraphsArguments>();
  command.add_option("SOURCE", arguments->sources, "Maps or TUDatasets: the dates of one place")
      ->required();
  command.add_option("-o,--output", arguments->output, "A GeoPackage for zones, nodes and edges");
  command.add_option("--tudataset", arguments->dataset, "The prefix of TUDataset files to write");
  command.add_option("--decimals", arguments->decimals, "For the attribute IoU (default: 3)")
      ->check(CLI::Range(0, 9));
  command.add_flag("--paper", arguments->paper, "Use GisGCN's random shifts and 3 to 150 nodes");
  command.add_flag("--overwrite", arguments->overwrite, "Replace existing output");
  command.add_flag("--json", arguments->json, "Print one line of JSON for each source");
  arguments->zones.AddTo(command);
  command.callback([arguments] { RunGraphs(*arguments); });
}

const Command kGraphs("graphs", "Build the graphs of areas, and measure or write them",
                      SetUpGraphs);

}  // namespace
}  // namespace relocus::cli
