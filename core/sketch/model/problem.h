#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/sketch/model/alignment.h"
#include "core/sketch/model/layout.h"
#include "core/sketch/model/routes.h"

namespace relocus::sketch {

inline constexpr int kMostSketchJunctions = 600;
inline constexpr int kMostMapJunctions = 20'000;

/// The map's landmarks that go with one type of the sketch.
struct Pool {
  std::vector<int> landmarks;
  PointIndex index;
  double mean_affinity = 1;
};

/// A sketched street that a landmark faces.
struct Flank {
  int street = kNone;
  Polyline::Foot foot;
};

/// A sketch and a map, with all that the search looks up about them. Only the constraints change
/// from one solution to the next. It fills its tables on demand: use it on one thread at a time.
class Problem {
 public:
  /// The map must outlive it.
  Problem(Layout sketch_layout, const Layout& map_layout);

  /// Returns whether the sketch's graph is the same as before, so that hypotheses stay valid.
  bool SetConstraints(const Constraints& constraints);

  bool IsLeftOut(int feature) const { return wishes_[feature].is_left_out; }
  const std::vector<int>& PinsOf(int feature) const { return wishes_[feature].pins; }
  bool IsPinned(Pair pair) const;
  bool IsRejected(Pair pair) const;
  /// The map's features with the same name as a feature of the sketch.
  const std::vector<int>& NamesakesOf(int feature) const { return namesakes_[feature]; }

  /// The log odds of a pair from types, names and constraints; minus infinity if it is ruled out.
  double Kinship(Pair pair) const;
  /// The same for a sketched street and a route.
  double Kinship(int street, const Route& route) const;
  /// Whether a pin ties the street to a line of the map.
  bool IsStreetPinned(int street) const { return !street_pins_[street].empty(); }

  const Pool& PoolOf(int landmark) const;
  /// How densely the rivals of a landmark's counterpart lie around it, on the map's page.
  double Density(int landmark, int counterpart) const;
  const Profile& ProfileOf(Arm arm) const { return profiles_[arm.Index()]; }
  /// The arm of the sketch that carries straight on from this one, if any.
  Arm Continuation(Arm arm) const { return continuations_[arm.Index()]; }
  const std::vector<Flank>& FlanksOf(int landmark) const { return flanks_[landmark]; }

  /// Its graph has only the lines that may have a counterpart, since the others, such as a claimed
  /// boundary, would make junctions that the map lacks.
  Layout sketch;
  const Layout& map;
  const RouteBook routes;
  const PointIndex junctions;  ///< Of the map.

 private:
  struct Wishes {
    std::vector<int> pins;
    std::vector<int> rejections;
    bool is_left_out = false;
  };

  void FindIndifferentStreets();
  void ConnectLines();
  void FindNamesakes();
  void FindContinuations();
  void FindFlanks();

  std::vector<Wishes> wishes_;
  std::vector<bool> is_connected_;  ///< For each feature of the sketch.
  std::vector<int> map_line_types_;
  std::vector<std::vector<int>> street_pins_;
  /// For each sketched street, whether its Kinship is 0 with every route.
  std::vector<char> is_indifferent_;
  std::vector<std::vector<int>> namesakes_;
  std::vector<double> log_affinities_;  ///< By the sketch's type, then the map's.
  mutable std::vector<std::unique_ptr<Pool>> pools_;
  std::vector<Profile> profiles_;
  std::vector<Arm> continuations_;
  std::vector<std::vector<Flank>> flanks_;
};

inline constexpr double kImpossible = -std::numeric_limits<double>::infinity();

inline bool Holds(const std::vector<int>& list, int value) {
  return std::ranges::find(list, value) != list.end();
}

}  // namespace relocus::sketch
