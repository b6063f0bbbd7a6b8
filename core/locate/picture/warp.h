#pragma once

#include <Eigen/Core>

#include "core/geo/frame/mercator.h"

namespace relocus::locate {

/// A similarity from the ground to a picture's cells, which holds near one point.
struct Seed {
  GridPlane plane;  ///< Its origin is that point.
  Complexd focus;   ///< Where it lies in the picture.
  /// Cells have y down, so for a picture that is no mirror image this has only a stretch.
  LinearMap cells_from_metres;

  double CellsPerMetre() const { return std::sqrt(std::abs(cells_from_metres.Determinant())); }
  bool IsMirrored() const { return cells_from_metres.Determinant() > 0; }
  Complexd ToCells(Complexd metres) const { return focus + cells_from_metres(metres); }
  Complexd ToMetres(Complexd cells) const { return cells_from_metres.Undo(cells - focus); }
  /// For the same picture, read so many times as large.
  Seed Zoomed(double zoom) const {
    return {plane, zoom * focus, {zoom * cells_from_metres.turn, zoom * cells_from_metres.stretch}};
  }
};

/// How far a picture is expected to depart from a similarity of the map. Each is a standard
/// deviation.
struct Distortion {
  /// In cells: of one tile against its neighbours.
  double jitter = 1;
  /// In cells: of the smooth bends that a survey, the paper or the relief leaves. It may be 0.
  double bend = 0;
  /// The difference of the scales along two axes, and that between the middle and the rim which a
  /// tilt makes, as shares.
  double shear = 0.02;
  double tilt = 0.02;
};

/// Where a Seed's picture of the ground truly lies in the picture, with its uncertainty.
///
/// The displacement from the seed's position is a sum of known functions with unknown factors: a
/// shift, a turn, a scale, a shear, a tilt, and Gaussian bumps on a grid. The factors have a normal
/// prior, and are learned one observation at a time, as in a Kalman filter. It is a Gaussian
/// process of low rank, so the uncertainty is small among the observations and grows away from
/// them.
class Warp {
 public:
  /// What is expected at a point, before it is observed.
  struct Forecast {
    Eigen::Matrix2d covariance;
    Eigen::MatrixX2d cross;  ///< The covariance of the factors with the position.
  };

  /// `extent` is the picture's width and height, in cells.
  Warp(const Seed& seed, Complexd extent, const Distortion& distortion);

  const Seed& GetSeed() const { return seed_; }

  /// All three take a position as the seed gives it.
  Complexd operator()(Complexd seeded) const;
  /// The linear map that comes nearest to the warp within a distance.
  LinearMap Around(Complexd seeded, double reach) const;
  Forecast ForecastAt(Complexd seeded) const;

  /// The position that leads to a cell of the picture.
  Complexd Undo(Complexd cells) const;
  Complexd ToCells(GridPoint point) const {
    return (*this)(seed_.ToCells(seed_.plane.ToPlane(point)));
  }
  GridPoint ToGrid(Complexd cells) const {
    return seed_.plane.ToGrid(Complexf(seed_.ToMetres(Undo(cells))));
  }

  /// The similarity that comes nearest to the warp round the seed's focus.
  Seed Reseeded(double reach) const;

  /// Takes in that a noisy observation of the position, which was expected with the covariance
  /// `expected`, is now believed to lie at `offset`, and has lost the covariance `lost`.
  void Observe(const Forecast& forecast, const Eigen::Matrix2d& expected,
               const Eigen::Vector2d& offset, const Eigen::Matrix2d& lost);

 private:
  /// One row for each factor, with what it adds to x and y.
  Eigen::MatrixX2d Basis(Complexd seeded) const;

  Seed seed_;
  double radius_;
  Complexd first_bump_;
  double bump_step_ = 1;
  int bump_columns_ = 0;
  int bump_rows_ = 0;
  Eigen::VectorXd factors_;
  Eigen::MatrixXd covariance_;
};

}  // namespace relocus::locate
