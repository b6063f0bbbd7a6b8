#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/fit/transform.h"

/// Least-squares fits on bare numbers. Other folders use them through fit.h.
namespace relocus::fit::fitting {

struct Pair {
  Vec2 from;
  Vec2 to;
  double weight = 1;
};

/// None if the points do not determine the model: there are too few, or they lie on a line.
/// A similarity has the expected handedness unless the points clearly say otherwise.
std::optional<PlaneMap> Solve(std::span<const Pair> pairs, TransformModel model, double smoothing,
                              bool expect_mirrored);

struct ValidatedFit {
  PlaneMap map;
  double smoothing = 0;
  /// For each pair, by how much a fit to the others misses it. Empty if some pair is indispensable.
  std::vector<double> held_out;
};

/// Solves, and finds the leave-one-out errors in closed form. With no smoothing given, a spline
/// takes the one that makes them least.
std::optional<ValidatedFit> SolveAndValidate(std::span<const Pair> pairs, TransformModel model,
                                             std::optional<double> smoothing, bool expect_mirrored);

double RootMeanSquare(std::span<const double> values);

}  // namespace relocus::fit::fitting
