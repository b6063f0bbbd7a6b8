#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "core/base/choice.h"
#include "core/sketch/model/alignment.h"
#include "core/sketch/model/tuning.h"

namespace relocus::sketch {

/// The default, then those of the thesis.
enum class Method { kElastic, kSpectral, kTabu, kSarsa, kSarsaH2 };

inline constexpr auto kMethodChoices = std::to_array<Choice<Method>>(
    {{Method::kElastic, "elastic", TrLater("Relations and elastic fit")},
     {Method::kSpectral, "spectral", TrLater("Spectral solution")},
     {Method::kTabu, "tabu", TrLater("Tabu search")},
     {Method::kSarsa, "sarsa", TrLater("SARSA with H1")},
     {Method::kSarsaH2, "sarsa-h2", TrLater("SARSA with H2")}});

struct AlignOptions {
  Method method = Method::kElastic;
  Constraints constraints;
  /// These two are for Tabu search and SARSA.
  int iterations = 1000;
  std::uint64_t seed = 1;
  /// Called after each of their iterations, with the best pairs so far.
  std::function<void(std::span<const Pair>)> on_iteration;
  ElasticTuning tuning;  ///< Of the default method.
};

}  // namespace relocus::sketch
