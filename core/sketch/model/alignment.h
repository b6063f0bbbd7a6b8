#pragma once

#include <vector>

#include "core/geo/point.h"

namespace relocus::sketch {

/// A feature of the sketch and one of the map, by their indexes.
struct Pair {
  int sketch = 0;
  int map = 0;

  friend auto operator<=>(Pair, Pair) = default;
};

/// What the user knows. Every method obeys it.
struct Constraints {
  std::vector<Pair> pins;
  std::vector<Pair> rejections;
  /// Features of the sketch that have no counterpart. They are still bent onto the map.
  std::vector<int> left_out;

  friend bool operator==(const Constraints&, const Constraints&) = default;
};

inline constexpr int kMaxAlternatives = 4;

struct Alternative {
  int map = 0;
  double confidence = 0;
};

/// What one feature of the sketch stands for.
struct Match {
  /// Features of the map, the likeliest first; none if it has no counterpart.
  std::vector<int> map;
  /// The chance that the first counterpart is a true one, or that there is none.
  double confidence = 0;
  /// Other features that it may be, the likeliest first.
  std::vector<Alternative> alternatives;
  bool is_pinned = false;
  bool is_sliver = false;

  /// Whether the user should look at it.
  bool IsDoubtful() const { return confidence < 0.85; }
};

enum class Verdict {
  kAligned,
  kAmbiguous,  ///< Another place or heading fits about as well.
  kNowhere,    ///< Even the best guess fits no better than chance would.
  kUnchecked,  ///< The method cannot tell.
};

/// A point of the sketch and its place on the map.
struct Tie {
  DrawingPoint sketch;
  GroundPoint map;
  bool may_slide = false;  ///< It is on the right line, but may be anywhere along it.
};

struct Alignment {
  Verdict verdict = Verdict::kNowhere;
  /// The chance that the sketch as a whole is in the right place.
  double confidence = 0;
  bool is_mirrored = false;  ///< The sketch fits only as its mirror image.
  /// One for each feature of the sketch. Whatever the verdict, they are the best guess.
  std::vector<Match> matches;
  /// What the bend onto the map follows.
  std::vector<Tie> ties;
};

}  // namespace relocus::sketch
