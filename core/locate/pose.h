#pragma once

#include <Eigen/Core>

#include "core/geo/frame/mercator.h"

namespace relocus::locate {

/// A projective transform from a drawing's marks to metres in a plane:
///
///     (shift + factor u + shear conj(u)) / (1 + tilt . u),  where u = mark / radius.
///
/// With no shear and no tilt it is a similarity.
struct Pose {
  float radius = 1;
  Complexf shift;
  Complexf factor;
  Complexf shear;
  Complexf tilt;

  Complexf operator()(Complexf mark) const {
    const Complexf u = mark / radius;
    return (shift + factor * u + shear * std::conj(u)) / (1 + Dot(tilt, u));
  }

  /// The similarity that comes nearest to it round a mark, as a factor.
  Complexf FactorAt(Complexf mark) const {
    return (factor - (*this)(mark)*std::conj(tilt) / 2.0F) /
           (radius * (1 + Dot(tilt, mark) / radius));
  }
};

/// Improves a pose by Gauss-Newton steps, and keeps its covariance: the inverse of H, the sum of
/// weight * gradient * gradient^T over the observations and the priors.
///
/// Shear and tilt have a prior near zero with heavy tails. A few close marks therefore get a
/// similarity, and many spread over a tilted photo get the projective transform that they need.
class PoseFit {
 public:
  /// A rigid pose only turns and shifts: the priors hold its scale at 1, with no shear or tilt.
  explicit PoseFit(const Pose& pose, bool is_rigid = false) : pose_(pose), is_rigid_(is_rigid) {
    Clear();
  }

  const Pose& Current() const { return pose_; }

  /// Observes that a mark should move by `offset`; the weight is one over the variance.
  void AddPoint(Complexf mark, Complexf offset, float weight);
  /// The same, but only the part of the offset along `normal`, which has length 1, is known.
  void AddAcross(Complexf mark, Complexf normal, float offset, float weight);

  /// Applies the observations and forgets them. Returns about how far the marks moved.
  float Step();

  /// After a step: the variance, along each axis, of where a mark lies.
  float VarianceAt(Complexf mark) const;
  /// After a step: the Occam factor of evidence.h, for a position that is known to one square
  /// metre.
  double LogOccamFactor() const { return log_occam_factor_; }

 private:
  using Vector = Eigen::Matrix<double, 8, 1>;
  using Matrix = Eigen::Matrix<double, 8, 8>;

  void Clear();
  Vector GradientAlong(Complexf mark, Complexf direction) const;

  Pose pose_;
  bool is_rigid_;
  Matrix precision_;
  Vector information_;
  Matrix covariance_ = Matrix::Zero();
  double log_occam_factor_ = 0;
};

}  // namespace relocus::locate
