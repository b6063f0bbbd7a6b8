#include "core/areas/model/anchors.h"

#include <map>
#include <span>

#include "core/geo/blocks.h"

namespace relocus::areas {
namespace {

// In metres, from the junction.
constexpr double kNearOnArm = 18;
constexpr double kFarOnArm = 45;

Harmonic Doubled(Vec2 way) {
  return Norm(way) > 0 ? Harmonic(way.x, way.y) * Harmonic(way.x, way.y) / Dot(way, way) : 0;
}

Anchor AnchorOfOutlines(const AreaGraph& graph, std::span<const int> members, Anchor::Kind kind) {
  const AreaNode& first = graph.nodes[members[0]];
  Anchor anchor{kind, first.Class(), first.centroid};
  anchor.parts = static_cast<int>(members.size());
  Vec2 moment;
  double spread = 0;  // The integral of x² + y²; `skew` is that of (x + iy)².
  Harmonic skew;
  double wall_weight = 1e-9;
  for (const int member : members) {
    const AreaNode& node = graph.nodes[member];
    anchor.is_cut |= node.is_cut;
    if (anchor.node_class == FeatureClass::kBuilding) anchor.node_class = node.Class();
    ForEachEdge(node.feature.shape, [&](GroundPoint from, GroundPoint to) {
      const Vec2 a = from - first.centroid;
      const Vec2 b = to - first.centroid;
      const Harmonic za(a.x, a.y);
      const Harmonic zb(b.x, b.y);
      const double area = Cross(a, b) / 2;
      anchor.is_at_border |= !GraphOptions{graph.size}.Window().Contains(from);
      anchor.area += area;
      moment += area / 3 * (a + b);
      spread += area / 6 * (Dot(a, a) + Dot(a, b) + Dot(b, b));
      skew += area / 6 * (za * za + za * zb + zb * zb);
      anchor.walls += Dot(b - a, b - a) * Doubled(b - a) * Doubled(b - a);
      wall_weight += Dot(b - a, b - a);
    });
  }
  if (anchor.area < 1e-3) return {kind, first.Class(), first.centroid};
  const Vec2 mean = moment / anchor.area;
  spread = std::max(1e-6, spread / anchor.area - Dot(mean, mean));
  skew = skew / anchor.area - Dot(mean, mean) * Doubled(mean);
  anchor.position = first.centroid + mean;
  anchor.walls /= wall_weight;
  anchor.axis = skew / spread;
  anchor.length = std::sqrt(6 * (spread + std::abs(skew)));
  anchor.width = std::sqrt(6 * std::max(0.0, spread - std::abs(skew)));
  return anchor;
}

/// The lines of a graph, by their ends.
class LineEnds {
 public:
  struct Departure {
    const AreaNode* node = nullptr;
    /// From the end onwards.
    Path<GroundSpace> path;
  };

  explicit LineEnds(const AreaGraph& graph) {
    for (const AreaNode& node : graph.nodes) {
      if (!node.IsLine()) continue;
      const Path<GroundSpace>& path = node.feature.shape.paths[0];
      ends_[path.front()].push_back({&node, path});
      ends_[path.back()].push_back({&node, {path.rbegin(), path.rend()}});
    }
  }

  const std::map<GroundPoint, std::vector<Departure>>& All() const { return ends_; }

  /// The way to the point so far along. It goes straight on at junctions, since another map may
  /// lack them, and stops short where the line ends.
  Vec2 WayAlong(const Departure& start, double metres) const {
    constexpr int kMostStretches = 8;
    const Departure* stretch = &start;
    GroundPoint reached = start.path[0];
    for (int count = 0; stretch != nullptr && count < kMostStretches; ++count) {
      for (const GroundPoint next : stretch->path) {
        const double step = Distance(reached, next);
        if (step > metres) return reached + metres / step * (next - reached) - start.path[0];
        metres -= step;
        reached = next;
      }
      stretch = StraightOn(reached, reached - stretch->path.end()[-2]);
    }
    return reached - start.path[0];
  }

 private:
  const Departure* StraightOn(GroundPoint end, Vec2 heading) const {
    const Departure* best = nullptr;
    double straightest = 0.6;
    for (const Departure& departure : ends_.at(end)) {
      const Vec2 way = departure.path[1] - end;
      const double cosine = Dot(heading, way) / (Norm(heading) * Norm(way) + 1e-9);
      if (cosine <= straightest) continue;
      straightest = cosine;
      best = &departure;
    }
    return best;
  }

  std::map<GroundPoint, std::vector<Departure>> ends_;
};

void AppendJunctions(const AreaGraph& graph, std::vector<Anchor>& anchors) {
  const LineEnds ends(graph);
  const Box<GroundSpace> inner = GraphOptions{graph.size}.Window().Grown(-1e-3);
  for (const auto& [position, departures] : ends.All()) {
    if (departures.size() == 2 || !inner.Contains(position)) continue;
    Anchor junction{Anchor::Kind::kJunction, departures[0].node->Class(), position};
    const double share = 1 / static_cast<double>(departures.size());
    for (const LineEnds::Departure& departure : departures) {
      const Vec2 near = ends.WayAlong(departure, kNearOnArm);
      junction.arms.push_back({near, ends.WayAlong(departure, kFarOnArm)});
      junction.axis += share * Doubled(near);
      junction.walls += share * Doubled(near) * Doubled(near);
      junction.node_class = std::min(junction.node_class, departure.node->Class());
      if (departure.node->feature.feature_class == FeatureClass::kTrack) junction.minor += share;
    }
    std::ranges::sort(junction.arms, {},
                      [](auto& arm) { return std::atan2(arm.near.y, arm.near.x); });
    anchors.push_back(std::move(junction));
  }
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
