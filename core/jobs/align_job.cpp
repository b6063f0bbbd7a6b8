#include "core/jobs/align_job.h"

#include <chrono>

#include "core/sketch/outputs.h"
#include "core/sketch/reasons.h"

namespace relocus::jobs {
namespace {

/// An id may itself hold an equals sign, so each one is tried.
sketch::Pair ParsePair(const sketch::Session& session, const std::string& text) {
  std::size_t at = text.find('=');
  if (at == std::string::npos) throw Error("Write \"{}\" as SKETCH_ID=METRIC_ID.", text);
  while (!sketch::FindFeature(session.Sketch().features, text.substr(0, at)) &&
         text.find('=', at + 1) != std::string::npos) {
    at = text.find('=', at + 1);
  }
  return {sketch::SketchFeatureOf(session.Sketch(), text.substr(0, at)),
          sketch::MapFeatureOf(session.Map(), text.substr(at + 1))};
}

sketch::AlignOptions OptionsOf(const sketch::Session& session, const AlignJob& job) {
  sketch::AlignOptions options = job.options;
  auto& [pins, rejections, left_out] = options.constraints;
  for (const std::string& text : job.pins) pins.push_back(ParsePair(session, text));
  for (const std::string& text : job.rejections) rejections.push_back(ParsePair(session, text));
  for (const std::string& id : job.left_out)
    left_out.push_back(sketch::SketchFeatureOf(session.Sketch(), id));
  return options;
}

/// The accuracy after each iteration, as CSV.
class History {
 public:
  double Seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
  bool IsEmpty() const { return iterations_ == 0; }
  const std::string& Text() const { return text_; }

  void Add(const sketch::Accuracy& accuracy) {
    text_ +=
        std::format("{},{:.6f},{},{},{},{:.4f},{:.4f}\n", ++iterations_, Seconds(), accuracy.right,
                    accuracy.wrong, accuracy.missed, accuracy.Precision(), accuracy.Recall());
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
  int iterations_ = 0;
  std::string text_ = "iteration,seconds,right,wrong,missed,precision,recall\n";
};

Json MatchToJson(const sketch::Session& session, const sketch::Explainer& explainer,
                 const sketch::ListedFeature& drawn, const sketch::Match& match) {
  const Scene<MapSpace>& map = session.Map().features;
  const Scene<DrawingSpace>& sketch = session.Sketch().features;
  Json json = {{"sketch", drawn.id},
               {"metric", Json::array()},
               {"confidence", sketch::Thousandths(match.confidence)},
               {"pinned", match.is_pinned},
               {"sliver", match.is_sliver},
               {"alternatives", Json::array()},
               {"for", Json::array()},
               {"against", Json::array()}};
  for (const int other : match.map) json["metric"].push_back(map[other].id);
  for (const sketch::Alternative& other : match.alternatives) {
    json["alternatives"].push_back(
        {{"metric", map[other.map].id}, {"confidence", sketch::Thousandths(other.confidence)}});
  }
  for (const sketch::Reason& reason : explainer.Explain(drawn.feature)) {
    Json entry = {{"relation", reason.relation}, {"text", reason.text}};
    if (reason.other != kNone) entry["with"] = sketch[reason.other].id;
    json[reason.speaks_for ? "for" : "against"].push_back(std::move(entry));
  }
  return json;
}

}  // namespace

std::vector<Diagnostic> DiagnosticsOf(const sketch::Session& session) {
  std::vector<Diagnostic> all = session.Sketch().report.Diagnostics(InputRole::kSketch);
  Append(all, session.Map().report.Diagnostics(InputRole::kMap));
  for (Diagnostic& each : all) {
    each.text = each.input == InputRole::kSketch ? Tr("Sketch: {}", each.text)
                                                 : Tr("Metric layers: {}", each.text);
  }
  return all;
}

void CheckAlignJob(const AlignJob& job) {
  if (job.truth.empty() && !job.history.empty()) {
    throw Error("The accuracy at each iteration needs the true pairs.");
  }
  const AlignOutputs& outputs = job.outputs;
  if (outputs.scan.empty() && !outputs.warped_scan.empty())
    throw Error("Give the scan of the sketch that is to be warped.");
  outputs.policy.Protecting({outputs.scan, job.truth})
      .Check({outputs.layers, outputs.table, outputs.warped_scan, job.history});
}

AlignReport RunAlignJob(sketch::SketchData sketch, sketch::MapData map, const AlignJob& job,
                        const Progress& progress) {
  CheckAlignJob(job);
  if (!job.extent.IsEmpty()) map.Crop(job.extent);
  for (const std::string& pin : job.pins) map.PreferId(pin.substr(pin.rfind('=') + 1));
  std::vector<sketch::Pair> truth;
  if (!job.truth.empty()) truth = sketch::ReadTruth(job.truth, sketch, map);

  History history;
  AlignReport report{std::make_shared<sketch::Session>(std::move(sketch), std::move(map))};
  sketch::AlignOptions options = OptionsOf(*report.session, job);
  if (!job.history.empty()) {
    options.on_iteration = [&](std::span<const sketch::Pair> best) {
      history.Add(sketch::MeasureAccuracy(best, truth));
    };
  }
  report.alignment = report.session->Solve(options, progress.Step(0, 0.7));
  report.seconds = history.Seconds();
  report.summary = sketch::Summary(report.alignment);
  report.diagnostics = DiagnosticsOf(*report.session);
  if (!job.truth.empty())
    report.accuracy = sketch::MeasureAccuracy(sketch::FirstPairs(report.alignment), truth);

  AlignOutputs outputs = job.outputs;
  const sketch::Verdict verdict = report.alignment.verdict;
  if (verdict == sketch::Verdict::kNowhere || verdict == sketch::Verdict::kAmbiguous) {
    report.diagnostics.push_back(Diagnostic::Failure(
        verdict == sketch::Verdict::kNowhere ? "no_place" : "several_places", report.summary));
    report.is_complete = outputs.layers.empty() && outputs.warped_scan.empty();
    if (!report.is_complete) report.summary += ' ' + Tr("The bent sketch was not written.");
    outputs.layers.clear();
    outputs.warped_scan.clear();
  }
  WriteAlignOutputs(report, outputs, progress.Step(0.7, 1));
  if (!job.history.empty()) {
    if (history.IsEmpty()) history.Add(*report.accuracy);
    io::WriteFile(job.history, history.Text(), outputs.policy.if_exists);
  }
  return report;
}

void WriteAlignOutputs(const AlignReport& report, const AlignOutputs& outputs,
                       const Progress& progress) {
  CheckAlignJob({.outputs = outputs});
  const sketch::Session& session = *report.session;
  if (!outputs.layers.empty() || !outputs.warped_scan.empty()) {
    const std::optional<sketch::Bend> bend =
        sketch::Bend::Fit(session, report.alignment, progress.Silent());
    if (!bend) throw Error("Too few features are matched to bend the sketch. Pin some more.");
    if (!outputs.warped_scan.empty()) {
      const image::Scan scan(outputs.scan);
      const Box<DrawingSpace> paper = outputs.scan_extent.IsEmpty()
                                          ? sketch::PaperOf(session.Sketch(), scan)
                                          : outputs.scan_extent;
      georef::WarpScan(scan, bend->MappingOf(paper, scan.Bounds().Size()), outputs.warped_scan, {},
                       outputs.policy.if_exists, progress);
    }
    if (!outputs.layers.empty()) {
      io::WriteVectors(outputs.layers, sketch::ResultLayers(session, report.alignment, *bend),
                       outputs.policy.if_exists);
    }
  }
  if (!outputs.table.empty()) {
    io::WriteVectors(outputs.table, {sketch::MatchTable(session, report.alignment)},
                     outputs.policy.if_exists);
  }
}

Json ToJson(const AlignReport& report, const Wording& wording) {
  const sketch::Alignment& alignment = report.alignment;
  Json json = {{"version", 1},
               {"verdict", sketch::VerdictName(alignment.verdict)},
               {"confidence", sketch::Thousandths(alignment.confidence)},
               {"mirrored", alignment.is_mirrored},
               {"summary", report.summary},
               {"seconds", sketch::Thousandths(report.seconds)}};
  AddDiagnostics(json, report.diagnostics, wording);
  if (report.accuracy) {
    json["precision"] = sketch::Thousandths(report.accuracy->Precision());
    json["recall"] = sketch::Thousandths(report.accuracy->Recall());
  }
  const sketch::Explainer explainer(*report.session, alignment);
  for (const sketch::ListedFeature& drawn : sketch::ListedFeatures(report.session->Sketch())) {
    json["matches"].push_back(
        MatchToJson(*report.session, explainer, drawn, alignment.matches[drawn.feature]));
  }
  return json;
}

}  // namespace relocus::jobs
