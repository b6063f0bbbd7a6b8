#pragma once

#include <optional>
#include <ranges>
#include <vector>

#include "core/geo/point_index.h"
#include "core/sketch/model/alignment.h"
#include "core/sketch/model/layout.h"
#include "core/sketch/model/routes.h"
#include "core/sketch/model/tuning.h"

namespace relocus::sketch {

inline constexpr int kMaxSketchJunctions = 600;
inline constexpr int kMaxMapJunctions = 20'000;

/// The log odds of what is ruled out.
inline constexpr double kImpossible = -std::numeric_limits<double>::infinity();

/// The map's landmarks that go with one type of the sketch.
struct CompatibleLandmarks {
  std::vector<int> landmarks;
  PointIndex index;
  double mean_affinity = 1;

  /// Up to `count` of them, nearest first; valid until the next call.
  auto Nearest(Complexd at, int count) const {
    return std::views::transform(index.Nearest(at, count), [this](int i) { return landmarks[i]; });
  }
};

/// A sketched street that a landmark faces.
struct FacingStreet {
  int street = kNone;
  Polyline::Foot foot;
};

/// What the user's Constraints say about one feature of the sketch.
struct UserConstraints {
  std::vector<int> pins;
  std::vector<int> rejections;
  bool is_left_out = false;
};

/// What the search looks up about a street of the sketch.
struct SketchStreet {
  std::array<Profile, 2> profiles;   ///< From each end.
  std::array<Arm, 2> continuations;  ///< What carries straight on from each end, if anything.
  double turning = 0;                ///< Between its ends; 1 for a right angle.
  std::vector<int> pins;             ///< The lines of the map that it must run along.
  double max_log_prior = 0;          ///< With any route.
  bool is_indifferent = true;        ///< Its log prior is 0 with every route.
};

/// A sketch and a map, with all that the search looks up about them. Only the constraints change
/// from one solution to the next. It fills its tables on demand: use it on one thread at a time.
class Problem {
 public:
  /// The layouts must outlive it.
  Problem(const Layout& sketch, const Layout& map, const ElasticTuning& tuning = {});

  /// Returns whether the sketch's graph is the same as before, so that hypotheses stay valid.
  bool SetConstraints(const Constraints& constraints);

  const Layout& Sketch() const { return sketch_; }
  const Layout& Map() const { return map_; }
  /// Only the lines that may have a counterpart, since the others, such as a claimed boundary,
  /// would make junctions that the map lacks.
  const LineNetwork& SketchGraph() const { return sketch_graph_; }
  const LineNetwork& MapGraph() const { return map_.MapGraph(); }
  const PointIndex& MapJunctions() const { return map_junctions_; }
  const std::vector<Route>& RoutesFrom(int junction) const { return routes_.From(junction); }
  const ElasticTuning& Tuning() const { return tuning_; }

  bool IsLeftOut(int feature) const { return constraints_[feature].is_left_out; }
  const std::vector<int>& PinsOf(int feature) const { return constraints_[feature].pins; }
  bool IsPinned(Pair pair) const { return Holds(PinsOf(pair.sketch), pair.map); }
  bool IsRejected(Pair pair) const;
  /// The map's features with the same name as a feature of the sketch.
  const std::vector<int>& NamesakesOf(int feature) const { return namesakes_[feature]; }

  /// The log odds of a pair from types, names and constraints alone; it may be kImpossible.
  double PairLogPrior(Pair pair) const;
  /// Its mean along a route, for a sketched street.
  double RouteLogPrior(int street, const Route& route) const;

  const SketchStreet& StreetOf(int street) const { return streets_[street]; }
  const std::vector<FacingStreet>& StreetsFacing(int landmark) const { return facing_[landmark]; }
  const CompatibleLandmarks& CompatibleWith(int landmark) const;
  /// How densely the rivals of a landmark's counterpart lie around it, on the map's page.
  double Density(int landmark, int counterpart) const;

 private:
  double LogAffinity(int sketch_type, int map_type) const {
    return log_affinities_[sketch_type * map_.Types().size() + map_type];
  }
  void ConnectLines(const std::vector<bool>& is_connected);
  void ConstrainStreet(int street);

  const Layout& sketch_;
  const Layout& map_;
  ElasticTuning tuning_;
  RouteCache routes_;
  PointIndex map_junctions_;
  std::vector<int> map_types_;  ///< By feature. The items of a large map do not fit the cache.
  std::vector<int> map_line_types_;
  std::vector<double> log_affinities_;
  std::vector<std::vector<int>> namesakes_;
  mutable std::vector<std::optional<CompatibleLandmarks>> compatible_;  ///< By the sketch's type.

  // These depend on the constraints.
  std::vector<UserConstraints> constraints_;
  std::vector<bool> is_connected_;  ///< For each feature of the sketch.
  LineNetwork sketch_graph_;
  std::vector<SketchStreet> streets_;
  std::vector<std::vector<FacingStreet>> facing_;
};

}  // namespace relocus::sketch
