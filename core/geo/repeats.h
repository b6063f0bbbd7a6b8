#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <unordered_set>

#include "core/geo/feature.h"

namespace relocus::geo {

/// The same for features of one class with the same vertices, in whatever direction and from
/// whichever corner they are drawn. Pasting or merging twice leaves such repeats, and each would
/// count as evidence of its own.
template <class Space>
std::uint64_t RepeatKey(const Feature<Space>& feature) {
  const auto mixed = [](std::uint64_t bits) {  // SplitMix64
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  };
  const ShapeKind kind = feature.shape.kind;
  const std::uint64_t seed = mixed(feature.feature_class == FeatureClass::kUnknown
                                       ? std::hash<std::string>()(feature.type)
                                       : static_cast<std::uint64_t>(feature.feature_class));
  auto key = static_cast<std::uint64_t>(kind);
  for (const Path<Space>& path : feature.shape.paths) {
    for (std::size_t i = kind == ShapeKind::kPolygon ? 1 : 0; i < path.size(); ++i) {
      key += mixed(mixed(seed + std::bit_cast<std::uint64_t>(path[i].x)) +
                   std::bit_cast<std::uint64_t>(path[i].y));
    }
  }
  return key;
}

/// Keeps the first of each set of repeats, and returns how many features have gone.
template <class Space>
std::size_t DropRepeats(Scene<Space>& scene) {
  std::unordered_set<std::uint64_t> seen;
  return std::erase_if(scene, [&](const Feature<Space>& feature) {
    return !seen.insert(RepeatKey(feature)).second;
  });
}

}  // namespace relocus::geo
