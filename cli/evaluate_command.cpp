#include <iostream>

#include "cli/zone_options.h"
#include "core/areas/search/evaluation.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace relocus::cli {
namespace {

struct EvaluateArguments {
  ZoneArguments zones;
  std::vector<std::string> sources;
  std::vector<std::string> clutter;
  std::vector<std::string> methods;
  std::vector<std::string> models;
  std::vector<double> noises;
  std::vector<int> decimals;
  areas::EvaluationOptions options;
  bool json = false;
};

areas::EvaluationOptions EvaluationFrom(const EvaluateArguments& arguments) {
  if (arguments.sources.size() % 2 != 0) {
    throw Error("Give two sources for each place: the one that asks, and the one to search.");
  }
  areas::EvaluationOptions options = arguments.options;
  options.zones.UsePaperProtocol();
  arguments.zones.Apply(options.sites, options.zones);
  const auto open = [&](auto& name) {
    return areas::GraphSource::Of(arguments.zones.Source(name));
  };
  for (std::size_t i = 0; i < arguments.sources.size(); i += 2) {
    options.places.push_back({open(arguments.sources[i]), open(arguments.sources[i + 1])});
  }
  std::ranges::transform(arguments.clutter, std::back_inserter(options.clutter), open);
  for (const std::string& key : arguments.methods)
    options.methods.push_back(ValueOf(areas::kSearchMethodChoices, key));
  if (!arguments.models.empty()) options.models.clear();
  std::ranges::transform(arguments.models, std::back_inserter(options.models), PathFromUtf8);
  if (!arguments.noises.empty() || !arguments.decimals.empty()) options.degradations.clear();
  for (const double noise : arguments.noises) options.degradations.push_back({noise});
  for (const int decimals : arguments.decimals) options.degradations.push_back({0, decimals});
  return options;
}

void PrintEvaluationJson(const areas::EvaluationReport& report, int depth) {
  for (const areas::EvaluationReport::Row& row : report.rows) {
    nlohmann::ordered_json line{{"place", row.place},     {"method", areas::MethodName(row.method)},
                                {"model", row.model},     {"noise", row.degradation.noise},
                                {"decimals", nullptr},    {"zones", report.database.zones},
                                {"queries", row.queries}, {"k", depth},
                                {"map", row.map},         {"ms_per_query", row.milliseconds}};
    if (row.degradation.decimals) line["decimals"] = *row.degradation.decimals;
    jobs::AddDiagnostics(line, report.diagnostics, NameOption);
    PrintJson(line);
  }
}

void PrintEvaluationTable(const areas::EvaluationReport& report, int depth) {
  constexpr std::string_view kLine = "{:<11} {:<14} {:>6} {:>8} {:>7} {:>7} {:>9}  {}\n";
  std::cout << std::format("Zones: {}; nodes in a zone: {:.1f} on average\n", report.database.zones,
                           report.database.nodes.mean)
            << std::format(kLine, "method", "model", "noise", "decimals", "queries",
                           std::format("map@{}", depth), "ms/query", "place");
  for (const areas::EvaluationReport::Row& row : report.rows) {
    const auto& [noise, decimals] = row.degradation;
    std::cout << std::format(kLine, areas::MethodName(row.method), row.model, noise,
                             decimals ? std::to_string(*decimals) : "all", row.queries,
                             std::format("{:.3f}", row.map),
                             std::format("{:.2f}", row.milliseconds), row.place);
  }
}

void RunEvaluate(const EvaluateArguments& arguments) {
  const areas::EvaluationOptions options = EvaluationFrom(arguments);
  const areas::EvaluationReport report = areas::Evaluate(options, TerminalProgress("Evaluating"));
  PrintWarnings(report.diagnostics);
  (arguments.json ? PrintEvaluationJson : PrintEvaluationTable)(report, options.depth);
}

void SetUpEvaluate(CLI::App& command) {
  const auto arguments = std::make_shared<EvaluateArguments>();
  const auto add_list = [&](const std::string& name, auto& values, const std::string& help) {
    return command.add_option(name, values, help)->delimiter(',')->allow_extra_args(false);
  };
  command
      .add_option("SOURCE", arguments->sources,
                  "Maps or TUDatasets, two for each place: the queries, then the database")
      ->required();
  command.add_option("--clutter", arguments->clutter, "Other places to add to the database");
  add_list("--method", arguments->methods, "The methods to measure (default: all)")
      ->check(IsKeyOf(areas::kSearchMethodChoices));
  command.add_option("--model", arguments->models, "Models in place of the built-in one");
  add_list("--noise", arguments->noises, "Deviations of noise to add to the queries' attributes")
      ->check(CLI::Range(0.0, 1.0));
  add_list("--decimals", arguments->decimals, "Numbers of decimals to round those to")
      ->check(CLI::Range(0, 9));
  command.add_option("-k", arguments->options.depth, "The k of map@k (default: 5)");
  command.add_option("--max-queries", arguments->options.max_queries, "For each place");
  command.add_flag("--json", arguments->json, "Print one line of JSON for each row");
  arguments->zones.AddTo(command);
  command.callback([arguments] { RunEvaluate(*arguments); });
}

const Command kEvaluate("evaluate", "Measure how well areas are found at another date",
                        SetUpEvaluate);

}  // namespace
}  // namespace relocus::cli
