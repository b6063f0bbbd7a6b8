#pragma once

#include "core/areas/search/zone_search.h"

// The methods that compare zones node by node. Call them through MakeZoneSearch.

namespace relocus::areas {

/// Nearest-neighbour voting (GisGCN, section 5.1). Each node of the query finds the five nodes of
/// the database that are nearest in label, perimeter and eccentricity, and a zone's score is
///
///     Σ over those that are its own of (1 + 0.001 / rank),   where the rank only settles ties.
ZoneSearch MakeVotingSearch(const ZoneDatabase& database, const Progress& progress);

/// The same vote among the model's local descriptors. The neighbours are approximate: the n
/// descriptors are split into √n cells by k-means, and the four nearest cells are searched.
ZoneSearch MakeLocalSearch(const ZoneDatabase& database, const Progress& progress);

/// A likelihood ratio test on the set of a query's nodes. Each node q is, at even odds, either a
/// noisy copy of a node of the right zone Z, or new and so drawn from all zones. With a kernel k
/// for the noise in its attributes, and but for a constant, the log ratio against chance is
///
///     Σ over q of log(1 + (mean of k(q, z) over Z) / (mean of k(q, z) over all zones)),
///
/// to which a prior on the two node counts is added. A rare node thus counts for much, and a common
/// one for little. The kernel is a mixture of two Gaussians, widened by ZoneQuery::noise.
ZoneSearch MakeLikelihoodSearch(const ZoneDatabase& database, const Progress& progress);

}  // namespace relocus::areas
