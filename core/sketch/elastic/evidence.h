#pragma once

#include <cstdint>

#include "core/sketch/elastic/search_order.h"

namespace relocus::sketch {

/// The route that a sketched street follows, if it has one.
struct StreetMatch {
  const Route* route = nullptr;
  int end = 0;  ///< The end of the street at which the route starts.

  bool HasArms() const { return route != nullptr && !route->arms.empty(); }
  /// The direction in which the route leaves an end of the street.
  Complexd Leaving(int street_end) const { return route->profile.Leaving(street_end ^ end); }
  /// Whether a point of the map lies on that side of the route on which a landmark is drawn.
  bool HasOnSide(const LineNetwork& map, const FacingStreet& facing, Complexd point) const {
    return (route->Line(map).Nearest(point).is_left == (end == 0)) == facing.foot.is_left;
  }
};

/// Counterparts for the parts of a sketch, or for some of them.
struct MatchHypothesis {
  std::vector<int> junctions;  ///< The map's, for each of the sketch's; or kNone.
  std::vector<int> landmarks;
  std::vector<StreetMatch> streets;
  std::vector<Complexd> innovations;  ///< Whitened (see BendPrior), in one SearchOrder.
  double score = 0;                   ///< See Evidence.
  double chi_square = 0;              ///< The sum of the anchors' squared errors, in variances.
  Complexd middle;                    ///< Where the middle of the sketch lies so far.
  Complexd scale;                     ///< The turn and scale there.
  double coverage = 0;                ///< The sum of OfCoverage over its routes, stubs aside.
  double whole_map_odds = 0;          ///< The part of the score that OfWholeMap gives.
};

/// The parts of the map that one hypothesis uses. Recording another takes no time to clear them.
class MapUsage {
 public:
  /// Junctions that are counterparts or are passed, streets, and the last arms of stubs.
  enum Use { kJunction, kPassage, kStreet, kStubEnd };

  explicit MapUsage(const Problem& problem);

  void Record(const MatchHypothesis& hypothesis);
  bool Has(Use use, int index) const { return stamps_[use][index] == stamp_; }

 private:
  const Problem& problem_;
  std::uint32_t stamp_ = 0;
  std::array<std::vector<std::uint32_t>, 4> stamps_;
};

/// The terms of the score, for the choices that are open to one hypothesis at one step.
///
/// The score is a log likelihood ratio: of the sketch showing these features, against their lying
/// there by chance. It adds up step by step, like that of a track among clutter (Reid, An Algorithm
/// for Tracking Multiple Targets, 1979):
///
///     score = Σ junctions (OfPlace + OfArms) + Σ streets (OfRoute or OfStub)
///           + Σ landmarks (PairLogPrior + OfPlace + OfForm + OfNeighbours)
///           - Σ the costs of parts with no counterpart + OfWholeMap
///
///     OfPlace = -(ν + 1) log(1 + d² / (ν v)) - log(π v ρ)
///
/// That is Student's t in the plane with 2ν degrees of freedom, ν being tail_degrees, over the
/// density ρ of rivals. Here d is the distance from the GP prediction on the sketch's page, and v
/// is the step's own variance plus the prediction's, scaled by how neat the sketch has been so far.
/// The first two anchors fix the pose, and have no OfPlace. An angle θ costs a weight times log(1 +
/// angle_sharpness (1 - cos θ)). The terms are not independent, nor all normalised: PlaceScore
/// tells what a score is worth.
class Evidence {
 public:
  /// All must outlive it. Only junctions and streets need the usage to be of this hypothesis.
  Evidence(const Problem& problem, const MatchHypothesis& hypothesis, const Step& step,
           const MapUsage& usage);

  /// The v of the formula.
  double Variance() const { return variance_; }

  struct Fit {
    double odds = 0;
    double chi_square = 0;
  };
  /// For lying `offset` from the prediction, among rivals of that density. `blur` is a further
  /// variance. All three are on the map's page.
  Fit OfPlace(Complexd offset, const LinearMap& jacobian, double density, double blur) const;

  /// For the directions in which streets leave a junction.
  double OfArms(int junction, int counterpart, const LinearMap& jacobian) const;
  /// For the form of a route, and its place in the network.
  double OfRoute(int street, StreetMatch match, const LinearMap& jacobian) const;
  /// The same for a street whose far end is loose, and whose length says little. What cannot
  /// reach `floor` may be given as kImpossible.
  double OfStub(Arm arm, const Route& route, const LinearMap& jacobian, double floor) const;
  /// An upper bound of those two.
  double BoundOfRoute(int street, const Route& route) const {
    const SketchStreet& drawn = problem_.StreetOf(street);
    // The corners of a sketched street explain as many turns.
    return drawn.max_log_prior - noise_.omitted_street_cost * route.side_streets -
           noise_.turn_cost *
               std::max(route.turning - drawn.turning, route.turning * noise_.drawn_turn_share);
  }
  /// For drawing the two ends of a street of the map as one junction.
  double OfMerging(Arm link, const LinearMap& jacobian) const;
  double OfMissingStreet(int street) const;

  /// For the size and the elongation of a landmark.
  double OfForm(int landmark, int counterpart, const LinearMap& jacobian,
                double turn_variance) const;
  /// For the landmarks that it touches, and its side of the streets that it faces.
  double OfNeighbours(int landmark, int counterpart) const;

  /// log(1 + the odds that the sketch shows the whole map), if its pose has that variance.
  double OfWholeMap(Complexd middle, Complexd scale, double coverage, double variance) const;
  /// What a route adds to the log of those odds.
  double OfCoverage(const Route* route) const {
    if (route == nullptr) return 0;
    return noise_.passed_street_reward * route->side_streets +
           noise_.covered_length_reward * Norm(route->profile.chord);
  }

 private:
  double OfNetwork(int street, StreetMatch match, const LinearMap& jacobian) const;
  double AngularCost(double cosine) const { return 1 + noise_.angle_sharpness * (1 - cosine); }

  const Problem& problem_;
  const MatchHypothesis& hypothesis_;
  const MapUsage& usage_;
  const SketchNoiseModel& noise_ = problem_.Tuning().noise;
  const LineNetwork& map_ = problem_.MapGraph();
  double variance_;
};

}  // namespace relocus::sketch
