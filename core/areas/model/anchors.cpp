#include "core/areas/model/anchors.h"

#include <span>

#include "core/geo/blocks.h"
#include "core/geo/line_network.h"
#include "core/geo/moments.h"

namespace relocus::areas {
namespace {

// These were chosen, and the models were trained with them, so they cannot change alone.
constexpr double kNearOnArmM = 18;
constexpr double kFarOnArmM = 45;
/// A line goes straight on at a junction if the cosine of its turn is above this.
constexpr double kMinStraightCosine = 0.6;
constexpr int kMaxStreetsOfArm = 8;

Anchor AnchorOfOutlines(const AreaGraph& graph, std::span<const int> members, Anchor::Kind kind) {
  const AreaNode& first = graph.nodes[members[0]];
  Anchor anchor{kind, first.Class()};
  Shape<GroundSpace> joined{ShapeKind::kPolygon, {}};
  for (const int member : members) {
    const AreaNode& node = graph.nodes[member];
    anchor.is_cut |= node.is_cut;
    if (anchor.node_class == FeatureClass::kBuilding) anchor.node_class = node.Class();
    if (members.size() > 1)
      std::ranges::copy(node.feature.shape.paths, std::back_inserter(joined.paths));
  }
  const Shape<GroundSpace>& whole = members.size() > 1 ? joined : first.feature.shape;
  anchor.position = Centroid(whole);
  const Moments moments = MomentsAbout(whole, anchor.position);
  if (moments.area < 1e-3) return {kind, first.Class(), first.centroid};
  anchor.walls = WallHarmonic(whole, Square<double>);
  anchor.axis = moments.elongation;
  anchor.area = moments.area;
  anchor.length = std::sqrt(6 * moments.spread * (1 + Norm(anchor.axis)));
  anchor.width = std::sqrt(6 * moments.spread * std::max(0.0, 1 - Norm(anchor.axis)));
  anchor.parts = Count(members);
  anchor.is_at_border = !GraphOptions{graph.size}.Window().Covers(Bounds(whole));
  return anchor;
}

/// The point so far along an arm. The way goes straight on at junctions, since another map may lack
/// them, and stops short where it cannot.
GroundPoint PointAlong(const LineNetwork& network, Arm arm, double metres) {
  const auto first_segment = [&](Arm of) {
    const std::vector<Complexd>& points = network.streets[of.street].curve.Points();
    return of.end == 0 ? points[1] - points[0] : points.end()[-2] - points.back();
  };
  const auto straightness = [&](Arm next) {
    return -Cosine(first_segment(arm.Reversed()), first_segment(next));
  };
  for (int count = 1; count < kMaxStreetsOfArm && metres > network.Length(arm); ++count) {
    const Arm next = std::ranges::max(network.junctions[network.End(arm)].arms, {}, straightness);
    if (straightness(next) <= kMinStraightCosine) break;
    metres -= network.Length(arm);
    arm = next;
  }
  return ToPoint<GroundSpace>(network.At(arm, metres / network.Length(arm)));
}

void AppendJunctions(const AreaGraph& graph, std::vector<Anchor>& anchors) {
  // Each node is a type of its own, so that none is merged with another.
  std::vector<LineNetwork::Line> lines;
  for (int i = 0; i < Count(graph.nodes); ++i) {
    const AreaNode& node = graph.nodes[i];
    if (node.IsLine()) lines.push_back({i, i, Polyline(node.feature.shape.paths[0])});
  }
  const LineNetwork network(lines);
  const Box<GroundSpace> inner = GraphOptions{graph.size}.Window().Grown(-1e-3);
  const int first = Count(anchors);
  for (const auto& [at, arms] : network.junctions) {
    const GroundPoint position = ToPoint<GroundSpace>(at);
    if (arms.size() == 2 || !inner.Contains(position)) continue;
    Anchor junction{Anchor::Kind::kJunction, FeatureClass{kNodeLabelCount}, position};
    const double share = 1.0 / Count(arms);
    for (const Arm arm : arms) {
      const AreaNode& node = graph.nodes[network.streets[arm.street].stretches[0].feature];
      const Vec2 near = PointAlong(network, arm, kNearOnArmM) - position;
      junction.arms.push_back({near, PointAlong(network, arm, kFarOnArmM) - position});
      const Complexd twice = Square(Direction(ToComplexd(near)));
      junction.axis += share * twice;
      junction.walls += share * twice * twice;
      junction.node_class = std::min(junction.node_class, node.Class());
      if (node.feature.feature_class == FeatureClass::kTrack) junction.minor += share;
    }
    std::ranges::sort(junction.arms, {},
                      [](auto& arm) { return std::atan2(arm.near.y, arm.near.x); });
    anchors.push_back(std::move(junction));
  }
  std::ranges::sort(std::span(anchors).subspan(first), {}, &Anchor::position);
}

}  // namespace

std::vector<Anchor> FindAnchors(const AreaGraph& graph) {
  std::vector<Anchor> anchors;
  std::vector<const Feature<GroundSpace>*> features;
  for (const AreaNode& node : graph.nodes) {
    features.push_back(&node.feature);
    if (node.feature.shape.kind == ShapeKind::kPoint) {
      anchors.push_back({Anchor::Kind::kBlock, node.Class(), node.centroid});
    }
  }
  for (const std::vector<int>& block : TouchingBlocks(features)) {
    anchors.push_back(AnchorOfOutlines(graph, block, Anchor::Kind::kBlock));
    if (block.size() == 1) continue;
    for (const int& part : block) {
      anchors.push_back(AnchorOfOutlines(graph, {&part, 1}, Anchor::Kind::kPart));
    }
  }
  AppendJunctions(graph, anchors);
  return anchors;
}

}  // namespace relocus::areas
