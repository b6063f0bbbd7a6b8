#pragma once

#include "core/locate/verification.h"

namespace relocus::locate {

/// How much larger a drawing's squared errors are than its MarkNoise says.
struct VarianceFactors {
  float points = 1;
  float lines = 1;

  float VarianceOf(const Mark& mark) const {
    return mark.error_m * mark.error_m * (mark.family == Family::kJunction ? lines : points);
  }
  float LineVariance(const MarkNoise& noise) const {
    return noise.line_error_m * noise.line_error_m * lines;
  }
};

/// The evidence for a fitted pose: the logarithm of the Bayes factor of "the drawing shows this
/// place" against "its marks lie here by chance". `source` and `mirrored` are left to the caller.
///
/// A mark i shows a landmark or line with probability s, and otherwise lies where it does by
/// chance. Let r_i be its Association::ratio: the density of such a mark given the pose, over that
/// by chance. With the weights w_i of marks.h, the likelihood ratio of the pose is
///
///     L = mean over s of  product over i of (1 - s + s r_i)^w_i,
///
/// taken once for buildings and once for roads, since either may outlast the other. This is the
/// test of Lang and others, "Astrometry.net" (2010), with s unknown. A pose that is free to move
/// fits something, so L is integrated over the prior of the pose, by Laplace's method:
///
///     evidence = log L + log(prior(pose) (2 pi)^4 / sqrt(det H)) + context.
///
/// The middle term is the Occam factor (MacKay, "Information Theory, Inference, and Learning
/// Algorithms", chapter 28), and H the precision of the pose's eight parameters. The prior spreads
/// the position over the ground of one landmark, so chance has one try for each in the archive. The
/// context is whether the neighbourhood has the drawing's kind of building, and, where the map has
/// no roads, whether the drawing's roads miss its roofs.
VerifiedPose EvaluatePose(const Neighbourhood& neighbourhood, const Marks& marks,
                          const PoseFit& fit, const VarianceFactors& errors);

}  // namespace relocus::locate
