#pragma once

#include <memory>
#include <string>

#include "core/geo/shape.h"

class OGRCoordinateTransformation;
class OGRSpatialReference;

namespace relocus::io {

/// The width of the world in Web Mercator.
inline constexpr double kMercatorWidth = 40075016.68557849;

/// A coordinate reference system, or none. x is always easting or longitude.
class Crs {
 public:
  Crs() = default;
  /// From anything that GDAL takes, such as "EPSG:2154" or WKT; empty text means none.
  explicit Crs(const std::string& definition);
  /// Null means none.
  static Crs FromOgr(const OGRSpatialReference* reference);
  static Crs Wgs84();

  bool IsSet() const { return !wkt_.empty(); }
  bool IsGeographic() const { return is_geographic_; }
  /// WKT 2, on one line.
  const std::string& Wkt() const { return wkt_; }
  /// "EPSG:2154" where there is a code, else the name.
  const std::string& Label() const { return label_; }
  OGRSpatialReference ToOgr() const;

  /// Whether it is a projection that is true to angles, as most national grids are.
  bool IsConformal() const;
  /// Degrees and Mercator's x repeat round the world. This gives the x of a point that is nearest
  /// to another, so that nothing is torn at the antimeridian.
  MapPoint Beside(MapPoint point, MapPoint other) const;

 private:
  std::string wkt_;
  std::string label_;
  bool is_geographic_ = false;
  double period_ = 0;  ///< Of x; 0 if it does not repeat.
};

/// Converts between a CRS and WGS 84. Use each object on one thread at a time.
class Projection {
 public:
  /// Throws if the CRS is not set, or has no known place on Earth.
  explicit Projection(const Crs& crs);

  const Crs& MapCrs() const { return crs_; }

  /// These throw for a point outside the area where the CRS is defined.
  LonLat ToLonLat(MapPoint point) const;
  MapPoint ToMap(LonLat point) const;

  /// Empty if a vertex is outside the area where the CRS is defined. Longitudes run on past 180.
  Shape<LonLatSpace> ToLonLat(const Shape<MapSpace>& shape) const;

 private:
  using Transformation =
      std::unique_ptr<OGRCoordinateTransformation, void (*)(OGRCoordinateTransformation*)>;

  bool TryToLonLat(MapPoint point, LonLat& result) const;

  Crs crs_;
  Transformation lonlat_from_map_;  ///< Null for WGS 84 itself.
  mutable Transformation map_from_lonlat_;
};

/// The shape in another CRS, untorn. Throws if a vertex is outside the area of either.
Shape<MapSpace> Reprojected(const Shape<MapSpace>& shape, const Projection& from,
                            const Projection& to);

}  // namespace relocus::io
