#pragma once

#include <cmath>
#include <numbers>

#include "core/base/namespaces.h"

namespace relocus::geo {

inline constexpr double kEquatorRadius = 6378137.0;
inline constexpr double kEccentricitySquared = 6.69437999014e-3;
inline constexpr double kRadiansPerDegree = std::numbers::pi / 180;

/// The radius of curvature at right angles to the meridian.
inline double NormalRadius(double sin_latitude) {
  return kEquatorRadius / std::sqrt(1 - kEccentricitySquared * sin_latitude * sin_latitude);
}

}  // namespace relocus::geo
