#include "core/io/map_plane.h"

#include "core/base/error.h"

namespace relocus::io {
namespace {

/// None where the point has no place on Earth, as that of a drawing with a wrong CRS may not.
std::optional<std::array<Vec2, 2>> GroundSteps(const Crs& crs, MapPoint at) try {
  const Projection projection(crs);
  const LocalFrame frame(projection.ToLonLat(at));
  const auto step = [&](Vec2 offset) {
    return frame.ToGround(projection.ToLonLat(at + offset)) - GroundPoint{};
  };
  const std::array steps = {step({1, 0}), step({0, 1})};
  return std::isnormal(Cross(steps[0], steps[1])) ? std::optional(steps) : std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

MapPlane::MapPlane(const Crs& crs, MapPoint anywhere) : crs_(crs), anchor_(anywhere) {
  if (crs.IsGeographic()) {
    frame_.emplace(kRelabel<LonLatSpace>(anywhere));
  } else if (crs.IsSet() && !crs.IsConformal()) {
    steps_ = GroundSteps(crs, anywhere);
  }
}

MapPlane MapPlane::OfDrawing(const Crs& crs, MapPoint anywhere) {
  constexpr double kMaxPixels = 100'000;
  const bool is_real = crs.IsGeographic() || Distance(anywhere, {0, 0}) > kMaxPixels;
  return is_real ? MapPlane(crs, anywhere) : MapPlane();
}

GroundPoint MapPlane::ToGround(MapPoint point) const {
  if (frame_) return frame_->ToGround(kRelabel<LonLatSpace>(point));
  point = crs_.Beside(point, anchor_);
  if (!steps_) return kRelabel<GroundSpace>(point);
  const auto [along_x, along_y] = *steps_;
  return GroundPoint{} + (point.x - anchor_.x) * along_x + (point.y - anchor_.y) * along_y;
}

MapPoint MapPlane::ToMap(GroundPoint point) const {
  // Longitudes run on across the antimeridian, so that no shape is torn.
  if (frame_) return crs_.Beside(kRelabel<MapSpace>(frame_->ToLonLat(point)), anchor_);
  if (!steps_) return kRelabel<MapSpace>(point);
  return anchor_ + InBasis(point - GroundPoint{}, (*steps_)[0], (*steps_)[1]);
}

}  // namespace relocus::io
