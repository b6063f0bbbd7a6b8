#include "core/landmarks/landmark.h"

#include <functional>

#include "core/geo/moments.h"

namespace relocus::landmarks {

ShapeHarmonics HarmonicsOfOutline(const Shape<GroundSpace>& polygon, GroundPoint centroid) {
  const Moments moments = MomentsAbout(polygon, centroid);
  if (moments.area == 0) return {};
  return {std::log(static_cast<float>(moments.area)) / 2, Complexf(moments.elongation),
          Complexf(moments.skewness), Complexf(WallHarmonic(polygon, std::identity()))};
}

Landmark Landmark::From(GridPoint at, const ShapeHarmonics& harmonics) {
  Landmark landmark{at};
  landmark.size =
      static_cast<std::uint8_t>(std::clamp(std::lround(harmonics.log_size / kSizeStep), 1L, 255L));
  std::size_t i = 0;
  for (const Complexf harmonic : {harmonics.h2, harmonics.h3, harmonics.h4}) {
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
