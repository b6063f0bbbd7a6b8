#include <iostream>

#include "cli/command.h"
#include "core/base/text.h"
#include "core/jobs/align_job.h"
#include "core/sketch/outputs.h"

namespace relocus::cli {
namespace {

struct AlignArguments {
  io::VectorSource sketch;
  io::VectorSource metric;  ///< The options that all metric sources share.
  std::vector<std::string> metric_names;
  jobs::AlignJob job;
  bool prints_json = false;
};

void PrintMatches(const jobs::AlignReport& report) {
  const sketch::Session& session = *report.session;
  for (const sketch::ListedFeature& drawn : sketch::ListedFeatures(session.Sketch())) {
    const sketch::Match& match = report.alignment.matches[drawn.feature];
    std::string counterparts;
    for (const int other : match.map) counterparts += ' ' + session.Map().features[other].id;
    if (counterparts.empty()) counterparts = match.is_sliver ? " (sliver)" : " (none)";
    std::cout << std::format("{:<16} {:4.2f}{}{}\n", drawn.id, match.confidence,
                             match.IsDoubtful() ? '?' : ' ', counterparts);
  }
  std::cout << report.summary << '\n';
  if (report.accuracy) {
    std::cout << std::format("precision {:.3f}, recall {:.3f}, {:.3f} s\n",
                             report.accuracy->Precision(), report.accuracy->Recall(),
                             report.seconds);
  }
}

void RunAlign(AlignArguments& arguments) {
  io::OutputPolicy& policy = arguments.job.outputs.policy;
  policy = policy.Protecting(arguments.sketch.Files());
  std::vector<io::VectorSource> sources;
  for (const std::string& name : arguments.metric_names) {
    sources.emplace_back(arguments.metric).name = name;
    policy = policy.Protecting(sources.back().Files());
  }
  jobs::CheckAlignJob(arguments.job);

  jobs::AlignReport report;
  {
    const Progress progress = TerminalProgress("Aligning");
    sketch::SketchData drawn = sketch::ReadSketch(arguments.sketch, progress.Silent());
    report = jobs::RunAlignJob(std::move(drawn), sketch::ReadMap(sources, progress.Step(0, 0.2)),
                               arguments.job, progress.Step(0.2, 1));
  }
  PrintWarnings(report.diagnostics);
  if (arguments.prints_json) {
    PrintJson(jobs::ToJson(report, NameOption));
  } else {
    PrintMatches(report);
  }
  if (!report.is_complete) throw Error("{}", report.summary);
}

template <class Space>
void AddBoxOption(CLI::App& command, const std::string& name, Box<Space>& box,
                  const std::string& help) {
  const auto set = [&box](const std::array<double, 4>& values) {
    box.Extend(Point<Space>{values[0], values[1]});
    box.Extend(Point<Space>{values[2], values[3]});
  };
  command.add_option_function<std::array<double, 4>>(name, set, help)
      ->delimiter(',')
      ->option_text("XMIN,YMIN,XMAX,YMAX");
}

void AddAlignOutputOptions(CLI::App& command, AlignArguments& arguments) {
  jobs::AlignOutputs& outputs = arguments.job.outputs;
  command.add_option(
      "-o,--output", outputs.layers,
      "A GeoPackage for the bent sketch, its counterparts, the links and the matches");
  command.add_option("--csv", outputs.table, "A CSV file for the matches");
  command.add_flag("--json", arguments.prints_json, "Print the result as JSON");
  auto* scan =
      command.add_option("--scan", outputs.scan, "The scan that the sketch was traced from");
  command.add_option("--geotiff", outputs.warped_scan, "A GeoTIFF for the scan, bent onto the map")
      ->needs(scan);
  scan->needs("--geotiff");
  AddBoxOption(command, "--scan-extent", outputs.scan_extent,
               "Where the scan lies in the sketch's coordinates, if those are not its pixels");
  AddOverwrite(command, outputs.policy, "Replace outputs that exist");
  command.add_option("--truth", arguments.job.truth,
                     "The true pairs, as CSV or SketchMapia's JSON, for precision and recall");
  command
      .add_option("--history", arguments.job.history,
                  "A CSV file for the precision, recall and time at each iteration")
      ->needs("--truth");
}

void SetUpAlign(CLI::App& command) {
  const auto arguments = std::make_shared<AlignArguments>();
  jobs::AlignJob& job = arguments->job;
  command.add_option("sketch", arguments->sketch.name, "An SVG or vector file")->required();
  command.add_option("metric", arguments->metric_names, "The vector files of the map")->required();
  command.add_option("--pin", job.pins, "A pair that is right")
      ->option_text("SKETCH_ID=METRIC_ID")
      ->allow_extra_args(false);
  command.add_option("--reject", job.rejections, "A pair that is wrong")
      ->option_text("SKETCH_ID=METRIC_ID")
      ->allow_extra_args(false);
  command.add_option("--leave-out", job.left_out, "A feature that only the sketch has")
      ->option_text("SKETCH_ID")
      ->allow_extra_args(false);
  AddBoxOption(command, "--extent", job.extent, "Search only this part of the map");
  AddAlignOutputOptions(command, *arguments);
  AddChoice(command, "--method", sketch::kMethodChoices, job.options.method,
            "The first is the most accurate; the others are the thesis's");
  command.add_option("--iterations", job.options.iterations, "Of Tabu search or SARSA")
      ->check(CLI::Range(1, 10'000'000))
      ->capture_default_str();
  command.add_option("--seed", job.options.seed, "Of Tabu search or SARSA")->capture_default_str();
  AddSourceOptions(command, arguments->sketch, "sketch-");
  AddSourceOptions(command, arguments->metric, "metric-");
  command.callback([arguments] { RunAlign(*arguments); });
}

const Command kAlign("align", "Match a sketch to metric layers, and bend it onto them", SetUpAlign);

}  // namespace
}  // namespace relocus::cli
