#include "core/sketch/model/plane.h"

namespace relocus::sketch {

DrawingPoint MiddleOf(const Shape<DrawingSpace>& shape) {
  return shape.kind == ShapeKind::kLine ? ToPoint(Polyline(shape.paths[0]).At(0.5))
                                        : Centroid(shape);
}

bool Encloses(const Shape<DrawingSpace>& polygon, DrawingPoint point) {
  if (polygon.kind != ShapeKind::kPolygon) return false;
  bool is_inside = false;
  ForEachEdge(polygon, [&](DrawingPoint a, DrawingPoint b) {
    if ((a.y > point.y) != (b.y > point.y) && (Cross(b - a, point - a) > 0) == (b.y > a.y)) {
      is_inside = !is_inside;
    }
  });
  return is_inside;
}

DrawingPoint NearestOnOutline(const Shape<DrawingSpace>& shape, DrawingPoint point) {
  DrawingPoint nearest = shape.paths[0][0];
  const auto consider = [&](DrawingPoint other) {
    if (Dot(other - point, other - point) < Dot(nearest - point, nearest - point)) nearest = other;
  };
  for (const auto& path : shape.paths) consider(path[0]);
  ForEachEdge(shape,
              [&](DrawingPoint a, DrawingPoint b) { consider(NearestOnSegment(point, a, b)); });
  return nearest;
}

}  // namespace relocus::sketch
