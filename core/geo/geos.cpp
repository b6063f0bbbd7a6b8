#include "core/geo/geos.h"

#include <geos_c.h>

#include <span>
#include <string>

#include "core/base/error.h"
#include "core/geo/tangle.h"

namespace relocus::geo {
namespace {

struct ThreadContext {
  ThreadContext() {
    GEOSContext_setErrorMessageHandler_r(
        handle, [](const char* text, void* last) { *static_cast<std::string*>(last) = text; },
        &last_error);
  }
  ~ThreadContext() { GEOS_finish_r(handle); }
  ThreadContext(const ThreadContext&) = delete;
  ThreadContext& operator=(const ThreadContext&) = delete;

  GEOSContextHandle_t handle = GEOS_init_r();
  std::string last_error;
};

ThreadContext& CurrentContext() {
  thread_local ThreadContext context;
  return context;
}

template <class Space>
GEOSCoordSequence* ToSequence(const Path<Space>& path) {
  static_assert(sizeof(Point<Space>) == 2 * sizeof(double));
  return GEOSCoordSeq_copyFromBuffer_r(GeosContext(), reinterpret_cast<const double*>(path.data()),
                                       static_cast<unsigned>(path.size()), 0, 0);
}

template <class Space>
Path<Space> ToPath(const GEOSGeometry* curve) {
  const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(GeosContext(), curve);
  unsigned size = 0;
  GEOSCoordSeq_getSize_r(GeosContext(), sequence, &size);
  Path<Space> path(size);
  GEOSCoordSeq_copyToBuffer_r(GeosContext(), sequence, reinterpret_cast<double*>(path.data()), 0,
                              0);
  return path;
}

std::vector<GEOSGeometry*> Released(std::span<GeosGeometry> geometries) {
  std::vector<GEOSGeometry*> pointers;
  for (GeosGeometry& geometry : geometries) pointers.push_back(geometry.release());
  return pointers;
}

template <class Space>
GeosGeometry PartToGeos(ShapeKind kind, std::span<const Path<Space>> paths) {
  GEOSContextHandle_t context = GeosContext();
  if (kind == ShapeKind::kPoint)
    return OwnGeos(GEOSGeom_createPoint_r(context, ToSequence(paths[0])));
  if (kind == ShapeKind::kLine)
    return OwnGeos(GEOSGeom_createLineString_r(context, ToSequence(paths[0])));
  std::vector<GeosGeometry> rings;
  for (const Path<Space>& ring : paths) {
    rings.push_back(OwnGeos(GEOSGeom_createLinearRing_r(context, ToSequence(ring))));
  }
  std::vector<GEOSGeometry*> raw = Released(rings);
  return OwnGeos(GEOSGeom_createPolygon_r(context, raw[0], raw.data() + 1,
                                          static_cast<unsigned>(raw.size() - 1)));
}

template <class Space>
void CollectParts(const GEOSGeometry* geometry, Shape<Space>& shape) {
  GEOSContextHandle_t context = GeosContext();
  if (GEOSisEmpty_r(context, geometry) != 0) return;
  if (GEOSGeomTypeId_r(context, geometry) >= GEOS_MULTIPOINT) {
    for (int i = 0; i < GEOSGetNumGeometries_r(context, geometry); ++i) {
      CollectParts(GEOSGetGeometryN_r(context, geometry, i), shape);
    }
  } else if (GEOSGeom_getDimensions_r(context, geometry) != static_cast<int>(shape.kind)) {
    return;
  } else if (shape.kind == ShapeKind::kPolygon) {
    AddRing(shape, ToPath<Space>(GEOSGetExteriorRing_r(context, geometry)));
    for (int i = 0; i < GEOSGetNumInteriorRings_r(context, geometry); ++i) {
      AddRing(shape, ToPath<Space>(GEOSGetInteriorRingN_r(context, geometry, i)), true);
    }
  } else {
    shape.paths.push_back(ToPath<Space>(geometry));
  }
}

}  // namespace

GEOSContextHandle_HS* GeosContext() { return CurrentContext().handle; }

void GeosDeleter::operator()(GEOSGeom_t* geometry) const {
  GEOSGeom_destroy_r(GeosContext(), geometry);
}

GeosGeometry OwnGeos(GEOSGeom_t* geometry) {
  if (geometry == nullptr)
    throw Error("A geometry cannot be processed: {}", CurrentContext().last_error);
  return GeosGeometry(geometry);
}

template <class Space>
GeosGeometry ToGeos(const Shape<Space>& shape) {
  if (shape.paths.size() == 1) return PartToGeos<Space>(shape.kind, shape.paths);
  std::vector<GeosGeometry> parts;
  for (const Shape<Space>& part : Parts(shape))
    parts.push_back(PartToGeos<Space>(part.kind, part.paths));
  if (parts.size() == 1) return std::move(parts[0]);
  std::vector<GEOSGeometry*> raw = Released(parts);
  return OwnGeos(GEOSGeom_createCollection_r(GeosContext(),
                                             GEOS_MULTIPOINT + static_cast<int>(shape.kind),
                                             raw.data(), static_cast<unsigned>(raw.size())));
}

template <class Space>
Shape<Space> FromGeos(const GEOSGeom_t* geometry, ShapeKind kind) {
  Shape<Space> shape{kind, {}};
  CollectParts(geometry, shape);
  return shape;
}

template <class Space>
bool Repair(Shape<Space>& shape) {
  if (shape.kind != ShapeKind::kPolygon || shape.IsEmpty()) return false;
  GEOSContextHandle_t context = GeosContext();
  const GeosGeometry geometry = ToGeos(shape);
  if (GEOSisValid_r(context, geometry.get()) == 1) return false;
  if (IsTangled(shape)) {
    shape.paths.clear();
    return true;
  }
  GEOSMakeValidParams* params = GEOSMakeValidParams_create_r(context);
  GEOSMakeValidParams_setMethod_r(context, params, GEOS_MAKE_VALID_STRUCTURE);
  GEOSGeometry* valid = GEOSMakeValidWithParams_r(context, geometry.get(), params);
  GEOSMakeValidParams_destroy_r(context, params);
  shape = FromGeos<Space>(OwnGeos(valid).get(), shape.kind);
  return true;
}

template <class Space>
Shape<Space> Clipped(const Shape<Space>& shape, const Box<Space>& box) {
  const Box<Space> bounds = Bounds(shape);
  if (!box.Intersects(bounds)) return {shape.kind, {}};
  if (box.Covers(bounds)) return shape;
  const GeosGeometry inside = OwnGeos(GEOSClipByRect_r(GeosContext(), ToGeos(shape).get(),
                                                       box.min.x, box.min.y, box.max.x, box.max.y));
  return FromGeos<Space>(inside.get(), shape.kind);
}

template <class Space>
Shape<Space> Simplified(const Shape<Space>& shape, double tolerance) {
  if (shape.paths.size() == 1 && shape.paths[0].size() <= 2) return shape;
  const GeosGeometry simple =
      OwnGeos(GEOSSimplify_r(GeosContext(), ToGeos(shape).get(), tolerance));
  return FromGeos<Space>(simple.get(), shape.kind);
}

template <class Space>
Shape<Space> ConvexHull(const Shape<Space>& shape) {
  // As one line of two vertices or more, even a point or a collapsed ring is accepted.
  Path<Space> all = {shape.paths[0][0]};
  for (const Path<Space>& path : shape.paths) all.insert(all.end(), path.begin(), path.end());
  GEOSContextHandle_t context = GeosContext();
  const GeosGeometry hull =
      OwnGeos(GEOSConvexHull_r(context, ToGeos(MakeLine(std::move(all))).get()));
  GEOSNormalize_r(context, hull.get());
  return FromGeos<Space>(hull.get(), ShapeKind(GEOSGeom_getDimensions_r(context, hull.get())));
}

template <class Space>
double OutlineGap(const Shape<Space>& a, const Shape<Space>& b) {
  const auto outline = [](const Shape<Space>& shape) {
    return ToGeos(Shape<Space>{std::min(shape.kind, ShapeKind::kLine), shape.paths});
  };
  double gap = std::numeric_limits<double>::infinity();
  GEOSDistance_r(GeosContext(), outline(a).get(), outline(b).get(), &gap);
  return gap;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define RELOCUS_INSTANTIATE_GEOS(Space)                                 \
  template GeosGeometry ToGeos(const Shape<Space>&);                    \
  template Shape<Space> FromGeos(const GEOSGeom_t*, ShapeKind);         \
  template Shape<Space> Simplified(const Shape<Space>&, double);        \
  template Shape<Space> ConvexHull(const Shape<Space>&);                \
  template double OutlineGap(const Shape<Space>&, const Shape<Space>&); \
  template bool Repair(Shape<Space>&);                                  \
  template Shape<Space> Clipped(const Shape<Space>&, const Box<Space>&);
// NOLINTEND(bugprone-macro-parentheses)

RELOCUS_INSTANTIATE_GEOS(PixelSpace)
RELOCUS_INSTANTIATE_GEOS(DrawingSpace)
RELOCUS_INSTANTIATE_GEOS(MapSpace)
RELOCUS_INSTANTIATE_GEOS(GroundSpace)
RELOCUS_INSTANTIATE_GEOS(LonLatSpace)

}  // namespace relocus::geo
