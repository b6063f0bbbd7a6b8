#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "core/base/numeric.h"
#include "core/geo/point.h"

namespace relocus {
inline namespace geo {

/// Finds the nearest of a fixed set of points.
class PointIndex {
 public:
  explicit PointIndex(std::vector<Complexd> points);
  PointIndex(PointIndex&& other) noexcept;
  ~PointIndex();

  int Size() const;
  Complexd operator[](int index) const;
  /// The indexes of up to `count` points, nearest first; valid until the next call.
  std::span<const unsigned> Nearest(Complexd point, int count) const;
  /// Points per unit of area in the wider neighbourhood of one of them.
  double Density(int index) const;

 private:
  struct Tree;
  std::unique_ptr<Tree> tree_;
};

/// Calls `visit` once for each pair of boxes that meet, in time near to linear.
void ForEachOverlap(std::span<const Box<DrawingSpace>> boxes,
                    const std::function<void(int, int)>& visit);

}  // namespace geo
}  // namespace relocus
