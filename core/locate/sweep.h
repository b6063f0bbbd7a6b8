#pragma once

#include <vector>

#include "core/locate/verification.h"

namespace relocus::locate {

/// Searches a regular town, where so many constellations look alike that the right one drowns.
///
/// There even a wrong place has the right scale, and the right heading but for a half turn or a
/// reflection, since it lays rows on rows. Only the position is left to find. Each outline votes
/// for every position within 2 km at which it would lie on a roof that resembles it, and the
/// positions with most votes are grown as hits are.
std::vector<Hypothesis> Sweep(const archive::Archive& archive, const PreparedDrawing& drawing,
                              const VerifiedPose& lookalike);

}  // namespace relocus::locate
