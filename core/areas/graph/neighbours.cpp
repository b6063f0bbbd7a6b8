#include "core/areas/graph/neighbours.h"

#include <geos_c.h>

#include <algorithm>

#include "core/base/disjoint_sets.h"
#include "core/geo/geos.h"

namespace relocus::areas {
namespace {

using IndexPairs = std::vector<std::pair<int, int>>;

/// Rounding to a millimetre spares the triangulation points that all but coincide.
GroundPoint Snapped(GroundPoint point) {
  return {std::round(point.x * 1024) / 1024, std::round(point.y * 1024) / 1024};
}

/// The points are sorted and distinct.
IndexPairs Triangulate(const Path<GroundSpace>& sorted) {
  if (sorted.size() < 3) return {};
  const GeosGeometry lines =
      OwnGeos(GEOSDelaunayTriangulation_r(GeosContext(), ToGeos(MakeLine(sorted)).get(), 0, 1));
  const auto index = [&](GroundPoint point) {
    return static_cast<int>(std::ranges::lower_bound(sorted, point) - sorted.begin());
  };
  IndexPairs pairs;
  ForEachEdge(FromGeos<GroundSpace>(lines.get(), ShapeKind::kLine),
              [&](GroundPoint a, GroundPoint b) { pairs.emplace_back(index(a), index(b)); });
  return pairs;
}

bool HasPointInLune(const Path<GroundSpace>& sorted, GroundPoint a, GroundPoint b) {
  const double reach = Distance(a, b) * (1 - 1e-9);
  const auto first =
      std::ranges::lower_bound(sorted, std::max(a.x, b.x) - reach, {}, &GroundPoint::x);
  for (auto point = first; point != sorted.end() && point->x < std::min(a.x, b.x) + reach;
       ++point) {
    if (Distance(*point, a) < reach && Distance(*point, b) < reach) return true;
  }
  return false;
}

}  // namespace

IndexPairs NeighbourPairs(std::span<const GroundPoint> points, EdgeRule rule) {
  std::vector<std::pair<GroundPoint, int>> order;
  for (const GroundPoint point : points) order.emplace_back(Snapped(point), order.size());
  std::ranges::sort(order);
  Path<GroundSpace> distinct;
  std::vector<int> origins;
  for (const auto& [point, index] : order) {
    if (!distinct.empty() && point == distinct.back()) continue;
    distinct.push_back(point);
    origins.push_back(index);
  }

  IndexPairs pairs;
  DisjointSets components(points.size());
  for (const auto& [a, b] : Triangulate(distinct)) {
    const bool is_blocked = rule == EdgeRule::kRelativeNeighbourhood &&
                            HasPointInLune(distinct, distinct[a], distinct[b]);
    if (is_blocked) continue;
    pairs.emplace_back(std::minmax(origins[a], origins[b]));
    components.Join(origins[a], origins[b]);
  }
  // Repeated points, and points on one line, follow each other in the sorted order.
  for (std::size_t i = 1; i < order.size(); ++i) {
    const int a = order[i - 1].second;
    const int b = order[i].second;
    if (components.Join(a, b)) pairs.emplace_back(std::minmax(a, b));
  }
  std::ranges::sort(pairs);
  return pairs;
}

}  // namespace relocus::areas
