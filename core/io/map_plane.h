#pragma once

#include <array>
#include <optional>

#include "core/geo/frame/local_frame.h"
#include "core/io/crs.h"

namespace relocus::io {

/// The plane in which a layer is matched. Matching needs true angles but no unit, so only degrees
/// and projections that distort angles are changed; all other coordinates are taken as they are.
class MapPlane {
 public:
  MapPlane() = default;
  /// `anywhere` is a point of the layer.
  MapPlane(const Crs& crs, MapPoint anywhere);
  /// The same for a tracing or a sketch. One near the origin of a projection is taken as it is: it
  /// was drawn in pixels, and has only the CRS that the project had.
  static MapPlane OfDrawing(const Crs& crs, MapPoint anywhere);

  GroundPoint ToGround(MapPoint point) const;
  MapPoint ToMap(GroundPoint point) const;

 private:
  Crs crs_;
  MapPoint anchor_;
  std::optional<LocalFrame> frame_;
  /// What a step along the map's x, and one along its y, are on the ground.
  std::optional<std::array<Vec2, 2>> steps_;
};

}  // namespace relocus::io
