#pragma once

#include "core/base/progress.h"
#include "core/sketch/elastic/evidence.h"
#include "core/sketch/elastic/place_score.h"

namespace relocus::sketch {

/// The default method: it joins the relations that people keep when they draw to an elastic fit.
///
/// People get distances wrong, but keep which streets meet, which carry straight on, which parcels
/// touch, and on which side of a street a house stands. A hypothesis is therefore scored by those
/// relations (see Evidence) and by how smooth a bend it needs (see BendPrior).
///
/// 1. Search from several roots, with no starting position or heading (see BeamSearch).
/// 2. Score each hypothesis that survives in the order of every root, since one order may flatter
///    it. Keep the first third of the best in each order, and search for the rest again.
/// 3. Tie the streets of the best few to their routes, and decide about all landmarks together.
/// 4. Weigh those against each other. A match's confidence is the weight of the hypotheses that
///    share it, times the chance that the place is right at all (see PlaceScore), and no more than
///    its max-marginal allows (see LimitByMaxMarginals).
/// 5. Unless that is beyond doubt, do the same for the mirror image. If it clearly wins, the sketch
///    was digitised with y running down.
///
/// The hypotheses are remembered, so that solving again with other constraints only searches around
/// them and from the pins. There is no randomness.
class ElasticMatcher {
 public:
  /// The layouts must outlive it.
  ElasticMatcher(const Layout& sketch, const Layout& mirrored_sketch, const Layout& map,
                 const ElasticTuning& tuning)
      : as_drawn_{{sketch, map, tuning}}, mirrored_{{mirrored_sketch, map, tuning}} {}

  const ElasticTuning& Tuning() const { return as_drawn_.problem.Tuning(); }
  Alignment Solve(const Constraints& constraints, const Progress& progress = {});

 private:
  /// The problem for one handedness of the sketch, and what its last solution has left.
  struct Handedness {
    Problem problem;
    std::vector<MatchHypothesis> hypotheses;
    Constraints constraints;
    PlaceScore score;
  };

  static Alignment SolveOne(Handedness& state, const Constraints& constraints,
                            const Progress& progress);

  Handedness as_drawn_;
  Handedness mirrored_;
};

}  // namespace relocus::sketch
