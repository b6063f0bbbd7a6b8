#include "core/locate/picture/warp.h"

#include <Eigen/LU>

#include "core/base/numeric.h"

namespace relocus::locate {
namespace {

// All are chosen.
/// How wrong a seed may be: in cells at its focus, and as a share of the distance from there.
constexpr double kSeedShift = 2.5;
constexpr double kSeedTurn = 0.025;
/// The bumps are at least this many cells apart, and at most this many cover the picture.
constexpr double kLeastBumpStep = 110;
constexpr double kMostBumps = 56;

constexpr int kRigidFactors = 8;

}  // namespace

Warp::Warp(const Seed& seed, Complexd extent, const Distortion& distortion)
    : seed_(seed), radius_(Norm(extent) / 2) {
  if (distortion.bend > 0) {
    bump_step_ = std::max(
        {kLeastBumpStep, std::sqrt(extent.real() * extent.imag() / kMostBumps), Norm(extent) / 30});
    bump_columns_ = static_cast<int>(extent.real() / bump_step_) + 2;
    bump_rows_ = static_cast<int>(extent.imag() / bump_step_) + 2;
    first_bump_ = (extent - bump_step_ * Complexd(bump_columns_ - 1, bump_rows_ - 1)) / 2.0;
  }
  const int count = kRigidFactors + 2 * bump_columns_ * bump_rows_;
  Eigen::VectorXd deviations = Eigen::VectorXd::Constant(count, distortion.bend);
  deviations.head<2>().setConstant(kSeedShift);
  deviations.segment<2>(2).setConstant(kSeedTurn * radius_);
  deviations.segment<2>(4).setConstant(distortion.shear * radius_);
  deviations.segment<2>(6).setConstant(distortion.tilt * radius_);
  factors_ = Eigen::VectorXd::Zero(count);
  covariance_ = deviations.array().square().matrix().asDiagonal();
  if (distortion.bend == 0) return;
  // The seed was found on the bent picture, so the bends add nothing to its error at the focus.
  const Eigen::MatrixX2d at_focus = Basis(seed.focus);
  const auto bumps = at_focus.bottomRows(count - kRigidFactors);
  Eigen::MatrixXd lift = Eigen::MatrixXd::Identity(count, count);
  lift.topRightCorner(2, count - kRigidFactors) = -bumps.transpose();
  covariance_ = lift * deviations.array().square().matrix().asDiagonal() * lift.transpose();
}

Eigen::MatrixX2d Warp::Basis(Complexd seeded) const {
  Eigen::MatrixX2d basis = Eigen::MatrixX2d::Zero(factors_.size(), 2);
  const Complexd w = (seeded - seed_.focus) / radius_;
  constexpr Complexd kI(0, 1);
  int row = 0;
  for (const Complexd value :
       {Complexd(1), kI, w, kI * w, std::conj(w), kI * std::conj(w), w * w.real(), w * w.imag()})
    basis.row(row++) << value.real(), value.imag();

  const Complexd steps = (seeded - first_bump_) / bump_step_;
  // So scaled, the squares of the bumps add up to about 1 everywhere.
  const auto profile = [](double offset) { return 0.9 * std::exp(-Square(offset)); };
  std::vector<double> across(bump_columns_);
  for (int x = 0; x < bump_columns_; ++x) across[x] = profile(steps.real() - x);
  for (int y = 0; y < bump_rows_; ++y) {
    const double down = profile(steps.imag() - y);
    for (int x = 0; x < bump_columns_; ++x, row += 2)
      basis(row, 0) = basis(row + 1, 1) = down * across[x];
  }
  return basis;
}

Complexd Warp::operator()(Complexd seeded) const {
  const Eigen::Vector2d displacement = Basis(seeded).transpose() * factors_;
  return seeded + Complexd(displacement.x(), displacement.y());
}

LinearMap Warp::Around(Complexd seeded, double reach) const {
  const auto slope = [&](Complexd step) {
    return ((*this)(seeded + step) - (*this)(seeded - step)) / (2.0 * step);
  };
  const Complexd along_x = slope({reach, 0});
  const Complexd along_y = slope({0, reach});
  return {(along_x + along_y) / 2.0, (along_x - along_y) / 2.0};
}

Warp::Forecast Warp::ForecastAt(Complexd seeded) const {
  const Eigen::MatrixX2d basis = Basis(seeded);
  Forecast forecast{.cross = Eigen::MatrixX2d::Zero(basis.rows(), 2)};
  // Most bumps are too far away to matter.
  for (int axis = 0; axis < 2; ++axis) {
    for (Eigen::Index row = 0; row < basis.rows(); ++row) {
      if (row < kRigidFactors || basis(row, axis) > 1e-5)
        forecast.cross.col(axis) += basis(row, axis) * covariance_.col(row);
    }
  }
  forecast.covariance = basis.transpose().lazyProduct(forecast.cross);
  return forecast;
}

Complexd Warp::Undo(Complexd cells) const {
  Complexd seeded = cells;
  for (int step = 0; step < 12; ++step) {
    const Complexd miss = cells - (*this)(seeded);
    seeded += miss;
    if (Norm(miss) < 0.01) break;
  }
  return seeded;
}

Seed Warp::Reseeded(double reach) const {
  const Complexd turn = Around(seed_.focus, reach).turn;
  return {seed_.plane,
          (*this)(seed_.focus),
          {turn * seed_.cells_from_metres.turn, turn * seed_.cells_from_metres.stretch}};
}

void Warp::Observe(const Forecast& forecast, const Eigen::Matrix2d& expected,
                   const Eigen::Vector2d& offset, const Eigen::Matrix2d& lost) {
  const Eigen::MatrixX2d gain = forecast.cross.lazyProduct(expected.inverse());
  const Eigen::MatrixX2d scaled = gain.lazyProduct(lost);
  factors_ += gain * offset;
  for (Eigen::Index column = 0; column < covariance_.cols(); ++column)
    covariance_.col(column) -= gain(column, 0) * scaled.col(0) + gain(column, 1) * scaled.col(1);
}

}  // namespace relocus::locate
