#pragma once

#include "core/locate/locate.h"
#include "core/locate/picture/dense_fit.h"

namespace relocus::locate {

/// A fit in the terms of the scan and the Earth. The confidence is left for the caller to set.
///
/// There is a control point for each tile that matches firmly. The model is the simplest whose fit
/// to those points stays near the warp over the whole picture, and not just among the points.
Candidate MakeCandidate(const archive::Archive& archive, const read::Reading& reading,
                        const DenseMatcher& matcher, const DenseFit& fit);

/// The seed at which a candidate lays one of its control points.
Seed SeedOf(const read::Reading& reading, const Candidate& candidate, const TiePoint& point);

}  // namespace relocus::locate
