#pragma once

#include "core/base/progress.h"
#include "core/sketch/elastic/correspondence.h"

namespace relocus::sketch {

/// Limits the confidence of each match to the logistic of its max-marginal: the best score with
/// that counterpart, less the best score without it.
///
/// A search keeps a few whole hypotheses, and most differ in the same one or two places. So a side
/// street or a row house may be alike in all of them, although the next one fits nearly as well.
/// Here each counterpart is ruled out in turn, and the line's junctions or the landmark's
/// neighbours are searched for again with the rest held in place.
///
/// That says too little of a line that shares its street with others, or has no route: no junction
/// tells where it begins and ends. It is also judged by how closely its counterpart lies along it.
///
/// The problem has `constraints` before and after.
void LimitByMaxMarginals(Problem& problem, const Constraints& constraints,
                         std::span<const SearchOrder> orders, const Correspondence& best,
                         std::vector<Match>& matches, const Progress& progress);

}  // namespace relocus::sketch
