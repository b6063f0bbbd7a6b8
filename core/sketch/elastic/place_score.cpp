#include "core/sketch/elastic/place_score.h"

namespace relocus::sketch {

PlaceScore::PlaceScore(const Problem& problem, double score, double lead, int kept_pins)
    : calibration_(problem.Tuning().verdict), score_(score), lead_(lead), pins_(kept_pins) {
  int count = Count(problem.SketchGraph().streets);
  over_chance_ = score - count * calibration_.chance_street_score;
  for (int i = 0; i < Count(problem.Sketch().Landmarks()); ++i) {
    const LayoutLandmark& drawn = problem.Sketch().Landmarks()[i];
    if (problem.IsLeftOut(drawn.feature) || problem.CompatibleWith(i).landmarks.empty()) continue;
    over_chance_ -=
        drawn.is_parcel ? calibration_.chance_parcel_score : calibration_.chance_landmark_score;
    ++count;
  }
  features_ = std::max(count, 1);
  log_size_ratio_ = std::log(std::max(1.0, problem.Map().Size() / features_));
}

bool PlaceScore::IsDecisive() const {
  return features_ >= calibration_.min_features &&
         over_chance_ > calibration_.decisive_margin * (std::sqrt(features_) + log_size_ratio_);
}

double PlaceScore::ChanceOfMap(const PlaceScore& mirror) const {
  if (score_ == kImpossible) return 0;
  if (IsDecisive()) return 1;
  const double margin = (score_ - mirror.score_) / std::sqrt(features_);
  const double evidence = std::min(margin, calibration_.max_mirror_margin) +
                          calibration_.over_chance_weight * over_chance_ / features_ +
                          calibration_.pin_weight * pins_;
  const double chance = Logistic(calibration_.slope * (evidence - calibration_.threshold));
  const bool are_few = features_ + pins_ < calibration_.min_features;
  return are_few ? chance * calibration_.few_features_factor : chance;
}

Verdict PlaceScore::Judge(const PlaceScore& mirror) const {
  if (score_ == kImpossible) return Verdict::kNowhere;
  const double sure = calibration_.min_aligned_chance;
  // Two pins are the user's word on the place and the heading.
  if (pins_ >= 2 || ChanceOfMap(mirror) * ChanceOfPlace() > sure) return Verdict::kAligned;
  const double fair = std::min(log_size_ratio_, calibration_.ambiguous_margin) * log_size_ratio_;
  const bool fits = ChanceOfMap(mirror) > sure || over_chance_ > fair;
  return fits ? Verdict::kAmbiguous : Verdict::kNowhere;
}

}  // namespace relocus::sketch
