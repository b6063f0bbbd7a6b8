#pragma once

#include <vector>

#include "core/locate/retrieval.h"
#include "core/locate/verification.h"

namespace relocus::locate {

/// The distinct places that a search has verified, best first.
struct Places {
  std::vector<VerifiedPose> verdicts;
  std::vector<double> confidences;
  /// The evidence that chance alone reaches in an archive of this size.
  double chance = 0;
};

/// Retrieves and verifies with rising effort, until a place is sure or the effort is spent.
Places Search(const archive::Archive& archive, const PreparedDrawing& drawing, Retrieval& retrieval,
              const LocateOptions& options, const Progress& progress);

}  // namespace relocus::locate
