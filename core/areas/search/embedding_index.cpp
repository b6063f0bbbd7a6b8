#include "core/areas/search/embedding_index.h"

#include <faiss/IndexFlat.h>
#include <faiss/IndexLSH.h>
#include <faiss/utils/distances.h>
#include <omp.h>

#include <algorithm>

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

struct EmbeddingIndex::Indexes {
  explicit Indexes(int dimension) : bits(dimension, dimension, false, true), vectors(dimension) {}

  faiss::IndexLSH bits;
  faiss::IndexFlatIP vectors;
};

EmbeddingIndex::EmbeddingIndex(std::span<const float> vectors, std::size_t dimension)
    : indexes_(std::make_unique<Indexes>(static_cast<int>(dimension))) {
  const auto count = static_cast<faiss::idx_t>(vectors.size() / dimension);
  std::vector<float>& means = indexes_->bits.thresholds;
  means.resize(dimension);
  for (auto row = vectors.begin(); row != vectors.end(); row += std::ssize(means)) {
    std::transform(means.begin(), means.end(), row, means.begin(), std::plus());
  }
  for (float& mean : means) mean /= static_cast<float>(count);
  indexes_->bits.is_trained = true;
  const SerialFaiss serial;
  indexes_->bits.add(count, vectors.data());
  indexes_->vectors.add(count, vectors.data());
}

EmbeddingIndex::~EmbeddingIndex() = default;

std::vector<ZoneHit> EmbeddingIndex::Search(std::span<const float> query, std::size_t count) const {
  const auto total = static_cast<std::size_t>(indexes_->bits.ntotal);
  const std::size_t shortlist =
      std::min(total, 4 * count + std::max<std::size_t>(200, total / 100));
  if (shortlist == 0) return {};
  std::vector<float> distances(shortlist);
  std::vector<faiss::idx_t> zones(shortlist);
  const SerialFaiss serial;
  indexes_->bits.search(1, query.data(), std::ssize(zones), distances.data(), zones.data());
  std::vector<ZoneHit> hits;
  hits.reserve(shortlist);
  for (const std::size_t zone : zones) hits.push_back({zone, Similarity(query, zone)});
  return BestHits(std::move(hits), count);
}

double EmbeddingIndex::Similarity(std::span<const float> query, std::size_t zone) const {
  const float* row = indexes_->vectors.get_xb() + zone * query.size();
  return faiss::fvec_inner_product(query.data(), row, query.size());
}

}  // namespace relocus::areas
