#pragma once

#include "core/areas/search/zone_search.h"

namespace relocus::areas {

// The methods that compare zones node by node. Call them through MakeZoneSearch.

ZoneSearch MakeVotingSearch(const ZoneDatabase& database, const Progress& progress);

ZoneSearch MakeLocalSearch(const ZoneDatabase& database, const Progress& progress);

/// Each node of the query is taken to be either new, and so drawn from the attributes of all zones,
/// or a noisy copy of a node of the right zone. A zone's score is the logarithm of the likelihood
/// ratio, Σ log(0.5 + 0.5 × density in the zone / density overall), plus a prior on its node count.
ZoneSearch MakeLikelihoodSearch(const ZoneDatabase& database, const Progress& progress);

}  // namespace relocus::areas
