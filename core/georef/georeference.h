#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/fit/fit.h"
#include "core/geo/frame/local_frame.h"
#include "core/georef/raster_warper.h"
#include "core/io/crs.h"

namespace relocus::georef {

struct ControlPoint {
  PixelPoint pixel;
  MapPoint map;
  bool enabled = true;
};

struct ControlPoints {
  io::Crs crs;
  std::vector<ControlPoint> points;
  /// If they were found by reading the picture: the model that holds best over all of it, which the
  /// automatic fit then takes.
  std::optional<fit::TransformModel> best_model;
  /// The edge of the picture, as a polygon. What lies outside it is left out of a GeoTIFF and a
  /// footprint. If it is empty, the picture is the whole scan.
  Shape<PixelSpace> edge;
};

/// How one control point, enabled or not, agrees with the fit.
struct PointError {
  std::optional<MapPoint> fitted;  ///< Where the fit puts its pixel.
  double residual_m = 0;
  std::optional<double> held_out_m;  ///< By how much a fit to the other points misses it.
  /// The pixel at which the fit finds its map position, minus its own.
  Vec2 residual_pixels;
  bool conflicts = false;
};

/// Where a scan lies: the fit through its control points, and how far that can be trusted.
///
/// The fit is made in the points' CRS if that is projected, and otherwise in metres round their
/// middle. Errors are ground metres either way. Use each object on one thread at a time; a task
/// makes its own from the points.
class Georeference {
 public:
  /// `bounds` are the scan's. Throws if the CRS is unset, or a point is outside its area.
  Georeference(ControlPoints points, const Box<PixelSpace>& bounds,
               const fit::FitOptions& options = {});

  const ControlPoints& Points() const { return points_; }
  const Box<PixelSpace>& Bounds() const { return bounds_; }
  bool IsSolved() const { return fit_.transform.has_value(); }
  /// Why there is no fit or a simpler one, which points conflict, and any fold.
  const std::vector<Diagnostic>& Diagnostics() const { return diagnostics_; }
  /// In the order of the points.
  const std::vector<PointError>& Errors() const { return errors_; }

  /// Throws unless there is a fit. All that follows needs one.
  void CheckSolved() const;

  fit::TransformModel Model() const { return fit_.transform->Model(); }
  double RmsMetres() const { return metres_per_unit_ * fit_.rms; }
  std::optional<double> HeldOutRmsMetres() const;
  /// The parts of the scan that the fit turns over.
  const std::vector<Box<PixelSpace>>& Folds() const { return folds_; }

  /// These three hold amid the points.
  double MetresPerPixel() const;
  /// Where the scan's top points, in degrees clockwise from north.
  double Heading() const;
  /// Whether the scan is a mirror image, as of a negative that was scanned face down.
  bool IsMirrored() const { return !fit_.transform->IsMirrored(); }

  /// In the points' CRS.
  std::optional<MapPoint> ToMap(PixelPoint pixel) const;
  std::optional<PixelPoint> ToPixel(MapPoint point) const;
  /// Throws beyond the horizon, or outside the area of the CRS.
  LonLat Place(PixelPoint pixel) const;

  /// The points' CRS if it is projected, else the UTM zone or polar grid of the scan.
  io::Crs MetricCrs() const;
  /// It is valid while this object is.
  PixelMapping MappingTo(const io::Crs& crs) const;
  /// The outline of the picture.
  Shape<MapSpace> Footprint(const io::Crs& crs) const;

 private:
  /// The plane of the fit.
  struct PlaneSpace {};

  void Solve(const fit::FitOptions& options);
  void Judge();
  void Warn(const std::vector<std::size_t>& enabled);
  Point<PlaneSpace> ToPlane(MapPoint point) const;

  ControlPoints points_;
  Box<PixelSpace> bounds_;
  std::shared_ptr<io::Projection> projection_;
  std::optional<LocalFrame> frame_;
  std::optional<MapPoint> anchor_;  ///< On whose side of the antimeridian the fit is made.
  PixelPoint middle_;
  double metres_per_unit_ = 1;
  fit::FitReport<PlaneSpace, PixelSpace> fit_;
  std::vector<PointError> errors_;
  std::vector<Box<PixelSpace>> folds_;
  std::vector<Diagnostic> diagnostics_;
};

/// The UTM zone of a place, or the polar stereographic grid beyond the zones.
io::Crs UtmCrsAt(LonLat place);

}  // namespace relocus::georef
