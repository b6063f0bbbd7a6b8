#include "core/areas/model/random_fourier_features.h"

#include <numbers>

#include "core/areas/model/relations.h"
#include "core/base/vectorize.h"

namespace relocus::areas {
namespace {

constexpr float kRadiansPerTurn = 2 * std::numbers::pi_v<float>;

RELOCUS_VECTORIZE void AddWaves(const float* __restrict columns, std::size_t count,
                                const float* __restrict code, float weight,
                                float* __restrict cosines, float* __restrict sines) {
  // Adding and subtracting this rounds a float to a whole number.
  constexpr float kRounder = 3 << 22;
  for (std::size_t k = 0; k < count; ++k) {
    float turns = columns[kRelationCodeWidth * count + k];
#pragma GCC unroll 32
    for (std::size_t i = 0; i < kRelationCodeWidth; ++i) turns += code[i] * columns[i * count + k];
    // Half the angle is within a quarter turn, where these Taylor series are right to 4e-6.
    const float half = (turns - ((turns + kRounder) - kRounder)) * (kRadiansPerTurn / 2);
    const float x = half * half;
    const float sine =
        half * (1 + x * (-1.0F / 6 + x * (1.0F / 120 + x * (-1.0F / 5040 + x * (1.0F / 362880)))));
    const float cosine =
        1 + x * (-0.5F +
                 x * (1.0F / 24 + x * (-1.0F / 720 + x * (1.0F / 40320 + x * (-1.0F / 3628800)))));
    cosines[k] += weight * (2 * cosine * cosine - 1);
    sines[k] += weight * 2 * sine * cosine;
  }
}

}  // namespace

RandomFourierFeatures::RandomFourierFeatures(std::span<const float> frequencies,
                                             std::span<const float> phases)
    : count_(static_cast<int>(phases.size())) {
  for (std::size_t i = 0; i < kRelationCodeWidth; ++i) {
    for (std::size_t k = 0; k < phases.size(); ++k)
      columns_.push_back(frequencies[k * kRelationCodeWidth + i] / kRadiansPerTurn);
  }
  for (const float phase : phases) columns_.push_back(phase / kRadiansPerTurn);
}

void RandomFourierFeatures::Add(const float* code, float weight, std::span<float> sum) const {
  AddWaves(columns_.data(), count_, code, weight, sum.data(), sum.data() + count_);
}

}  // namespace relocus::areas
