#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace relocus::areas {

struct ZoneHit {
  /// An index in the database.
  std::size_t zone = 0;
  /// The higher the better; its scale is the method's own.
  double score = 0;
};

/// The best `count` hits, best first; of equal ones, the earlier.
std::vector<ZoneHit> BestHits(std::vector<ZoneHit> hits, std::size_t count);

/// A query has one right area, so this is 1 over the rank of the first right hit, or else 0.
double AveragePrecision(std::span<const ZoneHit> hits,
                        const std::function<bool(std::size_t)>& is_right);

/// While it lives, Faiss keeps to the calling thread. Its own threads spin while they wait, so
/// ParallelFor shares the work out instead.
class SerialFaiss {
 public:
  SerialFaiss();
  ~SerialFaiss();
  SerialFaiss(const SerialFaiss&) = delete;
  SerialFaiss& operator=(const SerialFaiss&) = delete;

 private:
  int threads_before_;
};

/// Finds the vectors that have the greatest product with a query.
///
/// One bit for each dimension, above or below its mean, is compared first; that reads a
/// thirty-second of the memory. The few hundred nearest by those bits are then compared in full.
class EmbeddingIndex {
 public:
  /// Row by row.
  EmbeddingIndex(std::vector<float> vectors, int dimension);

  /// Scores are products. It may be called from several threads.
  std::vector<ZoneHit> Search(std::span<const float> query, std::size_t count) const;
  double Similarity(std::span<const float> query, std::size_t zone) const;

 private:
  struct Hashes;
  std::vector<float> vectors_;
  std::shared_ptr<const Hashes> hashes_;
};

}  // namespace relocus::areas
