#pragma once

#include "core/archive/indexer.h"
#include "core/geo/frame/local_frame.h"
#include "tests/support/towns.h"

namespace relocus::test {

/// The generated town of that seed, in metres from its middle.
inline Scene<GroundSpace> TownOnGround(unsigned seed) {
  const Scene<MapSpace> town = sim::GenerateTown(seed);
  return Transformed(town, [middle = Bounds(town).Centre()](MapPoint point) {
    return GroundPoint{} + (point - middle);
  });
}

/// A source that lays the scene round a point of the Earth.
inline archive::IndexSource SourceAt(const std::string& name, LonLat origin,
                                     const Scene<GroundSpace>& scene) {
  const LocalFrame frame(origin);
  return {
      name, "",
      StreamOfScene(Transformed(scene, [&](GroundPoint point) { return frame.ToLonLat(point); }))};
}

}  // namespace relocus::test
