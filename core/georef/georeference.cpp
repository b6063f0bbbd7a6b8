#include "core/georef/georeference.h"

#include "core/base/error.h"
#include "core/geo/frame/wgs84.h"

namespace relocus::georef {
namespace {

/// Longitudes that run on across the antimeridian.
double NearLongitude(double longitude, double reference) {
  return reference + std::remainder(longitude - reference, 360);
}

template <class Function>
auto NoneOnError(const Function& function) -> decltype(function()) {
  try {
    return function();
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

Georeference::Georeference(ControlPoints points, const Box<PixelSpace>& bounds,
                           const fit::FitOptions& options)
    : points_(std::move(points)),
      bounds_(bounds),
      projection_(std::make_shared<io::Projection>(points_.crs)),
      errors_(points_.points.size()) {
  Solve(options);
  if (fit_.shortfall) diagnostics_.push_back(*fit_.shortfall);
  if (IsSolved()) Judge();
}

void Georeference::Solve(const fit::FitOptions& options) {
  Box<PixelSpace> pixels;
  Box<LonLatSpace> places;
  for (const ControlPoint& point : points_.points) {
    if (!point.enabled) continue;
    const LonLat place = projection_->ToLonLat(point.map);
    places.Extend(LonLat{NearLongitude(place.x, places.IsEmpty() ? 0 : places.min.x), place.y});
    pixels.Extend(point.pixel);
  }
  middle_ = pixels.Centre();
  // A map of a hemisphere or more has no local frame; it is fitted in its own coordinates.
  if (!places.IsEmpty() && Norm(places.Size()) < 90) {
    anchor_ = std::ranges::find(points_.points, true, &ControlPoint::enabled)->map;
    if (points_.crs.IsGeographic()) frame_.emplace(places.Centre());
  }

  fit::PointPairs<PlaneSpace, PixelSpace> pairs;
  for (const ControlPoint& point : points_.points) {
    if (point.enabled) pairs.push_back({point.pixel, ToPlane(point.map)});
  }
  fit_ = fit::FitTransform(pairs,
                           {options.model ? options.model : points_.best_model, options.smoothing});
  if (IsSolved()) folds_ = fit_.transform->Folds(bounds_);
  if (!folds_.empty() && !options.model) {
    const std::string rejected = fit::ModelLabel(Model());
    fit_ = fit::FitTransform(pairs, {.model = fit::TransformModel::kAffine});
    fit_.shortfall = {"simpler_fit",
                      Tr("The {} fit would fold the scan, so the affine fit is used.", rejected)};
    folds_.clear();
  }
}

void Georeference::Judge() {
  const fit::Jacobian jacobian = fit_.transform->JacobianAt(middle_);
  metres_per_unit_ = MetresPerPixel() / std::sqrt(std::abs(jacobian.Determinant()));
  std::vector<std::size_t> enabled;
  for (std::size_t i = 0; i < errors_.size(); ++i) {
    const ControlPoint& point = points_.points[i];
    PointError& error = errors_[i];
    const auto given = NoneOnError([&] { return std::optional(ToPlane(point.map)); });
    if (!given) continue;
    error.fitted = ToMap(point.pixel);
    error.residual_m = metres_per_unit_ * Distance((*fit_.transform)(point.pixel), *given);
    error.residual_pixels = fit_.transform->Inverse(*given).value_or(point.pixel) - point.pixel;
    if (!point.enabled) {
      error.held_out_m = error.residual_m;
      continue;
    }
    if (!fit_.held_out.empty()) error.held_out_m = metres_per_unit_ * fit_.held_out[enabled.size()];
    enabled.push_back(i);
  }
  Warn(enabled);
}

void Georeference::Warn(const std::vector<std::size_t>& enabled) {
  for (const fit::Conflict& conflict : fit_.conflicts) {
    const std::size_t point = enabled[conflict.point];
    const std::size_t other = enabled[conflict.other];
    if (conflict.kind == fit::Conflict::Kind::kSameSource) {
      diagnostics_.push_back(
          {"points_coincide",
           Tr("Points {} and {} are at one spot of the scan, but apart on the map.", point + 1,
              other + 1)});
    } else if (conflict.kind == fit::Conflict::Kind::kSameTarget) {
      diagnostics_.push_back(
          {"points_coincide",
           Tr("Points {} and {} are at one spot of the map, but apart on the scan.", point + 1,
              other + 1)});
    } else if (!errors_[point].conflicts) {
      diagnostics_.push_back({"point_conflicts",
                              Tr("Point {} conflicts with the others by {:.1f} m.", point + 1,
                                 errors_[point].held_out_m.value_or(errors_[point].residual_m)),
                              Tr("Move or disable it.")});
    }
    errors_[point].conflicts = errors_[other].conflicts = true;
  }
  if (!folds_.empty()) {
    diagnostics_.push_back({"fit_folds", Tr("The fit folds the scan over itself."),
                            Tr("Check the points there, or choose a simpler fit.")});
  }
}

void Georeference::CheckSolved() const {
  if (!IsSolved()) throw Error("The scan cannot be placed. {}", Describe(diagnostics_, {}));
}

std::optional<double> Georeference::HeldOutRmsMetres() const {
  return fit_.held_out_rms ? std::optional(metres_per_unit_ * *fit_.held_out_rms) : std::nullopt;
}

double Georeference::MetresPerPixel() const {
  const LocalFrame frame(Place(middle_));
  const auto step = [&](Vec2 offset) {
    return frame.ToGround(Place(middle_ + offset)) - GroundPoint{};
  };
  return std::sqrt(std::abs(Cross(step({1, 0}), step({0, 1}))));
}

double Georeference::Heading() const {
  const GroundPoint up = LocalFrame(Place(middle_)).ToGround(Place(middle_ - Vec2{0, 1}));
  return std::fmod(std::atan2(up.x, up.y) / kRadiansPerDegree + 360, 360);
}

Point<Georeference::PlaneSpace> Georeference::ToPlane(MapPoint point) const {
  return frame_ ? kRelabel<PlaneSpace>(frame_->ToGround(projection_->ToLonLat(point)))
                : kRelabel<PlaneSpace>(anchor_ ? points_.crs.Beside(point, *anchor_) : point);
}

std::optional<MapPoint> Georeference::ToMap(PixelPoint pixel) const {
  const fit::Transform<PlaneSpace, PixelSpace>& plane_from_pixel = *fit_.transform;
  const bool is_beyond_horizon =
      Model() == fit::TransformModel::kProjective &&
      (plane_from_pixel.JacobianAt(pixel).Determinant() < 0) != plane_from_pixel.IsMirrored();
  if (is_beyond_horizon) return std::nullopt;
  const Point<PlaneSpace> point = plane_from_pixel(pixel);
  if (!frame_) return kRelabel<MapSpace>(point);
  return NoneOnError([&] {
    MapPoint result = projection_->ToMap(frame_->ToLonLat(kRelabel<GroundSpace>(point)));
    result.x = NearLongitude(result.x, frame_->Origin().x);
    return std::isfinite(result.x + result.y) ? std::optional(result) : std::nullopt;
  });
}

std::optional<PixelPoint> Georeference::ToPixel(MapPoint point) const {
  return NoneOnError([&] { return fit_.transform->Inverse(ToPlane(point)); });
}

LonLat Georeference::Place(PixelPoint pixel) const {
  const std::optional<MapPoint> point = ToMap(pixel);
  if (!point) throw Error("Part of the scan lies beyond the horizon. Choose a simpler fit.");
  const LonLat place = projection_->ToLonLat(*point);
  return {NearLongitude(place.x, 0), place.y};
}

io::Crs Georeference::MetricCrs() const {
  return points_.crs.IsGeographic() ? UtmCrsAt(Place(middle_)) : points_.crs;
}

PixelMapping Georeference::MappingTo(const io::Crs& crs) const {
  if (crs.Wkt() == points_.crs.Wkt()) {
    return {crs, [this](PixelPoint pixel) { return ToMap(pixel); },
            [this](MapPoint point) { return ToPixel(point); }, points_.edge};
  }
  const auto target = std::make_shared<io::Projection>(crs);
  const MapPoint middle = target->ToMap(Place(middle_));
  return {
      crs,
      [this, target, middle](PixelPoint pixel) {
        return NoneOnError([&] {
          return std::optional(target->MapCrs().Beside(target->ToMap(Place(pixel)), middle));
        });
      },
      [this, target](MapPoint point) {
        return NoneOnError([&] { return ToPixel(projection_->ToMap(target->ToLonLat(point))); });
      },
      points_.edge};
}

Shape<MapSpace> Georeference::Footprint(const io::Crs& crs) const {
  constexpr int kSteps = 16;
  const PixelMapping mapping = MappingTo(crs);
  const double step = std::max(bounds_.Size().x, bounds_.Size().y) / kSteps;
  Shape<MapSpace> footprint{ShapeKind::kPolygon, {}};
  for (const Path<PixelSpace>& path :
       (points_.edge.IsEmpty() ? MakePolygon(bounds_) : points_.edge).paths) {
    Path<MapSpace> ring;
    ForEachEdge(MakeLine(path), [&](PixelPoint from, PixelPoint to) {
      const int count = static_cast<int>(std::ceil(Distance(from, to) / step));
      for (int i = 0; i < count; ++i) {
        if (const auto point = mapping.map_from_pixel(from + i * (to - from) / count))
          ring.push_back(*point);
      }
    });
    const bool is_hole = SignedArea(path) < 0;
    if (ring.size() >= 3 && !(is_hole && footprint.IsEmpty()))
      AddRing(footprint, std::move(ring), is_hole);
  }
  return footprint;
}

io::Crs UtmCrsAt(LonLat place) {
  if (place.y > 84) return io::Crs("EPSG:5041");
  if (place.y < -80) return io::Crs("EPSG:5042");
  const int zone = static_cast<int>(NearLongitude(place.x, 0) + 180) / 6 % 60 + 1;
  return io::Crs(std::format("EPSG:{}", (place.y >= 0 ? 32600 : 32700) + zone));
}

}  // namespace relocus::georef
