#pragma once

#include <vector>

#include "core/sketch/elastic/bend_prior.h"
#include "core/sketch/model/problem.h"

namespace relocus::sketch {

/// One decision of the search.
struct Step {
  enum class Kind {
    kJunction,  ///< Places a junction, and the street that leads to it if there is one.
    kStreet,    ///< Finds the route between two junctions that are placed.
    kStub,      ///< Finds the route of a street with a loose end.
    kWaypoint,  ///< Ties a point along a street to its route; there is nothing to choose.
    kLandmark,
  };

  Kind kind = Kind::kJunction;
  int item = kNone;  ///< The junction or landmark.
  Arm arm;           ///< The street, from its end that is placed.
  double fraction = 0;
  Complexd at;
  /// Its index among the anchors. Only an anchor moves the bend, and splits a hypothesis.
  int anchor = kNone;
  double noise = 0;  ///< The variance of its place, beside that of the bend.
  Forecast forecast;
};

/// The order in which a search decides about the sketch: outwards from a root, each feature as
/// soon as those before it say most about it.
struct Plan {
  /// A junction or a landmark to start from, and optionally the street to follow first.
  struct Root {
    Step::Kind kind = Step::Kind::kJunction;
    int item = kNone;
    Arm arm;
    bool is_known = false;  ///< A pin or a name points to its counterpart.
  };

  enum class Detail {
    /// Where streets are enough to find the place, landmarks only vote on it.
    kCoarse,
    /// All streets come first and are tied down along their length; each landmark is an anchor.
    kFine,
  };

  Plan(const Problem& problem, Root root, Detail detail);

  std::vector<Step> steps;
  /// How many of them decide what a coarse plan decides too.
  int settled_steps = 0;
  BendPrior prior;
  Forecast overview;  ///< Of the middle of the sketch and its overall scale, from all anchors.
};

/// Up to `count` roots: at pins first, then at features that are telling and far apart.
std::vector<Plan::Root> ChooseRoots(const Problem& problem, int count);

}  // namespace relocus::sketch
