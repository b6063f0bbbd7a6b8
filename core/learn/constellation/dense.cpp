#include "core/learn/constellation/dense.h"

#include <algorithm>
#include <array>

#include "core/vectorize.h"

namespace relocus {
namespace {

/// The sums of `kWidth` outputs stay in registers while the inputs go by.
template <int kWidth>
[[gnu::always_inline]] inline void MultiplyBlock(const float* columns, int stride,
                                                 const float* bias, const float* input, int inputs,
                                                 float* output) {
  std::array<float, kWidth> sums;
  std::copy_n(bias, kWidth, sums.begin());
  for (int i = 0; i < inputs; ++i, columns += stride) {
    const float value = input[i];
#pragma omp simd
    for (int k = 0; k < kWidth; ++k) sums[k] += value * columns[k];
  }
  std::ranges::copy(sums, output);
}

RELOCUS_VECTORIZE void Multiply(const float* columns, const float* bias, int outputs,
                                const float* input, int inputs, float* output) {
  constexpr int kWide = 4 * DenseLayer::kLanes;
  int k = 0;
  for (; k + kWide <= outputs; k += kWide) {
    MultiplyBlock<kWide>(columns + k, outputs, bias + k, input, inputs, output + k);
  }
  for (; k < outputs; k += DenseLayer::kLanes) {
    MultiplyBlock<DenseLayer::kLanes>(columns + k, outputs, bias + k, input, inputs, output + k);
  }
}

}  // namespace

DenseLayer::DenseLayer(std::span<const float> weights, std::span<const float> bias)
    : inputs_(static_cast<int>(weights.size() / bias.size())),
      outputs_(static_cast<int>(bias.size())),
      bias_(bias.begin(), bias.end()) {
  bias_.resize((bias.size() + kLanes - 1) / kLanes * kLanes);
  columns_.resize(inputs_ * bias_.size());
  for (int k = 0; k < outputs_; ++k) {
    for (int i = 0; i < inputs_; ++i) columns_[i * bias_.size() + k] = weights[k * inputs_ + i];
  }
}

void DenseLayer::Apply(const float* input, float* output) const {
  Multiply(columns_.data(), bias_.data(), PaddedOutputs(), input, inputs_, output);
}

}  // namespace relocus
