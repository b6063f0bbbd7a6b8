#pragma once

#include <memory>

#include "core/geo/shape.h"

struct GEOSGeom_t;
struct GEOSContextHandle_HS;

namespace relocus::geo {

/// This thread's GEOS context, for calls to the C API.
GEOSContextHandle_HS* GeosContext();

struct GeosDeleter {
  void operator()(GEOSGeom_t* geometry) const;
};
using GeosGeometry = std::unique_ptr<GEOSGeom_t, GeosDeleter>;

/// Takes over the result of a GEOS call; a null one throws an Error with GEOS's message.
GeosGeometry OwnGeos(GEOSGeom_t* geometry);

// The templates below exist for every space of point.h.

template <class Space>
GeosGeometry ToGeos(const Shape<Space>& shape);

/// The parts of the geometry that are of the given kind; there may be none.
template <class Space>
Shape<Space> FromGeos(const GEOSGeom_t* geometry, ShapeKind kind);

/// Makes an invalid polygon valid, which may leave it empty. Returns whether it was invalid.
template <class Space>
bool Repair(Shape<Space>& shape);

/// The part of the shape inside the box; it may be empty.
template <class Space>
Shape<Space> Clipped(const Shape<Space>& shape, const Box<Space>& box);

/// The shape without the vertices that lie within `tolerance` of the rest (Douglas and Peucker).
template <class Space>
Shape<Space> Simplified(const Shape<Space>& shape, double tolerance);

/// The convex hull of a shape that is not empty: a polygon whose ring starts at its least vertex,
/// or a line or a point if the vertices span no more.
template <class Space>
Shape<Space> ConvexHull(const Shape<Space>& shape);

/// The least distance between the outlines, lines or points of two shapes; 0 where they cross.
template <class Space>
double OutlineGap(const Shape<Space>& a, const Shape<Space>& b);

}  // namespace relocus::geo
