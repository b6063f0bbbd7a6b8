#pragma once

#include <random>
#include <vector>

#include "core/geo/feature.h"
#include "core/landmarks/constellation.h"

namespace relocus::train {

/// One constellation, as an archive holds it and as a drawing shows it.
struct ConstellationPair {
  landmarks::ConstellationFeatures stored;
  landmarks::ConstellationFeatures drawn;
};

using ConstellationPairs = landmarks::ByKind<std::vector<ConstellationPair>>;

/// A square of a map round the origin.
struct Patch {
  /// The landmarks that it is meant to teach.
  landmarks::Family family = landmarks::Family::kRoof;
  double reach_m = 0;
  Scene<GroundSpace> scene;
  /// The same ground on a map of another date or maker. If it is empty, change is simulated.
  Scene<GroundSpace> other;
};

/// Traces the patch by a simulated hand under a slight tilt, and returns up to `limit` pairs of
/// each kind. A constellation makes a pair if all its members are still there.
ConstellationPairs PairsOfPatch(const Patch& patch, std::size_t limit, std::mt19937& random);

}  // namespace relocus::train
