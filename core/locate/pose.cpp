#include "core/locate/pose.h"

#include <Eigen/Cholesky>
#include <numbers>

namespace relocus::locate {
namespace {

// These are all chosen.
/// Holds a pose that the observations leave free, as parallel roads do, to within this.
constexpr double kLooseM = 40;
constexpr double kUsualShear = 0.01;
/// The priors are Student's, with this many degrees of freedom.
constexpr double kPriorFreedom = 12;
/// The range of the logarithm of the scale that a search covers.
constexpr double kLogScaleRange = 4;
/// The deviation of a rigid pose's scale, shear and tilt, which is that of a GridPlane.
constexpr double kRigidError = 1e-3;

/// A photo that covers more ground shows more of its camera's tilt.
double UsualTilt(double radius_m) { return std::min(0.04, 0.008 + radius_m / 40'000); }

}  // namespace

void PoseFit::Clear() {
  precision_.setZero();
  information_.setZero();
}

PoseFit::Vector PoseFit::GradientAlong(Complexf mark, Complexf direction) const {
  const Complexf u = mark / pose_.radius;
  const Complexf d = direction / (1 + Dot(pose_.tilt, u));
  const Complexf by_factor = d * std::conj(u);
  const Complexf by_shear = d * u;
  const Complexf by_tilt = -Dot(d, pose_(mark)) * u;
  return {d.real(),        d.imag(),        by_factor.real(), by_factor.imag(),
          by_shear.real(), by_shear.imag(), by_tilt.real(),   by_tilt.imag()};
}

void PoseFit::AddPoint(Complexf mark, Complexf offset, float weight) {
  AddAcross(mark, {1, 0}, offset.real(), weight);
  AddAcross(mark, {0, 1}, offset.imag(), weight);
}

void PoseFit::AddAcross(Complexf mark, Complexf normal, float offset, float weight) {
  const Vector gradient = GradientAlong(mark, normal);
  precision_.noalias() += (weight * gradient).lazyProduct(gradient.transpose());
  information_ += weight * offset * gradient;
}

float PoseFit::Step() {
  const double size = Norm(pose_.factor);
  precision_.diagonal().head<4>().array() += 1 / (kLooseM * kLooseM);
  const double scale_range =
      is_rigid_ ? kRigidError * std::sqrt(2 * std::numbers::pi) : kLogScaleRange;
  double log_prior = -std::log(2 * std::numbers::pi * scale_range * size * size);
  if (is_rigid_) {
    const Eigen::Vector2d gradient =
        Eigen::Vector2d(pose_.factor.real(), pose_.factor.imag()) / size;
    const double weight = 1 / (kRigidError * size * kRigidError * size);
    precision_.block<2, 2>(2, 2) += weight * gradient * gradient.transpose();
    information_.segment<2>(2) += weight * (pose_.radius - size) * gradient;
  }
  const auto add_prior = [&](int index, Complexf value, double usual) {
    const double excess = 1 + SquaredNorm(value) / (kPriorFreedom * usual * usual);
    const double weight = 1 / (usual * usual * excess);
    precision_.diagonal().segment<2>(index).array() += weight;
    information_.segment<2>(index) -= weight * Eigen::Vector2d(value.real(), value.imag());
    log_prior -= 2 * std::log(usual) + (kPriorFreedom / 2 + 1) * std::log(excess);
  };
  add_prior(4, pose_.shear, (is_rigid_ ? kRigidError : kUsualShear) * size);
  add_prior(6, pose_.tilt, is_rigid_ ? kRigidError : UsualTilt(size));

  const Eigen::LLT<Matrix> factored(precision_);
  covariance_ = factored.solve(Matrix::Identity());
  log_occam_factor_ = log_prior + 2 * std::log(2 * std::numbers::pi) -
                      factored.matrixLLT().diagonal().array().log().sum();
  const Eigen::Matrix<float, 8, 1> step = (covariance_ * information_).cast<float>();
  pose_.shift += Complexf(step[0], step[1]);
  pose_.factor += Complexf(step[2], step[3]);
  pose_.shear += Complexf(step[4], step[5]);
  pose_.tilt += Complexf(step[6], step[7]);
  Clear();
  return step.head<6>().norm() + static_cast<float>(size) * step.tail<2>().norm();
}

float PoseFit::VarianceAt(Complexf mark) const {
  const Vector east = GradientAlong(mark, {1, 0});
  const Vector north = GradientAlong(mark, {0, 1});
  return static_cast<float>(east.dot(covariance_.lazyProduct(east)) +
                            north.dot(covariance_.lazyProduct(north))) /
         2;
}

}  // namespace relocus::locate
