#pragma once

#include <vector>

#include "core/locate/retrieval.h"
#include "core/locate/verification.h"

namespace relocus::locate {

/// The distinct places that a search has verified, best first.
struct Places {
  std::vector<VerifiedPose> poses;
  std::vector<double> confidences;
  /// The evidence that chance alone reaches in an archive of this size.
  double chance = 0;
};

/// The logarithm of the number of tries that chance has in an archive.
double LogLandmarkCount(const archive::Archive& archive);

/// The probability that each place is the right one. The poses are in falling order of evidence,
/// and `chance` is the logarithm of the number of the archive's landmarks.
///
/// It is a softmax, exp(evidence / T) over its sum, with two more terms in the sum for "none of
/// these". One is chance, which has had as many tries as there are landmarks. The other is the
/// runner-up again, raised by `even_lead` T: in a regular town wrong places get more evidence than
/// they should, but then several do. Evidence is a sum over marks, so the lead that a wrong place
/// gets by luck grows with the root of their number, and so does the temperature T. Compare Guo and
/// others, "On calibration of modern neural networks" (2017).
std::vector<double> Confidences(std::span<const VerifiedPose> poses, double chance,
                                const ConfidenceCalibration& calibration);

/// Retrieves and verifies with rising effort, until a place is sure or the effort is spent.
Places Search(const archive::Archive& archive, const PreparedDrawing& drawing, Retrieval& retrieval,
              const LocateOptions& options, const Progress& progress);

/// A verified pose in the terms of the drawing and the Earth, with the features that its marks
/// show. The confidence is left for the caller to set.
Candidate MakeCandidate(const archive::Archive& archive, const Scene<DrawingSpace>& drawing,
                        const PreparedDrawing& prepared, const VerifiedPose& place);

}  // namespace relocus::locate
