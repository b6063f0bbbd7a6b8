#include "core/sketch/bend/outline_icp.h"

#include <map>

namespace relocus::sketch {
namespace {

/// The vertices at which an outline turns sharply.
Path<DrawingSpace> CornersOf(const PageShape& polygon) {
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
LinearMap StretchOf(const LayoutLandmark& landmark) {
  const double roundness = std::sqrt(std::max(1e-4, 1 - std::norm(landmark.elongation)));
  const Complexd stretch = landmark.elongation / (1 + roundness);
  const double scale = std::sqrt(landmark.area / (1 - std::norm(stretch)));
  return {scale, scale * stretch};
}

/// Lays a bent parcel on its counterpart by their moments, so that the nearest corner is the right
/// one even where the bend is still far off.
std::function<DrawingPoint(DrawingPoint)> Overlay(const PageShape& bent, const PageShape& real) {
  const LayoutLandmark from = MakeLandmark(kNone, bent);
  const LayoutLandmark to = MakeLandmark(kNone, real);
  if (from.area < to.area / 2 || from.area > 2 * to.area) return std::identity();
  return [=, undone = StretchOf(from), done = StretchOf(to)](DrawingPoint point) {
    return ToPoint(to.centre + done(undone.Undo(ToComplexd(point) - from.centre)));
  };
}

}  // namespace

OutlineIcp::OutlineIcp(const Layout& sketch, const Layout& map, const Alignment& alignment) {
  std::map<int, int> users;
  for (const Match& match : alignment.matches) {
    for (const int other : match.map) ++users[other];
  }
  double length = 0;
  for (int feature = 0; feature < sketch.Size(); ++feature) {
    const Layout::Item& item = sketch[feature];
    const Match& match = alignment.matches[feature];
    const bool is_parcel = item.landmark != kNone && sketch.Landmarks()[item.landmark].is_parcel;
    if (!(item.IsLine() || is_parcel) || match.confidence < 0.5) continue;
    Target target{&item.shape, map.Collect(match.map, item.shape.kind)};
    target.is_whole = std::ranges::all_of(match.map, [&](int other) { return users[other] == 1; });
    if (target.outline.IsEmpty()) continue;
    for (const DrawingPoint corner : CornersOf(target.outline))
      target.corners.paths.push_back({corner});
    length += Length(item.shape);
    targets_.push_back(std::move(target));
  }
  // A spline's cost grows with the cube of its points.
  constexpr double kMaxSamples = 150;
  constexpr std::size_t kMaxCorners = 600;
  const double spacing = std::max(0.12, length / kMaxSamples);
  for (Target& target : targets_) {
    if (!target.corners.IsEmpty()) target.own_corners = CornersOf(*target.drawn);
    target.own_corners.resize(std::min(target.own_corners.size(), kMaxCorners / targets_.size()));
    for (const auto& path : target.drawn->paths) {
      const Polyline curve(path);
      const int count = static_cast<int>(curve.Length() / spacing);
      for (int i = 0; i < count; ++i)
        target.own_samples.push_back(ToPoint(curve.At((i + 0.5) / count)));
    }
  }
}

bool OutlineIcp::Surrounds(DrawingPoint point) const {
  return std::ranges::any_of(targets_,
                             [&](const auto& one) { return Encloses(*one.drawn, point); });
}

PagePairs OutlineIcp::Pairs(const PageTransform& bend, double reach, bool is_rough) const {
  constexpr double kCornerWeight = 3;
  std::map<DrawingPoint, std::pair<Vec2, double>> sums;
  for (const Target& target : targets_) {
    const bool is_overlaid =
        is_rough && target.is_whole && target.outline.kind == ShapeKind::kPolygon;
    const auto overlay =
        is_overlaid ? Overlay(Transformed(*target.drawn, bend), target.outline) : std::identity();
    const auto add_pair = [&](DrawingPoint from, bool is_corner) {
      const DrawingPoint at = overlay(bend(from));
      DrawingPoint goal = NearestOnOutline(target.outline, at);
      double weight = 1 / (1 + Square(Square(Distance(at, goal) / reach)));
      const DrawingPoint corner = is_corner ? NearestOnOutline(target.corners, at) : goal;
      if (is_corner && Distance(corner, goal) < reach) {
        goal = corner;
        weight *= kCornerWeight;
      }
      auto& [sum, total] = sums[from];
      sum += weight * (goal - DrawingPoint{});
      total += weight;
    };
    for (const DrawingPoint corner : target.own_corners) add_pair(corner, true);
    for (const DrawingPoint sample : target.own_samples) add_pair(sample, false);
  }
  PagePairs pairs;
  for (const auto& [from, sum] : sums) {
    if (sum.second > 0.05)
      pairs.push_back({from, DrawingPoint{} + sum.first / sum.second, sum.second});
  }
  return pairs;
}

}  // namespace relocus::sketch
