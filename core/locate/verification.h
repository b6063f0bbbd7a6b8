#pragma once

#include <optional>
#include <vector>

#include "core/locate/growth.h"
#include "core/locate/neighbourhood.h"
#include "core/locate/pose.h"

namespace relocus::locate {

/// A place, fitted and weighed with all the marks.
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
  std::vector<Sighting> points;
  std::vector<Sighting> lines;

  /// That a mark or sample shows what it has sighted.
  float Probability(const Sighting& sighting) const {
    return sighting.ratio > 1 ? share * sighting.ratio / (1 - share + share * sighting.ratio) : 0;
  }
};

/// Fits the whole drawing at a hypothesis's place, and weighs it against chance.
///
/// Expectation-maximisation finds the pose and the size of the errors. It takes in marks only as
/// the pose becomes sure enough to reach them, and leaps to a far cluster by trying each landmark
/// that one of its marks could be. weighing.h gives the evidence. None is returned if the fit
/// degenerates.
std::optional<VerifiedPose> Verify(const archive::Archive& archive, const PreparedDrawing& drawing,
                                   const Hypothesis& hypothesis);

}  // namespace relocus::locate
