#pragma once

#include <cstdint>

#include "core/geo/point.h"

namespace relocus::geo {

/// A position on the ellipsoidal Mercator projection, with 2^32 units round the Earth (9 mm at the
/// equator). The projection keeps shapes, and x wraps as unsigned numbers do, so one grid serves
/// the whole world with no zones and no seam.
struct GridPoint {
  std::uint32_t x = 0;
  std::uint32_t y = 0;

  friend auto operator<=>(GridPoint, GridPoint) = default;
};

/// The grid ends a little beyond this latitude, north and south.
inline constexpr double kGridLatitudeLimit = 85;

/// Longitude 0 on the equator.
inline constexpr GridPoint kGridMiddle{0, 1U << 31};

GridPoint ToGrid(LonLat point);
LonLat ToLonLat(GridPoint point);

/// Metres east and north on a patch of the grid. Unlike a LocalFrame it costs next to nothing, and
/// its scale is only true to about 1 part in 1,000.
class GridPlane {
 public:
  explicit GridPlane(GridPoint origin = kGridMiddle);

  GridPoint Origin() const { return origin_; }
  float UnitsPerMetre() const { return units_per_metre_; }

  Complexf ToPlane(GridPoint point) const {
    return {static_cast<float>(static_cast<std::int32_t>(point.x - origin_.x)) * metres_per_unit_,
            static_cast<float>(static_cast<std::int32_t>(point.y - origin_.y)) * metres_per_unit_};
  }

  GridPoint ToGrid(Complexf at) const {
    return {origin_.x + Units(at.real()), origin_.y + Units(at.imag())};
  }

 private:
  std::uint32_t Units(float metres) const {
    constexpr float kLimit = 2e9F;
    // In this order, the limits also replace a NaN.
    return static_cast<std::int32_t>(
        std::min(kLimit, std::max(-kLimit, metres * units_per_metre_)));
  }

  GridPoint origin_;
  float metres_per_unit_;
  float units_per_metre_;
};

/// A rectangle of the grid; it may cross the antimeridian.
struct GridBox {
  GridPoint min;
  GridPoint size;

  static GridBox Around(GridPoint centre, std::uint32_t reach) {
    return {{centre.x - reach, centre.y - reach}, {2 * reach, 2 * reach}};
  }

  GridPoint Max() const { return {min.x + size.x, min.y + size.y}; }
  GridPoint Centre() const { return {min.x + size.x / 2, min.y + size.y / 2}; }

  bool Intersects(const GridBox& other) const {
    return (other.min.x - min.x <= size.x || min.x - other.min.x <= other.size.x) &&
           (other.min.y - min.y <= size.y || min.y - other.min.y <= other.size.y);
  }

  /// Grows the shorter way round the Earth.
  void Extend(const GridBox& other);
  /// The part inside another box, which it must meet.
  GridBox Within(const GridBox& other) const;
};

/// West may exceed east, across the antimeridian.
GridBox GridBoxOf(const Box<LonLatSpace>& box);

}  // namespace relocus::geo
