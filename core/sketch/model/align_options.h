#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "core/sketch/model/alignment.h"
#include "core/sketch/model/tuning.h"

namespace relocus::sketch {

/// The default, then those of the thesis.
enum class Method { kElastic, kSpectral, kTabu, kSarsa, kSarsaH2 };

/// The names in files and on the command line, in the order of Method.
inline constexpr std::array<std::string_view, 5> kMethodNames = {"elastic", "spectral", "tabu",
                                                                 "sarsa", "sarsa-h2"};

/// Throws if there is none of that name.
Method MethodFromName(std::string_view name);
/// The name for users.
std::string MethodLabel(Method method);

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
