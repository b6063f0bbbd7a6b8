#include "core/geo/frame/local_frame.h"

#include "core/geo/frame/wgs84.h"

namespace relocus::geo {
namespace {

std::array<double, 3> Geocentric(LonLat point) {
  const double lon = point.x * kRadiansPerDegree;
  const double lat = point.y * kRadiansPerDegree;
  const double sin_lat = std::sin(lat);
  const double normal = NormalRadius(sin_lat);
  return {normal * std::cos(lat) * std::cos(lon), normal * std::cos(lat) * std::sin(lon),
          normal * (1 - kEccentricitySquared) * sin_lat};
}

/// The product under which the ellipsoid is a sphere of the equator's radius.
double EllipsoidDot(const std::array<double, 3>& a, const std::array<double, 3>& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] / (1 - kEccentricitySquared);
}

}  // namespace

LocalFrame::LocalFrame(LonLat origin) : origin_(origin), centre_(Geocentric(origin)) {
  const double lon = origin.x * kRadiansPerDegree;
  const double lat = origin.y * kRadiansPerDegree;
  east_ = {-std::sin(lon), std::cos(lon), 0};
  north_ = {-std::sin(lat) * std::cos(lon), -std::sin(lat) * std::sin(lon), std::cos(lat)};
  up_ = {std::cos(lat) * std::cos(lon), std::cos(lat) * std::sin(lon), std::sin(lat)};
}

GroundPoint LocalFrame::ToGround(LonLat point) const {
  const Vec3 at = Geocentric(point);
  GroundPoint ground;
  for (int i = 0; i < 3; ++i) {
    ground.x += east_[i] * (at[i] - centre_[i]);
    ground.y += north_[i] * (at[i] - centre_[i]);
  }
  return ground;
}

LonLat LocalFrame::ToLonLat(GroundPoint point) const {
  Vec3 at{};
  for (int i = 0; i < 3; ++i) at[i] = centre_[i] + point.x * east_[i] + point.y * north_[i];
  // Drop from the plane to the ellipsoid: the nearer root of a t^2 + 2 b t + c.
  const double a = EllipsoidDot(up_, up_);
  const double b = EllipsoidDot(at, up_);
  const double c = EllipsoidDot(at, at) - kEquatorRadius * kEquatorRadius;
  const double drop = c / (b + std::sqrt(std::max(0.0, b * b - a * c)));
  for (int i = 0; i < 3; ++i) at[i] -= drop * up_[i];
  return {
      std::atan2(at[1], at[0]) / kRadiansPerDegree,
      std::atan2(at[2], (1 - kEccentricitySquared) * std::hypot(at[0], at[1])) / kRadiansPerDegree};
}

double GroundDistance(LonLat a, LonLat b) {
  const auto from = Geocentric(a);
  const auto to = Geocentric(b);
  return std::hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]);
}

}  // namespace relocus::geo
