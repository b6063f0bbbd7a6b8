#include "core/geo/frame/mercator.h"

#include <array>
#include <numbers>

#include "core/geo/frame/wgs84.h"

namespace relocus::geo {
namespace {

constexpr double kUnitsPerRadian = 4294967296.0 / (2 * std::numbers::pi);
constexpr int kScaleBandBits = 13;

double EllipsoidCorrection(double sin_latitude) {
  const double eccentricity = std::sqrt(kEccentricitySquared);
  return eccentricity * std::atanh(eccentricity * sin_latitude);
}

float MetresPerUnit(std::uint32_t y) {
  static const auto bands = [] {
    std::array<float, 1 << kScaleBandBits> scales{};
    for (std::uint32_t band = 0; band < scales.size(); ++band) {
      const double latitude =
          kRadiansPerDegree * ToLonLat({0, (2 * band + 1) << (31 - kScaleBandBits)}).y;
      scales[band] = static_cast<float>(NormalRadius(std::sin(latitude)) * std::cos(latitude) /
                                        kUnitsPerRadian);
    }
    return scales;
  }();
  return bands[y >> (32 - kScaleBandBits)];
}

void ExtendInterval(std::uint32_t& min, std::uint32_t& size, std::uint32_t other_min,
                    std::uint32_t other_size) {
  const auto onwards = std::max<std::uint64_t>(size, std::uint64_t{other_min - min} + other_size);
  const auto backwards = std::max<std::uint64_t>(other_size, std::uint64_t{min - other_min} + size);
  if (backwards < onwards) min = other_min;
  size = static_cast<std::uint32_t>(std::min<std::uint64_t>({onwards, backwards, UINT32_MAX}));
}

}  // namespace

GridPoint ToGrid(LonLat point) {
  const double sine =
      std::sin(std::clamp(point.y, -kGridLatitudeLimit, kGridLatitudeLimit) * kRadiansPerDegree);
  const double isometric = std::atanh(sine) - EllipsoidCorrection(sine);
  return {static_cast<std::uint32_t>(std::llround(point.x * kRadiansPerDegree * kUnitsPerRadian)),
          static_cast<std::uint32_t>(std::llround(isometric * kUnitsPerRadian)) + kGridMiddle.y};
}

LonLat ToLonLat(GridPoint point) {
  // The series from conformal to geodetic latitude (Snyder, Map Projections, equation 3-5).
  constexpr double kE2 = kEccentricitySquared;
  constexpr double kE4 = kE2 * kE2;
  constexpr double kE6 = kE4 * kE2;
  const double tangent =
      std::sinh(static_cast<std::int32_t>(point.y - kGridMiddle.y) / kUnitsPerRadian);
  const double sin2 = 2 * tangent / (1 + tangent * tangent);
  const double cos2 = (1 - tangent * tangent) / (1 + tangent * tangent);
  const double latitude = std::atan(tangent) + (kE2 / 2 + 5 * kE4 / 24 + kE6 / 12) * sin2 +
                          (7 * kE4 / 48 + 29 * kE6 / 240) * 2 * sin2 * cos2 +
                          7 * kE6 / 120 * sin2 * (3 - 4 * sin2 * sin2);
  return {static_cast<std::int32_t>(point.x) / kUnitsPerRadian / kRadiansPerDegree,
          latitude / kRadiansPerDegree};
}

GridPlane::GridPlane(GridPoint origin)
    : origin_(origin),
      metres_per_unit_(MetresPerUnit(origin.y)),
      units_per_metre_(1 / metres_per_unit_) {}

void GridBox::Extend(const GridBox& other) {
  ExtendInterval(min.x, size.x, other.min.x, other.size.x);
  const std::uint32_t top = std::max(Max().y, other.Max().y);
  min.y = std::min(min.y, other.min.y);
  size.y = top - min.y;
}

GridBox GridBox::Within(const GridBox& other) const {
  GridBox part;
  for (const auto axis : {&GridPoint::x, &GridPoint::y}) {
    part.min.*axis = other.min.*axis - min.*axis <= size.*axis ? other.min.*axis : min.*axis;
    part.size.*axis = std::min(Max().*axis - part.min.*axis, other.Max().*axis - part.min.*axis);
  }
  return part;
}

GridBox GridBoxOf(const Box<LonLatSpace>& box) {
  const GridPoint min = ToGrid(box.min);
  const GridPoint max = ToGrid(box.max);
  return {min, {box.Size().x >= 360 ? UINT32_MAX : max.x - min.x, max.y - min.y}};
}

}  // namespace relocus::geo
