#include "core/io/crs.h"

#include <ogr_spatialref.h>

#include <array>

#include "core/error.h"
#include "core/io/gdal.h"

namespace relocus {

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
  constexpr std::array<const char*, 3> kOptions = {"FORMAT=WKT2", "MULTILINE=NO", nullptr};
  crs.wkt_ = reference->exportToWkt(kOptions.data());
  crs.is_geographic_ = reference->IsGeographic() != 0;
  const char* authority = reference->GetAuthorityName(nullptr);
  const char* code = reference->GetAuthorityCode(nullptr);
  if (authority != nullptr && code != nullptr) {
    crs.label_ = std::string(authority) + ":" + code;
  } else if (const char* name = reference->GetName()) {
    crs.label_ = name;
  }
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

void Projection::Deleter::operator()(OGRCoordinateTransformation* transformation) const {
  OGRCoordinateTransformation::DestroyCT(transformation);
}

Projection::Projection(const Crs& crs) : crs_(crs) {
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
  Shape<LonLatSpace> result = Transformed(shape, [&](MapPoint point) {
    LonLat converted;
    inside = TryToLonLat(point, converted) && inside;
    return converted;
  });
  if (!inside) result.paths.clear();
  return result;
}

}  // namespace relocus
