#pragma once

#include <vector>

#include "core/base/progress.h"
#include "core/sketch/elastic/evidence.h"

namespace relocus::sketch {

struct SearchOptions {
  /// How many hypotheses are kept at first, and how many once the place is all but settled.
  int first_width = 1;
  int last_width = 1;
  /// Its choices are repeated for the first `guided_steps`, except for landmarks that the plan or
  /// a pin leaves open.
  const Hypothesis* guide = nullptr;
  int guided_steps = 0;
  /// Those of the sketch that are searched for although the guide has placed them.
  std::vector<int> loose_junctions;
  std::vector<int> loose_landmarks;
  /// The search stops after so many steps of the plan.
  int most_steps = std::numeric_limits<int>::max();
};

/// Follows a plan step by step, and keeps the likeliest readings of the sketch so far.
///
/// The first two anchors may lie anywhere, and each pair of places is a whole pose. From then on
/// the bend forecasts where the next feature lies, and only the map's features near there are
/// weighed. A wrong pose soon meets streets that are not there, and drops out.
///
/// The result is sorted, the best first. It is empty if the guide cannot start this plan.
std::vector<Hypothesis> Search(const Problem& problem, const Plan& plan,
                               const SearchOptions& options, const Progress& progress);

}  // namespace relocus::sketch
