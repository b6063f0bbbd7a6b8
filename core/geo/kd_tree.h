#pragma once

#include <array>
#include <cassert>
#include <nanoflann.hpp>
#include <span>
#include <vector>

#include "core/base/namespaces.h"

namespace relocus::geo {

/// Exact search for the nearest of a fixed set of points, by nanoflann, which its users must link.
/// It may be searched from several threads. For the plane, use PointIndex.
template <class Real, int kAxes>
class KdTree {
 public:
  using Coordinates = std::array<Real, kAxes>;

  explicit KdTree(std::vector<Coordinates> points) : points_(std::move(points)) {}

  /// Fills the spans with the nearest points, nearest first, and returns how many there are.
  std::size_t Find(const Coordinates& query, std::span<unsigned> indexes,
                   std::span<Real> squared_distances) const {
    assert(indexes.size() == squared_distances.size());
    if (points_.empty() || indexes.empty()) return 0;
    return tree_.knnSearch(query.data(), indexes.size(), indexes.data(), squared_distances.data());
  }

  // The interface that nanoflann reads.
  std::size_t kdtree_get_point_count() const { return points_.size(); }
  Real kdtree_get_pt(std::size_t index, std::size_t axis) const { return points_[index][axis]; }
  static bool kdtree_get_bbox(auto& /*box*/) { return false; }

 private:
  using Metric = nanoflann::L2_Simple_Adaptor<Real, KdTree, Real, unsigned>;

  std::vector<Coordinates> points_;
  nanoflann::KDTreeSingleIndexAdaptor<Metric, KdTree, kAxes, unsigned> tree_{kAxes, *this};
};

}  // namespace relocus::geo
