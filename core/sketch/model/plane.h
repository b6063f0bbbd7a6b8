#pragma once

#include "core/geo/point_index.h"
#include "core/geo/polyline.h"

namespace relocus::sketch {

/// A place for a label or a link: half way along a line, else the centroid.
DrawingPoint MiddleOf(const Shape<DrawingSpace>& shape);

/// Whether a point lies in a polygon.
bool Encloses(const Shape<DrawingSpace>& polygon, DrawingPoint point);

/// The point of a shape's outline, line or points that is nearest to `point`.
DrawingPoint NearestOnOutline(const Shape<DrawingSpace>& shape, DrawingPoint point);

}  // namespace relocus::sketch
