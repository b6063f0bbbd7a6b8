#pragma once

#include <random>

#include "core/base/parallel.h"
#include "core/geo/feature.h"

/// For tests that vary their input at random, and check what must stay the same.
namespace relocus::test {

inline double Between(std::mt19937& random, double low, double high) {
  return std::uniform_real_distribution(low, high)(random);
}

/// The same map in another order, with lines reversed and rings begun elsewhere.
template <class Space>
Scene<Space> Reordered(Scene<Space> scene, std::mt19937& random) {
  std::ranges::shuffle(scene, random);
  for (Feature<Space>& feature : scene) {
    for (Path<Space>& path : feature.shape.paths) {
      if (feature.shape.kind == ShapeKind::kLine && random() % 2 == 0) std::ranges::reverse(path);
      if (feature.shape.kind != ShapeKind::kPolygon) continue;
      path.erase(path.begin());
      path.push_back(path.front());
    }
  }
  return scene;
}

template <class Space>
auto Similarity(double scale, double angle) {
  return [turn = std::polar(scale, angle)](Point<Space> point) {
    return ToPoint<Space>(turn * ToComplexd(point));
  };
}

/// Runs the work with one thread, and with one for each core.
template <class Work>
auto WithFewAndManyThreads(const Work& work) {
  SetThreadCount(1);
  auto few = work();
  SetThreadCount(0);
  auto many = work();
  return std::pair(std::move(few), std::move(many));
}

}  // namespace relocus::test
