#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "core/geo/point.h"

namespace relocus {

/// Which nodes of a graph are joined.
enum class EdgeRule : std::uint8_t {
  kDelaunay,
  /// Two points are joined unless a third is nearer to both than they are to each other. This is
  /// a subset of the Delaunay edges.
  kRelativeNeighbourhood,
};

/// The edges among the points, as sorted pairs of indexes with the lower one first.
///
/// The graph is always connected: points on a line make a chain, and a point that repeats another
/// is joined to it.
std::vector<std::pair<int, int>> NeighbourPairs(std::span<const GroundPoint> points, EdgeRule rule);

/// Union-find over 0 to count - 1.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parent_(count) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  /// The lowest member of the item's set.
  int Find(int item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }

  /// False if they were in one set already.
  bool Join(int a, int b) {
    a = Find(a);
    b = Find(b);
    parent_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

 private:
  std::vector<int> parent_;
};

}  // namespace relocus
