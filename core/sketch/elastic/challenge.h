#pragma once

#include <span>

#include "core/base/progress.h"
#include "core/sketch/elastic/reading.h"

namespace relocus::sketch {

/// Lowers the confidence of each match of the best reading to what it earns against its own rivals.
///
/// A search keeps a few whole readings, and most differ in the same one or two places. So a side
/// street or a row house may be alike in all of them, although the next one fits nearly as well.
/// Here each counterpart is ruled out in turn, and the line's junctions or the landmark's
/// neighbours are searched for again with the rest held in place. What the score loses gives the
/// log odds of the match.
///
/// That says too little of a line that shares its street with others, or has no route: no junction
/// tells where it begins and ends. It is also judged by how closely its counterpart lies along it.
///
/// The problem has `constraints` before and after.
void ChallengeMatches(Problem& problem, const Constraints& constraints, std::span<const Plan> plans,
                      const Reading& best, std::vector<Match>& matches, const Progress& progress);

}  // namespace relocus::sketch
