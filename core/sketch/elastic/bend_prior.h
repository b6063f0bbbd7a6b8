#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/sketch/model/plane.h"

namespace relocus::sketch {

/// Where a point of the sketch is expected on the map, and how the sketch is turned there.
struct Expectation {
  Complexd at;
  LinearMap jacobian;
};

/// Turns the surprises of the anchors placed so far into an Expectation for one point.
struct Forecast {
  /// For each anchor, its weight in the position, the turn and the stretch.
  std::vector<std::array<Complexd, 3>> weights;
  double variance = 0;       ///< Of the position, on the sketch's page.
  double turn_variance = 0;  ///< Of the turn, relative to its size.

  Expectation operator()(std::span<const Complexd> surprises) const;
};

/// The bend from sketch to map as a Gaussian process: any similarity at no cost, plus a stretch, a
/// smooth bend and a rough one.
///
/// Anchors are points of the sketch that get a place on the map, in a fixed order. The covariance
/// depends on the sketch alone, so it is factored once, and all hypotheses share it. A hypothesis
/// keeps one number for each anchor, its surprise: the gap between its place and the forecast,
/// divided by the anchor's deviation. An anchor with no counterpart has a surprise of 0.
class BendPrior {
 public:
  int Size() const { return Count(anchors_); }
  Complexd Anchor(int index) const { return anchors_[index]; }
  double Deviation(int index) const { return factor_[index].back().real(); }

  /// Adds an anchor whose place has an error of that variance.
  void Add(Complexd at, double noise);

  /// The forecast from all the anchors added so far, with the turn measured over `reach`.
  Forecast ForecastAt(Complexd at, double reach) const;

  /// The coefficients with which Bend follows these surprises.
  std::vector<Complexd> Solve(std::span<const Complexd> surprises) const;
  Complexd Bend(std::span<const Complexd> coefficients, Complexd at) const;

 private:
  std::vector<Complexd> WeightsAt(Complexd at) const;

  std::vector<Complexd> anchors_;
  std::vector<std::vector<Complexd>> factor_;  ///< The rows of the Cholesky factor.
};

}  // namespace relocus::sketch
