#pragma once

#include "core/base/progress.h"
#include "core/sketch/elastic/evidence.h"

namespace relocus::sketch {

inline constexpr int kAllSteps = std::numeric_limits<int>::max();

struct BeamOptions {
  /// How many hypotheses are kept at first, and how many once the place is all but settled.
  int first_width = 1;
  int last_width = 1;
  /// Its choices are repeated for the first `guided_steps`, except for landmarks that are no
  /// anchors or are pinned.
  const MatchHypothesis* guide = nullptr;
  int guided_steps = kAllSteps;
  /// Those of the sketch that are searched for although the guide has placed them.
  std::vector<int> loose_junctions;
  std::vector<int> loose_landmarks;
  int max_steps = kAllSteps;
};

/// Beam search of the interpretation tree, in which each level gives one part of the sketch a
/// counterpart or none. Every hypothesis of a level is extended in all likely ways, and the best
/// by their Evidence make the next level. The width falls by SearchEffort::narrowing an anchor.
///
/// The first two anchors may lie anywhere, and each pair of places is a whole pose. From then on
/// the bend predicts where the next feature lies, and only the map's features near there are
/// weighed. A wrong pose soon meets streets that are not there, and drops out. So may the right
/// one, if it starts badly: the search is not exhaustive.
///
/// The result is sorted, the best first. It is empty if the guide cannot start this order.
std::vector<MatchHypothesis> BeamSearch(const Problem& problem, const SearchOrder& order,
                                        const BeamOptions& options, const Progress& progress = {});

/// The score of a hypothesis after the first steps of an order; it may be kImpossible.
double Rescore(const Problem& problem, const SearchOrder& order, const MatchHypothesis& hypothesis,
               int steps = kAllSteps);

}  // namespace relocus::sketch
