#include "core/graph/area_graph.h"

#include <algorithm>
#include <tuple>

#include "core/error.h"
#include "core/geo/geos.h"

namespace relocus {
namespace {

/// The vertices of all lines, sorted; a junction is among them more than once.
Path<GroundSpace> LineVertices(const Scene<GroundSpace>& scene) {
  Path<GroundSpace> vertices;
  for (const Feature<GroundSpace>& feature : scene) {
    if (feature.shape.kind != ShapeKind::kLine) continue;
    for (const auto& path : feature.shape.paths) {
      std::ranges::unique_copy(path, std::back_inserter(vertices));
    }
  }
  std::ranges::sort(vertices);
  return vertices;
}

std::vector<Path<GroundSpace>> CutAtJunctions(const Shape<GroundSpace>& line,
                                              const Path<GroundSpace>& vertices) {
  std::vector<Path<GroundSpace>> stretches;
  for (const Path<GroundSpace>& path : line.paths) {
    auto start = path.begin();
    for (auto vertex = std::next(start); vertex < path.end(); ++vertex) {
      if (vertex + 1 == path.end() || std::ranges::equal_range(vertices, *vertex).size() > 1) {
        stretches.emplace_back(start, vertex + 1);
        start = vertex;
      }
    }
  }
  return stretches;
}

AreaNode MakeAreaNode(Feature<GroundSpace> feature, const GraphOptions& options) {
  const Shape<GroundSpace>& shape = feature.shape;
  const TurnedRectangle rectangle = SmallestRectangle(shape);
  const Box<GroundSpace> bounds = Bounds(shape);
  const Box<GroundSpace> inner = options.Window().Grown(-1e-6);
  AreaNode node{
      .label = static_cast<int>(*NodeClassOf(feature.feature_class)),
      .perimeter = static_cast<float>(Length(shape) / (4 * options.size)),
      .eccentricity = rectangle.length > 0 ? float(rectangle.width / rectangle.length) : 1,
      .centroid = Centroid(shape),
      .rectangle = rectangle,
      .area = Area(shape),
      .is_cut = !inner.Contains(bounds.min) || !inner.Contains(bounds.max)};
  node.feature = std::move(feature);
  return node;
}

}  // namespace

std::optional<FeatureClass> NodeClassOf(FeatureClass feature_class) {
  using enum FeatureClass;
  switch (feature_class) {
    case kTownHall:
    case kStation:
    case kSportsHall:
    case kSchool:
      return kPublicBuilding;
    case kTrack:
      return kRoad;
    case kWater:
      return kRiver;
    default:
      if (feature_class >= kRiver && feature_class <= kAirport) return feature_class;
      return std::nullopt;
  }
}

void GraphOptions::Check() const {
  if (!(size >= 10 && size <= 20000)) {
    throw Error("The size of a zone must be between 10 and 20000 metres, not {}.", size);
  }
}

AreaGraph BuildAreaGraph(Scene<GroundSpace> scene, const GraphOptions& options) {
  options.Check();
  for (Feature<GroundSpace>& feature : scene) {
    feature.shape = NodeClassOf(feature.feature_class) ? Clipped(feature.shape, options.Window())
                                                       : Shape<GroundSpace>{};
  }
  const Path<GroundSpace> vertices = LineVertices(scene);

  AreaGraph graph{.size = options.size};
  graph.nodes.reserve(scene.size());
  for (Feature<GroundSpace>& feature : scene) {
    if (feature.shape.kind != ShapeKind::kLine) {
      if (!feature.shape.IsEmpty())
        graph.nodes.push_back(MakeAreaNode(std::move(feature), options));
      continue;
    }
    for (Path<GroundSpace>& stretch : CutAtJunctions(feature.shape, vertices)) {
      feature.shape = MakeLine(std::move(stretch));
      if (Length(feature.shape) > 0) graph.nodes.push_back(MakeAreaNode(feature, options));
    }
  }
  std::ranges::sort(graph.nodes, {}, [](const AreaNode& node) {
    return std::tuple(node.centroid, node.label, node.perimeter);
  });

  Path<GroundSpace> centroids(graph.nodes.size());
  std::ranges::transform(graph.nodes, centroids.begin(), &AreaNode::centroid);
  for (const auto& [from, to] : NeighbourPairs(centroids, options.edge_rule)) {
    const double length = Distance(centroids[from], centroids[to]) / options.size;
    graph.edges.push_back({from, to, static_cast<float>(length)});
  }
  return graph;
}

}  // namespace relocus
