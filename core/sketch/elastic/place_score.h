#pragma once

#include "core/sketch/model/problem.h"

namespace relocus::sketch {

/// How the best hypothesis stands against chance, from which the verdict follows.
///
/// A search always finds something, and the score that chance reaches depends on the sketch and the
/// map. It is measured in two ways. The score over chance, x, is the score less what a wrong place
/// reaches with as many streets, landmarks and parcels. The margin m is the score less that of the
/// sketch's mirror image, which has all of its statistics but lies nowhere. With n features, p pins
/// kept, r = log(the map's features / n), and the fields of VerdictCalibration,
///
///     P(on this map) = 1 if x > decisive_margin (√n + r), and otherwise
///         logistic(slope (min(m / √n, max_mirror_margin) + over_chance_weight x / n
///                         + pin_weight p - threshold)),
///         times few_features_factor if n + p < min_features
///     P(this place)  = logistic(the lead over the best other place / temperature)
///
/// Chance scores scatter with √n. The cap keeps a mirror image that found nothing from deciding
/// alone; the two weights put x and the pins on the scale of the margin; the threshold is where the
/// odds are even, and the slope is how fast they change. None of these five is fitted.
class PlaceScore {
 public:
  /// For a search that has found nothing.
  PlaceScore() = default;
  PlaceScore(const Problem& problem, double score, double lead = 0, int kept_pins = 0);

  /// Whether it is so far above chance that the mirror image need not be tried.
  bool IsDecisive() const;
  double ChanceOfMap(const PlaceScore& mirror) const;
  double ChanceOfPlace() const { return Logistic(lead_ / calibration_.temperature); }
  Verdict Judge(const PlaceScore& mirror) const;

 private:
  VerdictCalibration calibration_;
  double score_ = kImpossible;
  double over_chance_ = kImpossible;
  double lead_ = 0;
  int pins_ = 0;
  double features_ = 1;
  double log_size_ratio_ = 0;  ///< Of the map to the sketch.
};

}  // namespace relocus::sketch
