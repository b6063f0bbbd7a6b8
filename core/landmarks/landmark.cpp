#include "core/landmarks/landmark.h"

namespace relocus::landmarks {

ShapeHarmonics HarmonicsOfOutline(const Shape<GroundSpace>& polygon, GroundPoint centroid) {
  // The integrals of z^2, |z|^2 and z^3 over the area, as sums over triangles from the centroid.
  float area = 0;
  float inertia = 0;
  float perimeter = 0;
  Complexf second;
  Complexf third;
  Complexf walls;
  ForEachEdge(polygon, [&](GroundPoint from, GroundPoint to) {
    const Complexf a = ToComplexf(from - centroid);
    const Complexf b = ToComplexf(to - centroid);
    const float cross = Cross(a, b);
    area += cross / 2;
    inertia += cross * (SquaredNorm(a) + Dot(a, b) + SquaredNorm(b)) / 12;
    second += cross / 12 * (a * a + a * b + b * b);
    third += cross / 20 * (a + b) * (a * a + b * b);
    const Complexf twice = Direction(b - a) * Direction(b - a);
    walls += Norm(b - a) * twice * twice;
    perimeter += Norm(b - a);
  });
  if (area <= 0 || inertia <= 0) return {};
  return {std::log(area) / 2, second / inertia, third / (inertia * std::sqrt(inertia / area)),
          walls / perimeter};
}

Landmark Landmark::From(GridPoint at, const ShapeHarmonics& look) {
  Landmark landmark{at};
  landmark.size =
      static_cast<std::uint8_t>(std::clamp(std::lround(look.log_size / kSizeStep), 1L, 255L));
  std::size_t i = 0;
  for (const Complexf harmonic : {look.h2, look.h3, look.h4}) {
    for (const float part : {harmonic.real(), harmonic.imag()}) {
      landmark.harmonics[i++] =
          static_cast<std::int8_t>(std::clamp(std::lround(127 * part), -127L, 127L));
    }
  }
  return landmark;
}

std::optional<LineFamily> LineFamilyOf(FeatureClass feature_class) {
  switch (feature_class) {
    case FeatureClass::kRoad:
      return LineFamily::kRoad;
    case FeatureClass::kTrack:
      return LineFamily::kTrack;
    case FeatureClass::kRiver:
      return LineFamily::kRiver;
    case FeatureClass::kRailway:
      return LineFamily::kRailway;
    default:
      return std::nullopt;
  }
}

}  // namespace relocus::landmarks
