#include "core/sketch/model/plane.h"

namespace relocus::sketch {

DrawingPoint MiddleOf(const Shape<DrawingSpace>& shape) {
  return shape.kind == ShapeKind::kLine ? ToPoint(Polyline(shape.paths[0]).At(0.5))
                                        : Centroid(shape);
}

}  // namespace relocus::sketch
