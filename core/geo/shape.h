#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/geo/point.h"

namespace relocus::geo {

/// The values are stored in archives.
enum class ShapeKind : std::uint8_t { kPoint = 0, kLine = 1, kPolygon = 2 };

template <class Space>
using Path = std::vector<Point<Space>>;

/// A point, line or polygon, of one or several parts.
///
/// Each path is one point, one line, or one closed ring (its last vertex repeats the first). An
/// outer ring has a positive SignedArea and is followed by its holes, which have a negative one.
template <class Space>
struct Shape {
  ShapeKind kind = ShapeKind::kPoint;
  std::vector<Path<Space>> paths;

  bool IsEmpty() const { return paths.empty(); }
  friend bool operator==(const Shape&, const Shape&) = default;
};

template <class Space>
double SignedArea(const Path<Space>& ring) {
  double twice = 0;
  for (std::size_t i = 2; i < ring.size(); ++i) {
    twice += Cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
  }
  return twice / 2;
}

/// Closes the ring, turns it the right way round and appends it to a polygon.
template <class Space>
void AddRing(Shape<Space>& polygon, Path<Space> ring, bool is_hole = false) {
  if (!ring.empty() && ring.front() != ring.back()) ring.push_back(ring.front());
  if ((SignedArea(ring) < 0) != is_hole) std::ranges::reverse(ring);
  polygon.paths.push_back(std::move(ring));
}

template <class Space>
Shape<Space> MakePoint(Point<Space> point) {
  return {ShapeKind::kPoint, {{point}}};
}

template <class Space>
Shape<Space> MakeLine(Path<Space> path) {
  return {ShapeKind::kLine, {std::move(path)}};
}

/// The ring may be open, and run either way round.
template <class Space>
Shape<Space> MakePolygon(Path<Space> ring) {
  Shape<Space> polygon{ShapeKind::kPolygon, {}};
  AddRing(polygon, std::move(ring));
  return polygon;
}

template <class Space>
Shape<Space> MakePolygon(const Box<Space>& box) {
  const auto corners = box.Corners();
  return MakePolygon(Path<Space>(corners.begin(), corners.end()));
}

template <class Space>
Space SpaceOf(Point<Space> point);

/// The space into which a function of points of `From` leads.
template <class From, class Function>
using TargetSpace = decltype(SpaceOf(std::declval<const Function&>()(Point<From>())));

/// The shape with every vertex moved by a function, which may mirror it.
template <class From, class Function>
auto Transformed(const Shape<From>& shape, const Function& to_from_from) {
  Shape<TargetSpace<From, Function>> result{shape.kind, {}};
  result.paths.reserve(shape.paths.size());
  for (const Path<From>& path : shape.paths) {
    auto& moved = result.paths.emplace_back();
    moved.reserve(path.size());
    for (const Point<From> point : path) moved.push_back(to_from_from(point));
  }
  if (shape.kind == ShapeKind::kPolygon && !shape.IsEmpty() && SignedArea(result.paths[0]) < 0) {
    for (auto& ring : result.paths) std::ranges::reverse(ring);
  }
  return result;
}

/// For Transformed: keeps the numbers, and declares them to be of another space.
template <class To>
inline constexpr auto kRelabel = [](auto point) { return Point<To>{point.x, point.y}; };

/// Calls `visit(from, to)` for each edge of a line or polygon.
template <class Space, class Visitor>
void ForEachEdge(const Shape<Space>& shape, Visitor visit) {
  for (const Path<Space>& path : shape.paths) {
    for (std::size_t i = 1; i < path.size(); ++i) visit(path[i - 1], path[i]);
  }
}

/// Each point, line, or outer ring with its holes, as a shape of its own.
template <class Space>
std::vector<Shape<Space>> Parts(const Shape<Space>& shape) {
  std::vector<Shape<Space>> parts;
  for (const Path<Space>& path : shape.paths) {
    const bool is_hole = shape.kind == ShapeKind::kPolygon && SignedArea(path) < 0;
    if (!is_hole || parts.empty()) parts.push_back({shape.kind, {}});
    parts.back().paths.push_back(path);
  }
  return parts;
}

template <class Space>
Box<Space> Bounds(const Shape<Space>& shape) {
  Box<Space> box;
  for (const Path<Space>& path : shape.paths) {
    for (const Point<Space> point : path) box.Extend(point);
  }
  return box;
}

/// Zero unless the shape is a polygon.
template <class Space>
double Area(const Shape<Space>& shape) {
  double area = 0;
  if (shape.kind == ShapeKind::kPolygon) {
    for (const Path<Space>& ring : shape.paths) area += SignedArea(ring);
  }
  return area;
}

/// A line's length, or a polygon's perimeter.
template <class Space>
double Length(const Shape<Space>& shape) {
  double length = 0;
  ForEachEdge(shape, [&](Point<Space> a, Point<Space> b) { length += Distance(a, b); });
  return length;
}

/// The centre of the area, failing that of the length, failing that of the points.
/// The shape must not be empty.
template <class Space>
Point<Space> Centroid(const Shape<Space>& shape) {
  const Point<Space> origin = shape.paths[0][0];
  Vec2 sum;
  if (const double area = Area(shape); area > 0) {
    ForEachEdge(shape, [&](Point<Space> a, Point<Space> b) {
      sum += Cross(a - origin, b - origin) * ((a - origin) + (b - origin));
    });
    return origin + sum / (6 * area);
  }
  if (const double length = Length(shape); length > 0) {
    ForEachEdge(shape, [&](Point<Space> a, Point<Space> b) {
      sum += Distance(a, b) * ((a - origin) + (b - origin));
    });
    return origin + sum / (2 * length);
  }
  for (const Path<Space>& path : shape.paths) sum += path[0] - origin;
  return origin + sum / static_cast<double>(shape.paths.size());
}

// The next three are for inner loops, where a round trip through GEOS would cost more than the
// work.

/// Whether a point lies in a polygon, by the even-odd rule. On the outline it may go either way.
template <class Space>
bool Encloses(const Shape<Space>& polygon, Point<Space> point) {
  if (polygon.kind != ShapeKind::kPolygon) return false;
  bool is_inside = false;
  ForEachEdge(polygon, [&](Point<Space> a, Point<Space> b) {
    if ((a.y > point.y) != (b.y > point.y) && (Cross(b - a, point - a) > 0) == (b.y > a.y)) {
      is_inside = !is_inside;
    }
  });
  return is_inside;
}

/// The point of a shape's outline, line or points that is nearest to `point`. The shape must not
/// be empty.
template <class Space>
Point<Space> NearestOnOutline(const Shape<Space>& shape, Point<Space> point) {
  Point<Space> nearest = shape.paths[0][0];
  const auto consider = [&](Point<Space> other) {
    if (SquaredNorm(other - point) < SquaredNorm(nearest - point)) nearest = other;
  };
  for (const Path<Space>& path : shape.paths) consider(path[0]);
  ForEachEdge(shape,
              [&](Point<Space> a, Point<Space> b) { consider(NearestOnSegment(point, a, b)); });
  return nearest;
}

template <class Space>
double DistanceToOutline(const Shape<Space>& shape, Point<Space> point) {
  return Distance(point, NearestOnOutline(shape, point));
}

}  // namespace relocus::geo
