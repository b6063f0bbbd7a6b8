#pragma once

#include "core/geo/point_index.h"
#include "core/geo/polyline.h"

namespace relocus::sketch {

/// A place for a label or a link: half way along a line, else the centroid.
DrawingPoint MiddleOf(const Shape<DrawingSpace>& shape);

}  // namespace relocus::sketch
