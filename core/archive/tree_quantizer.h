#pragma once

#include <span>
#include <vector>

#include "core/landmarks/descriptor_model.h"
#include "core/nn/dense.h"

namespace relocus::archive {

using landmarks::Descriptor, landmarks::kDescriptorSize;

/// Sorts descriptors into lists by two levels of k-means, each with the same number of branches.
/// With b branches there are b^2 lists, and finding the nearest takes a few times b distances.
class TreeQuantizer {
 public:
  static constexpr int kMaxBranches = 128;

  /// The centroids of the first level, and then of each branch's lists.
  static std::vector<float> Train(std::span<const Descriptor> sample, int branches);
  static std::size_t CentroidValues(int branches) {
    return kDescriptorSize * branches * (branches + 1);
  }

  TreeQuantizer(std::span<const float> centroids, int branches);

  int ListCount() const { return branches_ * branches_; }

  /// Fills `lists` with about the nearest ones, nearest first, and then with kNone.
  void FindLists(const Descriptor& descriptor, std::span<int> lists) const;

 private:
  int branches_;
  std::vector<nn::DenseLayer> nodes_;  ///< The root, then its branches.
};

}  // namespace relocus::archive
