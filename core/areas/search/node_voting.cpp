#include <faiss/IndexIVF.h>
#include <faiss/index_factory.h>

#include <map>

#include "core/areas/search/node_search.h"
#include "core/geo/kd_tree.h"

namespace relocus::areas {
namespace {

/// The paper's.
constexpr std::size_t kVotesPerNode = 5;

/// What `describe` gives for all zones' graphs in one list, and the zone of each `width` of it.
template <class Describe>
auto Gather(const ZoneDatabase& database, Describe describe, std::size_t width,
            const Progress& progress) {
  using Items = std::invoke_result_t<Describe, AreaGraph>;
  std::vector<Items> by_zone(database.size);
  database.ForEach(
      [&](std::size_t zone, const AreaGraph& graph) { by_zone[zone] = describe(graph); }, progress);
  std::pair<Items, std::vector<faiss::idx_t>> all;
  for (faiss::idx_t zone = 0; zone < std::ssize(by_zone); ++zone) {
    std::ranges::copy(std::exchange(by_zone[zone], {}), std::back_inserter(all.first));
    all.second.resize(all.first.size() / width, zone);
  }
  return all;
}

/// `zones` has kVotesPerNode entries for each node, nearest first; -1 is no vote.
std::vector<ZoneHit> CountVotes(const std::vector<faiss::idx_t>& zones, std::size_t count) {
  std::map<std::size_t, double> votes;
  for (std::size_t i = 0; i < zones.size(); ++i) {
    if (zones[i] >= 0) votes[zones[i]] += 1 + 1e-3 / static_cast<double>(i % kVotesPerNode + 1);
  }
  std::vector<ZoneHit> hits;
  hits.reserve(votes.size());
  for (const auto& [zone, score] : votes) hits.push_back({zone, score});
  return BestHits(std::move(hits), count);
}

/// Labels lie further apart than any attributes do, as they would if one-hot encoded.
std::vector<std::array<float, 3>> AttributesOf(const AreaGraph& graph) {
  std::vector<std::array<float, 3>> points;
  points.reserve(graph.nodes.size());
  for (const AreaNode& node : graph.nodes)
    points.push_back({4 * static_cast<float>(node.label), node.perimeter, node.eccentricity});
  return points;
}

}  // namespace

ZoneSearch MakeVotingSearch(const ZoneDatabase& database, const Progress& progress) {
  auto [points, zone_of] = Gather(database, AttributesOf, 1, progress);
  const auto tree = std::make_shared<KdTree<float, 3>>(std::move(points));
  return [tree, zone_of = std::move(zone_of)](const ZoneQuery& query) {
    std::vector<faiss::idx_t> zones;
    for (const std::array<float, 3>& point : AttributesOf(query.graph)) {
      std::array<unsigned, kVotesPerNode> nearest{};
      std::array<float, kVotesPerNode> distances{};
      const std::size_t found = tree->Find(point, nearest, distances);
      for (std::size_t rank = 0; rank < kVotesPerNode; ++rank)
        zones.push_back(rank < found ? zone_of[nearest[rank]] : -1);
    }
    return CountVotes(zones, query.count);
  };
}

ZoneSearch MakeLocalSearch(const ZoneDatabase& database, const Progress& progress) {
  const int width = database.model->LocalWidth();
  const auto describe = [model = *database.model](const AreaGraph& graph) {
    return model.Describe(graph).local;
  };
  const auto [rows, zone_of] = Gather(database, describe, width, progress.Step(0, 0.7));
  const faiss::idx_t total = std::ssize(zone_of);
  const std::string recipe = std::format("IVF{},Flat", 1 + static_cast<int>(std::sqrt(total)));
  const std::shared_ptr<faiss::IndexIVF> index(
      dynamic_cast<faiss::IndexIVF*>(faiss::index_factory(width, recipe.c_str())));
  index->cp.niter = 4;
  index->cp.min_points_per_centroid = 1;
  index->cp.max_points_per_centroid = 32;
  index->nprobe = 4;
  const SerialFaiss serial;
  index->train(total, rows.data());
  constexpr faiss::idx_t kChunk = 1 << 14;
  for (faiss::idx_t first = 0; first < total; first += kChunk) {
    progress.Step(0.7, 1).Update(first, total);
    index->add_with_ids(std::min(kChunk, total - first), &rows[first * width], &zone_of[first]);
  }
  return [index, describe](const ZoneQuery& query) {
    const std::vector<float> own = describe(query.graph);
    const faiss::idx_t count = std::ssize(own) / index->d;
    std::vector<faiss::idx_t> zones(count * kVotesPerNode);
    std::vector<float> distances(zones.size());
    const SerialFaiss serial_search;
    index->search(count, own.data(), kVotesPerNode, distances.data(), zones.data());
    return CountVotes(zones, query.count);
  };
}

}  // namespace relocus::areas
