#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/areas/search/node_search.h"
#include "core/base/numeric.h"

namespace relocus::areas {
namespace {

struct StoredNode {
  float eccentricity = 0;
  float perimeter = 0;
  std::uint32_t zone = 0;
};

/// How a node's attributes, which have no unit, differ between two maps. All are chosen.
constexpr struct {
  /// The deviations of a Gaussian, and its probability.
  struct Component {
    double perimeter, eccentricity, share;
  };
  /// A feature is either copied from edition to edition, or drawn anew.
  std::array<Component, 2> kernel{{{2e-5, 2e-5, 0.8}, {1.5e-3, 2e-2, 0.2}}};
  double reach = 3.5;  ///< In deviations, beyond which the kernel is taken as 0.
  /// Added to the overall density, since nodes that the database lacks can be anywhere.
  double density_floor = 0.01;
  /// Of Student's prior on the log ratio of the node counts: a quarter may be built between dates.
  double count_scale = 0.6;
} kNoise;

class SetLikelihood {
 public:
  SetLikelihood(const ZoneDatabase& database, const Progress& progress) : sizes_(database.size) {
    std::vector<std::vector<std::pair<int, StoredNode>>> nodes(database.size);
    database.ForEach(
        [&](std::size_t zone, const AreaGraph& graph) {
          for (const AreaNode& node : graph.nodes) {
            nodes[zone].emplace_back(
                node.label, StoredNode{node.eccentricity, node.perimeter, std::uint32_t(zone)});
          }
        },
        progress);
    for (std::size_t zone = 0; zone < nodes.size(); ++zone) {
      sizes_[zone] = static_cast<double>(nodes[zone].size());
      total_ += sizes_[zone];
      for (const auto& [label, node] : nodes[zone]) by_label_[label].push_back(node);
    }
    for (auto& list : by_label_) std::ranges::stable_sort(list, {}, &StoredNode::eccentricity);
  }

  std::vector<ZoneHit> Search(const ZoneQuery& query) const {
    std::vector<ZoneHit> hits(sizes_.size());
    for (std::size_t zone = 0; zone < hits.size(); ++zone) {
      const double change = std::log(static_cast<double>(query.graph.nodes.size()) / sizes_[zone]);
      hits[zone] = {zone, -3 * std::log1p(Square(change / kNoise.count_scale))};
    }
    std::vector<double> masses(sizes_.size());
    for (const AreaNode& node : query.graph.nodes) {
      std::vector<std::uint32_t> zones;
      double all = 0;
      ForEachNear(node, query.noise, [&](std::uint32_t zone, double density) {
        if (masses[zone] == 0) zones.push_back(zone);
        masses[zone] += density;
        all += density;
      });
      const double overall = all / total_ + kNoise.density_floor;
      for (const std::uint32_t zone : zones) {
        hits[zone].score += std::log1p(std::exchange(masses[zone], 0) / sizes_[zone] / overall);
      }
    }
    return BestHits(std::move(hits), query.count);
  }

 private:
  /// Calls `visit(zone, k(node, other))` for the other nodes of its label within reach.
  void ForEachNear(const AreaNode& node, double noise, const auto& visit) const {
    const std::vector<StoredNode>& list = by_label_[node.label];
    for (const auto& component : kNoise.kernel) {
      const double across = std::hypot(component.perimeter, noise);
      const double along = std::hypot(component.eccentricity, noise);
      const double peak = component.share / (2 * std::numbers::pi * across * along);
      auto other = std::ranges::lower_bound(list, node.eccentricity - kNoise.reach * along, {},
                                            &StoredNode::eccentricity);
      for (; other != list.end(); ++other) {
        const double y = (other->eccentricity - node.eccentricity) * (1 / along);
        if (y > kNoise.reach) break;
        const double x = (other->perimeter - node.perimeter) * (1 / across);
        if (x * x + y * y > Square(kNoise.reach)) continue;
        visit(other->zone, peak * std::exp(static_cast<float>(-(x * x + y * y) / 2)));
      }
    }
  }

  std::vector<double> sizes_;
  double total_ = 0;
  /// Each list is sorted by eccentricity.
  std::array<std::vector<StoredNode>, kNodeLabelCount> by_label_;
};

}  // namespace

ZoneSearch MakeLikelihoodSearch(const ZoneDatabase& database, const Progress& progress) {
  return std::bind_front(&SetLikelihood::Search,
                         std::make_shared<SetLikelihood>(database, progress));
}

}  // namespace relocus::areas
