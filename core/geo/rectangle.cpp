#include "core/geo/rectangle.h"

#include <ranges>

namespace relocus::geo {
namespace {

/// Andrew's monotone chain, with the first vertex repeated at the end. A zone needs a hull for each
/// node, and GEOS's would make building its graph take half as long again.
Path<GroundSpace> HullOf(const Shape<GroundSpace>& shape) {
  Path<GroundSpace> points;
  for (const auto& path : shape.paths) points.insert(points.end(), path.begin(), path.end());
  std::ranges::sort(points);
  Path<GroundSpace> hull;
  hull.reserve(points.size() + 2);
  const auto extend = [&hull](GroundPoint point, std::size_t fixed) {
    while (hull.size() > fixed && Cross(hull.back() - hull.end()[-2], point - hull.back()) <= 0) {
      hull.pop_back();
    }
    hull.push_back(point);
  };
  for (const GroundPoint point : points) extend(point, 1);
  const std::size_t lower = hull.size();
  for (const GroundPoint point : points | std::views::reverse | std::views::drop(1)) {
    extend(point, lower);
  }
  return hull;
}

TurnedRectangle RectangleAlong(const Path<GroundSpace>& hull, Vec2 axis) {
  Box<GroundSpace> box;
  for (const GroundPoint point : hull) {
    box.Extend(GroundPoint{Dot(axis, point - hull[0]), Cross(axis, point - hull[0])});
  }
  const Vec2 across = LeftOf(axis);
  const GroundPoint centre = hull[0] + box.Centre().x * axis + box.Centre().y * across;
  const Vec2 size = box.Size();
  if (size.x < size.y) return {centre, across, size.y, size.x};
  return {centre, axis, size.x, size.y};
}

}  // namespace

Shape<GroundSpace> TurnedRectangle::ToShape() const {
  const Vec2 along = length / 2 * axis;
  const Vec2 across = width / 2 * LeftOf(axis);
  return MakePolygon(Path<GroundSpace>{centre - along - across, centre + along - across,
                                       centre + along + across, centre - along + across});
}

TurnedRectangle SmallestRectangle(const Shape<GroundSpace>& shape) {
  const Path<GroundSpace> hull = HullOf(shape);
  TurnedRectangle best{hull[0]};
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t i = 1; i < hull.size(); ++i) {
    const Vec2 edge = hull[i] - hull[i - 1];
    if (Norm(edge) == 0) continue;
    const TurnedRectangle rectangle = RectangleAlong(hull, edge / Norm(edge));
    // A triangle has several rectangles of one area; the added millimetre favours the thinnest.
    const double cost = rectangle.width * (rectangle.length + 1e-3);
    if (cost < least) {
      least = cost;
      best = rectangle;
    }
  }
  return best;
}

}  // namespace relocus::geo
