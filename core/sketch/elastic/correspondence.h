#pragma once

#include "core/sketch/elastic/evidence.h"

namespace relocus::sketch {

/// A feature of the map, and how much of a sketched feature it accounts for.
struct Counterpart {
  int map = kNone;
  double share = 0;
};

/// Tells a whole hypothesis of a fine order in terms of features, and finds counterparts for what
/// the search has left: further houses under one drawn block, and lines that no route explains.
class Correspondence {
 public:
  /// The problem and the order must outlive it.
  Correspondence(const Problem& problem, const SearchOrder& order, MatchHypothesis hypothesis);

  /// From the sketch's page to the map's.
  Complexd Bend(Complexd at) const { return order_.prior.Mean(coefficients_, at); }
  /// A feature of the sketch on the map's page.
  PageShape Bent(int feature) const;
  const SearchOrder& Order() const { return order_; }
  const MatchHypothesis& Source() const { return hypothesis_; }

  /// The largest share comes first.
  const std::vector<Counterpart>& Of(int feature) const { return counterparts_[feature]; }
  /// Whether the feature has its counterparts only for landing on them.
  bool IsGuess(int feature) const { return Holds(guesses_, feature); }
  /// The log odds that the lines without a route add to the hypothesis's score.
  double UnroutedOdds() const { return unrouted_odds_; }
  /// The map's features of a fitting type that lie nearest to where the feature lands.
  std::vector<int> Nearby(int feature, int count) const;
  std::vector<Tie> Ties() const;

 private:
  void Credit(Pair pair, double share);
  void AddStreet(int street, const std::vector<int>& users);
  void AddUnrouted(int feature, const Polyline& line, double share);
  void AddLandmark(int landmark);
  void AddCovered(int landmark, int first_part);

  const Problem& problem_;
  const SearchOrder& order_;
  MatchHypothesis hypothesis_;
  const Layout& sketch_ = problem_.Sketch();
  const Layout& map_ = problem_.Map();
  const SketchNoiseModel& noise_ = problem_.Tuning().noise;
  std::vector<Complexd> coefficients_ = order_.prior.Solve(hypothesis_.innovations);
  std::vector<std::vector<Counterpart>> counterparts_;
  std::vector<int> routed_;  ///< The features of the map that routes run along.
  std::vector<int> guesses_;
  double unrouted_odds_ = 0;
};

}  // namespace relocus::sketch
