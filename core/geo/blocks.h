#pragma once

#include <span>
#include <vector>

#include "core/geo/feature.h"

namespace relocus::geo {

/// Groups the indexes of the polygons, so that buildings that share a corner are in one group.
/// One map draws a row of houses as one outline where another draws each; the group is the same.
std::vector<std::vector<int>> TouchingBlocks(std::span<const Feature<GroundSpace>* const> features);

}  // namespace relocus::geo
