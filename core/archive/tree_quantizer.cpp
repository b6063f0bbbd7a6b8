#include "core/archive/tree_quantizer.h"

#include <faiss/Clustering.h>
#include <faiss/IndexFlat.h>
#include <omp.h>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "core/base/parallel.h"
#include "core/base/vectorize.h"

namespace relocus::archive {
namespace {

constexpr int kMaxBeam = 16;
constexpr int kRankBits = 11;
static_assert(kMaxBeam * TreeQuantizer::kMaxBranches <= 1 << kRankBits);
constexpr std::int32_t kTaken = std::numeric_limits<std::int32_t>::max();

using Vector = std::array<float, landmarks::kDescriptorSize>;

Vector Centred(const landmarks::Descriptor& descriptor) {
  Vector vector;
  std::ranges::transform(descriptor, vector.begin(), [](float byte) { return byte - 128; });
  return vector;
}

/// The layer that gives |x - c|^2 - |x|^2 for each centroid c.
nn::DenseLayer DistanceLayer(std::span<const float> centroids) {
  std::vector<float> weights(centroids.size());
  std::vector<float> bias(centroids.size() / landmarks::kDescriptorSize);
  for (std::size_t i = 0; i < centroids.size(); ++i) {
    weights[i] = -2 * centroids[i];
    bias[i / landmarks::kDescriptorSize] += centroids[i] * centroids[i];
  }
  return {weights, bias};
}

/// Writes keys that sort as the distances do, and hold `first_rank + i` in their lowest bits.
RELOCUS_VECTORIZE void DistanceKeys(const nn::DenseLayer& layer, const float* vector,
                                    int first_rank, std::int32_t* keys) {
  std::array<float, TreeQuantizer::kMaxBranches> distances;
  layer.Apply(vector, distances.data());
  float own = 1;  // Keeps the sum above zero, whatever the rounding.
  for (int i = 0; i < landmarks::kDescriptorSize; ++i) own += vector[i] * vector[i];
  const int count = layer.Outputs();
  for (int i = 0; i < count; ++i) {
    keys[i] =
        (std::bit_cast<std::int32_t>(distances[i] + own) & -(1 << kRankBits)) | (first_rank + i);
  }
}

/// Returns the rank of the least key, and strikes it out.
RELOCUS_VECTORIZE int TakeLeast(std::int32_t* keys, int count) {
  std::int32_t least = kTaken;
  for (int i = 0; i < count; ++i) least = std::min(least, keys[i]);
  const int rank = std::min(count - 1, least & ((1 << kRankBits) - 1));
  keys[rank] = kTaken;
  return rank;
}

int NearestCentroid(const nn::DenseLayer& layer, const float* vector) {
  std::array<std::int32_t, TreeQuantizer::kMaxBranches> keys;
  DistanceKeys(layer, vector, 0, keys.data());
  return TakeLeast(keys.data(), layer.Outputs());
}

/// What Faiss's k-means assigns with. For so few dimensions this is much quicker than BLAS.
struct NearestCentroidIndex : faiss::IndexFlatL2 {
  NearestCentroidIndex() : faiss::IndexFlatL2(landmarks::kDescriptorSize) {}

  void search(faiss::idx_t n, const float* x, faiss::idx_t /*k*/, float* distances,
              faiss::idx_t* labels, const faiss::SearchParameters* /*params*/) const override {
    const nn::DenseLayer layer = DistanceLayer({get_xb(), static_cast<std::size_t>(ntotal * d)});
    for (faiss::idx_t i = 0; i < n; ++i) labels[i] = NearestCentroid(layer, x + i * d);
    std::fill_n(distances, n, 0.0F);
  }
};

void Cluster(const std::vector<float>& vectors, std::span<float> centroids) {
  if (vectors.size() <= centroids.size()) {
    std::ranges::fill(centroids, 1e4F);  // Out of every descriptor's reach.
    std::ranges::copy(vectors, centroids.begin());
    return;
  }
  omp_set_num_threads(1);  // For this thread, which is one of several.
  faiss::Clustering clustering(landmarks::kDescriptorSize,
                               static_cast<int>(centroids.size() / landmarks::kDescriptorSize));
  clustering.niter = 8;
  clustering.min_points_per_centroid = 1;
  NearestCentroidIndex index;
  clustering.train(std::ssize(vectors) / landmarks::kDescriptorSize, vectors.data(), index);
  std::ranges::copy(clustering.centroids, centroids.begin());
}

}  // namespace

std::vector<float> TreeQuantizer::Train(std::span<const landmarks::Descriptor> sample,
                                        int branches) {
  std::vector<float> vectors;
  for (const landmarks::Descriptor& descriptor : sample) {
    for (const float value : Centred(descriptor)) vectors.push_back(value);
  }
  std::vector<float> centroids(CentroidValues(branches));
  const auto node = [&](std::size_t i) {
    return std::span(centroids).subspan(i * branches * landmarks::kDescriptorSize,
                                        branches * landmarks::kDescriptorSize);
  };
  Cluster(vectors, node(0));

  const nn::DenseLayer root = DistanceLayer(node(0));
  std::vector<std::vector<float>> by_branch(branches);
  for (auto vector = vectors.begin(); vector != vectors.end();
       vector += landmarks::kDescriptorSize) {
    std::vector<float>& branch = by_branch[NearestCentroid(root, &*vector)];
    branch.insert(branch.end(), vector, vector + landmarks::kDescriptorSize);
  }
  ParallelFor(branches, [&](std::size_t i) { Cluster(by_branch[i], node(i + 1)); });
  return centroids;
}

TreeQuantizer::TreeQuantizer(std::span<const float> centroids, int branches) : branches_(branches) {
  const std::size_t size = branches * landmarks::kDescriptorSize;
  for (int i = 0; i <= branches; ++i)
    nodes_.push_back(DistanceLayer(centroids.subspan(i * size, size)));
}

void TreeQuantizer::FindLists(const landmarks::Descriptor& descriptor,
                              std::span<std::int64_t> lists) const {
  const Vector vector = Centred(descriptor);
  const int beam = std::min({branches_, kMaxBeam, 2 + static_cast<int>(lists.size()) / 3});
  std::array<std::int32_t, kMaxBranches> root_keys;
  std::array<std::int32_t, kMaxBeam * kMaxBranches> keys;
  std::array<int, kMaxBeam> followed{};
  DistanceKeys(nodes_[0], vector.data(), 0, root_keys.data());
  for (int i = 0; i < beam; ++i) {
    followed[i] = TakeLeast(root_keys.data(), branches_);
    DistanceKeys(nodes_[followed[i] + 1], vector.data(), i * branches_, &keys[i * branches_]);
  }
  std::ranges::fill(lists, -1);
  for (int i = 0; i < std::min<int>(std::ssize(lists), beam * branches_); ++i) {
    const int rank = TakeLeast(keys.data(), beam * branches_);
    lists[i] = followed[rank / branches_] * branches_ + rank % branches_;
  }
}

}  // namespace relocus::archive
