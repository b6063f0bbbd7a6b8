#include "core/locate/locate.h"

#include <algorithm>

#include "core/locate/search.h"

namespace relocus::locate {
namespace {

constexpr std::size_t kMaxMarks = 5'000;
constexpr std::size_t kMaxVertices = 1'000'000;

void CheckRange(std::string_view name, double value, double min, double max) {
  const bool is_inside = value >= min && value <= max;
  if (!is_inside) throw Error("{} must lie between {} and {}.", name, min, max);
}

void CheckSize(const Scene<DrawingSpace>& drawing) {
  std::size_t parts = 0;
  std::size_t vertices = 0;
  for (const Feature<DrawingSpace>& feature : drawing) {
    parts += feature.shape.paths.size();
    for (const Path<DrawingSpace>& path : feature.shape.paths) vertices += path.size();
  }
  if (parts > kMaxMarks || vertices > kMaxVertices) {
    throw Error(
        "The drawing is too large. Marks: {} (at most {}). Vertices: {} (at most {}). A few dozen "
        "marks are enough.",
        parts, kMaxMarks, vertices, kMaxVertices);
  }
}

std::string AdviceOnMarks(const PreparedDrawing& drawing) {
  const Marks& marks = drawing.GetMarks(false);
  const auto count = [&](auto predicate) { return std::ranges::count_if(marks.points, predicate); };
  const auto junctions =
      count([](const Mark& mark) { return mark.family == landmarks::Family::kJunction; });
  const auto clicks = count([](const Mark& mark) { return !mark.has_harmonics; });
  const auto outlines = std::ssize(marks.points) - junctions - clicks;
  const double missing = 1 - 1.0 * outlines / kOutlinesNeeded - 1.0 * clicks / kClicksNeeded -
                         1.0 * junctions / kJunctionsNeeded;
  const auto more = [&](int needed) { return std::max(2.0, std::ceil(missing * needed)); };
  if (missing <= 0) {
    return Tr(
        "Check that the archive covers the place, at a date near the scan's. Narrow the region or "
        "the scale, or mark buildings that are likely to have stayed.");
  }
  return Tr(
      "Add about {} outlines of neighbouring roofs, or {} clicks on roofs, or roads with {} "
      "junctions.",
      more(kOutlinesNeeded), more(kClicksNeeded), more(kJunctionsNeeded));
}

/// Whether the marks hold the whole drawing in place, and not just one end of it.
bool IsFirm(const VerifiedPose& place) {
  return place.uncertainty < std::max(8.0F, 0.015F * Norm(place.pose.factor));
}

Diagnostic WhyNotFound(const PreparedDrawing& drawing, const Retrieval& retrieval,
                       const Places& places, double found_confidence) {
  const auto is_strong = [&](std::size_t i) {
    return i < places.poses.size() && places.poses[i].evidence > places.chance;
  };
  if (!retrieval.DrawingHasConstellations()) {
    return Diagnostic::Failure("too_few_marks", Tr("There are too few marks to search with."),
                               AdviceOnMarks(drawing));
  }
  if (!retrieval.ArchiveHasTheirKind()) {
    return Diagnostic::Failure(
        "kind_not_in_archive", Tr("The archive has no features of the kind that is marked."),
        Tr("Add a map with such features to the archive, or mark features that it has."));
  }
  if (!places.confidences.empty() && places.confidences[0] >= found_confidence) {
    return Diagnostic::Failure(
        "partly_loose",
        Tr("The place is clear, but the marks that match leave part of the drawing loose."),
        Tr("Add marks far from those that matched."));
  }
  if (is_strong(1)) {
    return Diagnostic::Failure(
        "several_places", Tr("Several places fit about equally well."),
        Tr("Mark something distinctive, such as a large or oddly shaped building or a bend in a "
           "road, or narrow the region."));
  }
  if (is_strong(0)) {
    return Diagnostic::Failure("weak_evidence",
                               Tr("The best place fits, but not well enough to be sure."),
                               AdviceOnMarks(drawing));
  }
  return Diagnostic::Failure("no_place",
                             Tr("No place in the archive fits clearly better than chance."),
                             AdviceOnMarks(drawing));
}

}  // namespace

void LocateOptions::Check() const {
  const bool scales_rise = min_scale >= 0 && max_scale >= min_scale && max_scale > 0;
  if (!scales_rise) {
    throw Error("The range of scales must run from a smaller positive number to a larger one.");
  }
  if (max_candidates < 1) throw Error("At least one candidate must be asked for.");
  constexpr Box<LonLatSpace> kDegrees{{-360, -90}, {360, 90}};
  if (region && (region->min.y > region->max.y || !kDegrees.Contains(region->min) ||
                 !kDegrees.Contains(region->max))) {
    throw Error("The region must be west, south, east and north in degrees.");
  }
  for (const float error :
       {noise.outline_error_m, noise.click_error_m, noise.junction_error_m, noise.line_error_m})
    CheckRange("noise.*_error_m", error, 0.01, 100);
  CheckRange("noise.clutter_rate", noise.clutter_rate, 0, 0.95);
  CheckRange("noise.roof_width_m", noise.roof_width_m, 1, 1000);
  for (const landmarks::ConstellationKind kind : landmarks::kConstellationKinds) {
    for (const auto& round : effort.rounds[kind]) {
      for (const int count : {round.constellations, round.hits, round.lists, round.hypotheses})
        CheckRange("effort.rounds", count, 1, 1e5);
    }
    CheckRange("effort.usual_entries", effort.usual_entries[kind], 1e5, 1e12);
  }
  CheckRange("effort.max_anchors", effort.max_anchors, 1, 1e5);
  CheckRange("effort.max_squared_distance", effort.max_squared_distance, 1, 400);
  CheckRange("effort.stop_confidence", effort.stop_confidence, 0.5, 1);
  CheckRange("calibration.temperature_per_root", calibration.temperature_per_root, 0.01, 100);
  CheckRange("calibration.even_lead", calibration.even_lead, -100, 100);
  CheckRange("calibration.chance_shortfall", calibration.chance_shortfall, -100, 100);
  CheckRange("calibration.chance_per_mark", calibration.chance_per_mark, 0, 100);
  CheckRange("calibration.min_support", calibration.min_support, 1, 1e4);
  CheckRange("calibration.found_confidence", calibration.found_confidence, 0.5, 1);
}

LocateReport Locate(const archive::Archive& archive, const Scene<DrawingSpace>& drawing,
                    const LocateOptions& options, const Progress& progress) {
  options.Check();
  CheckSize(drawing);
  const PreparedDrawing prepared(drawing, options.noise);
  Retrieval retrieval(archive, prepared, options);
  const Places places = Search(archive, prepared, retrieval, options, progress);

  LocateReport report;
  for (std::size_t i = 0; i < std::min<std::size_t>(places.poses.size(), options.max_candidates);
       ++i) {
    report.candidates.push_back(MakeCandidate(archive, drawing, prepared, places.poses[i]));
    report.candidates.back().confidence = places.confidences[i];
  }
  const double found_confidence = options.calibration.found_confidence;
  report.found =
      !places.poses.empty() && places.confidences[0] >= found_confidence && IsFirm(places.poses[0]);
  if (!report.found) report.failure = WhyNotFound(prepared, retrieval, places, found_confidence);
  progress.Update(1);
  return report;
}

}  // namespace relocus::locate
