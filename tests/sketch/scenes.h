#pragma once

#include <random>
#include <set>

#include "core/sim/simulated_sketch.h"
#include "core/sketch/session.h"
#include "core/sketch/truth.h"

namespace relocus::test {

inline Feature<MapSpace> Line(const std::string& id, const Path<MapSpace>& path) {
  return {id, "", "road", FeatureClass::kRoad, MakeLine(path)};
}

inline Feature<MapSpace> Block(const std::string& id, MapPoint corner, Vec2 size,
                               FeatureClass feature_class = FeatureClass::kBuilding) {
  return {id, "", std::string(ClassName(feature_class)), feature_class,
          MakePolygon(Box<MapSpace>{corner, corner + size})};
}

inline sim::SimulatedCase CaseOf(const Scene<MapSpace>& drawn, const Scene<MapSpace>& map) {
  return {map, Transformed(drawn, kRelabel<DrawingSpace>)};
}

/// The ids of each sketched feature's counterparts, sorted: "a: m1 m2".
inline std::set<std::string> Solved(const sim::SimulatedCase& scene,
                                    const sketch::AlignOptions& options = {}) {
  const sketch::Alignment alignment = sketch::Session(scene.Sketch(), scene.Map()).Solve(options);
  std::set<std::string> lines;
  for (std::size_t i = 0; i < scene.sketch.size(); ++i) {
    std::set<std::string> ids;
    for (const int other : alignment.matches[i].map) ids.insert(scene.map[other].id);
    std::string line = scene.sketch[i].id + ':';
    for (const std::string& id : ids) line += ' ' + id;
    lines.insert(line);
  }
  return lines;
}

/// The same case in another order, at another heading and scale, with some lines drawn backwards.
inline sim::SimulatedCase Scrambled(sim::SimulatedCase scene, unsigned seed) {
  std::mt19937 random(seed);
  const Complexd turn = std::polar(0.01 + seed, 2.4 * seed);
  scene.sketch = Transformed(
      scene.sketch, [&](DrawingPoint point) { return ToPoint(turn * ToComplexd(point) - 77.0); });
  const auto scramble = [&](auto& features) {
    std::ranges::shuffle(features, random);
    for (auto& feature : features) {
      if (feature.shape.kind == ShapeKind::kLine && random() % 2 == 0)
        std::ranges::reverse(feature.shape.paths[0]);
    }
  };
  scramble(scene.sketch);
  scramble(scene.map);
  scene.truth.clear();
  return scene;
}

inline double RecallOf(const sim::SimulatedCase& scene, const sketch::Alignment& alignment) {
  return sketch::MeasureAccuracy(sketch::FirstPairs(alignment), scene.truth).Recall();
}

}  // namespace relocus::test
