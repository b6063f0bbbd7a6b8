#include "core/areas/graph/area_graph.h"

#include <algorithm>
#include <tuple>

#include "core/areas/graph/stretches.h"
#include "core/base/error.h"
#include "core/geo/geos.h"

namespace relocus::areas {
namespace {

bool IsWithin(const Box<GroundSpace>& bounds, const Box<GroundSpace>& box) {
  return box.Contains(bounds.min) && box.Contains(bounds.max);
}

bool Touches(const Shape<GroundSpace>& shape, const Box<GroundSpace>& box) {
  const auto is_inside = [&](GroundPoint point) { return box.Contains(point); };
  return std::ranges::any_of(shape.paths[0], is_inside) || !Clipped(shape, box).IsEmpty();
}

AreaNode MakeAreaNode(Feature<GroundSpace> feature, bool is_cut, const GraphOptions& options) {
  const Shape<GroundSpace>& shape = feature.shape;
  const TurnedRectangle rectangle = SmallestRectangle(shape);

  AreaNode node{
      .label = static_cast<int>(*NodeClassOf(feature.feature_class)),
      .perimeter = static_cast<float>(Length(shape) / (4 * options.size)),
      .eccentricity = rectangle.length > 0 ? float(rectangle.width / rectangle.length) : 1,
      .centroid = Centroid(shape),
      .rectangle = rectangle,
      .area = Area(shape),
      .is_cut = is_cut};
  node.feature = std::move(feature);
  return node;
}

std::vector<AreaNode> MakeAreaNodes(Scene<GroundSpace> scene, const GraphOptions& options) {
  const Box<GroundSpace> reach = options.Reach();
  std::vector<AreaNode> nodes;
  Scene<GroundSpace> lines;
  for (Feature<GroundSpace>& feature : scene) {
    Shape<GroundSpace>& shape = feature.shape;
    if (shape.IsEmpty() || !NodeClassOf(feature.feature_class)) continue;
    if (shape.kind == ShapeKind::kLine) {
      shape = Clipped(shape, reach);
      lines.push_back(std::move(feature));
    } else if (Touches(shape, options.Window())) {
      const bool is_vast = Norm(Bounds(shape).Size()) > 2 * options.size;
      if (is_vast) shape = Clipped(shape, reach);
      if (!shape.IsEmpty()) nodes.push_back(MakeAreaNode(std::move(feature), is_vast, options));
    }
  }
  for (Feature<GroundSpace>& stretch : StretchesOf(lines)) {
    if (!Touches(stretch.shape, options.Window())) continue;
    const bool is_cut = !IsWithin(Bounds(stretch.shape), reach.Grown(-1e-6));
    nodes.push_back(MakeAreaNode(std::move(stretch), is_cut, options));
  }
  return nodes;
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
  if (const bool fits = size >= 10 && size <= 20000; !fits) {
    throw Error("The size of a zone must be between 10 and 20000 metres, not {}.", size);
  }
}

AreaGraph BuildAreaGraph(Scene<GroundSpace> scene, const GraphOptions& options) {
  options.Check();
  AreaGraph graph{.nodes = MakeAreaNodes(std::move(scene), options), .size = options.size};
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

}  // namespace relocus::areas
