#pragma once

#include <optional>
#include <vector>

#include "core/locate/neighbourhood.h"
#include "core/locate/pose.h"
#include "core/locate/sequential_test.h"

namespace relocus::locate {

/// A place, fitted and scored with all the marks.
struct VerifiedPose {
  /// The logarithm of the Bayes factor for "it lies round a given landmark here" against chance.
  double evidence = 0;
  /// The part of that which the neighbourhood earns by having the drawing's kind of building.
  double resemblance = 0;
  std::uint32_t source = 0;  ///< The one that fits best by itself.
  bool mirrored = false;
  GridPlane plane;
  Pose pose;
  /// The share of the marks that have a counterpart.
  float share = 0;
  /// How many independent marks have one.
  float support = 0;
  /// The usual distance between a sample and its line, in metres.
  float line_error = 0;
  /// How far off the least sure mark may be, in metres.
  float uncertainty = 0;
  /// One for each of Marks::points and Marks::lines.
  std::vector<Association> points;
  std::vector<Association> lines;

  /// The posterior probability that an association is right; 0 if it is no better than chance.
  float Probability(const Association& association) const {
    return association.ratio > 1
               ? share * association.ratio / (1 - share + share * association.ratio)
               : 0;
  }
};

/// Fits the whole drawing at a hypothesis's place, and scores it against chance as evidence.h says.
///
/// Expectation-maximisation finds the pose and the size of the errors: each step associates the
/// marks with landmarks, and takes a Gauss-Newton step with each association weighted by its
/// probability. A mark takes part only once the pose is sure enough to predict where it lies. A
/// distant cluster is reached by trying each landmark that one of its marks could be. None is
/// returned if the fit degenerates.
std::optional<VerifiedPose> Verify(const archive::Archive& archive, const PreparedDrawing& drawing,
                                   const Hypothesis& hypothesis);

/// The same for marks in true metres, from a pose of scale 1 that is right to a few metres.
std::optional<VerifiedPose> VerifyRigid(const Neighbourhood& neighbourhood, const Marks& marks,
                                        const Pose& pose);

}  // namespace relocus::locate
