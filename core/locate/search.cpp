#include "core/locate/search.h"

#include <algorithm>
#include <ranges>

#include "core/archive/segment.h"
#include "core/base/parallel.h"
#include "core/locate/hough_vote.h"

namespace relocus::locate {
namespace {

/// In a regular town, a place with less evidence than this does not end the search. Chosen.
constexpr double kFirmEvidencePerMark = 1.8;
/// A neighbourhood that earns this much evidence by its kind of building is regular. Chosen.
constexpr double kRegularResemblance = 1;

/// Whether most of the marks that speak for a place lie where a better one lays them too.
bool IsVariantOf(const VerifiedPose& place, const VerifiedPose& better,
                 const PreparedDrawing& drawing) {
  const float tolerance = std::max(4.0F, 1.5F * place.line_error);
  float balance = 0;
  const auto compare = [&](Complexf at, const Association& association, float weight) {
    const Complexf other = better.pose(better.mirrored == place.mirrored ? at : std::conj(at));
    const bool agrees =
        Norm(place.plane.ToPlane(better.plane.ToGrid(other)) - place.pose(at)) < tolerance;
    balance += (agrees ? weight : -weight) * std::log(std::max(1.01F, association.ratio));
  };
  if (Norm(place.plane.ToPlane(better.plane.Origin())) > Norm(place.pose.factor)) return false;
  const Marks& marks = drawing.GetMarks(place.mirrored);
  for (std::size_t i = 0; i < marks.points.size(); ++i)
    compare(marks.points[i].at, place.points[i], 1);
  for (std::size_t i = 0; i < marks.lines.size(); ++i)
    compare(marks.lines[i].at, place.lines[i], marks.lines[i].weight);
  return balance > 0;
}

/// One of the best three places, if it lies in a regular town.
const VerifiedPose* Lookalike(const Places& places) {
  for (const VerifiedPose& place : places.poses | std::views::take(3)) {
    if (place.resemblance > kRegularResemblance) return &place;
  }
  return nullptr;
}

/// Whether more searching is not worth the time. In a regular town, many marks that each fit but
/// loosely may be a lookalike whose rivals have not yet been met; so may a place with a strong
/// rival.
bool IsSettled(const Places& places, const SearchEffort& effort) {
  const std::vector<VerifiedPose>& poses = places.poses;
  return !poses.empty() && places.confidences[0] >= effort.stop_confidence &&
         (Lookalike(places) == nullptr ||
          poses[0].evidence > kFirmEvidencePerMark * poses[0].support) &&
         (poses.size() == 1 || poses[1].evidence < std::max(places.chance, poses[0].evidence / 4));
}

bool IsVerified(const Hypothesis& hypothesis, const Places& places) {
  return std::ranges::any_of(places.poses, [&](const VerifiedPose& place) {
    return place.mirrored == hypothesis.mirrored &&
           Norm(place.pose(hypothesis.focus) - place.plane.ToPlane(hypothesis.place)) < 2 &&
           Norm(place.pose.FactorAt(hypothesis.focus) / hypothesis.factor - 1.0F) < 0.02F;
  });
}

/// Sorts the poses by evidence, and keeps only the best of those that are one place.
std::vector<VerifiedPose> DistinctPlaces(std::vector<VerifiedPose> poses,
                                         const PreparedDrawing& drawing) {
  std::ranges::stable_sort(poses, std::greater(), &VerifiedPose::evidence);
  std::vector<VerifiedPose> kept;
  for (VerifiedPose& place : poses) {
    const auto is_same = [&](const auto& better) { return IsVariantOf(place, better, drawing); };
    if (std::ranges::none_of(kept, is_same)) kept.push_back(std::move(place));
  }
  return kept;
}

}  // namespace

double LogLandmarkCount(const archive::Archive& archive) {
  double count = 1;
  for (std::size_t i = 0; i < archive.Sources().size(); ++i) {
    for (const CellGrid<Landmark>& grid : archive.SegmentOf(i).Landmarks().landmarks)
      count += grid.items.size();
  }
  return std::log(count);
}

std::vector<double> Confidences(std::span<const VerifiedPose> poses, double chance,
                                const ConfidenceCalibration& calibration) {
  if (poses.empty()) return {};
  const double support = poses[0].support;
  const double temperature =
      calibration.temperature_per_root * std::sqrt(std::max(calibration.min_support, support));
  const auto odds = [&](double evidence) {
    return std::exp(std::min(700.0, (evidence - poses[0].evidence) / temperature));
  };
  double total =
      odds(chance - calibration.chance_shortfall + calibration.chance_per_mark * support);
  if (poses.size() > 1) total += odds(poses[1].evidence + calibration.even_lead * temperature);
  std::vector<double> confidences;
  for (const VerifiedPose& pose : poses) total += confidences.emplace_back(odds(pose.evidence));
  for (double& confidence : confidences) confidence /= total;
  return confidences;
}

Places Search(const archive::Archive& archive, const PreparedDrawing& drawing, Retrieval& retrieval,
              const LocateOptions& options, const Progress& progress) {
  Places places{.chance = LogLandmarkCount(archive)};
  const auto verify = [&](const std::vector<Hypothesis>& hypotheses) {
    const auto verify_one = [&](std::size_t i, std::vector<VerifiedPose>& found) {
      progress.ThrowIfCancelled();
      if (IsVerified(hypotheses[i], places)) return;
      std::optional<VerifiedPose> place = Verify(archive, drawing, hypotheses[i]);
      if (place && HintsAllow(options, drawing, place->plane.ToGrid(place->pose.shift),
                              Norm(place->pose.FactorAt({})), 0))
        found.push_back(std::move(*place));
    };
    auto poses = ParallelCollect<VerifiedPose>(hypotheses.size(), verify_one, 1);
    std::ranges::move(places.poses, std::back_inserter(poses));
    places.poses = DistinctPlaces(std::move(poses), drawing);
    places.confidences = Confidences(places.poses, places.chance, options.calibration);
  };
  for (int round = 0; round < SearchEffort::kRounds && !IsSettled(places, options.effort);
       ++round) {
    progress.Update(static_cast<double>(round) / SearchEffort::kRounds);
    verify(retrieval.Run(round, progress));
    const VerifiedPose* lookalike = Lookalike(places);
    if (round == 0 || IsSettled(places, options.effort) || lookalike == nullptr) continue;
    verify(HoughVote(archive, drawing, *lookalike));
    // More hits for the same constellations would only be more lookalikes.
    if (!retrieval.HasUntried()) break;
  }
  return places;
}

}  // namespace relocus::locate
