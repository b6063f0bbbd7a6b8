#include "core/areas/graph/feature_map.h"

#include <geos_c.h>

#include "core/areas/graph/area_graph.h"
#include "core/geo/geos.h"

namespace relocus::areas {
namespace {

using FeaturePointers = std::vector<const Feature<LonLatSpace>*>;

GeosGeometry EnvelopeOf(const Box<LonLatSpace>& box) {
  return ToGeos(MakeLine(Path<LonLatSpace>{box.min, box.max}));
}

void CollectFeature(void* feature, void* found) {
  static_cast<FeaturePointers*>(found)->push_back(static_cast<Feature<LonLatSpace>*>(feature));
}

}  // namespace

FeatureMap::FeatureMap(Scene<LonLatSpace> features)
    : features_(std::move(features)),
      tree_(GEOSSTRtree_create_r(GeosContext(), 10),
            [](GEOSSTRtree* tree) { GEOSSTRtree_destroy_r(GeosContext(), tree); }) {
  std::erase_if(features_, [](const Feature<LonLatSpace>& feature) {
    return feature.shape.IsEmpty() || !NodeClassOf(feature.feature_class);
  });
  for (Feature<LonLatSpace>& feature : features_) {
    GEOSSTRtree_insert_r(GeosContext(), tree_.get(), EnvelopeOf(Bounds(feature.shape)).get(),
                         &feature);
  }
  GEOSSTRtree_build_r(GeosContext(), tree_.get());
}

FeatureMap FeatureMap::Read(const io::FeatureStream& stream, const Progress& progress) {
  Scene<LonLatSpace> features;
  io::ReadReport report = stream(
      [&](Feature<LonLatSpace>&& feature) { features.push_back(std::move(feature)); }, progress);
  FeatureMap map(std::move(features));
  map.report_ = std::move(report);
  return map;
}

Scene<GroundSpace> FeatureMap::FeaturesIn(const LocalFrame& frame,
                                          const Box<GroundSpace>& box) const {
  // Longitudes run on past 180 degrees here, and what is past it is looked up a turn away.
  const double meridian = frame.Origin().x;
  Box<LonLatSpace> bounds;
  for (const GroundPoint corner : box.Grown(0.01 * Norm(box.Size())).Corners()) {
    const LonLat place = frame.ToLonLat(corner);
    bounds.Extend(LonLat{meridian + std::remainder(place.x - meridian, 360.0), place.y});
  }
  FeaturePointers found;
  for (const Vec2 turn : {Vec2{0, 0}, Vec2{360, 0}, Vec2{-360, 0}}) {
    const Box<LonLatSpace> turned{bounds.min + turn, bounds.max + turn};
    if (turned.min.x > 180 || turned.max.x < -180) continue;
    GEOSSTRtree_query_r(GeosContext(), tree_.get(), EnvelopeOf(turned).get(), CollectFeature,
                        &found);
  }
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());

  Scene<GroundSpace> scene;
  scene.reserve(found.size());
  for (const Feature<LonLatSpace>* feature : found) {
    scene.push_back(Transformed(*feature, [&](LonLat point) { return frame.ToGround(point); }));
  }
  return scene;
}

}  // namespace relocus::areas
