#pragma once

#include <span>
#include <vector>

namespace relocus::areas {

/// The last layer of the relation network: the sum of w (cos Fz, sin Fz) over a zone's codes z.
///
/// As a matrix product followed by Eigen's sine and cosine, it takes over half the time of
/// describing a zone. Here it is one loop, in the processor's widest vectors, that stores no phase.
class RandomFourierFeatures {
 public:
  /// `frequencies` is F, with a row of kRelationCodeWidth for each of the `phases`.
  RandomFourierFeatures(std::span<const float> frequencies, std::span<const float> phases);

  int Count() const { return count_; }

  /// Adds one code to `sum`, which has all the cosines and then all the sines.
  void Add(const float* code, float weight, std::span<float> sum) const;

 private:
  int count_;
  /// F column by column, and then the phases; all in turns.
  std::vector<float> columns_;
};

}  // namespace relocus::areas
