#include "core/locate/search.h"

#include <algorithm>

#include "core/archive/segment.h"
#include "core/base/parallel.h"
#include "core/locate/hough_vote.h"

namespace relocus::locate {
namespace {

/// In a regular town, a place with less evidence than this does not end the search. Chosen.
constexpr double kFirmEvidencePerMark = 1.8;
/// A neighbourhood that earns this much evidence by its kind of building is regular. Chosen.
constexpr double kRegularResemblance = 1;

double LandmarkCount(const archive::Archive& archive) {
  double count = 1;
  for (std::size_t i = 0; i < archive.Sources().size(); ++i) {
    for (const CellGrid<Landmark>& grid : archive.SegmentOf(i).Landmarks().landmarks)
      count += grid.items.size();
  }
  return count;
}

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

class Ranking {
 public:
  Ranking(const archive::Archive& archive, const PreparedDrawing& drawing,
          const LocateOptions& options, const Progress& progress)
      : archive_(archive),
        drawing_(drawing),
        options_(options),
        progress_(progress),
        places_{.chance = std::log(LandmarkCount(archive))} {}

  const Places& Get() const { return places_; }

  /// Whether more searching is not worth the time. In a regular town, many marks that each fit but
  /// loosely may be a lookalike whose rivals have not yet been met; so may a place with a strong
  /// rival.
  bool IsSettled() const {
    const std::vector<VerifiedPose>& poses = places_.poses;
    return !poses.empty() && places_.confidences[0] >= options_.effort.stop_confidence &&
           (Lookalike() == nullptr ||
            poses[0].evidence > kFirmEvidencePerMark * poses[0].support) &&
           (poses.size() == 1 ||
            poses[1].evidence < std::max(places_.chance, poses[0].evidence / 4));
  }

  /// One of the best places, if it lies in a regular town.
  const VerifiedPose* Lookalike() const {
    for (const VerifiedPose& place :
         std::span(places_.poses).first(std::min<std::size_t>(3, places_.poses.size()))) {
      if (place.resemblance > kRegularResemblance) return &place;
    }
    return nullptr;
  }

  /// Verifies the hypotheses that are new, and ranks them with the rest.
  void Add(std::vector<Hypothesis> hypotheses) {
    std::erase_if(hypotheses, [&](const Hypothesis& hypothesis) { return Knows(hypothesis); });
    auto poses = ParallelCollect<VerifiedPose>(
        hypotheses.size(),
        [&](std::size_t i, std::vector<VerifiedPose>& found) {
          progress_.ThrowIfCancelled();
          std::optional<VerifiedPose> place = Verify(archive_, drawing_, hypotheses[i]);
          if (place && IsAllowed(*place)) found.push_back(std::move(*place));
        },
        1);
    std::ranges::move(std::exchange(places_.poses, {}), std::back_inserter(poses));
    std::ranges::stable_sort(poses, std::greater(), &VerifiedPose::evidence);

    for (VerifiedPose& place : poses) {
      const auto is_same = [&](const VerifiedPose& better) {
        return IsVariantOf(place, better, drawing_);
      };
      if (std::ranges::none_of(places_.poses, is_same)) places_.poses.push_back(std::move(place));
    }
    places_.confidences = Confidences(places_.poses, places_.chance, options_.calibration);
  }

 private:
  bool IsAllowed(const VerifiedPose& place) const {
    return HintsAllow(options_, drawing_, place.plane.ToGrid(place.pose.shift),
                      Norm(place.pose.FactorAt({})), 0);
  }

  bool Knows(const Hypothesis& hypothesis) const {
    return std::ranges::any_of(places_.poses, [&](const VerifiedPose& place) {
      return place.mirrored == hypothesis.mirrored &&
             Norm(place.pose(hypothesis.focus) - place.plane.ToPlane(hypothesis.place)) < 2 &&
             Norm(place.pose.FactorAt(hypothesis.focus) / hypothesis.factor - 1.0F) < 0.02F;
    });
  }

  const archive::Archive& archive_;
  const PreparedDrawing& drawing_;
  const LocateOptions& options_;
  const Progress& progress_;
  Places places_;
};

}  // namespace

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
  Ranking ranking(archive, drawing, options, progress);
  for (int round = 0; round < SearchEffort::kRounds && !ranking.IsSettled(); ++round) {
    progress.Update(static_cast<double>(round) / SearchEffort::kRounds);
    ranking.Add(retrieval.Run(round, progress));
    const VerifiedPose* lookalike = ranking.Lookalike();
    if (round == 0 || ranking.IsSettled() || lookalike == nullptr) continue;
    ranking.Add(HoughVote(archive, drawing, *lookalike));
    // More hits for the same constellations would only be more lookalikes.
    if (!retrieval.HasUntried()) break;
  }
  return ranking.Get();
}

}  // namespace relocus::locate
