#include "core/archive/tree_quantizer.h"

#include <faiss/Clustering.h>
#include <faiss/IndexFlat.h>
#include <omp.h>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "core/base/numeric.h"
#include "core/base/parallel.h"
#include "core/base/vectorize.h"

namespace relocus::archive {
namespace {

constexpr int kMaxBeam = 16;
constexpr int kRankBits = 11;
static_assert(kMaxBeam * TreeQuantizer::kMaxBranches <= 1 << kRankBits);
constexpr std::int32_t kTaken = std::numeric_limits<std::int32_t>::max();

using Vector = std::array<float, kDescriptorSize>;

Vector Centred(const Descriptor& descriptor) {
  Vector vector;
  std::ranges::transform(descriptor, vector.begin(), [](float byte) { return byte - 128; });
  return vector;
}

/// The layer that gives |x - c|^2 - |x|^2 for each centroid c.
nn::DenseLayer DistanceLayer(std::span<const float> centroids) {
  std::vector<float> weights(centroids.size());
  std::vector<float> bias(centroids.size() / kDescriptorSize);
  for (std::size_t i = 0; i < centroids.size(); ++i) {
    weights[i] = -2 * centroids[i];
    bias[i / kDescriptorSize] += centroids[i] * centroids[i];
  }
  return {weights, bias};
}

/// Writes keys that sort as the distances do, and hold `first_rank + i` in their lowest bits.
RELOCUS_VECTORIZE void DistanceKeys(const nn::DenseLayer& layer, const float* vector,
                                    int first_rank, std::int32_t* keys) {
  std::array<float, TreeQuantizer::kMaxBranches> distances;
  layer.Apply(vector, distances.data());
  float own = 1;  // Keeps the sum above zero, whatever the rounding.
  for (int i = 0; i < kDescriptorSize; ++i) own += vector[i] * vector[i];
  const int count = layer.Outputs();
  for (int i = 0; i < count; ++i) {
    keys[i] =
        (std::bit_cast<std::int32_t>(distances[i] + own) & -(1 << kRankBits)) | (first_rank + i);
  }
}

/// Returns the rank of the least key, and strikes it out.
RELOCUS_VECTORIZE int TakeMin(std::int32_t* keys, int count) {
  std::int32_t least = kTaken;
  for (int i = 0; i < count; ++i) least = std::min(least, keys[i]);
  const int rank = std::min(count - 1, least & ((1 << kRankBits) - 1));
  keys[rank] = kTaken;
  return rank;
}

int NearestCentroid(const nn::DenseLayer& layer, const float* vector) {
  std::array<std::int32_t, TreeQuantizer::kMaxBranches> keys;
  DistanceKeys(layer, vector, 0, keys.data());
  return TakeMin(keys.data(), layer.Outputs());
}

void Cluster(const std::vector<float>& vectors, std::span<float> centroids) {
  if (vectors.size() <= centroids.size()) {
    std::ranges::fill(centroids, 1e4F);  // Out of every descriptor's reach.
    std::ranges::copy(vectors, centroids.begin());
    return;
  }
  omp_set_num_threads(1);  // For this thread, which is one of several.
  faiss::Clustering clustering(kDescriptorSize,
                               static_cast<int>(centroids.size() / kDescriptorSize));
  clustering.niter = 8;
  clustering.min_points_per_centroid = 1;
  faiss::IndexFlatL2 index(kDescriptorSize);
  clustering.train(std::ssize(vectors) / kDescriptorSize, vectors.data(), index);
  std::ranges::copy(clustering.centroids, centroids.begin());
}

}  // namespace

std::vector<float> TreeQuantizer::Train(std::span<const Descriptor> sample, int branches) {
  std::vector<float> vectors;
  for (const Descriptor& descriptor : sample) {
    for (const float value : Centred(descriptor)) vectors.push_back(value);
  }
  std::vector<float> centroids(CentroidValues(branches));
  const auto node = [&](std::size_t i) {
    return std::span(centroids).subspan(i * branches * kDescriptorSize, branches * kDescriptorSize);
  };
  Cluster(vectors, node(0));

  const nn::DenseLayer root = DistanceLayer(node(0));
  std::vector<std::vector<float>> by_branch(branches);
  for (auto vector = vectors.begin(); vector != vectors.end(); vector += kDescriptorSize) {
    std::vector<float>& branch = by_branch[NearestCentroid(root, &*vector)];
    branch.insert(branch.end(), vector, vector + kDescriptorSize);
  }
  ParallelFor(branches, [&](std::size_t i) { Cluster(by_branch[i], node(i + 1)); });
  return centroids;
}

TreeQuantizer::TreeQuantizer(std::span<const float> centroids, int branches) : branches_(branches) {
  const std::size_t size = branches * kDescriptorSize;
  for (int i = 0; i <= branches; ++i)
    nodes_.push_back(DistanceLayer(centroids.subspan(i * size, size)));
}

void TreeQuantizer::FindLists(const Descriptor& descriptor, std::span<int> lists) const {
  const Vector vector = Centred(descriptor);
  const int beam = std::min({branches_, kMaxBeam, 2 + static_cast<int>(lists.size()) / 3});
  std::array<std::int32_t, kMaxBranches> root_keys;
  std::array<std::int32_t, kMaxBeam * kMaxBranches> keys;
  std::array<int, kMaxBeam> followed{};
  DistanceKeys(nodes_[0], vector.data(), 0, root_keys.data());
  for (int i = 0; i < beam; ++i) {
    followed[i] = TakeMin(root_keys.data(), branches_);
    DistanceKeys(nodes_[followed[i] + 1], vector.data(), i * branches_, &keys[i * branches_]);
  }
  std::ranges::fill(lists, kNone);
  for (int i = 0; i < std::min<int>(std::ssize(lists), beam * branches_); ++i) {
    const int rank = TakeMin(keys.data(), beam * branches_);
    lists[i] = followed[rank / branches_] * branches_ + rank % branches_;
  }
}

}  // namespace relocus::archive
