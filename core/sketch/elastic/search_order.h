#pragma once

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
  int item = kNone;  ///< The junction or landmark; for a waypoint of a stub, the stub's junction.
  Arm arm;           ///< The street, from its end that is placed.
  Complexd at;
  double variance = 0;  ///< Of its place, beside that of the bend.
  double fraction = 0;  ///< Of a waypoint along the arm.
  /// Its index among the anchors. Only an anchor moves the bend, and splits a hypothesis.
  int anchor = kNone;
  GpPredictor predictor;
};

/// A junction or a landmark to start from, and optionally the street to follow first.
struct Root {
  Step::Kind kind = Step::Kind::kJunction;
  int item = kNone;
  Arm arm;
  bool is_known = false;  ///< A pin or a name points to its counterpart.
};

/// The order in which a search decides about the sketch: outwards from a root, each feature as
/// soon as those before it say most about it. If it has two anchors, they are its first two steps.
struct SearchOrder {
  BendPrior prior;
  std::vector<Step> steps;
  int coarse_steps = 0;  ///< How many steps of a fine order decide what the coarse one does.
  GpPredictor overview;  ///< Of the middle of the sketch and its overall scale, from all anchors.
};

enum class Detail {
  kCoarse,  ///< Where streets are enough to find the place, landmarks are no anchors.
  kFine,    ///< All streets come first, with waypoints; then each landmark is an anchor.
};

/// The problem must outlive the result.
SearchOrder MakeOrder(const Problem& problem, Root root, Detail detail);

/// At pins first, then at features that are distinctive and far apart.
std::vector<Root> ChooseRoots(const Problem& problem);

}  // namespace relocus::sketch
