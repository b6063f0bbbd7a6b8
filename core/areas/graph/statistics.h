#pragma once

#include <span>
#include <vector>

#include "core/areas/graph/zones.h"

namespace relocus::areas {

/// All zero for no values.
struct Spread {
  double mean = 0;
  double deviation = 0;
  double min = 0;
  double max = 0;
};

Spread SpreadOf(std::span<const double> values);

/// A row of the paper's Table 2.
struct GraphStatistics {
  std::size_t zones = 0;
  std::size_t identities = 0;
  Spread nodes;
  Spread edges;
  Spread degree;
};

GraphStatistics StatisticsOf(std::span<const Zone> zones);

/// Equation 6: twice the number of nodes that the graphs have in common, over the number of all
/// their nodes. Two nodes are the same if their perimeter and eccentricity are, to so many
/// decimals.
double AttributeIou(const AreaGraph& a, const AreaGraph& b, int decimals);

/// For each zone of `first` whose identity is in `second`, its best AttributeIou there.
std::vector<double> AttributeIous(std::span<const Zone> first, std::span<const Zone> second,
                                  int decimals);

}  // namespace relocus::areas
