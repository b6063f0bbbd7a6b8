#include "core/io/crs.h"

#include <ogr_spatialref.h>

#include <array>
#include <optional>

#include "core/base/error.h"
#include "core/geo/frame/wgs84.h"
#include "core/io/gdal.h"

namespace relocus::io {

Crs::Crs(const std::string& definition) {
  if (definition.empty()) return;
  const GdalScope scope;
  OGRSpatialReference reference;
  if (reference.SetFromUserInput(definition.c_str(),
                                 OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get()) !=
      OGRERR_NONE) {
    throw Error("\"{}\" is not a known coordinate reference system.", definition);
  }
  *this = FromOgr(&reference);
}

Crs Crs::FromOgr(const OGRSpatialReference* reference) {
  Crs crs;
  if (reference == nullptr || reference->IsEmpty() || reference->IsLocal() != 0) return crs;
  const std::string_view name = reference->GetName() == nullptr ? "" : reference->GetName();
  if (name.starts_with("Undefined")) return crs;  // A GeoPackage's way to have none.
  constexpr std::array<const char*, 3> kOptions = {"FORMAT=WKT2", "MULTILINE=NO", nullptr};
  crs.wkt_ = reference->exportToWkt(kOptions.data());
  crs.is_geographic_ = reference->IsGeographic() != 0;
  const char* authority = reference->GetAuthorityName(nullptr);
  const char* code = reference->GetAuthorityCode(nullptr);
  crs.label_ =
      authority != nullptr && code != nullptr ? std::format("{}:{}", authority, code) : name;
  if (crs.is_geographic_) crs.period_ = 360 * kRadiansPerDegree / reference->GetAngularUnits();
  if (crs.label_ == "EPSG:3395" || crs.wkt_.find("Pseudo Mercator") != std::string::npos)
    crs.period_ = kMercatorWidth;
  return crs;
}

Crs Crs::Wgs84() {
  static const Crs wgs84(SRS_WKT_WGS84_LAT_LONG);
  return wgs84;
}

OGRSpatialReference Crs::ToOgr() const {
  OGRSpatialReference reference(IsSet() ? wkt_.c_str() : nullptr);
  reference.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
  return reference;
}

bool Crs::IsConformal() const {
  const std::size_t start = wkt_.find("METHOD[");
  if (start == std::string::npos) return false;
  const std::string method = wkt_.substr(start, wkt_.find(']', start) - start);
  constexpr std::array kWords = {"Mercator", "Conformal", "Stereographic", "Krovak"};
  return std::ranges::any_of(
      kWords, [&](const char* word) { return method.find(word) != std::string::npos; });
}

MapPoint Crs::Beside(MapPoint point, MapPoint other) const {
  if (period_ > 0) point.x -= period_ * std::round((point.x - other.x) / period_);
  return point;
}

Projection::Projection(const Crs& crs)
    : crs_(crs),
      lonlat_from_map_(nullptr, OGRCoordinateTransformation::DestroyCT),
      map_from_lonlat_(nullptr, OGRCoordinateTransformation::DestroyCT) {
  if (!crs.IsSet()) throw Error("A coordinate reference system is needed, and none is set.");
  if (crs.Label() == "EPSG:4326") return;
  const GdalScope scope;
  const OGRSpatialReference map = crs.ToOgr();
  const OGRSpatialReference wgs84 = Crs::Wgs84().ToOgr();
  lonlat_from_map_.reset(OGRCreateCoordinateTransformation(&map, &wgs84));
  if (!lonlat_from_map_) {
    throw Error("{} cannot be converted to longitude and latitude: {}", crs.Label(),
                LastGdalError());
  }
  lonlat_from_map_->SetEmitErrors(false);
}

bool Projection::TryToLonLat(MapPoint point, LonLat& result) const {
  result = {point.x, point.y};
  if (lonlat_from_map_ && lonlat_from_map_->Transform(1, &result.x, &result.y) == 0) return false;
  return std::abs(result.x) <= 360 && std::abs(result.y) <= 90;
}

LonLat Projection::ToLonLat(MapPoint point) const {
  LonLat result;
  if (!TryToLonLat(point, result)) {
    throw Error("The point {}, {} lies outside the area of {}.", point.x, point.y, crs_.Label());
  }
  return result;
}

MapPoint Projection::ToMap(LonLat point) const {
  MapPoint result{point.x, point.y};
  if (!lonlat_from_map_) return result;
  if (!map_from_lonlat_) map_from_lonlat_.reset(lonlat_from_map_->GetInverse());
  if (!map_from_lonlat_ || map_from_lonlat_->Transform(1, &result.x, &result.y) == 0) {
    throw Error("The point {}, {} lies outside the area of {}.", point.x, point.y, crs_.Label());
  }
  return result;
}

Shape<LonLatSpace> Projection::ToLonLat(const Shape<MapSpace>& shape) const {
  bool inside = true;
  std::optional<double> meridian;
  Shape<LonLatSpace> result = Transformed(shape, [&](MapPoint point) {
    LonLat converted;
    inside = TryToLonLat(point, converted) && inside;
    if (!meridian) meridian = converted.x;
    converted.x -= 360 * std::round((converted.x - *meridian) / 360);
    return converted;
  });
  if (!inside) result.paths.clear();
  return result;
}

Shape<MapSpace> Reprojected(const Shape<MapSpace>& shape, const Projection& from,
                            const Projection& to) {
  std::optional<MapPoint> first;
  return Transformed(shape, [&](MapPoint point) {
    const MapPoint converted = to.ToMap(from.ToLonLat(point));
    if (!first) first = converted;
    return to.MapCrs().Beside(converted, *first);
  });
}

}  // namespace relocus::io
