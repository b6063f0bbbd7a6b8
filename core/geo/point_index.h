#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "core/base/numeric.h"
#include "core/geo/point.h"

namespace relocus::geo {

template <class Real, int kAxes>
class KdTree;

/// Finds the nearest of a fixed set of points of the plane. Searches reuse its buffers, so it
/// serves one thread at a time.
class PointIndex {
 public:
  explicit PointIndex(std::vector<Complexd> points);

  int Size() const { return Count(points_); }
  Complexd operator[](int index) const { return points_[index]; }
  /// The indexes of up to `count` points, nearest first; valid until the next call.
  std::span<const unsigned> Nearest(Complexd point, int count) const;
  /// Points per unit of area in the disc that holds the 24 nearest to one of them. Fewer points are
  /// taken to be spread over a disc of radius 1.
  double Density(int index) const;

 private:
  std::vector<Complexd> points_;
  std::shared_ptr<const KdTree<double, 2>> tree_;
  mutable std::vector<double> densities_;  ///< 0 until asked for.
  mutable std::vector<unsigned> found_;
  mutable std::vector<double> squares_;
};

/// Calls `visit` once for each pair of boxes that meet, in time near to linear.
void ForEachOverlap(std::span<const Box<DrawingSpace>> boxes,
                    const std::function<void(int, int)>& visit);

}  // namespace relocus::geo
