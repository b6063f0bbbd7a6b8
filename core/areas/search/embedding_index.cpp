#include "core/areas/search/embedding_index.h"

#include <faiss/IndexLSH.h>
#include <faiss/IndexPreTransform.h>
#include <faiss/utils/distances.h>
#include <omp.h>

#include <algorithm>
#include <cassert>

namespace relocus::areas {

std::vector<ZoneHit> BestHits(std::vector<ZoneHit> hits, std::size_t count) {
  const auto end = hits.begin() + static_cast<std::ptrdiff_t>(std::min(count, hits.size()));
  std::ranges::partial_sort(hits, end, {},
                            [](const ZoneHit& hit) { return std::pair(-hit.score, hit.zone); });
  hits.erase(end, hits.end());
  return hits;
}

double AveragePrecision(std::span<const ZoneHit> hits,
                        const std::function<bool(std::size_t)>& is_right) {
  const auto first = std::ranges::find_if(hits, is_right, &ZoneHit::zone);
  return first == hits.end() ? 0 : 1 / static_cast<double>(first - hits.begin() + 1);
}

SerialFaiss::SerialFaiss() : threads_before_(omp_get_max_threads()) { omp_set_num_threads(1); }

SerialFaiss::~SerialFaiss() { omp_set_num_threads(threads_before_); }

struct EmbeddingIndex::Hashes {
  explicit Hashes(int dimension) : centring(dimension), signs(dimension, dimension, false) {}

  faiss::CenteringTransform centring;
  faiss::IndexLSH signs;
  faiss::IndexPreTransform index{&centring, &signs};
};

EmbeddingIndex::EmbeddingIndex(std::vector<float> vectors, int dimension)
    : vectors_(std::move(vectors)) {
  const auto hashes = std::make_shared<Hashes>(dimension);
  const faiss::idx_t count = std::ssize(vectors_) / dimension;
  const SerialFaiss serial;
  if (count > 0) {
    hashes->index.train(count, vectors_.data());
    hashes->index.add(count, vectors_.data());
  }
  hashes_ = hashes;
}

std::vector<ZoneHit> EmbeddingIndex::Search(std::span<const float> query, std::size_t count) const {
  const auto total = static_cast<std::size_t>(hashes_->index.ntotal);
  const std::size_t shortlist =
      std::min(total, 4 * count + std::max<std::size_t>(200, total / 100));
  if (shortlist == 0) return {};
  std::vector<float> distances(shortlist);
  std::vector<faiss::idx_t> zones(shortlist);
  const SerialFaiss serial;
  hashes_->index.search(1, query.data(), std::ssize(zones), distances.data(), zones.data());
  std::vector<ZoneHit> hits;
  hits.reserve(shortlist);
  for (const std::size_t zone : zones) hits.push_back({zone, Similarity(query, zone)});
  return BestHits(std::move(hits), count);
}

double EmbeddingIndex::Similarity(std::span<const float> query, std::size_t zone) const {
  assert((zone + 1) * query.size() <= vectors_.size());
  return faiss::fvec_inner_product(query.data(), &vectors_[zone * query.size()], query.size());
}

}  // namespace relocus::areas
