#include "core/locate/locate.h"

#include <algorithm>

#include "core/archive/segment.h"
#include "core/locate/candidate.h"
#include "core/locate/confidence.h"
#include "core/locate/retrieval.h"
#include "core/parallel.h"

namespace relocus {
namespace {

constexpr double kFoundConfidence = 0.99;
/// At this confidence, more searching is not worth the time.
constexpr double kStopConfidence = 0.999;
constexpr std::size_t kMaxMarks = 5'000;
constexpr std::size_t kMaxVertices = 1'000'000;

void CheckSize(const Scene<DrawingSpace>& drawing) {
  std::size_t parts = 0;
  std::size_t vertices = 0;
  for (const Feature<DrawingSpace>& feature : drawing) {
    parts += feature.shape.paths.size();
    for (const Path<DrawingSpace>& path : feature.shape.paths) vertices += path.size();
  }
  if (parts > kMaxMarks || vertices > kMaxVertices) {
    throw Error(
        "The drawing has {} marks with {} vertices; the limits are {} and {}. A few dozen marks "
        "are enough.",
        parts, vertices, kMaxMarks, kMaxVertices);
  }
}

double LandmarkCount(const Archive& archive) {
  double count = 1;
  for (std::size_t i = 0; i < archive.Sources().size(); ++i) {
    for (const CellGrid<Landmark>& grid : archive.SegmentOf(i).Landmarks().landmarks)
      count += grid.items.size();
  }
  return count;
}

/// The root mean square distance between where two verdicts lay the drawing, in metres.
float Disagreement(const Verdict& a, const Verdict& b) {
  float sum = 0;
  Complex at(a.pose.radius, 0);
  for (int i = 0; i < 4; ++i, at *= Complex(0, 1)) {
    const GridPoint other = b.plane.ToGrid(b.pose(a.mirrored == b.mirrored ? at : std::conj(at)));
    sum += Squared(a.pose(at) - a.plane.ToPlane(other));
  }
  return std::sqrt(sum / 4);
}

/// The distinct places that have been verified so far, best first.
class Ranking {
 public:
  const std::vector<Verdict>& Verdicts() const { return verdicts_; }

  bool Knows(const Hypothesis& hypothesis) const {
    return std::ranges::any_of(tried_,
                               [&](const Hypothesis& other) {
                                 return other.place == hypothesis.place &&
                                        other.factor == hypothesis.factor;
                               }) ||
           std::ranges::any_of(verdicts_, [&](const Verdict& verdict) {
             return verdict.mirrored == hypothesis.mirrored &&
                    Magnitude(verdict.pose(hypothesis.focus) -
                              verdict.plane.ToPlane(hypothesis.place)) < 2 &&
                    Magnitude(verdict.pose.FactorAt(hypothesis.focus) / hypothesis.factor - 1.0F) <
                        0.02F;
           });
  }

  void Add(const std::vector<Hypothesis>& hypotheses, std::vector<Verdict> verdicts) {
    tried_.insert(tried_.end(), hypotheses.begin(), hypotheses.end());
    std::ranges::move(verdicts_, std::back_inserter(verdicts));
    std::ranges::stable_sort(verdicts, std::greater(), &Verdict::evidence);
    verdicts_.clear();
    for (Verdict& verdict : verdicts) {
      const auto is_same = [&](const Verdict& better) {
        return Disagreement(better, verdict) <
               4 + 0.04F * Magnitude(better.pose.factor) + verdict.uncertainty;
      };
      if (std::ranges::none_of(verdicts_, is_same)) verdicts_.push_back(std::move(verdict));
    }
  }

  std::vector<double> Evidence() const {
    std::vector<double> evidence(verdicts_.size());
    std::ranges::transform(verdicts_, evidence.begin(), &Verdict::evidence);
    return evidence;
  }

 private:
  std::vector<Hypothesis> tried_;
  std::vector<Verdict> verdicts_;
};

std::string AdviceOnMarks(const PreparedDrawing& drawing) {
  const Marks& marks = drawing.GetMarks(false);
  const auto count = [&](auto predicate) { return std::ranges::count_if(marks.points, predicate); };
  const auto junctions = count([](const Mark& mark) { return mark.family == Family::kJunction; });
  const auto clicks = count([](const Mark& mark) { return !mark.has_look; });
  const auto outlines = std::ssize(marks.points) - junctions - clicks;
  // With these many marks, about 19 in 20 searches succeed; see docs/benchmarks/locating.md.
  constexpr double kOutlines = 12;
  constexpr double kClicks = 25;
  constexpr double kJunctions = 15;
  const double missing = 1 - outlines / kOutlines - clicks / kClicks - junctions / kJunctions;
  if (missing <= 0) {
    return Tr(
        "Check that the archive covers the place, at a date near the scan's. Narrow the region or "
        "the scale, or mark buildings that are likely to have stayed.");
  }
  return Tr(
      "Add about {} outlines of neighbouring roofs, or {} clicks on roofs, or roads with {} "
      "junctions.",
      std::max(2.0, std::ceil(missing * kOutlines)), std::max(2.0, std::ceil(missing * kClicks)),
      std::max(2.0, std::ceil(missing * kJunctions)));
}

void Explain(const PreparedDrawing& drawing, const Retrieval& retrieval, double landmark_count,
             LocateReport& report) {
  constexpr double kClear = 10;  // Evidence well above what chance reaches.
  const auto is_strong = [&](std::size_t i) {
    return i < report.candidates.size() &&
           report.candidates[i].evidence > std::log(landmark_count) + kClear;
  };
  report.advice = AdviceOnMarks(drawing);
  if (!retrieval.DrawingHasConstellations()) {
    report.reason = Tr("There are too few marks to search with.");
  } else if (!retrieval.ArchiveHasTheirKind()) {
    report.reason = Tr("The archive has no features of the kind that is marked.");
    report.advice =
        Tr("Add a map with such features to the archive, or mark features that it has.");
  } else if (is_strong(1)) {
    report.reason = Tr("Several places fit about equally well.");
    report.advice =
        Tr("Mark something distinctive, such as a large or oddly shaped building or a bend in a "
           "road, or narrow the region.");
  } else if (is_strong(0)) {
    report.reason = Tr("The best place fits, but not well enough to be sure.");
  } else {
    report.reason = Tr("No place in the archive fits clearly better than chance.");
  }
}

}  // namespace

void LocateOptions::Check() const {
  if (!(min_scale >= 0 && max_scale >= min_scale && max_scale > 0))
    throw Error("The range of scales must run from a smaller positive number to a larger one.");
  if (max_candidates < 1) throw Error("At least one candidate must be asked for.");
  if (region && !(region->min.y <= region->max.y && region->min.y >= -90 && region->max.y <= 90 &&
                  std::abs(region->min.x) <= 360 && std::abs(region->max.x) <= 360)) {
    throw Error("The region must be west, south, east and north in degrees.");
  }
}

LocateReport Locate(const Archive& archive, const Scene<DrawingSpace>& drawing,
                    const LocateOptions& options, const Progress& progress) {
  options.Check();
  CheckSize(drawing);
  const PreparedDrawing prepared(drawing);
  const Retrieval retrieval(archive, prepared, options);
  const double landmark_count = LandmarkCount(archive);

  Ranking ranking;
  std::vector<double> confidences;
  for (int round = 0;
       round < Retrieval::kRounds && (confidences.empty() || confidences[0] < kStopConfidence);
       ++round) {
    progress.Update(static_cast<double>(round) / Retrieval::kRounds);
    std::vector<Hypothesis> hypotheses = retrieval.Run(round, progress);
    std::erase_if(hypotheses,
                  [&](const Hypothesis& hypothesis) { return ranking.Knows(hypothesis); });
    ranking.Add(hypotheses,
                ParallelCollect<Verdict>(
                    hypotheses.size(),
                    [&](std::size_t i, std::vector<Verdict>& verdicts) {
                      progress.ThrowIfCancelled();
                      std::optional<Verdict> verdict = Verify(archive, prepared, hypotheses[i]);
                      if (verdict &&
                          HintsAllow(options, prepared, verdict->plane.ToGrid(verdict->pose.shift),
                                     Magnitude(verdict->pose.FactorAt({})), 0)) {
                        verdicts.push_back(std::move(*verdict));
                      }
                    },
                    1));
    confidences = Confidences(ranking.Evidence(), landmark_count);
  }

  LocateReport report;
  for (std::size_t i = 0; i < std::min<std::size_t>(confidences.size(), options.max_candidates);
       ++i) {
    report.candidates.push_back(MakeCandidate(archive, drawing, prepared, ranking.Verdicts()[i]));
    report.candidates.back().confidence = confidences[i];
  }
  report.found = !confidences.empty() && confidences[0] >= kFoundConfidence;
  if (!report.found) Explain(prepared, retrieval, landmark_count, report);
  progress.Update(1);
  return report;
}

}  // namespace relocus
