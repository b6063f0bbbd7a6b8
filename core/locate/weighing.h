#pragma once

#include "core/locate/verification.h"

namespace relocus::locate {

/// How much larger than usual a drawing's squared errors are.
struct ErrorFactors {
  static constexpr float kUsualLineErrorM = 2.5F;

  float points = 1;
  float lines = 1;

  float VarianceOf(const Mark& mark) const {
    return PositionError(mark) * PositionError(mark) *
           (mark.family == landmarks::Family::kJunction ? lines : points);
  }
  float LineVariance() const { return kUsualLineErrorM * kUsualLineErrorM * lines; }
};

/// The evidence for a fitted pose. `source` and `mirrored` are left for the caller to set.
///
/// Each mark either shows a landmark or line of the site, with the errors of likeness.h, or has no
/// counterpart and lies where it does by chance. The evidence is the product of the marks'
/// likelihood ratios, averaged over the share that has a counterpart, times the Occam factor of the
/// pose, times what the neighbourhood as a whole says.
VerifiedPose Weigh(const Neighbourhood& site, const Marks& marks, const PoseFit& fit,
                   const ErrorFactors& errors);

}  // namespace relocus::locate
