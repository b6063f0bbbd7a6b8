#include "core/sketch/elastic/verdict.h"

#include "core/sketch/model/model.h"

namespace relocus::sketch {
namespace {

constexpr double kSure = 0.75;
/// A bend takes any three features anywhere.
constexpr int kFewestFeatures = 4;

}  // namespace

Standing::Standing(const Problem& problem, double score, double lead, int kept_pins)
    : score_(score), excess_(score), lead_(lead), pins_(kept_pins) {
  // What each kind of feature scores at best where the place is wrong.
  constexpr double kChanceOfStreet = -2;
  constexpr double kChanceOfLandmark = 0.5;
  constexpr double kChanceOfTile = 2;
  const Layout& sketch = problem.sketch;
  int count = Count(sketch.graph.streets);
  excess_ -= count * kChanceOfStreet;
  for (int i = 0; i < Count(sketch.landmarks); ++i) {
    if (problem.IsLeftOut(sketch.landmarks[i].feature) || problem.PoolOf(i).landmarks.empty())
      continue;
    excess_ -= sketch.IsTile(i) ? kChanceOfTile : kChanceOfLandmark;
    ++count;
  }
  features_ = std::max(count, 1);
  crowd_ = std::log(std::max(1.0, Count(problem.map.items) / features_));
}

bool Standing::IsDecisive() const {
  return features_ >= kFewestFeatures && excess_ > 3 * (std::sqrt(features_) + crowd_);
}

double Standing::ChanceOfBelonging(const Standing& mirror) const {
  if (score_ == kImpossible) return 0;
  if (IsDecisive()) return 1;
  // Chance scores scatter with the root of the number of features.
  const double margin = std::min((score_ - mirror.score_) / std::sqrt(features_), 8.0);
  const double chance = Logistic(1.5 * (margin + 2 * excess_ / features_ + 1.5 * pins_ - 1.7));
  return features_ + pins_ < kFewestFeatures ? chance / 2 : chance;
}

double Standing::ChanceOfPlace() const { return Logistic(lead_ / model::kTemperature); }

Verdict Standing::Judge(const Standing& mirror) const {
  if (score_ == kImpossible) return Verdict::kNowhere;
  // Two pins are the user's word on the place and the heading.
  if (pins_ >= 2 || ChanceOfBelonging(mirror) * ChanceOfPlace() > kSure) return Verdict::kAligned;
  const bool fits = ChanceOfBelonging(mirror) > kSure || excess_ > std::min(crowd_, 2.0) * crowd_;
  return fits ? Verdict::kAmbiguous : Verdict::kNowhere;
}

}  // namespace relocus::sketch
