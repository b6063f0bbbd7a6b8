#include "core/sim/simulated_sketch.h"

#include "core/sim/sketching_hand.h"

namespace relocus::sim {
namespace {

Outline Blob(Complexd centre, Complexd radius, double flatness, PortableRandom& random) {
  constexpr int kVertices = 10;
  Outline outline;
  for (int i = 0; i < kVertices; ++i) {
    const Complexd round = std::polar(random.Uniform(0.85, 1.15), kFullTurn * i / kVertices);
    outline.push_back(centre + radius * Complexd(round.real(), flatness * round.imag()));
  }
  return outline;
}

struct RuralType {
  std::string type;
  int drawn = 0;
  int surveyed = 0;
  double radius = 0;  ///< In metres; 0 for a line.
};

std::vector<RuralType> TypesOf(RuralScene scene) {
  if (scene == RuralScene::kSixAgainstSeven) {
    return {{"river", 1, 1},
            {"road", 1, 1},
            {"mountain", 2, 2, 160},
            {"marsh", 1, 2, 110},
            {"olopololi", 1, 1, 90}};
  }
  if (scene == RuralScene::kThirteenAgainstFifteen) {
    return {{"river", 1, 1},      {"road", 1, 1},     {"mountain", 2, 2, 160},
            {"marsh", 2, 2, 110}, {"boma", 1, 1, 40}, {"olopololi", 1, 1, 90},
            {"house", 5, 7, 20}};
  }
  return {{"river", 1, 1},     {"road", 2, 2},       {"mountain", 3, 3, 130},
          {"marsh", 1, 3, 90}, {"school", 1, 1, 25}, {"olopololi", 5, 48, 45},
          {"boma", 3, 48, 20}};
}

/// The land of a rural scene is a disc of this radius.
constexpr double kRanchRadius = 1000;

void AddRuralLine(SimulatedCase& scene, const RuralType& kind, const HandDistortion& hand,
                  PortableRandom& random) {
  constexpr int kVertices = 25;
  const Complexd heading = random.Heading();
  const double offset = random.Uniform(-0.5, 0.5);
  const double phase = random.Uniform(0, kFullTurn);
  const double waves = random.Uniform(1, 5);
  Outline line;
  for (int i = 0; i < kVertices; ++i) {
    const double along = 2.0 * i / (kVertices - 1) - 1;
    line.push_back(kRanchRadius * heading *
                   Complexd(along, offset + 0.12 * std::sin(waves * along + phase)));
  }
  const int feature = AddToMap(scene, kind.type, ShapeKind::kLine, line);
  Outline drawn;
  const int first = static_cast<int>(random.Uniform(0, 5));
  const int last = kVertices - static_cast<int>(random.Uniform(0, 5));
  for (int i = first; i < last; i += 2) drawn.push_back(line[i] + random.Normal(12));
  Draw(scene, hand, scene.map[feature], feature, drawn);
}

void AddRuralArea(SimulatedCase& scene, const RuralType& kind, bool is_drawn,
                  const HandDistortion& hand, PortableRandom& random) {
  const Complexd heading = random.Heading();
  const Complexd radius = kind.radius * random.Uniform(0.7, 1.3) * heading;
  Complexd centre;
  const auto is_in_the_way = [&](const Feature<MapSpace>& other) {
    const MapPoint at = ToPoint<MapSpace>(centre);
    return Encloses(other.shape, at) || DistanceToOutline(other.shape, at) < 1.3 * Norm(radius);
  };
  do {
    const double distance = kRanchRadius * std::sqrt(random.Uniform(0, 1));
    centre = distance * random.Heading();
  } while (std::ranges::any_of(scene.map, is_in_the_way));
  const double flatness = random.Uniform(0.5, 1);
  const int feature =
      AddToMap(scene, kind.type, ShapeKind::kPolygon, Blob(centre, radius, flatness, random));
  if (!is_drawn) return;
  const Complexd drawn_radius = radius * std::exp(0.2 + random.Normal(0.25));
  const Complexd drawn_centre = centre + random.Normal(20);
  Draw(scene, hand, scene.map[feature], feature,
       Blob(drawn_centre, drawn_radius, std::sqrt(flatness), random));
}

using Quadrilateral = std::array<Complexd, 4>;

/// Cuts across the longer sides, again and again.
void Subdivide(SimulatedCase& scene, Quadrilateral plot, PortableRandom& random) {
  if (Cross(plot[2] - plot[0], plot[3] - plot[1]) / 2 < random.Uniform(1200, 6500)) {
    AddToMap(scene, "parcel", ShapeKind::kPolygon, {plot.begin(), plot.end()});
    return;
  }
  if (Norm(plot[1] - plot[0]) < random.Uniform(0.6, 1.4) * Norm(plot[2] - plot[1])) {
    std::ranges::rotate(plot, plot.begin() + 1);
  }
  const double share = random.Uniform(0.3, 0.7);
  const Complexd near = plot[0] + share * (plot[1] - plot[0]);
  const Complexd far = plot[3] + (share + random.Uniform(-0.08, 0.08)) * (plot[2] - plot[3]);
  Subdivide(scene, {plot[0], near, far, plot[3]}, random);
  Subdivide(scene, {near, plot[1], plot[2], far}, random);
}

constexpr double kBlockWidth = 140;

void SurveyVillage(SimulatedCase& scene, int blocks, PortableRandom& random) {
  std::vector<Outline> corners(blocks + 1);
  for (int x = 0; x <= blocks; ++x) {
    for (int y = 0; y <= blocks; ++y)
      corners[x].push_back(kBlockWidth * Complexd(x, y) + random.Normal(16));
  }
  for (int x = 0; x <= blocks; ++x) {
    for (int y = 0; y <= blocks; ++y) {
      if (x < blocks) AddToMap(scene, "road", ShapeKind::kLine, {corners[x][y], corners[x + 1][y]});
      if (y < blocks) AddToMap(scene, "road", ShapeKind::kLine, {corners[x][y], corners[x][y + 1]});
      if (x == blocks || y == blocks) continue;
      Quadrilateral plot = {corners[x][y], corners[x + 1][y], corners[x + 1][y + 1],
                            corners[x][y + 1]};
      const Complexd middle = (plot[0] + plot[1] + plot[2] + plot[3]) / 4.0;
      for (Complexd& corner : plot) corner += 0.07 * (middle - corner);
      Subdivide(scene, plot, random);
    }
  }
}

/// The same outline with a vertex wherever one of `others` has a corner on it.
Outline Noded(const Outline& outline, const Outline& others) {
  Outline noded;
  for (std::size_t i = 1; i < outline.size(); ++i) {
    const Complexd from = outline[i - 1];
    const Complexd along = outline[i] - from;
    Outline stops = {from};
    for (const Complexd corner : others) {
      const Complexd offset = (corner - from) / along;
      const bool is_on = std::abs(offset.imag()) < 1e-9 && std::abs(offset.real() - 0.5) < 0.4999;
      if (is_on && std::ranges::count(stops, corner) == 0) stops.push_back(corner);
    }
    std::ranges::sort(stops, {}, [&](Complexd stop) { return std::norm(stop - from); });
    noded.insert(noded.end(), stops.begin(), stops.end());
  }
  noded.push_back(outline.back());
  return noded;
}

/// Halves long edges, so that they follow the hand's bend; both owners of a border get the same.
Outline Dense(Outline outline) {
  constexpr double kLongestEdge = 40;
  for (std::size_t i = 1; i < outline.size(); ++i) {
    while (Norm(outline[i] - outline[i - 1]) > kLongestEdge) {
      outline.insert(outline.begin() + i, (outline[i] + outline[i - 1]) / 2.0);
    }
  }
  return outline;
}

template <class Space>
io::OutputLayer SampleLayer(const std::string& name, const Scene<Space>& scene, ShapeKind kind,
                            const io::Crs& crs) {
  io::OutputLayer layer{name, crs, {{"id"}, {"type"}}, {}};
  for (const Feature<Space>& feature : scene) {
    if (feature.shape.kind != kind) continue;
    layer.rows.push_back(
        {Transformed(feature.shape, kRelabel<MapSpace>), {feature.id, feature.type}});
  }
  return layer;
}

}  // namespace

sketch::SketchData SimulatedCase::Sketch() const {
  sketch::InputLayer layer{"sketch", {Transformed(sketch, kRelabel<MapSpace>)}};
  layer.data.Declare(io::Coordinates::kDrawing);
  return sketch::SketchOf({std::move(layer)});
}

sketch::MapData SimulatedCase::Map() const { return {map}; }

SimulatedCase SimulateRuralScene(RuralScene scene, std::uint64_t seed) {
  SimulatedCase result;
  PortableRandom random(seed);
  const HandDistortion hand(0, kRanchRadius, random);
  for (const RuralType& kind : TypesOf(scene)) {
    for (int i = 0; i < kind.surveyed; ++i) {
      if (kind.radius == 0) {
        AddRuralLine(result, kind, hand, random);
      } else {
        AddRuralArea(result, kind, i < kind.drawn, hand, random);
      }
    }
  }
  return result;
}

SimulatedCase SimulateVillage(int blocks, std::uint64_t seed) {
  constexpr int kDrawnParcels = 20;
  SimulatedCase scene;
  PortableRandom random(seed);
  SurveyVillage(scene, blocks, random);
  const Complexd centre =
      kBlockWidth * Complexd{random.Uniform(1, blocks - 1), random.Uniform(1, blocks - 1)};
  const auto distance = [&](int feature) {
    return Norm(ToComplexd(Centroid(scene.map[feature].shape)) - centre);
  };
  std::vector<int> parcels;
  std::vector<int> roads;
  for (int i = 0; i < Count(scene.map); ++i)
    (scene.map[i].type == "road" ? roads : parcels).push_back(i);
  std::ranges::sort(parcels, {}, distance);
  parcels.resize(std::min(kDrawnParcels, Count(parcels)));
  const double radius = distance(parcels.back());
  std::erase_if(roads, [&](int road) { return distance(road) > 0.8 * radius; });

  Outline corners;
  for (const int parcel : parcels)
    std::ranges::copy(OutlineOf(scene.map[parcel]), std::back_inserter(corners));
  const HandDistortion hand(centre, 1.2 * radius, random);
  for (const int parcel : parcels) {
    Draw(scene, hand, scene.map[parcel], parcel,
         Dense(Noded(OutlineOf(scene.map[parcel]), corners)));
  }
  for (const int road : roads)
    Draw(scene, hand, scene.map[road], road, Dense(OutlineOf(scene.map[road])));
  const Outline yard = OutlineOf(scene.map[parcels[3]]);
  const Outline well = {0.75 * yard[0] + 0.25 * yard[2]};
  Draw(scene, hand, MakeFeature<MapSpace>("", "well", ShapeKind::kPoint, well), kNone, well);
  const Outline plot = OutlineOf(scene.map[parcels[1]]);
  const Outline claim = {0.75 * plot[0] + 0.25 * plot[1], 0.25 * plot[2] + 0.75 * plot[3]};
  Draw(scene, hand, MakeFeature<MapSpace>("", "boundary", ShapeKind::kLine, claim), kNone,
       Dense(claim));
  return scene;
}

std::array<std::filesystem::path, 2> WriteAlignSample(const std::filesystem::path& folder) {
  const std::array paths = {folder / "village_sketch.gpkg", folder / "village_map.gpkg"};
  std::filesystem::create_directories(folder);
  const SimulatedCase village = SimulateVillage(6, 3);
  if (!std::filesystem::exists(paths[0])) {
    io::WriteVectors(paths[0],
                     {SampleLayer("sketched_plots", village.sketch, ShapeKind::kPolygon, {}),
                      SampleLayer("sketched_lines", village.sketch, ShapeKind::kLine, {}),
                      SampleLayer("sketched_points", village.sketch, ShapeKind::kPoint, {})},
                     io::IfExists::kFail);
  }
  if (!std::filesystem::exists(paths[1])) {
    // Anywhere would do; this is open savanna in the south of Kenya.
    const io::Crs crs("EPSG:32737");
    const auto map =
        Transformed(village.map, [](MapPoint point) { return point + Vec2{262'000, 9'741'000}; });
    io::WriteVectors(paths[1],
                     {SampleLayer("parcels", map, ShapeKind::kPolygon, crs),
                      SampleLayer("roads", map, ShapeKind::kLine, crs)},
                     io::IfExists::kFail);
  }
  return paths;
}

}  // namespace relocus::sim
