#pragma once

#include <vector>

#include "core/sketch/elastic/evidence.h"

namespace relocus::sketch {

/// A feature of the map, and how much of a sketched feature it accounts for.
struct Share {
  int map = kNone;
  double share = 0;
};

/// Tells a whole hypothesis of a fine Plan in terms of features, and finds counterparts for what
/// the search has left: further houses under one drawn block, and lines that no route explains.
class Reading {
 public:
  /// The problem and the plan must outlive it.
  Reading(const Problem& problem, const Plan& plan, Hypothesis hypothesis);

  /// From the sketch's page to the map's.
  Complexd Bend(Complexd at) const { return plan_->prior.Bend(coefficients_, at); }

  /// A feature of the sketch on the map's page.
  Shape<DrawingSpace> Bent(int feature) const;
  const Plan& FinePlan() const { return *plan_; }
  const Hypothesis& Source() const { return hypothesis_; }

  /// The largest share comes first.
  const std::vector<Share>& CounterpartsOf(int feature) const { return counterparts_[feature]; }
  /// Whether the feature has its counterparts only for landing on them.
  bool IsGuess(int feature) const { return Holds(guesses_, feature); }
  /// The log odds that the lines without a route add to the hypothesis's score.
  double TraceOdds() const { return trace_odds_; }
  /// The map's features of a fitting type that lie nearest to where the feature lands.
  std::vector<int> Nearby(int feature, int count) const;
  std::vector<Tie> Ties() const;

 private:
  bool MayFollow(Pair pair) const;
  void Credit(Pair pair, double share);
  void ReadCourse(int street, const std::vector<int>& users);
  void Trace(int feature, const Polyline& curve, double share);
  int Underneath(int landmark) const;
  void AddCovered(int landmark, int first_part);

  const Problem* problem_;
  const Plan* plan_;
  Hypothesis hypothesis_;
  std::vector<Complexd> coefficients_;
  std::vector<std::vector<Share>> counterparts_;
  std::vector<int> routed_;  ///< The features of the map that routes run along.
  std::vector<int> guesses_;
  double trace_odds_ = 0;
};

}  // namespace relocus::sketch
