#include "core/sim/practice_case.h"

#include <algorithm>

#include "core/archive/segment.h"
#include "core/geo/geos.h"
#include "core/sim/change.h"
#include "core/sim/tracing_hand.h"

namespace relocus::sim {
namespace {

constexpr double kMinMarkedM2 = 35;
constexpr std::size_t kMinLines = 12;

/// Moves the `count` features nearest to a point from `pool` to the result.
Scene<GroundSpace> TakeNearest(Scene<GroundSpace>& pool, GroundPoint point, std::size_t count) {
  const auto end = pool.begin() + static_cast<std::ptrdiff_t>(std::min(count, pool.size()));
  std::ranges::partial_sort(pool, end, {}, [&](const Feature<GroundSpace>& feature) {
    return Distance(feature.shape.paths[0][0], point);
  });
  Scene<GroundSpace> taken(pool.begin(), end);
  pool.erase(pool.begin(), end);
  return taken;
}

/// The marks of a recipe, or none if the scene has too little for it.
std::optional<Scene<GroundSpace>> PickMarks(Scene<GroundSpace> scene, const Recipe& recipe,
                                            std::mt19937& random) {
  const Box<GroundSpace> box = Box<GroundSpace>{{}, {}}.Grown(recipe.reach_m);
  Scene<GroundSpace> marks;
  Scene<GroundSpace> pool;
  for (Feature<GroundSpace>& feature : scene) {
    if (HasRoof(feature.feature_class)) feature.feature_class = FeatureClass::kBuilding;
    if (feature.feature_class == recipe.outline_class && Area(feature.shape) > kMinMarkedM2) {
      if (box.Contains(Centroid(feature.shape))) pool.push_back(feature);
    } else if (recipe.lines && feature.shape.kind == ShapeKind::kLine &&
               landmarks::LineFamilyOf(feature.feature_class)
                       .value_or(landmarks::LineFamily::kTrack) != landmarks::LineFamily::kTrack) {
      feature.shape = Clipped(feature.shape, box);
      if (!feature.shape.IsEmpty()) marks.push_back(feature);
    }
  }
  const int wanted = recipe.outlines + recipe.clicks;
  if (std::ssize(pool) < wanted || (wanted == 0 && marks.size() < kMinLines)) return std::nullopt;

  std::uniform_real_distribution<double> anywhere(-recipe.reach_m, recipe.reach_m);
  for (int cluster = 0; cluster < recipe.clusters && wanted > 0; ++cluster) {
    GroundPoint middle;
    if (recipe.clusters > 1)
      middle = TakeNearest(pool, {anywhere(random), anywhere(random)}, 1).at(0).shape.paths[0][0];
    for (Feature<GroundSpace>& roof : TakeNearest(pool, middle, recipe.clicks / recipe.clusters)) {
      roof.shape = ClickByHand(roof.shape, recipe.shake_m, random);
      marks.push_back(roof);
    }
    // Within a cluster, about every other roof is traced.
    const std::size_t outlines = recipe.outlines / recipe.clusters;
    const Scene<GroundSpace> near =
        TakeNearest(pool, middle, recipe.clusters > 1 ? 2 * outlines : pool.size());
    std::ranges::sample(near, std::back_inserter(marks), static_cast<std::ptrdiff_t>(outlines),
                        random);
    if (pool.empty() && cluster + 1 < recipe.clusters) return std::nullopt;
  }
  return TraceByHand(std::move(marks), recipe.shake_m, random);
}

}  // namespace

std::optional<PracticeCase> DrawCase(const archive::Archive& maps, std::size_t source,
                                     const Recipe& recipe, std::mt19937& random) {
  const landmarks::Family family =
      recipe.outlines + recipe.clicks == 0            ? landmarks::Family::kJunction
      : recipe.outline_class == FeatureClass::kParcel ? landmarks::Family::kParcel
                                                      : landmarks::Family::kRoof;
  const std::span<const landmarks::Landmark> spots =
      maps.SegmentOf(source).Landmarks().landmarks[family].items;
  for (int attempt = 0; attempt < 100 && !spots.empty(); ++attempt) {
    const LocalFrame frame(ToLonLat(spots[random() % spots.size()].at));
    Scene<GroundSpace> scene =
        maps.FeaturesIn(source, frame, Box<GroundSpace>{{}, {}}.Grown(recipe.reach_m));
    if (recipe.simulate_change)
      scene = SimulateChange(std::move(scene), 2 * recipe.reach_m, random);
    const std::optional<Scene<GroundSpace>> marks = PickMarks(std::move(scene), recipe, random);
    if (!marks) continue;
    const fit::Transform<DrawingSpace, GroundSpace> drawing_from_ground =
        RandomCamera(recipe.reach_m, recipe.tilt_degrees, random);
    PracticeCase result{Transformed(*marks, drawing_from_ground)};
    std::ranges::transform(Bounds(result.drawing).Corners(), result.corners.begin(),
                           [&](DrawingPoint corner) {
                             return frame.ToLonLat(drawing_from_ground.Inverse(corner).value());
                           });
    return result;
  }
  return std::nullopt;
}

}  // namespace relocus::sim
