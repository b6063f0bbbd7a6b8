#pragma once

#include <algorithm>
#include <vector>

#include "core/geo/shape.h"

namespace relocus::geo {

inline constexpr std::size_t kMaxCrossings = 10'000;

/// Whether a shape's edges cross each other more than kMaxCrossings times, as in hatching.
///
/// The crossings of n edges grow as n², and GEOS needs a kilobyte for each to make an area of them.
/// This sweeps over the edges from left to right. A tangle shows within the first pairs, so after
/// some millions the shape is taken to be none.
template <class Space>
bool IsTangled(const Shape<Space>& shape) {
  constexpr std::size_t kMaxPairs = 50'000'000;
  struct Edge {
    Point<Space> left;
    Point<Space> right;

    bool Separates(const Edge& other) const {
      return Cross(right - left, other.left - left) * Cross(right - left, other.right - left) < 0;
    }
  };
  std::vector<Edge> edges;
  ForEachEdge(shape, [&](Point<Space> a, Point<Space> b) {
    if (std::isfinite(a.x + b.x)) edges.push_back(a.x < b.x ? Edge{a, b} : Edge{b, a});
  });
  std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.left.x; });
  std::size_t pairs = 0;
  std::size_t crossings = 0;
  for (auto edge = edges.begin(); edge != edges.end() && pairs < kMaxPairs; ++edge) {
    for (auto other = edge + 1; other != edges.end() && other->left.x <= edge->right.x; ++other) {
      ++pairs;
      if (edge->Separates(*other) && other->Separates(*edge) && ++crossings > kMaxCrossings)
        return true;
    }
  }
  return false;
}

}  // namespace relocus::geo
