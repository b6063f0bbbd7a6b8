#pragma once

#include <random>

#include "core/geo/feature.h"

namespace relocus::sim {

/// The scene as a map of another date or another maker might show it.
///
/// Each call first draws what kind of map that is, from faithful to careless. It may then lack
/// sheds, a whole quarter, tracks or all lines; draw a house and its annex as one; draw eaves in
/// place of walls, or rectangles in place of outlines; misplace, stretch and turn each building a
/// little; and not know a church from a house. Nothing is added, since what one of two such scenes
/// has lost is new in the other.
Scene<GroundSpace> SimulateChange(Scene<GroundSpace> scene, double zone_size, std::mt19937& random);

}  // namespace relocus::sim
