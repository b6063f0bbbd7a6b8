#pragma once

#include <cstdint>
#include <vector>

#include "core/sketch/elastic/plan.h"

namespace relocus::sketch {

/// The route that a sketched street follows, if it has one.
struct Course {
  const Route* route = nullptr;
  int end = 0;  ///< The end of the street at which the route starts.

  /// The direction in which the route leaves an end of the street.
  Complexd Leaving(int street_end) const { return route->profile.Leaving(street_end ^ end); }
};

/// A reading of the sketch, whole or in part.
struct Hypothesis {
  std::vector<int> junctions;  ///< The map's, for each of the sketch's; or kNone.
  std::vector<int> landmarks;
  std::vector<Course> courses;
  std::vector<Complexd> surprises;  ///< See BendPrior; they belong to one Plan.
  double score = 0;                 ///< The log odds against chance.
  double misfit = 0;                ///< The sum of the anchors' squared errors, in variances.
  Complexd middle;                  ///< Where the middle of the sketch lies so far.
  Complexd scale;
  double coverage = 0;     ///< What it gains if the sketch shows the whole map.
  double pose_reward = 0;  ///< The part of the score that those three give.
};

/// Weighs the choices that are open to one hypothesis at one step. Each function returns log odds.
class Evidence {
 public:
  explicit Evidence(const Problem& problem);

  /// Makes the following calls be about this hypothesis and step, which must stay alive.
  void Consider(const Hypothesis& hypothesis, const Step& step);

  /// How far from the forecast, on the map's page, a choice is still worth a look.
  double SquaredReach(const LinearMap& jacobian) const;

  struct Fit {
    double odds = 0;
    double misfit = 0;
  };
  /// For lying `offset` from the forecast, among rivals of that density. `blur` is a further
  /// variance. All three are on the map's page.
  Fit OfPlace(Complexd offset, const LinearMap& jacobian, double density, double blur = 0) const;

  /// For the directions in which streets leave a junction.
  double OfArms(int junction, int counterpart, const LinearMap& jacobian) const;
  /// For the form of a route, and its place in the network.
  double OfCourse(int street, Course course, const LinearMap& jacobian) const;
  /// The same for a street whose far end is loose, and whose length says little.
  double OfStub(Arm arm, const Route& route, const LinearMap& jacobian) const;
  /// The most that OfCourse or OfStub can give.
  double BestOfRoute(int street, const Route& route) const;
  /// For drawing the two ends of a street of the map as one junction.
  double OfMerging(Arm link, const LinearMap& jacobian) const;
  double OfMissingStreet(int street) const;

  /// For the size and the elongation of a landmark.
  double OfForm(int landmark, int counterpart, const LinearMap& jacobian,
                double turn_variance) const;
  /// For the landmarks that it touches, and its side of the streets that it faces.
  double OfNeighbours(int landmark, int counterpart) const;

  bool IsJunctionTaken(int junction) const { return junction_marks_[junction] == mark_; }

 private:
  double OfNetwork(int street, Course course, const LinearMap& jacobian) const;

  const Problem& problem_;
  const Hypothesis* hypothesis_ = nullptr;
  double variance_ = 1;
  std::vector<double> most_kinship_;  ///< For each sketched street.
  std::vector<double> corners_;
  // The parts of the map that the hypothesis uses bear the current mark.
  std::uint32_t mark_ = 0;
  std::vector<std::uint32_t> junction_marks_;
  std::vector<std::uint32_t> passage_marks_;
  std::vector<std::uint32_t> street_marks_;
  std::vector<std::uint32_t> stub_marks_;  ///< By the last arm of each stub's route.
};

/// For a sketch whose middle and scale are those of the whole map, known to within `variance`.
double PoseReward(Complexd middle, Complexd scale, double coverage, double variance);

/// What a route adds to Hypothesis::coverage.
double CoverageOf(const Route& route);

/// Whether a point of the map lies on the side of a course that a flank names.
bool IsOnSide(const LineNetwork& map, const Flank& flank, Course course, Complexd point);

}  // namespace relocus::sketch
