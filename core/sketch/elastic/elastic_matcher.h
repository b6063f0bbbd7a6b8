#pragma once

#include <vector>

#include "core/base/progress.h"
#include "core/sketch/elastic/evidence.h"
#include "core/sketch/elastic/verdict.h"

namespace relocus::sketch {

/// The default method: it joins the relations that people keep when they draw to an elastic fit.
///
/// People get distances wrong, but keep which streets meet, which carry straight on, which parcels
/// touch, and on which side of a street a house stands. A reading of the sketch is therefore scored
/// by those relations (see Evidence) and by how smooth a bend it needs (see BendPrior).
///
/// 1. Search from several roots, with no starting position or heading.
/// 2. Score each reading that survives in the order of every root, since one order may flatter it.
///    Keep the sure half of the best, and search for the rest again.
/// 3. Tie the streets of the best few to their routes, and decide about all landmarks together.
/// 4. Weigh those readings against each other. A match's confidence is the weight of the readings
///    that share it, times the chance that the place is right at all (see Standing).
///    It is no more than the match earns against its own rivals (see ChallengeMatches).
/// 5. Unless that is beyond doubt, do the same for the mirror image. If it clearly wins, the sketch
///    was digitised with y running down.
///
/// The readings are remembered, so that solving again with other constraints only searches around
/// them and from the pins. There is no randomness.
class ElasticMatcher {
 public:
  /// The layouts must outlive it.
  ElasticMatcher(const Layout& sketch, const Layout& mirrored_sketch, const Layout& map)
      : as_drawn_(sketch, map), mirrored_(mirrored_sketch, map) {}

  Alignment Solve(const Constraints& constraints, const Progress& progress = {});

 private:
  /// The search for one handedness of the sketch.
  class Side {
   public:
    Side(const Layout& sketch, const Layout& map) : problem_(sketch, map) {}
    Alignment Solve(const Constraints& constraints, const Progress& progress);

    Standing standing;  ///< Of the last solution.

   private:
    Problem problem_;
    std::vector<Hypothesis> remembered_;
    Constraints last_;
  };

  Side as_drawn_;
  Side mirrored_;
};

}  // namespace relocus::sketch
