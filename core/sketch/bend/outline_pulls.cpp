#include "core/sketch/bend/outline_pulls.h"

#include <map>

namespace relocus::sketch {
namespace {

/// The vertices at which an outline turns sharply.
Path<DrawingSpace> CornersOf(const Shape<DrawingSpace>& polygon) {
  Path<DrawingSpace> corners;
  if (polygon.kind != ShapeKind::kPolygon) return corners;
  for (const auto& ring : polygon.paths) {
    const Polyline curve(ring);
    const auto at = [&](double fraction) { return curve.At(fraction - std::floor(fraction)); };
    for (int i = 1; i < Count(curve.Points()); ++i) {
      const Complexd vertex = curve.Points()[i];
      const double fraction = curve.FractionOfVertex(i);
      if (Cosine(vertex - at(fraction - 0.01), at(fraction + 0.01) - vertex) < 0.75) {
        corners.push_back(ToPoint(vertex));
      }
    }
  }
  return corners;
}

/// The stretch that makes a disc as large and as elongated as a landmark.
LinearMap StretchOf(const Landmark& landmark) {
  const double roundness = std::sqrt(std::max(1e-4, 1 - std::norm(landmark.elongation)));
  const Complexd stretch = landmark.elongation / (1 + roundness);
  const double scale = std::sqrt(landmark.area / (1 - std::norm(stretch)));
  return {scale, scale * stretch};
}

/// Lays a bent parcel on its counterpart by their moments, so that the nearest corner is the right
/// one even where the bend is still far off.
std::function<DrawingPoint(DrawingPoint)> Overlay(const Shape<DrawingSpace>& bent,
                                                  const Shape<DrawingSpace>& real) {
  const Landmark from = MakeLandmark(kNone, bent);
  const Landmark to = MakeLandmark(kNone, real);
  if (from.area < to.area / 2 || from.area > 2 * to.area) return std::identity();
  return [=, undone = StretchOf(from), done = StretchOf(to)](DrawingPoint point) {
    return ToPoint(to.centre + done(undone.Undo(ToComplexd(point) - from.centre)));
  };
}

}  // namespace

OutlinePulls::OutlinePulls(const Layout& sketch, const Layout& map, const Alignment& alignment) {
  std::map<int, int> users;
  for (const Match& match : alignment.matches) {
    for (const int other : match.map) ++users[other];
  }
  double length = 0;
  for (int feature = 0; feature < Count(sketch.items); ++feature) {
    const Layout::Item& item = sketch.items[feature];
    const bool follows = item.shape.kind == ShapeKind::kLine ||
                         (item.landmark != kNone && sketch.IsTile(item.landmark));
    if (!follows || alignment.matches[feature].confidence < 0.5) continue;
    Target target{&item.shape, {item.shape.kind, {}}};
    for (const int other : alignment.matches[feature].map) {
      const Shape<DrawingSpace>& real = map.items[other].shape;
      if (real.kind == item.shape.kind)
        std::ranges::copy(real.paths, std::back_inserter(target.outline.paths));
      target.is_whole = target.is_whole && users[other] == 1;
    }
    if (target.outline.IsEmpty()) continue;
    for (const DrawingPoint corner : CornersOf(target.outline))
      target.corners.paths.push_back({corner});
    length += Length(item.shape);
    targets_.push_back(std::move(target));
  }
  // A spline's cost grows with the cube of its points.
  constexpr double kMostSamples = 150;
  constexpr std::size_t kMostCorners = 600;
  const double spacing = std::max(0.12, length / kMostSamples);
  for (Target& target : targets_) {
    if (!target.corners.IsEmpty()) target.own_corners = CornersOf(*target.drawn);
    target.own_corners.resize(std::min(target.own_corners.size(), kMostCorners / targets_.size()));
    for (const auto& path : target.drawn->paths) {
      const Polyline curve(path);
      const int count = static_cast<int>(curve.Length() / spacing);
      for (int i = 0; i < count; ++i)
        target.own_samples.push_back(ToPoint(curve.At((i + 0.5) / count)));
    }
  }
}

bool OutlinePulls::Surrounds(DrawingPoint point) const {
  return std::ranges::any_of(targets_,
                             [&](const Target& target) { return Encloses(*target.drawn, point); });
}

PagePairs OutlinePulls::Pairs(const PageTransform& bend, double reach, bool is_rough) const {
  constexpr double kCornerWeight = 3;
  std::map<DrawingPoint, std::pair<Vec2, double>> sums;
  for (const Target& target : targets_) {
    const bool is_overlaid =
        is_rough && target.is_whole && target.outline.kind == ShapeKind::kPolygon;
    const auto overlay =
        is_overlaid ? Overlay(Transformed(*target.drawn, bend), target.outline) : std::identity();
    const auto pull = [&](DrawingPoint from, bool is_corner) {
      const DrawingPoint at = overlay(bend(from));
      DrawingPoint goal = NearestOnOutline(target.outline, at);
      double weight = 1 / (1 + Square(Square(Distance(at, goal) / reach)));
      if (const DrawingPoint corner = is_corner ? NearestOnOutline(target.corners, at) : goal;
          is_corner && Distance(corner, goal) < reach) {
        goal = corner;
        weight *= kCornerWeight;
      }
      auto& [sum, total] = sums[from];
      sum += weight * (goal - DrawingPoint{});
      total += weight;
    };
    for (const DrawingPoint corner : target.own_corners) pull(corner, true);
    for (const DrawingPoint sample : target.own_samples) pull(sample, false);
  }
  PagePairs pairs;
  for (const auto& [from, sum] : sums) {
    if (sum.second > 0.05)
      pairs.push_back({from, DrawingPoint{} + sum.first / sum.second, sum.second});
  }
  return pairs;
}

}  // namespace relocus::sketch
