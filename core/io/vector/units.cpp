#include "core/io/vector/units.h"

#include <algorithm>
#include <cmath>

#include "core/base/message.h"
#include "core/base/numeric.h"
#include "core/geo/frame/wgs84.h"

namespace relocus::io {
namespace {

/// Sizes of the usual feature, in degrees; a hundredth of one is about a kilometre.
struct SizeLimits {
  double surely_degrees;
  double likely_degrees;
};
constexpr SizeLimits kDrawnLimits{0.01, 0.05};
constexpr SizeLimits kMapLimits{0.1, 1};
constexpr double kLargestFeature = 1;
constexpr double kLargestRoof = 0.02;

struct UnitsVerdict {
  bool is_degrees = false;
  bool is_sure = true;
};

bool IsSquareCorner(Vec2 in, Vec2 out) {
  constexpr double kSineOfTolerance = 0.12;
  return std::abs(Dot(in, out)) < kSineOfTolerance * Norm(in) * Norm(out);
}

/// What the numbers of some layers say, if they are read as degrees.
class UnitsSurvey {
 public:
  void Add(const Feature<MapSpace>& feature) {
    for (const Path<MapSpace>& path : feature.shape.paths) {
      Box<MapSpace> box;
      for (const MapPoint point : path) box.Extend(Unwrapped(point));
      bounds_.Extend(box);
      if (path.size() == 1) {
        ++points_;
        continue;
      }
      sizes_.push_back(Norm(box.Size()));
      if (feature.shape.kind == ShapeKind::kPolygon && HasRoof(feature.feature_class))
        roof_sizes_.push_back(sizes_.back());
      CountCorners(path);
    }
  }

  UnitsVerdict Judge(LayerRole role) const {
    if (Median(roof_sizes_) > kLargestRoof) return {false};
    const SizeLimits& limits = role == LayerRole::kMap ? kMapLimits : kDrawnLimits;
    const double size = UsualSize();
    const auto wins = [](int one, int other) { return one >= 12 && one > 3 * other; };
    if (wins(square_as_drawn_, square_on_ground_)) {
      // Strips of land may be oblique by just so much.
      const bool is_small = size < kDrawnLimits.surely_degrees;
      return {is_small && role == LayerRole::kMap, !is_small};
    }
    if (size > kLargestFeature) return {false};
    if (wins(square_on_ground_, square_as_drawn_) || size < kDrawnLimits.surely_degrees)
      return {true};
    if (bounds_.Grown(2 * Norm(bounds_.Size())).Contains({0, 0})) return {false};
    return {size < limits.likely_degrees, size < limits.surely_degrees};
  }

 private:
  MapPoint Unwrapped(MapPoint point) {
    if (!meridian_) meridian_ = point.x;
    if (std::abs(point.x - *meridian_) > 350) point.x += point.x < *meridian_ ? 360 : -360;
    return point;
  }

  void CountCorners(const Path<MapSpace>& path) {
    const double shrink = std::cos(path[0].y * kRadiansPerDegree);
    const bool is_ring = path.front() == path.back();
    for (std::size_t i = is_ring ? 0 : 1; i + 1 < path.size(); ++i) {
      const Vec2 in = path[i] - path[i == 0 ? path.size() - 2 : i - 1];
      const Vec2 out = path[i + 1] - path[i];
      const bool as_drawn = IsSquareCorner(in, out);
      if (as_drawn != IsSquareCorner({shrink * in.x, in.y}, {shrink * out.x, out.y}))
        ++(as_drawn ? square_as_drawn_ : square_on_ground_);
    }
  }

  /// Of lines and polygons; where there are only points, the distance between them.
  double UsualSize() const {
    return sizes_.empty() ? Norm(bounds_.Size()) / std::sqrt(points_) : Median(sizes_);
  }

  std::optional<double> meridian_;
  Box<MapSpace> bounds_;
  std::vector<double> sizes_;
  std::vector<double> roof_sizes_;
  int points_ = 0;
  int square_as_drawn_ = 0;
  int square_on_ground_ = 0;
};

bool FitsDegrees(const VectorData& layer) {
  constexpr Box<MapSpace> kWorld{{-181, -90}, {360, 90}};
  const auto fits = [&](const Feature<MapSpace>& feature) {
    const Box<MapSpace> bounds = Bounds(feature.shape);
    return kWorld.Contains(bounds.min) && kWorld.Contains(bounds.max);
  };
  // Real layers have a stray feature now and then.
  return 20 * std::ranges::count_if(layer.features, fits) > 19 * std::ssize(layer.features);
}

bool IsInDoubt(const VectorData& layer, LayerRole role) {
  if (layer.crs_basis == CrsBasis::kGiven || layer.features.empty()) return false;
  if (!layer.crs.IsSet()) return true;
  const bool is_believed = role == LayerRole::kMap && layer.crs_basis == CrsBasis::kDeclared;
  return layer.crs.IsGeographic() && !(is_believed && FitsDegrees(layer));
}

Diagnostic DoubtAbout(bool is_degrees) {
  if (is_degrees) {
    return {"maybe_drawing",
            Tr("Taken for degrees, but may be a drawing."),
            {},
            Remedy::kDeclareDrawing};
  }
  return {"maybe_degrees",
          Tr("Taken for a drawing, but may be in degrees."),
          {},
          Remedy::kDeclareDegrees};
}

}  // namespace

void SettleUnits(const std::vector<VectorData*>& layers, LayerRole role) {
  std::vector<VectorData*> doubted;
  for (VectorData* layer : layers) {
    if (IsInDoubt(*layer, role)) doubted.push_back(layer);
  }
  if (doubted.empty()) return;

  UnitsVerdict verdict;
  if (std::ranges::all_of(doubted, [](const VectorData* layer) { return FitsDegrees(*layer); })) {
    UnitsSurvey survey;
    for (const VectorData* layer : doubted) {
      for (const Feature<MapSpace>& feature : layer->features) survey.Add(feature);
    }
    verdict = survey.Judge(role);
  }
  for (VectorData* layer : doubted) {
    if (!verdict.is_degrees) layer->crs = {};
    if (verdict.is_degrees && !layer->crs.IsSet()) layer->crs = Crs::Wgs84();
  }
  if (!verdict.is_sure) layers[0]->report.assumptions.push_back(DoubtAbout(verdict.is_degrees));
}

}  // namespace relocus::io
