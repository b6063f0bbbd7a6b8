#include "core/locate/marks.h"

#include <algorithm>
#include <numbers>

#include "core/base/numeric.h"
#include "core/geo/geos.h"
#include "core/locate/shape_likelihood.h"

namespace relocus::locate {
namespace {

// What the scale is guessed from, where there are no roof outlines. Chosen.
constexpr double kParcelWidthM = 30;
constexpr double kClickSpacingM = 18;
constexpr double kRoadSpacingM = 120;
/// A guess that would make the drawing larger than this is cut down.
constexpr double kMaxGuessedRadiusM = 20'000;
constexpr double kMaxLineLengthM = 2'000'000;
constexpr double kMaxSamples = 400;
/// A junction counts for less than a roof, since its lines are counted too. Chosen.
constexpr float kJunctionWeight = 0.3F;

/// The class as which a feature of a drawing is searched for; kUnknown if it is of no use.
FeatureClass SearchClass(const Feature<DrawingSpace>& feature) {
  using enum FeatureClass;
  const FeatureClass given = feature.feature_class;
  if (feature.shape.IsEmpty() ||
      (feature.shape.kind == ShapeKind::kPolygon && !(Area(feature.shape) > 0)))
    return kUnknown;
  if (feature.shape.kind == ShapeKind::kLine) {
    if (landmarks::LineFamilyOf(given)) return given;
    return given == kUnknown ? kRoad : kUnknown;
  }
  if (given == kParcel) return kParcel;
  return given == kUnknown || given == kLandmark || HasRoof(given) ? kBuilding : kUnknown;
}

/// Where a drawing's useful marks are, and how large.
struct DrawingStatistics {
  DrawingStatistics(const Scene<DrawingSpace>& drawing, double roof_width_m) {
    for (const Feature<DrawingSpace>& feature : drawing) {
      const FeatureClass feature_class = SearchClass(feature);
      if (feature_class == FeatureClass::kUnknown) continue;
      if (feature.shape.kind == ShapeKind::kLine) {
        line_length += Length(feature.shape);
        for (const Path<DrawingSpace>& path : feature.shape.paths)
          spots.insert(spots.end(), path.begin(), path.end());
        continue;
      }
      for (const Shape<DrawingSpace>& part : Parts(feature.shape)) {
        spots.push_back(Centroid(part));
        if (part.kind == ShapeKind::kPoint) {
          clicks.push_back(spots.back());
        } else {
          outline_scales.push_back(
              (feature_class == FeatureClass::kParcel ? kParcelWidthM : roof_width_m) /
              std::sqrt(Area(part)));
        }
      }
    }
    Vec2 sum;
    for (const DrawingPoint spot : spots) sum += spot - spots[0];
    if (!spots.empty()) centre = spots[0] + sum / static_cast<double>(spots.size());
    for (const DrawingPoint spot : spots)
      radius += SquaredNorm(spot - centre) / static_cast<double>(spots.size());
    radius = std::sqrt(radius);
  }

  double ClickSpacing() const {
    std::vector<double> spacings;
    for (const DrawingPoint click : clicks) {
      double nearest = radius;
      for (const DrawingPoint other : clicks) {
        if (other != click) nearest = std::min(nearest, Distance(click, other));
      }
      spacings.push_back(nearest);
    }
    return Median(spacings);
  }

  double GuessMetresPerUnit(double roof_width_m) const {
    if (!(radius > 0)) return 1;
    double guess = roof_width_m / radius;
    if (!outline_scales.empty() && (outline_scales.size() >= 3 || clicks.size() < 5)) {
      guess = Median(outline_scales);
    } else if (clicks.size() >= 5) {
      guess = kClickSpacingM / ClickSpacing();
    } else if (line_length > 0) {
      // Lines s apart on a square of radius r, and so of area 6 r^2, are 12 r^2 / s long.
      guess = kRoadSpacingM * line_length / (12 * radius * radius);
    }
    return std::min({guess, kMaxGuessedRadiusM / radius, kMaxLineLengthM / line_length});
  }

  std::vector<DrawingPoint> spots;
  std::vector<DrawingPoint> clicks;
  std::vector<double> outline_scales;
  double line_length = 0;
  DrawingPoint centre;
  double radius = 0;
};

void AddSamples(const Shape<GroundSpace>& line, LineFamily family, std::size_t feature,
                double spacing, std::vector<LineSample>& samples) {
  constexpr double kShakeM = 2;
  ForEachEdge(Simplified(line, kShakeM), [&](GroundPoint from, GroundPoint to) {
    const double length = Distance(from, to);
    const auto count =
        static_cast<int>(std::lround(std::max(length / spacing, length > spacing / 5 ? 1.0 : 0.0)));
    for (int i = 0; i < count; ++i) {
      samples.push_back({ToComplexf(from + (i + 0.5) / count * (to - from) - GroundPoint{}),
                         Direction(ToComplexf(to - from)), family,
                         static_cast<float>(length / count), feature});
    }
  });
}

/// Sets the samples' densities, and turns their weights from metres into shares of evidence. Once
/// one spot of a straight road fits, the rest says little more, in however many lines it was drawn.
void ShareWeights(std::vector<LineSample>& samples) {
  constexpr float kFullWeightM = 40;
  constexpr float kNearM = 150;
  std::vector<float> lengths(samples.size());
  for (std::size_t i = 0; i < samples.size(); ++i) {
    for (const LineSample& other : samples) {
      const Complexf step = other.at - samples[i].at;
      const float aside = Cross(samples[i].direction, step);
      const float sine = std::abs(Cross(samples[i].direction, other.direction));
      if (sine < 0.1F && aside * aside < 9 + 0.002F * SquaredNorm(step)) lengths[i] += other.weight;
      if (sine < 0.2F && SquaredNorm(step) < kNearM * kNearM)
        samples[i].density += other.weight / (std::numbers::pi_v<float> * kNearM * kNearM);
    }
  }
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const float units = lengths[i] / kFullWeightM;
    samples[i].weight *= (units < 1 ? units : 1 + std::log(units) / 2) / lengths[i];
  }
}

/// Lowers the weights of marks that repeat others. `marks` are those of the landmarks, in their
/// order.
void ShareWeights(const CellGrid<Landmark>& landmarks, std::span<Mark> marks) {
  for (Mark& mark : marks) {
    if (mark.family == Family::kJunction || !mark.has_harmonics) continue;
    const ShapeLikelihood likelihood(mark, 1, 0);
    float alike = 0;
    landmarks.ForEachNear(GridPlane(), mark.at,
                          std::min(200.0F, 2.5F * std::exp(mark.harmonics.log_size)),
                          [&](const Landmark& other, Complexf) {
                            alike += other.HasHarmonics() ? likelihood.Of(other) : 0;
                          });
    mark.weight = 1 / (1 + std::max(0.0F, alike - 1.5F));
  }
}

Marks MirrorImage(Marks marks) {
  for (Mark& mark : marks.points) {
    mark.at = std::conj(mark.at);
    mark.harmonics = mark.harmonics.Mirrored();
  }
  for (LineSample& sample : marks.lines) {
    sample.at = std::conj(sample.at);
    sample.direction = std::conj(sample.direction);
  }
  return marks;
}

}  // namespace

PreparedDrawing::PreparedDrawing(const Scene<DrawingSpace>& drawing, const MarkNoise& noise,
                                 bool in_metres)
    : tables_(Extract(drawing, noise.roof_width_m, in_metres)) {
  marks_[0].noise = noise;
  std::ranges::sort(features_);
  const GridPlane plane;
  for (const Family family : landmarks::kFamilies) {
    first_marks_[family] = marks_[0].points.size();
    for (const Landmark& landmark : tables_.landmarks[family].items) {
      Mark& mark = marks_[0].points.emplace_back(Mark{plane.ToPlane(landmark.at), family,
                                                      landmark.HasHarmonics(), landmark.Harmonics(),
                                                      landmark.LogDensity()});
      if (family == Family::kJunction) {
        mark.error_m = noise.junction_error_m;
        mark.weight = kJunctionWeight;
        continue;
      }
      mark.error_m = mark.has_harmonics ? noise.outline_error_m : noise.click_error_m;
      mark.feature =
          std::ranges::lower_bound(features_, std::pair(landmark.at, std::size_t{0}))->second;
    }
    ShareWeights(tables_.landmarks[family].Grid(),
                 std::span(marks_[0].points).subspan(first_marks_[family]));
  }
  ShareWeights(marks_[0].lines);
  marks_[1] = MirrorImage(marks_[0]);
}

landmarks::LandmarkTables PreparedDrawing::Extract(const Scene<DrawingSpace>& drawing,
                                                   double roof_width_m, bool in_metres) {
  const DrawingStatistics statistics(drawing, roof_width_m);
  centre_ = in_metres ? DrawingPoint{} : statistics.centre;
  metres_per_unit_ = in_metres ? 1 : statistics.GuessMetresPerUnit(roof_width_m);
  radius_ = static_cast<float>(statistics.radius * metres_per_unit_);
  const double spacing = std::max(25.0, statistics.line_length * metres_per_unit_ / kMaxSamples);

  landmarks::LandmarkLists lists;
  for (std::size_t i = 0; i < drawing.size(); ++i) {
    const FeatureClass feature_class = SearchClass(drawing[i]);
    if (feature_class == FeatureClass::kUnknown) continue;
    const auto shape = Transformed(drawing[i].shape, [&](DrawingPoint point) {
      return GroundPoint{} + metres_per_unit_ * (point - centre_);
    });
    const std::vector<Landmark>& list =
        lists.landmarks[feature_class == FeatureClass::kParcel ? Family::kParcel : Family::kRoof];
    const std::size_t earlier = list.size();
    lists.Add(feature_class, shape, GridPlane());
    for (const Landmark& landmark : std::span(list).subspan(earlier))
      features_.emplace_back(landmark.at, i);
    if (const auto family = landmarks::LineFamilyOf(feature_class))
      AddSamples(shape, *family, i, spacing, marks_[0].lines);
  }
  return landmarks::LandmarkTables(std::move(lists));
}

std::size_t PreparedDrawing::MarkOf(Family family, const Landmark* landmark) const {
  return first_marks_[family] + (landmark - tables_.landmarks[family].items.data());
}

DrawingPoint PreparedDrawing::ToDrawing(Complexf at, bool mirrored) const {
  return centre_ + Vec2{at.real(), mirrored ? -at.imag() : at.imag()} / metres_per_unit_;
}

}  // namespace relocus::locate
