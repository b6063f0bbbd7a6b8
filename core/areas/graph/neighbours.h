#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/base/choice.h"
#include "core/geo/point.h"

namespace relocus::areas {

/// Which nodes of a graph are joined.
enum class EdgeRule : std::uint8_t {
  kDelaunay,
  /// Two points are joined unless a third is nearer to both than they are to each other. This is
  /// a subset of the Delaunay edges.
  kRelativeNeighbourhood,
};

inline constexpr auto kEdgeRuleChoices = std::to_array<Choice<EdgeRule>>(
    {{EdgeRule::kDelaunay, "delaunay", TrLater("Delaunay edges")},
     {EdgeRule::kRelativeNeighbourhood, "rng", TrLater("Relative neighbourhood (RNG)")}});

/// The edges among the points, as sorted pairs of indexes with the lower one first.
///
/// The graph is always connected: points on a line make a chain, and a point that repeats another
/// is joined to it.
std::vector<std::pair<int, int>> NeighbourPairs(std::span<const GroundPoint> points, EdgeRule rule);

}  // namespace relocus::areas
