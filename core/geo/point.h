#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "core/geo/vector.h"

namespace relocus::geo {

/// Columns and rows of the stored image, y down; whole numbers are pixel corners.
struct PixelSpace {};
/// A tracing or sketch: any origin, unit, heading and handedness.
struct DrawingSpace {};
/// Easting and northing, or longitude and latitude, in a CRS that travels beside the points.
struct MapSpace {};
/// Metres east and north in a LocalFrame.
struct GroundSpace {};
/// WGS 84 longitude and latitude in degrees.
struct LonLatSpace {};

/// A position. Points of different spaces do not mix; only a transform leads from one to another.
template <class Space>
struct Point {
  double x = 0;
  double y = 0;

  friend constexpr Vec2 operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator+(Point a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr auto operator<=>(Point, Point) = default;
};

using PixelPoint = Point<PixelSpace>;
using DrawingPoint = Point<DrawingSpace>;
using MapPoint = Point<MapSpace>;
using GroundPoint = Point<GroundSpace>;
using LonLat = Point<LonLatSpace>;

template <class Space>
Complexd ToComplexd(Point<Space> point) {
  return {point.x, point.y};
}

template <class Space = DrawingSpace>
Point<Space> ToPoint(Complexd z) {
  return {z.real(), z.imag()};
}

template <class Space>
double Distance(Point<Space> a, Point<Space> b) {
  return Norm(a - b);
}

/// The point of the segment from `a` to `b` that is nearest to `p`.
template <class Space>
Point<Space> NearestOnSegment(Point<Space> p, Point<Space> a, Point<Space> b) {
  return a + NearestShare(p - a, b - a) * (b - a);
}

/// An axis-aligned rectangle; empty until it is extended.
template <class Space>
struct Box {
  static constexpr double kFar = std::numeric_limits<double>::infinity();
  Point<Space> min{kFar, kFar};
  Point<Space> max{-kFar, -kFar};

  static Box Of(Point<Space> a, Point<Space> b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
  }

  bool IsEmpty() const { return min.x > max.x; }
  Vec2 Size() const { return max - min; }
  Point<Space> Centre() const { return min + Size() / 2; }

  /// (min x, min y), (max x, min y), (max x, max y), (min x, max y).
  std::array<Point<Space>, 4> Corners() const {
    return {min, Point<Space>{max.x, min.y}, max, Point<Space>{min.x, max.y}};
  }

  void Extend(Point<Space> p) { Extend(Box{p, p}); }
  void Extend(const Box& other) {
    min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
    max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
  }

  Box Grown(double margin) const {
    return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
  }

  /// The part inside another box, which it must meet.
  Box Within(const Box& other) const {
    return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
            {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
  }

  bool Contains(Point<Space> p) const { return Intersects({p, p}); }
  bool Covers(const Box& other) const { return Contains(other.min) && Contains(other.max); }
  bool Intersects(const Box& other) const {
    return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
           other.min.y <= max.y;
  }
};

}  // namespace relocus::geo
