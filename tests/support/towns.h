#pragma once

#include "core/base/text.h"
#include "core/io/vector/vector_writer.h"
#include "core/sim/sample.h"

namespace relocus::test {

/// A generated town, moved so many metres east. Every `gap`th feature is missing, if it is given.
inline Scene<LonLatSpace> PlacedTown(unsigned seed, double east = 0, std::size_t gap = 0) {
  const io::Projection projection(sim::SampleCrs());
  Scene<LonLatSpace> town;
  std::size_t count = 0;
  for (const Feature<MapSpace>& feature : sim::GenerateTown(seed)) {
    if (gap > 0 && ++count % gap == 0) continue;
    town.push_back(
        Transformed(feature, [&](MapPoint p) { return projection.ToLonLat(p + Vec2{east, 0}); }));
  }
  return town;
}

inline io::FeatureStream StreamOfScene(Scene<LonLatSpace> scene) {
  return [scene = std::move(scene)](const FeatureSink<LonLatSpace>& sink, const Progress&) {
    for (Feature<LonLatSpace> feature : scene) sink(std::move(feature));
    return io::ReadReport{.read = scene.size()};
  };
}

/// Writes a layer whose types are the names of the classes, and returns its path as UTF-8.
inline std::string WriteScene(const Scene<LonLatSpace>& scene, const std::filesystem::path& path) {
  io::OutputLayer layer{"features", io::Crs::Wgs84(), {{"type"}, {"name"}}};
  for (const Feature<LonLatSpace>& feature : scene) {
    layer.rows.push_back({Transformed(feature.shape, kRelabel<MapSpace>),
                          {std::string(ClassName(feature.feature_class)), feature.name}});
  }
  io::WriteVectors(path, {layer}, io::IfExists::kFail);
  return ToUtf8(path);
}

}  // namespace relocus::test
