#pragma once

#include "core/locate/locate.h"
#include "core/locate/verification.h"

namespace relocus::locate {

/// A verified pose in the terms of the drawing and the Earth, with the features that its marks
/// show. The confidence is left for the caller to set.
Candidate MakeCandidate(const archive::Archive& archive, const Scene<DrawingSpace>& drawing,
                        const PreparedDrawing& prepared, const VerifiedPose& place);

}  // namespace relocus::locate
