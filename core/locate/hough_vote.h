#pragma once

#include <vector>

#include "core/locate/verification.h"

namespace relocus::locate {

/// Searches a regular town, where so many constellations look alike that the right one is not among
/// the hits, by a generalised Hough transform (Ballard, 1981) over the position alone.
///
/// There even a wrong place, the `lookalike`, has the right scale, and the right heading but for a
/// half turn or a reflection, since it lays rows on rows. For each of these four factors f, an
/// outline at m votes for the position r - f m, for every roof r within 2 km that resembles it. The
/// weight rises with the logarithm of their shape likelihood ratio. The votes of the right pairs
/// agree to within a cell of 6 m, and those in the fullest cells go through the SequentialTest.
std::vector<Hypothesis> HoughVote(const archive::Archive& archive, const PreparedDrawing& drawing,
                                  const VerifiedPose& lookalike);

}  // namespace relocus::locate
