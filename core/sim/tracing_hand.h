#pragma once

#include <random>

#include "core/fit/transform.h"
#include "core/geo/feature.h"

// What a hand and a camera do to a map, for training and for benchmarks.

namespace relocus::sim {

/// The scene as someone would trace it whose hand is off by `shake_m` along each axis. Outlines
/// become rectangles or lose their small corners, and now and then only one part of a building is
/// drawn. Lines are cut in other places, and no longer quite meet.
Scene<GroundSpace> TraceByHand(Scene<GroundSpace> scene, double shake_m, std::mt19937& random);

/// A point near the middle of an outline.
Shape<GroundSpace> ClickByHand(const Shape<GroundSpace>& outline, double shake_m,
                               std::mt19937& random);

/// A view of the square that reaches `reach_m` from the origin, through a lens of 60 degrees that
/// is tilted in a random direction. The heading and scale are random; one in ten is mirrored.
fit::Transform<DrawingSpace, GroundSpace> RandomCamera(double reach_m, double tilt_degrees,
                                                       std::mt19937& random);

}  // namespace relocus::sim
