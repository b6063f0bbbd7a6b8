#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/areas/search/node_search.h"

namespace relocus::areas {
namespace {

struct StoredNode {
  float eccentricity = 0;
  float perimeter = 0;
  std::uint32_t zone = 0;
};

/// One way in which a node's attributes stray between two maps: a Gaussian, and its probability.
struct Straying {
  double perimeter = 0;
  double eccentricity = 0;
  double share = 0;
};

/// A feature is either copied from edition to edition, or drawn anew.
constexpr std::array<Straying, 2> kStrayings{{{2e-5, 2e-5, 0.8}, {1.5e-3, 2e-2, 0.2}}};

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
      hits[zone] = {zone, CountPrior(static_cast<double>(query.graph.nodes.size()), sizes_[zone])};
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
      // The constant is a smooth floor: nodes that the database lacks can be anywhere.
      const double overall = all / total_ + 0.01;
      for (const std::uint32_t zone : zones) {
        hits[zone].score += std::log1p(std::exchange(masses[zone], 0) / sizes_[zone] / overall);
      }
    }
    return BestHits(std::move(hits), query.count);
  }

 private:
  /// The tails are heavy, since a quarter may be built or mapped between two dates.
  static double CountPrior(double query_nodes, double zone_nodes) {
    const double change = std::log(query_nodes / zone_nodes) / 0.6;
    return -3 * std::log1p(change * change);
  }

  void ForEachNear(const AreaNode& node, double noise, const auto& visit) const {
    constexpr double kReach = 3.5;
    const std::vector<StoredNode>& list = by_label_[node.label];
    for (const Straying& straying : kStrayings) {
      const double across = std::hypot(straying.perimeter, noise);
      const double along = std::hypot(straying.eccentricity, noise);
      const double peak = straying.share / (2 * std::numbers::pi * across * along);
      auto other = std::ranges::lower_bound(list, node.eccentricity - kReach * along, {},
                                            &StoredNode::eccentricity);
      for (; other != list.end(); ++other) {
        const double y = (other->eccentricity - node.eccentricity) * (1 / along);
        if (y > kReach) break;
        const double x = (other->perimeter - node.perimeter) * (1 / across);
        if (x * x + y * y > kReach * kReach) continue;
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
