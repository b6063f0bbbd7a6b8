#pragma once

#include "core/sketch/model/problem.h"

namespace relocus::sketch {

/// How the best reading of a sketch stands against chance.
///
/// A search always finds something, and the score that chance reaches depends on the sketch and the
/// map. It is measured in two ways: by what a wrong place usually scores for such features, and by
/// the best score of the sketch's mirror image, which has all of its statistics but is nowhere.
class Standing {
 public:
  /// For a search that has found nothing.
  Standing() = default;
  /// `lead` is that over the best reading at another place or heading.
  /// `kept_pins` counts the pinned features that the reading agrees with.
  Standing(const Problem& problem, double score, double lead = 0, int kept_pins = 0);

  /// Whether it is so far above chance that the mirror image need not be tried.
  bool IsDecisive() const;

  /// The chance that the sketch shows some part of this map.
  double ChanceOfBelonging(const Standing& mirror) const;
  /// The chance that, if so, it is this part and not the runner-up.
  double ChanceOfPlace() const;
  Verdict Judge(const Standing& mirror) const;

 private:
  double score_ = kImpossible;
  double excess_ = kImpossible;  ///< Over what a wrong place can reach.
  double lead_ = 0;
  double features_ = 1;
  double crowd_ = 0;  ///< The logarithm of how much larger than the sketch the map is.
  int pins_ = 0;
};

}  // namespace relocus::sketch
