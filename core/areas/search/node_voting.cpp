#include <faiss/IndexFlat.h>
#include <faiss/IndexIVFFlat.h>

#include <map>

#include "core/areas/search/node_search.h"
#include "core/geo/kd_tree.h"

namespace relocus::areas {
namespace {

constexpr std::size_t kVotesPerNode = 5;

/// Counts votes. A node's nearer neighbours weigh a trifle more, which settles ties.
class Ballot {
 public:
  void Add(std::size_t zone, std::size_t rank) {
    votes_[zone] += 1 + 1e-3 / static_cast<double>(rank + 1);
  }

  std::vector<ZoneHit> Winners(std::size_t count) const {
    std::vector<ZoneHit> hits;
    hits.reserve(votes_.size());
    for (const auto& [zone, votes] : votes_) hits.push_back({zone, votes});
    return BestHits(std::move(hits), count);
  }

 private:
  std::map<std::size_t, double> votes_;
};

/// Labels lie further apart than any attributes do, as they would if one-hot encoded.
using AttributePoint = std::array<float, 3>;

AttributePoint AttributesOf(const AreaNode& node) {
  return {4 * static_cast<float>(node.label), node.perimeter, node.eccentricity};
}

class AttributeVoting {
 public:
  AttributeVoting(std::vector<AttributePoint> points, std::vector<std::size_t> zones)
      : tree_(std::move(points)), zones_(std::move(zones)) {}

  std::vector<ZoneHit> Search(const ZoneQuery& query) const {
    Ballot ballot;
    for (const AreaNode& node : query.graph.nodes) {
      std::array<std::uint32_t, kVotesPerNode> nearest{};
      std::array<float, kVotesPerNode> distances{};
      const std::size_t found = tree_.Find(AttributesOf(node), nearest, distances);
      for (std::size_t rank = 0; rank < found; ++rank) ballot.Add(zones_[nearest[rank]], rank);
    }
    return ballot.Winners(query.count);
  }

 private:
  KdTree<float, 3> tree_;
  std::vector<std::size_t> zones_;  ///< Of each point.
};

class DescriptorVoting {
 public:
  /// Takes the local descriptors of each zone.
  DescriptorVoting(const ZoneModel& model, std::vector<std::vector<float>> descriptors,
                   const Progress& progress)
      : model_(model), cells_(model.LocalWidth()) {
    const std::size_t width = model.LocalWidth();
    std::vector<float> rows;
    std::vector<faiss::idx_t> zones;
    for (std::size_t zone = 0; zone < descriptors.size(); ++zone) {
      const std::vector<float> own = std::move(descriptors[zone]);
      rows.insert(rows.end(), own.begin(), own.end());
      zones.resize(rows.size() / width, static_cast<faiss::idx_t>(zone));
    }
    const SerialFaiss serial;
    index_.emplace(&cells_, width, 1 + static_cast<std::size_t>(std::sqrt(zones.size())));
    index_->cp.niter = 4;
    index_->cp.min_points_per_centroid = 1;
    index_->cp.max_points_per_centroid = 32;
    index_->nprobe = 4;
    index_->train(std::ssize(zones), rows.data());
    constexpr std::size_t kChunk = 1 << 14;
    for (std::size_t first = 0; first < zones.size(); first += kChunk) {
      progress.Update(static_cast<double>(first) / static_cast<double>(zones.size()));
      const auto count = static_cast<faiss::idx_t>(std::min(kChunk, zones.size() - first));
      index_->add_with_ids(count, &rows[first * width], &zones[first]);
    }
  }

  std::vector<ZoneHit> Search(const ZoneQuery& query) const {
    const std::vector<float> rows = model_.Describe(query.graph).local;
    const faiss::idx_t count = std::ssize(rows) / model_.LocalWidth();
    std::vector<faiss::idx_t> zones(count * kVotesPerNode);
    std::vector<float> distances(zones.size());
    const SerialFaiss serial;
    index_->search(count, rows.data(), kVotesPerNode, distances.data(), zones.data());
    Ballot ballot;
    for (std::size_t i = 0; i < zones.size(); ++i) {
      if (zones[i] >= 0) ballot.Add(zones[i], i % kVotesPerNode);
    }
    return ballot.Winners(query.count);
  }

 private:
  ZoneModel model_;
  faiss::IndexFlatL2 cells_;
  std::optional<faiss::IndexIVFFlat> index_;
};

}  // namespace

ZoneSearch MakeVotingSearch(const ZoneDatabase& database, const Progress& progress) {
  std::vector<std::vector<AttributePoint>> points(database.size);
  database.ForEach(
      [&](std::size_t zone, const AreaGraph& graph) {
        std::ranges::transform(graph.nodes, std::back_inserter(points[zone]), AttributesOf);
      },
      progress);
  std::vector<AttributePoint> all;
  std::vector<std::size_t> zones;
  for (std::size_t zone = 0; zone < points.size(); ++zone) {
    all.insert(all.end(), points[zone].begin(), points[zone].end());
    zones.resize(all.size(), zone);
  }
  return std::bind_front(&AttributeVoting::Search,
                         std::make_shared<AttributeVoting>(std::move(all), std::move(zones)));
}

ZoneSearch MakeLocalSearch(const ZoneDatabase& database, const Progress& progress) {
  std::vector<std::vector<float>> descriptors(database.size);
  database.ForEach(
      [&](std::size_t zone, const AreaGraph& graph) {
        descriptors[zone] = database.model->Describe(graph).local;
      },
      progress.Step(0, 0.7));
  return std::bind_front(&DescriptorVoting::Search,
                         std::make_shared<DescriptorVoting>(*database.model, std::move(descriptors),
                                                            progress.Step(0.7, 1)));
}

}  // namespace relocus::areas
