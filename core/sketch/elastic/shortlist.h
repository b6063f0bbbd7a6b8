#pragma once

#include <vector>

#include "core/sketch/model/problem.h"

namespace relocus::sketch {

/// The map's landmarks that are worth weighing for one of the sketch, each once.
class Shortlist {
 public:
  explicit Shortlist(const Problem& problem) : problem_(problem) {}

  const std::vector<int>& All() const { return landmarks_; }

  /// Starts anew with those that the landmark is pinned to, and tells whether there are any.
  bool ListPinned(int landmark) {
    landmarks_.clear();
    AddFeatures(problem_.PinsOf(problem_.sketch.landmarks[landmark].feature));
    return !landmarks_.empty();
  }

  /// Adds the nearest of a fitting type to an empty list, and those of the same name wherever.
  void AddNear(int landmark, Complexd centre, int count) {
    constexpr std::size_t kMostNamesakes = 10;
    const Pool& pool = problem_.PoolOf(landmark);
    for (const unsigned member : pool.index.Nearest(centre, count))
      landmarks_.push_back(pool.landmarks[member]);
    const std::vector<int>& namesakes =
        problem_.NamesakesOf(problem_.sketch.landmarks[landmark].feature);
    if (namesakes.size() <= kMostNamesakes) AddFeatures(namesakes);
  }

  void AddTouching(int map_landmark) {
    for (const int neighbour : problem_.map.landmarks[map_landmark].touching) Add(neighbour);
  }

  void Add(int map_landmark) {
    if (map_landmark != kNone && !Holds(landmarks_, map_landmark))
      landmarks_.push_back(map_landmark);
  }

 private:
  void AddFeatures(const std::vector<int>& features) {
    for (const int feature : features) Add(problem_.map.items[feature].landmark);
  }

  const Problem& problem_;
  std::vector<int> landmarks_;
};

}  // namespace relocus::sketch
