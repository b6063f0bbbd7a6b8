#include "core/sketch/model/layout.h"

#include <numeric>

#include "core/base/text.h"
#include "core/geo/geos.h"
#include "core/geo/moments.h"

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

bool IsSliver(const Shape<DrawingSpace>& shape) {
  constexpr double kShortest = 0.005;
  constexpr double kThinnest = 0.0005;
  if (shape.kind == ShapeKind::kLine) return Length(shape) < kShortest;
  return shape.kind == ShapeKind::kPolygon &&
         (Length(shape) < 3 * kShortest || 2 * Area(shape) < kThinnest * Length(shape));
}

}  // namespace

Landmark MakeLandmark(int feature, const Shape<DrawingSpace>& shape) {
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

void Layout::Add(Shape<DrawingSpace> shape, FeatureClass feature_class, const std::string& type,
                 const std::string& name) {
  // A field with a word of its own for each feature holds no types.
  constexpr int kMostWords = 100;
  const bool has_word = feature_class == FeatureClass::kUnknown && !type.empty();
  FeatureType own{feature_class, has_word ? Fold(type) : ""};
  if (Count(types) >= kMostWords && std::ranges::find(types, own) == types.end()) own.word.clear();
  const int index = static_cast<int>(std::ranges::find(types, own) - types.begin());
  if (index == Count(types)) types.push_back(std::move(own));
  items.push_back({std::move(shape), {}, index, name.empty() ? name : Fold(name)});
}

void Layout::Prepare(Role role) {
  if (items.empty()) return;
  MoveToPage();
  for (int feature = 0; feature < Count(items); ++feature) {
    Item& item = items[feature];
    item.is_sliver = role != Role::kMap && IsSliver(item.shape);
    if (item.is_sliver || item.shape.kind == ShapeKind::kLine) continue;
    item.landmark = Count(landmarks);
    landmarks.push_back(MakeLandmark(feature, item.shape));
  }
  if (role == Role::kMap) ConnectLines([](int) { return true; }, 0);

  // A hand leaves wider gaps between neighbours than a survey does.
  std::vector<double> areas;
  for (const Landmark& landmark : landmarks) {
    if (landmark.area > 0) areas.push_back(landmark.area);
  }
  if (areas.empty()) return;
  std::ranges::sort(areas);
  usual_area = areas[areas.size() / 2];
  FindTouching((role != Role::kMap ? 0.03 : 0.01) * std::sqrt(usual_area));
  const auto enclosed = std::ranges::count_if(
      landmarks, [](const Landmark& landmark) { return landmark.touching.size() > 1; });
  is_mosaic_ = 3 * enclosed > 2 * Count(areas);
}

void Layout::ConnectLines(const std::function<bool(int)>& takes_part, double shake) {
  std::vector<LineNetwork::Line> lines;
  for (int feature = 0; feature < Count(items); ++feature) {
    const Item& item = items[feature];
    if (item.is_sliver || item.landmark != kNone || !takes_part(feature)) continue;
    for (const auto& path : item.shape.paths) {
      if (Polyline curve(path); curve.Length() > 0)
        lines.push_back({feature, item.type, std::move(curve)});
    }
  }
  graph = LineNetwork(lines,
                      Snapping{.tolerance = 0.025, .relative_tolerance = 0.04, .max_gap = shake});
}

int Layout::FeatureAt(Complexd at, double reach) const {
  const DrawingPoint point = ToPoint(at);
  int best = kNone;
  std::pair<int, double> least{3, 0};
  for (int feature = 0; feature < Count(items); ++feature) {
    const Shape<DrawingSpace>& shape = items[feature].shape;
    if (!items[feature].bounds.Grown(reach).Contains(point)) continue;
    const double distance = Distance(point, NearestOnOutline(shape, point));
    const bool is_inside = Encloses(shape, point);
    const std::pair rank = is_inside
                               ? std::pair(1, Area(shape))
                               : std::pair(shape.kind == ShapeKind::kPolygon ? 2 : 0, distance);
    if ((is_inside || distance <= reach) && rank < least) {
      least = rank;
      best = feature;
    }
  }
  return best;
}

bool Layout::IsTile(int landmark) const {
  const Landmark& own = landmarks[landmark];
  return own.area > 0 && ((is_mosaic_ && !own.touching.empty()) ||
                          TypeOf(own.feature).feature_class == FeatureClass::kParcel);
}

void Layout::MoveToPage() {
  Path<DrawingSpace> vertices;
  for (const Item& item : items) {
    for (const auto& path : item.shape.paths)
      vertices.insert(vertices.end(), path.begin(), path.end());
  }
  vertices.push_back(vertices.front());
  Shape<DrawingSpace> outline = ConvexHull(MakeLine(vertices));
  if (outline.kind != ShapeKind::kPolygon) outline = MakeLine(std::move(vertices));
  origin_ = ToComplexd(Centroid(outline));
  double sum = 0;
  ForEachEdge(outline, [&](DrawingPoint from, DrawingPoint to) {
    const Complexd a = ToComplexd(from) - origin_;
    const Complexd b = ToComplexd(to) - origin_;
    sum += Norm(b - a) * (std::norm(a) + Dot(a, b) + std::norm(b)) / 3;
  });
  if (sum > 0) unit_ = std::sqrt(sum / Length(outline));
  for (Item& item : items) {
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
  for (int i = 0; i < Count(landmarks); ++i) {
    ForEachEdge(items[landmarks[i].feature].shape, [&](DrawingPoint from, DrawingPoint to) {
      Box<DrawingSpace> box{from, from};
      box.Extend(to);
      borders.push_back({i, from, to});
      boxes.push_back(box.Grown(tolerance / 2));
    });
  }
  ForEachOverlap(boxes, [&](int i, int j) {
    const Border& a = borders[i];
    const Border& b = borders[j];
    std::vector<int>& known = landmarks[a.landmark].touching;
    if (a.landmark == b.landmark || std::ranges::find(known, b.landmark) != known.end()) return;
    if (std::min({a.DistanceTo(b.from), a.DistanceTo(b.to), b.DistanceTo(a.from),
                  b.DistanceTo(a.to)}) <= tolerance) {
      known.push_back(b.landmark);
      landmarks[b.landmark].touching.push_back(a.landmark);
    }
  });
}

}  // namespace relocus::sketch
