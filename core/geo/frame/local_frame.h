#pragma once

#include <array>

#include "core/geo/point.h"

namespace relocus::geo {

/// Ground metres east and north of an origin, anywhere on Earth.
///
/// The frame is the plane that touches the WGS 84 ellipsoid at the origin, so neither the poles nor
/// the antimeridian are special. Lengths are short by at most 1 part in 80,000 at 30 km from the
/// origin, and 1 in 900 at 300 km.
class LocalFrame {
 public:
  explicit LocalFrame(LonLat origin = {});

  LonLat Origin() const { return origin_; }
  GroundPoint ToGround(LonLat point) const;
  /// The longitude is between -180 and 180.
  LonLat ToLonLat(GroundPoint point) const;

 private:
  using Vec3 = std::array<double, 3>;

  LonLat origin_;
  Vec3 centre_{};
  Vec3 east_{};
  Vec3 north_{};
  Vec3 up_{};
};

/// The straight distance in metres; within 1 part in 100,000 of that on the ground up to 100 km.
double GroundDistance(LonLat a, LonLat b);

}  // namespace relocus::geo
