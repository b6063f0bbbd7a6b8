#include "core/nn/dense.h"

#include <cassert>
#include <cstring>

#include "core/base/vectorize.h"

namespace relocus::nn {
namespace {

// Left to itself, the compiler vectorises along the inputs, which is ten times slower.
#ifdef __GNUC__
using Octet = float __attribute__((vector_size(32)));
#else
using Octet = float;
#endif
constexpr int kOctetSize = sizeof(Octet) / sizeof(float);

/// The sums of `kWidth` outputs stay in registers while the inputs go by.
template <int kWidth>
[[gnu::always_inline]] inline void MultiplyBlock(const float* columns, int stride,
                                                 const float* bias, const float* input, int inputs,
                                                 float* output) {
  Octet sums[kWidth / kOctetSize];
  for (int k = 0; k < kWidth / kOctetSize; ++k)
    std::memcpy(&sums[k], bias + k * kOctetSize, sizeof(Octet));
  for (int i = 0; i < inputs; ++i, columns += stride) {
    for (int k = 0; k < kWidth / kOctetSize; ++k) {
      Octet column;
      std::memcpy(&column, columns + k * kOctetSize, sizeof(Octet));
      sums[k] += input[i] * column;
    }
  }
  for (int k = 0; k < kWidth / kOctetSize; ++k)
    std::memcpy(output + k * kOctetSize, &sums[k], sizeof(Octet));
}

RELOCUS_VECTORIZE void Multiply(const float* __restrict columns, const float* __restrict bias,
                                int outputs, const float* __restrict input, int inputs,
                                float* __restrict output) {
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
  assert(weights.size() == inputs_ * bias.size());
  bias_.resize((bias.size() + kLanes - 1) / kLanes * kLanes);
  const int stride = PaddedOutputs() / kLanes;
  columns_.resize(inputs_ * stride);
  for (int k = 0; k < outputs_; ++k) {
    for (int i = 0; i < inputs_; ++i)
      columns_[i * stride + k / kLanes].values[k % kLanes] = weights[k * inputs_ + i];
  }
}

void DenseLayer::Apply(const float* input, float* output) const {
  Multiply(reinterpret_cast<const float*>(columns_.data()), bias_.data(), PaddedOutputs(), input,
           inputs_, output);
}

}  // namespace relocus::nn
