#pragma once

#include <array>
#include <span>
#include <vector>

namespace relocus::nn {

/// The map y = bias + weights x, laid out for one small vector at a time.
class DenseLayer {
 public:
  /// The number of outputs is rounded up to a multiple of this.
  static constexpr int kLanes = 16;

  DenseLayer() = default;
  /// `weights` holds one row for each output.
  DenseLayer(std::span<const float> weights, std::span<const float> bias);

  int Inputs() const { return inputs_; }
  int Outputs() const { return outputs_; }
  int PaddedOutputs() const { return static_cast<int>(bias_.size()); }

  /// Reads Inputs() numbers and writes PaddedOutputs().
  void Apply(const float* input, float* output) const;

 private:
  struct alignas(kLanes * sizeof(float)) Lanes {
    std::array<float, kLanes> values{};
  };

  int inputs_ = 0;
  int outputs_ = 0;
  std::vector<Lanes> columns_;  ///< One padded column for each input.
  std::vector<float> bias_;
};

}  // namespace relocus::nn
