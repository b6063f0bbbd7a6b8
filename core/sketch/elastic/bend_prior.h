#pragma once

#include <span>
#include <vector>

#include "core/base/numeric.h"
#include "core/geo/vector.h"
#include "core/sketch/model/tuning.h"

namespace relocus::sketch {

/// Where a point of the sketch is expected on the map, and how the sketch is turned there.
struct GpPrediction {
  Complexd at;
  LinearMap jacobian;
};

/// The prediction for one point, as a linear function of the innovations of the anchors before it.
struct GpPredictor {
  struct Weights {
    Complexd at, turn, stretch;
  };
  std::vector<Weights> weights;  ///< For each of those anchors.
  double variance = 0;           ///< Of the position, on the sketch's page.
  double turn_variance = 0;      ///< Of the turn, relative to its size.

  GpPrediction operator()(std::span<const Complexd> innovations) const;
};

/// The bend from the sketch's page to the map's, as a Gaussian process f over the complex plane.
/// With r = |a - b| and s = √3 r / smooth_length, the covariance of f(a) and f(b) is
///
///     k(a, b) = 10⁵ (1 + a conj(b))                    any similarity, at almost no cost
///             + stretch_variance conj(a) b             an even stretch
///             + smooth_variance (1 + s) exp(-s)        a smooth bend (Matérn 3/2)
///             + rough_variance exp(-r / rough_length)  a rough one (Matérn 1/2)
///
/// Anchors are points of the sketch that get a place y on the map, in a fixed order. Their
/// covariance, with each one's noise on the diagonal, is L Lᴴ. It depends on the sketch alone, so
/// all hypotheses share the Cholesky factor L. A hypothesis keeps only its whitened innovations
/// e = L⁻¹ y: each anchor's distance from its prediction, over its deviation. An anchor with no
/// counterpart gets 0, as if it lay where predicted. With w = conj(L⁻¹ k(anchors, x)), the mean at
/// x is Σ w e and the variance k(x, x) - |w|², so a hypothesis pays one dot product for each point.
///
/// See Rasmussen and Williams, Gaussian Processes for Machine Learning (2006), chapters 2 and 4.
class BendPrior {
 public:
  explicit BendPrior(const SketchNoiseModel& noise) : noise_(noise) {}

  int Size() const { return Count(anchors_); }
  double Deviation(int anchor) const { return factor_[anchor].back().real(); }

  /// Adds an anchor whose place has an error of that variance.
  void Add(Complexd at, double variance);
  /// From all the anchors added so far, with the Jacobian measured over `reach`.
  GpPredictor PredictorAt(Complexd at, double reach) const;

  /// The coefficients L⁻ᴴ e, from which Mean gives any point in time linear in the anchors.
  std::vector<Complexd> Solve(std::vector<Complexd> innovations) const;
  Complexd Mean(std::span<const Complexd> coefficients, Complexd at) const;

 private:
  Complexd Covariance(Complexd a, Complexd b) const;
  std::vector<Complexd> WeightsAt(Complexd at) const;
  double Variance(Complexd at, std::span<const Complexd> weights) const;

  const SketchNoiseModel& noise_;
  std::vector<Complexd> anchors_;
  std::vector<std::vector<Complexd>> factor_;  ///< The rows of L.
};

}  // namespace relocus::sketch
