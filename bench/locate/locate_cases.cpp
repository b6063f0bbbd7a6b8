// Prints simulated tracings with their true corners, one line of JSON each. run.py calls it.

#include <iostream>
#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/sim/practice_case.h"

namespace relocus {
namespace {

using nlohmann::json;

json GeometryOf(const Shape<DrawingSpace>& shape) {
  json paths = json::array();
  for (const Path<DrawingSpace>& path : shape.paths) {
    json& points = paths.emplace_back(json::array());
    for (const DrawingPoint point : path) points.push_back({point.x, point.y});
  }
  if (shape.kind == ShapeKind::kPoint) return {{"type", "Point"}, {"coordinates", paths[0][0]}};
  if (shape.kind == ShapeKind::kLine) return {{"type", "MultiLineString"}, {"coordinates", paths}};
  return {{"type", "Polygon"}, {"coordinates", json::array({paths[0]})}};
}

sim::Recipe RecipeFrom(const json& given) {
  const sim::Recipe usual;
  return {given.value("reach_m", usual.reach_m),
          given.value("outlines", 0),
          given.value("clicks", 0),
          given.value("lines", false),
          given.value("clusters", 1),
          given.value("parcels", false) ? FeatureClass::kParcel : FeatureClass::kBuilding,
          given.value("shake_m", usual.shake_m),
          given.value("tilt_degrees", usual.tilt_degrees),
          given.value("simulate_change", false)};
}

void PrintCases(const archive::Archive& maps, const sim::Recipe& recipe, int count, unsigned seed) {
  std::mt19937 random(seed);
  // The sources take turns; one that has nothing to offer loses its turn.
  for (std::size_t turn = 0, failures = 0; count > 0 && failures < maps.Sources().size(); ++turn) {
    const std::optional<sim::PracticeCase> drawn =
        sim::DrawCase(maps, turn % maps.Sources().size(), recipe, random);
    failures = drawn ? 0 : failures + 1;
    if (!drawn) continue;
    json line;
    for (const LonLat corner : drawn->corners) line["corners"].push_back({corner.x, corner.y});
    for (const Feature<DrawingSpace>& mark : drawn->drawing) {
      line["features"].push_back({{"type", "Feature"},
                                  {"properties", {{"type", ClassName(mark.feature_class)}}},
                                  {"geometry", GeometryOf(mark.shape)}});
    }
    std::cout << line << '\n';
    --count;
  }
}

}  // namespace
}  // namespace relocus

int main(int argc, char** argv) {
  if (argc != 5) {
    std::cerr << "usage: locate_cases ARCHIVE RECIPE_JSON COUNT SEED\n";
    return 2;
  }
  using namespace relocus;
  PrintCases(archive::Archive::Open(PathFromUtf8(argv[1])), RecipeFrom(json::parse(argv[2])),
             std::stoi(argv[3]), std::stoul(argv[4]));
}
