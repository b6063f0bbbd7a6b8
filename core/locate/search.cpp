#include "core/locate/search.h"

#include <algorithm>

#include "core/archive/segment.h"
#include "core/base/parallel.h"
#include "core/locate/confidence.h"
#include "core/locate/sweep.h"

namespace relocus::locate {
namespace {

constexpr double kStopConfidence = 0.999;
constexpr double kFirmEvidencePerMark = 1.8;
/// A neighbourhood that earns this much evidence by its kind of building is taken for regular.
constexpr double kRegularResemblance = 1;

double LandmarkCount(const archive::Archive& archive) {
  double count = 1;
  for (std::size_t i = 0; i < archive.Sources().size(); ++i) {
    for (const CellGrid<landmarks::Landmark>& grid : archive.SegmentOf(i).Landmarks().landmarks)
      count += grid.items.size();
  }
  return count;
}

/// Whether most of the marks that speak for a verdict lie where a better one lays them too.
bool IsVariantOf(const VerifiedPose& verdict, const VerifiedPose& better,
                 const PreparedDrawing& drawing) {
  const float tolerance = std::max(4.0F, 1.5F * verdict.line_error);
  float balance = 0;
  const auto weigh = [&](Complexf at, const Sighting& sighting, float weight) {
    const Complexf other = better.pose(better.mirrored == verdict.mirrored ? at : std::conj(at));
    const bool agrees =
        Norm(verdict.plane.ToPlane(better.plane.ToGrid(other)) - verdict.pose(at)) < tolerance;
    balance += (agrees ? weight : -weight) * std::log(std::max(1.01F, sighting.ratio));
  };
  if (Norm(verdict.plane.ToPlane(better.plane.Origin())) > Norm(verdict.pose.factor)) return false;
  const Marks& marks = drawing.GetMarks(verdict.mirrored);
  for (std::size_t i = 0; i < marks.points.size(); ++i)
    weigh(marks.points[i].at, verdict.points[i], 1);
  for (std::size_t i = 0; i < marks.lines.size(); ++i)
    weigh(marks.lines[i].at, verdict.lines[i], marks.lines[i].weight);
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
    const std::vector<VerifiedPose>& verdicts = places_.verdicts;
    return !verdicts.empty() && places_.confidences[0] >= kStopConfidence &&
           (Lookalike() == nullptr ||
            verdicts[0].evidence > kFirmEvidencePerMark * verdicts[0].support) &&
           (verdicts.size() == 1 ||
            verdicts[1].evidence < std::max(places_.chance, verdicts[0].evidence / 4));
  }

  /// One of the best places, if it lies in a regular town.
  const VerifiedPose* Lookalike() const {
    for (const VerifiedPose& verdict :
         std::span(places_.verdicts).first(std::min<std::size_t>(3, places_.verdicts.size()))) {
      if (verdict.resemblance > kRegularResemblance) return &verdict;
    }
    return nullptr;
  }

  /// Verifies the hypotheses that are new, and ranks them with the rest.
  void Add(std::vector<Hypothesis> hypotheses) {
    std::erase_if(hypotheses, [&](const Hypothesis& hypothesis) { return Knows(hypothesis); });
    auto verdicts = ParallelCollect<VerifiedPose>(
        hypotheses.size(),
        [&](std::size_t i, std::vector<VerifiedPose>& found) {
          progress_.ThrowIfCancelled();
          std::optional<VerifiedPose> verdict = Verify(archive_, drawing_, hypotheses[i]);
          if (verdict && IsAllowed(*verdict)) found.push_back(std::move(*verdict));
        },
        1);
    std::ranges::move(std::exchange(places_.verdicts, {}), std::back_inserter(verdicts));
    std::ranges::stable_sort(verdicts, std::greater(), &VerifiedPose::evidence);

    for (VerifiedPose& verdict : verdicts) {
      if (std::ranges::any_of(places_.verdicts, [&](const VerifiedPose& better) {
            return IsVariantOf(verdict, better, drawing_);
          }))
        continue;

      places_.verdicts.push_back(std::move(verdict));
    }
    places_.confidences = Confidences(places_.verdicts, places_.chance);
  }

 private:
  bool IsAllowed(const VerifiedPose& verdict) const {
    return HintsAllow(options_, drawing_, verdict.plane.ToGrid(verdict.pose.shift),
                      Norm(verdict.pose.FactorAt({})), 0);
  }

  bool Knows(const Hypothesis& hypothesis) const {
    return std::ranges::any_of(places_.verdicts, [&](const VerifiedPose& verdict) {
      return verdict.mirrored == hypothesis.mirrored &&
             Norm(verdict.pose(hypothesis.focus) - verdict.plane.ToPlane(hypothesis.place)) < 2 &&
             Norm(verdict.pose.FactorAt(hypothesis.focus) / hypothesis.factor - 1.0F) < 0.02F;
    });
  }

  const archive::Archive& archive_;
  const PreparedDrawing& drawing_;
  const LocateOptions& options_;
  const Progress& progress_;
  Places places_;
};

}  // namespace

Places Search(const archive::Archive& archive, const PreparedDrawing& drawing, Retrieval& retrieval,
              const LocateOptions& options, const Progress& progress) {
  Ranking ranking(archive, drawing, options, progress);
  for (int round = 0; round < Retrieval::kRounds && !ranking.IsSettled(); ++round) {
    progress.Update(static_cast<double>(round) / Retrieval::kRounds);
    ranking.Add(retrieval.Run(round, progress));
    const VerifiedPose* lookalike = ranking.Lookalike();
    if (round == 0 || ranking.IsSettled() || lookalike == nullptr) continue;
    ranking.Add(Sweep(archive, drawing, *lookalike));
    // More hits for the same constellations would only be more lookalikes.
    if (!retrieval.HasUntried()) break;
  }
  return ranking.Get();
}

}  // namespace relocus::locate
