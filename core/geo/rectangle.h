#pragma once

#include "core/geo/shape.h"

namespace relocus::geo {

/// A rectangle at any heading.
struct TurnedRectangle {
  GroundPoint centre;
  /// A unit vector along the longer side.
  Vec2 axis{1, 0};
  double length = 0;
  double width = 0;

  Shape<GroundSpace> ToShape() const;
};

/// The rectangle of least area round a shape, which must not be empty. One of its sides lies on an
/// edge of the convex hull (Freeman and Shapira, 1975), so each of those is tried. Unlike GEOS's
/// own function it takes the thinnest of equal ones, so that turning the shape does not change its
/// sides.
TurnedRectangle SmallestRectangle(const Shape<GroundSpace>& shape);

}  // namespace relocus::geo
