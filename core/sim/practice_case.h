#pragma once

#include <array>
#include <optional>
#include <random>

#include "core/archive/archive.h"

namespace relocus::sim {

/// What a simulated user marks.
struct Recipe {
  /// Half the side of the ground that the scan shows.
  double reach_m = 100;
  /// Roofs or parcels, picked anywhere on the scan.
  int outlines = 0;
  /// On the roofs nearest to the middle.
  int clicks = 0;
  bool lines = false;
  /// If above 1, the outlines and clicks lie in this many tight clusters.
  int clusters = 1;
  FeatureClass outline_class = FeatureClass::kBuilding;
  double shake_m = 0.8;
  double tilt_degrees = 1.5;
  /// For a map that is itself in the archive to be searched.
  bool simulate_change = false;
};

/// A drawing whose place is known, for tests and benchmarks.
struct PracticeCase {
  Scene<DrawingSpace> drawing;
  /// Where the corners of its bounding box lie, in the order of Box::Corners.
  std::array<LonLat, 4> corners;
};

/// Draws a case from a random spot of a source. None if a hundred spots all have too little.
std::optional<PracticeCase> DrawCase(const archive::Archive& maps, std::size_t source,
                                     const Recipe& recipe, std::mt19937& random);

}  // namespace relocus::sim
