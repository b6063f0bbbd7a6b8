#include "core/sketch/model/layout.h"

#include "core/base/text.h"
#include "core/geo/geos.h"
#include "core/geo/moments.h"
#include "core/geo/point_index.h"

namespace relocus::sketch {
namespace {

/// Classes that people mix up share a family.
FeatureClass FamilyOf(FeatureClass feature_class) {
  using enum FeatureClass;
  if (feature_class == kTrack || feature_class == kPath) return kRoad;
  if (feature_class == kWater || feature_class == kMarsh) return kRiver;
  if (feature_class == kBoundary) return kParcel;
  if (feature_class == kSchool || HasRoof(feature_class)) return kBuilding;
  return feature_class;
}

bool IsSliver(const PageShape& shape) {
  constexpr double kMinLength = 0.005;
  constexpr double kMinWidth = 0.0005;
  if (shape.kind == ShapeKind::kLine) return Length(shape) < kMinLength;
  return shape.kind == ShapeKind::kPolygon &&
         (Length(shape) < 3 * kMinLength || 2 * Area(shape) < kMinWidth * Length(shape));
}

}  // namespace

LayoutLandmark MakeLandmark(int feature, const PageShape& shape) {
  const DrawingPoint centroid = Centroid(shape);
  const Moments moments = MomentsAbout(shape, centroid);
  return {feature, ToComplexd(centroid), moments.area, moments.spread, moments.elongation};
}

double Affinity(const FeatureType& a, const FeatureType& b) {
  using enum FeatureClass;
  constexpr double kRelated = 0.3;
  if (a == b || a == FeatureType{} || b == FeatureType{}) return 1;
  if (a.feature_class == kUnknown || b.feature_class == kUnknown) return kRelated / 2;
  if (a.feature_class == kLandmark || b.feature_class == kLandmark) {
    const FeatureClass other = a.feature_class == kLandmark ? b.feature_class : a.feature_class;
    return other == kParcel || FamilyOf(other) == kRoad ? kRelated / 2 : 1;
  }
  return FamilyOf(a.feature_class) == FamilyOf(b.feature_class) ? kRelated : 0;
}

void Layout::Add(PageShape shape, FeatureClass feature_class, const std::string& type,
                 const std::string& name) {
  // A field with a word of its own for each feature holds no types.
  constexpr int kMaxWords = 100;
  const bool has_word = feature_class == FeatureClass::kUnknown && !type.empty();
  FeatureType own{feature_class, has_word ? Fold(type) : ""};
  if (Count(types_) >= kMaxWords && std::ranges::find(types_, own) == types_.end())
    own.word.clear();
  const int index = static_cast<int>(std::ranges::find(types_, own) - types_.begin());
  if (index == Count(types_)) types_.push_back(std::move(own));
  items_.push_back({std::move(shape), {}, index, name.empty() ? name : Fold(name)});
}

void Layout::Prepare(bool is_map) {
  MoveToPage();
  std::vector<double> areas;
  for (int feature = 0; feature < Size(); ++feature) {
    Item& item = items_[feature];
    item.is_sliver = !is_map && IsSliver(item.shape);
    if (item.is_sliver || item.IsLine()) continue;
    item.landmark = Count(landmarks_);
    landmarks_.push_back(MakeLandmark(feature, item.shape));
    if (landmarks_.back().area > 0) areas.push_back(landmarks_.back().area);
  }
  if (is_map) map_graph_ = ConnectLines(std::vector(Size(), true), 0);
  if (areas.empty()) return;

  std::ranges::sort(areas);
  median_area_ = areas[areas.size() / 2];
  // A hand leaves wider gaps between neighbours than a survey does.
  FindTouching((is_map ? 0.01 : 0.03) * std::sqrt(median_area_));
  const auto is_enclosed = [](const LayoutLandmark& own) { return own.touching.size() > 1; };
  const bool is_mosaic = 3 * std::ranges::count_if(landmarks_, is_enclosed) > 2 * Count(areas);
  for (LayoutLandmark& own : landmarks_) {
    own.is_parcel = own.area > 0 && ((is_mosaic && !own.touching.empty()) ||
                                     TypeOf(own.feature).feature_class == FeatureClass::kParcel);
  }
}

LineNetwork Layout::ConnectLines(const std::vector<bool>& takes_part, double max_gap) const {
  std::vector<LineNetwork::Line> lines;
  for (int feature = 0; feature < Size(); ++feature) {
    const Item& item = items_[feature];
    if (item.is_sliver || !item.IsLine() || !takes_part[feature]) continue;
    for (const auto& path : item.shape.paths) {
      if (Polyline line(path); line.Length() > 0)
        lines.push_back({feature, item.type, std::move(line)});
    }
  }
  return LineNetwork(lines,
                     Snapping{.tolerance = 0.025, .relative_tolerance = 0.04, .max_gap = max_gap});
}

PageShape Layout::Collect(const std::vector<int>& features, ShapeKind kind) const {
  PageShape all{kind, {}};
  for (const int feature : features) {
    const PageShape& part = items_[feature].shape;
    if (part.kind == kind) all.paths.insert(all.paths.end(), part.paths.begin(), part.paths.end());
  }
  return all;
}

int Layout::FeatureAt(Complexd at, double reach) const {
  const DrawingPoint point = ToPoint(at);
  int best = kNone;
  std::pair<int, double> best_rank{3, 0};
  for (int feature = 0; feature < Size(); ++feature) {
    const PageShape& shape = items_[feature].shape;
    if (!items_[feature].bounds.Grown(reach).Contains(point)) continue;
    const double distance = DistanceToOutline(shape, point);
    const bool is_inside = Encloses(shape, point);
    const std::pair rank = is_inside
                               ? std::pair(1, Area(shape))
                               : std::pair(shape.kind == ShapeKind::kPolygon ? 2 : 0, distance);
    if ((is_inside || distance <= reach) && rank < best_rank) {
      best_rank = rank;
      best = feature;
    }
  }
  return best;
}

void Layout::MoveToPage() {
  Path<DrawingSpace> vertices;
  for (const Item& item : items_) {
    for (const auto& path : item.shape.paths)
      vertices.insert(vertices.end(), path.begin(), path.end());
  }
  vertices.push_back(vertices.front());
  PageShape outline = ConvexHull(MakeLine(vertices));
  if (outline.kind != ShapeKind::kPolygon) outline = MakeLine(std::move(vertices));
  origin_ = ToComplexd(Centroid(outline));
  double sum = 0;
  ForEachEdge(outline, [&](DrawingPoint from, DrawingPoint to) {
    const Complexd a = ToComplexd(from) - origin_;
    const Complexd b = ToComplexd(to) - origin_;
    sum += Norm(b - a) * (std::norm(a) + Dot(a, b) + std::norm(b)) / 3;
  });
  if (sum > 0) unit_ = std::sqrt(sum / Length(outline));
  for (Item& item : items_) {
    item.shape = Transformed(item.shape, [&](DrawingPoint p) { return ToPoint(ToPage(p)); });
    item.bounds = Bounds(item.shape);
  }
}

void Layout::FindTouching(double tolerance) {
  struct Border {
    int landmark;
    DrawingPoint from;
    DrawingPoint to;

    double DistanceTo(DrawingPoint p) const { return Distance(p, NearestOnSegment(p, from, to)); }
  };
  std::vector<Border> borders;
  std::vector<Box<DrawingSpace>> boxes;
  for (int i = 0; i < Count(landmarks_); ++i) {
    ForEachEdge(items_[landmarks_[i].feature].shape, [&](DrawingPoint from, DrawingPoint to) {
      borders.push_back({i, from, to});
      boxes.push_back(Box<DrawingSpace>::Of(from, to).Grown(tolerance / 2));
    });
  }
  ForEachOverlap(boxes, [&](int i, int j) {
    const Border& a = borders[i];
    const Border& b = borders[j];
    std::vector<int>& known = landmarks_[a.landmark].touching;
    if (a.landmark == b.landmark || Holds(known, b.landmark)) return;
    if (std::min({a.DistanceTo(b.from), a.DistanceTo(b.to), b.DistanceTo(a.from),
                  b.DistanceTo(a.to)}) <= tolerance) {
      known.push_back(b.landmark);
      landmarks_[b.landmark].touching.push_back(a.landmark);
    }
  });
}

}  // namespace relocus::sketch
