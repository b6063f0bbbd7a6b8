#include "core/sim/tracing_hand.h"

#include <numbers>

#include "core/geo/frame/wgs84.h"
#include "core/geo/geos.h"
#include "core/geo/rectangle.h"

namespace relocus::sim {
namespace {

double Uniform(double low, double high, std::mt19937& random) {
  return std::uniform_real_distribution(low, high)(random);
}

Vec2 Shake(double deviation, std::mt19937& random) {
  std::normal_distribution<double> normal;
  return deviation * Vec2{normal(random), normal(random)};
}

Shape<GroundSpace> OutlineByHand(const Shape<GroundSpace>& outline, double shake_m, double min_fill,
                                 std::mt19937& random) {
  TurnedRectangle box = SmallestRectangle(outline);
  const bool is_split = Uniform(0, 1, random) < 0.03;
  if (is_split) {
    const double cut = Uniform(0.2, 0.5, random) * box.length;
    box.centre = box.centre + cut / 2 * box.axis;
    box.length -= cut;
  }
  Shape<GroundSpace> simple = Simplified(outline, 1.5 * shake_m);
  if (is_split || simple.paths.empty() || outline.paths.size() > 1 ||
      Area(outline) > min_fill * box.length * box.width) {
    simple = box.ToShape();
  }
  Path<GroundSpace> ring(simple.paths[0].begin(), simple.paths[0].end() - 1);
  const Vec2 shift = Shake(0.7 * shake_m, random);
  for (GroundPoint& corner : ring) corner = corner + shift + Shake(shake_m, random);
  Shape<GroundSpace> traced = MakePolygon(std::move(ring));
  Repair(traced);
  return traced;
}

Shape<GroundSpace> LineByHand(const Shape<GroundSpace>& line, double shake_m,
                              std::mt19937& random) {
  Shape<GroundSpace> traced{ShapeKind::kLine, {}};
  for (const Path<GroundSpace>& path : Simplified(line, 2.5 * shake_m).paths) {
    traced.paths.emplace_back();
    for (std::size_t i = 0; i < path.size(); ++i) {
      traced.paths.back().push_back(path[i] + Shake(1.8 * shake_m, random));
      if (i > 0 && i + 1 < path.size() && Uniform(0, 1, random) < 0.15) {
        traced.paths.push_back({path[i] + Shake(1.8 * shake_m, random)});
      }
    }
  }
  return traced;
}

}  // namespace

Scene<GroundSpace> TraceByHand(Scene<GroundSpace> scene, double shake_m, std::mt19937& random) {
  const double min_fill = Uniform(0.6, 0.9, random);
  for (Feature<GroundSpace>& feature : scene) {
    if (feature.shape.IsEmpty()) continue;
    if (feature.shape.kind == ShapeKind::kPolygon)
      feature.shape = OutlineByHand(feature.shape, shake_m, min_fill, random);
    if (feature.shape.kind == ShapeKind::kLine)
      feature.shape = LineByHand(feature.shape, shake_m, random);
  }
  std::erase_if(scene, [](const Feature<GroundSpace>& feature) { return feature.shape.IsEmpty(); });
  return scene;
}

Shape<GroundSpace> ClickByHand(const Shape<GroundSpace>& outline, double shake_m,
                               std::mt19937& random) {
  return MakePoint(Centroid(outline) + Shake(shake_m + 0.04 * std::sqrt(Area(outline)), random));
}

fit::Transform<DrawingSpace, GroundSpace> RandomCamera(double reach_m, double tilt_degrees,
                                                       std::mt19937& random) {
  const double height = reach_m / std::tan(30 * kRadiansPerDegree);
  const double tilt = tilt_degrees * kRadiansPerDegree;
  const double azimuth = Uniform(0, 2 * std::numbers::pi, random);
  const Vec2 away{std::cos(azimuth), std::sin(azimuth)};
  // The ground is foreshortened along `away`, and recedes that way.
  const Vec2 first = std::cos(tilt) * away;
  const Vec2 second = LeftOf(away);
  const Vec2 depth = std::sin(tilt) / height * away;

  const double heading = Uniform(0, 2 * std::numbers::pi, random);
  const double scale = std::exp(Uniform(-1, 2, random));
  const Vec2 x = scale * (std::cos(heading) * first - std::sin(heading) * second);
  const Vec2 y = (Uniform(0, 1, random) < 0.1 ? -scale : scale) *
                 (std::sin(heading) * first + std::cos(heading) * second);
  return fit::Transform<DrawingSpace, GroundSpace>(
      fit::Matrix3{x.x, x.y, 0, y.x, y.y, 0, depth.x, depth.y, 1});
}

}  // namespace relocus::sim
