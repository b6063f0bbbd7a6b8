#include "core/areas/graph/area_graph.h"

#include <algorithm>
#include <tuple>

#include "core/base/error.h"
#include "core/geo/geos.h"
#include "core/geo/line_network.h"

namespace relocus::areas {
namespace {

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
  std::vector<LineNetwork::Line> lines;
  for (int i = 0; i < Count(scene); ++i) {
    Feature<GroundSpace>& feature = scene[i];
    Shape<GroundSpace>& shape = feature.shape;
    if (shape.IsEmpty() || !NodeClassOf(feature.feature_class)) continue;
    if (shape.kind == ShapeKind::kLine) {
      for (const Path<GroundSpace>& path : Clipped(shape, reach).paths)
        lines.push_back({i, static_cast<int>(feature.feature_class), Polyline(path)});
    } else if (Touches(shape, options.Window())) {
      const bool is_vast = Norm(Bounds(shape).Size()) > 2 * options.size;
      if (is_vast) shape = Clipped(shape, reach);
      if (!shape.IsEmpty()) nodes.push_back(MakeAreaNode(std::move(feature), is_vast, options));
    }
  }
  for (const Street& street : LineNetwork(lines).streets) {
    Path<GroundSpace> path(street.curve.Points().size());
    std::ranges::transform(street.curve.Points(), path.begin(), ToPoint<GroundSpace>);
    Shape<GroundSpace> shape = MakeLine(std::move(path));
    if (!Touches(shape, options.Window())) continue;
    const bool is_cut = !reach.Grown(-1e-6).Covers(Bounds(shape));
    // A street that is merged from several features is named after the first.
    const auto& first = scene[std::ranges::min(street.stretches, {}, &Stretch::feature).feature];
    nodes.push_back(
        MakeAreaNode({first.id, first.name, first.type, first.feature_class, std::move(shape)},
                     is_cut, options));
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
