#include "core/sketch/elastic/evidence.h"

#include <numbers>

namespace relocus::sketch {
namespace {

/// Single precision is ample for odds, and twice as fast.
double QuickLog(double x) { return std::log(static_cast<float>(x)); }
double QuickExp(double x) { return std::exp(static_cast<float>(std::max(x, -60.0))); }

/// The elongation of a landmark after a linear map.
Complexd Elongation(Complexd own, const LinearMap& jacobian) {
  const auto [turn, stretch] = jacobian;
  return (turn * turn * own + stretch * stretch * std::conj(own) + 2.0 * turn * stretch) /
         (std::norm(turn) + std::norm(stretch) + 2 * Dot(turn * own, stretch));
}

}  // namespace

MapUsage::MapUsage(const Problem& problem) : problem_(problem) {
  for (const Use use : {kJunction, kPassage}) stamps_[use].resize(problem.MapJunctions().Size());
  for (const Use use : {kStreet, kStubEnd}) stamps_[use].resize(problem.MapGraph().headings.size());
}

void MapUsage::Record(const MatchHypothesis& hypothesis) {
  ++stamp_;
  for (const int junction : hypothesis.junctions) {
    if (junction != kNone) stamps_[kJunction][junction] = stamp_;
  }
  const LineNetwork& sketch = problem_.SketchGraph();
  for (int street = 0; street < Count(hypothesis.streets); ++street) {
    const StreetMatch match = hypothesis.streets[street];
    if (!match.HasArms()) continue;
    const std::vector<Arm>& arms = match.route->arms;
    if (sketch.Degree(sketch.End({street, match.end})) == 1)
      stamps_[kStubEnd][arms.back().Index()] = stamp_;
    for (std::size_t i = 0; i < arms.size(); ++i) {
      stamps_[kStreet][arms[i].street] = stamp_;
      if (i > 0) stamps_[kPassage][problem_.MapGraph().Start(arms[i])] = stamp_;
    }
  }
}

Evidence::Evidence(const Problem& problem, const MatchHypothesis& hypothesis, const Step& step,
                   const MapUsage& usage)
    : problem_(problem), hypothesis_(hypothesis), usage_(usage) {
  const double placed = std::max(0, Count(step.predictor.weights) - 2);
  const double mean_chi_square = (noise_.variance_prior_count + hypothesis.chi_square) /
                                 (noise_.variance_prior_count + placed);
  variance_ = step.predictor.variance * mean_chi_square + step.variance;
}

Evidence::Fit Evidence::OfPlace(Complexd offset, const LinearMap& jacobian, double density,
                                double blur) const {
  const double area_scale = jacobian.Determinant();
  const double variance = variance_ + blur / area_scale;
  const double chi_square = std::norm(jacobian.Undo(offset)) / variance;
  // Shrinking the sketch makes the map sparse, but not sparser than the sketch itself.
  const double rivals = std::numbers::pi * variance * (noise_.min_density + density * area_scale);
  const double degrees = noise_.tail_degrees;
  return {-QuickLog(rivals) - (degrees + 1) * QuickLog(1 + chi_square / degrees),
          std::min(chi_square, noise_.max_chi_square)};
}

double Evidence::OfArms(int junction, int counterpart, const LinearMap& jacobian) const {
  const LineNetwork& sketch = problem_.SketchGraph();
  double angles = 1;
  for (const Arm arm : sketch.junctions[junction].arms) {
    const Complexd heading = jacobian(sketch.Heading(arm));
    double best = 0;
    for (const Arm other : map_.junctions[counterpart].arms)
      best = std::max(best, Dot(heading, map_.Heading(other)));
    angles *= AngularCost(best / Norm(heading));
  }
  const int omitted = std::abs(map_.Degree(counterpart) - sketch.Degree(junction));
  return -noise_.arm_weight * QuickLog(angles) - 2 * noise_.omitted_street_cost * omitted;
}

double Evidence::OfMissingStreet(int street) const {
  const SketchStreet& drawn = problem_.StreetOf(street);
  return -noise_.missing_street_cost - noise_.missing_length_cost * drawn.profiles[0].length -
         (drawn.pins.empty() ? 0 : noise_.broken_pin_cost);
}

double Evidence::OfMerging(Arm link, const LinearMap& jacobian) const {
  return -noise_.shared_street_cost -
         map_.Length(link) / (Norm(jacobian.turn) * noise_.shared_length);
}

double Evidence::OfNetwork(int street, StreetMatch match, const LinearMap& jacobian) const {
  using enum MapUsage::Use;
  const SketchStreet& drawn = problem_.StreetOf(street);
  const std::vector<Arm>& arms = match.route->arms;
  double odds = BoundOfRoute(street, *match.route) - drawn.max_log_prior;
  odds += problem_.RouteLogPrior(street, *match.route);
  for (std::size_t i = 0; i < arms.size(); ++i) {
    const Arm arm = arms[i];
    if (i + 1 == arms.size() && usage_.Has(kStubEnd, arm.Reversed().Index())) {
      // Two stubs that point at each other may be the ends of one street.
      odds -= noise_.shared_street_cost;
    } else if (usage_.Has(kStreet, arm.street)) {
      // Only a link at the end of a route is shared, where two junctions are drawn as one.
      odds += OfMerging(arm, jacobian) - (arms.size() == 1 ? noise_.missing_street_cost / 2 : 0);
    } else if (i > 0 && !usage_.Has(kStreet, arms[i - 1].street) &&
               (usage_.Has(kPassage, map_.Start(arm)) || usage_.Has(kJunction, map_.Start(arm)))) {
      odds -= noise_.crossing_cost;
    }
  }
  double angles = 1;
  for (const int end : {0, 1}) {
    const Arm next = drawn.continuations[end];
    if (next.street == kNone) continue;
    if (const StreetMatch other = hypothesis_.streets[next.street]; other.HasArms())
      angles *= AngularCost(-Cosine(match.Leaving(end), other.Leaving(next.end)));
  }
  return odds - noise_.straight_on_weight * QuickLog(angles);
}

double Evidence::OfRoute(int street, StreetMatch match, const LinearMap& jacobian) const {
  const Profile& drawn = problem_.StreetOf(street).profiles[match.end];
  const Profile& real = match.route->profile;
  if (!match.HasArms()) {
    return OfMissingStreet(street) + noise_.missing_street_cost / 2 -
           drawn.length / (2 * noise_.shared_length);
  }
  // The bulges are compared once the two chords are laid on each other, unless it is a loop.
  const Complexd chord = jacobian(drawn.chord);
  const bool is_loop = Norm(drawn.chord) <= noise_.max_loop_chord * drawn.length;
  const Complexd onto = is_loop ? 1 : real.chord / chord;
  double bulge = 0;
  for (int i = 0; i < 3; ++i) {
    const double share = (i + 1) / 4.0;
    bulge += std::norm(real.quarters[i] - share * real.chord -
                       onto * (jacobian(drawn.quarters[i]) - share * chord));
  }
  const double angles = AngularCost(Cosine(jacobian(drawn.Leaving(0)), real.Leaving(0))) *
                        AngularCost(Cosine(jacobian(drawn.Leaving(1)), real.Leaving(1)));
  return OfNetwork(street, match, jacobian) - noise_.heading_weight * QuickLog(angles) -
         noise_.bulge_weight * QuickLog(1 + bulge / Square(noise_.bulge_error * real.length));
}

double Evidence::OfStub(Arm arm, const Route& route, const LinearMap& jacobian,
                        double floor) const {
  const Profile& drawn = problem_.StreetOf(arm.street).profiles[arm.end];
  const Profile& real = route.profile;
  const Complexd chord = jacobian(drawn.chord);
  if (route.arms.empty() || Dot(chord, real.chord) < 0) return kImpossible;
  const double length = drawn.length * Norm(chord) / (Norm(drawn.chord) + 1e-12) + 1e-12;
  const double shortest = real.length - noise_.stub_shortfall * map_.Length(route.arms.back());
  const double nearest = std::clamp(length, route.arms.size() == 1 ? 0 : shortest, real.length);
  const Complexd reached =
      nearest < noise_.short_stub * real.length ? real.quarters[1] : real.chord;
  const double angles = AngularCost(Cosine(jacobian(drawn.Leaving(0)), real.Leaving(0))) *
                        Square(AngularCost(Cosine(chord, reached)));
  const double cost = (map_.Degree(route.end) == 1 ? 0 : noise_.unfinished_stub_cost) +
                      noise_.heading_weight * QuickLog(angles) +
                      noise_.stub_length_weight * Square(QuickLog(nearest / length));
  if (BoundOfRoute(arm.street, route) - cost < floor) return kImpossible;
  return OfNetwork(arm.street, {&route, arm.end}, jacobian) - cost;
}

double Evidence::OfForm(int landmark, int counterpart, const LinearMap& jacobian,
                        double turn_variance) const {
  const LayoutLandmark& drawn = problem_.Sketch().Landmarks()[landmark];
  const LayoutLandmark& real = problem_.Map().Landmarks()[counterpart];
  if (drawn.area <= 0 || real.area <= 0) return 0;
  const double size = QuickLog(drawn.area * jacobian.Determinant() / real.area) / 2;
  const double skew = std::norm(Elongation(drawn.elongation, jacobian) - real.elongation);
  // A normal density of the size and the elongation, over that of unrelated landmarks.
  const auto odds = [&](double mean, double size_variance, double skew_variance) {
    return noise_.chance_size_error * noise_.chance_elongation_variance /
           (std::sqrt(size_variance) * skew_variance) *
           QuickExp(-Square(size - mean) / (2 * size_variance) - skew / skew_variance);
  };
  const double loose =
      odds(noise_.mean_size, Square(noise_.size_error), Square(noise_.elongation_error));
  if (drawn.is_parcel) {
    const double doubt = std::min(turn_variance, noise_.max_turn_variance);
    const double tight = odds(0, noise_.parcel_size_variance + doubt / 2,
                              noise_.parcel_elongation_variance + 2 * doubt);
    const auto [as_parcel, as_landmark, anyhow] = noise_.parcel_mixture;
    return QuickLog(as_parcel * tight + as_landmark * loose + anyhow);
  }
  const auto [to_form, as_block, as_symbol] = noise_.landmark_mixture;
  const auto [least, usual, greatest] = noise_.salient_widths;
  const double log_width = QuickLog(real.area / problem_.Map().MedianArea()) / 2;
  return QuickLog(to_form * loose + (size > 0 ? as_block : as_symbol)) +
         noise_.salience * (std::clamp(log_width, least, greatest) - usual);
}

double Evidence::OfNeighbours(int landmark, int counterpart) const {
  const LayoutLandmark& drawn = problem_.Sketch().Landmarks()[landmark];
  const LayoutLandmark& real = problem_.Map().Landmarks()[counterpart];
  double odds = Holds(hypothesis_.landmarks, counterpart) ? -noise_.shared_landmark_cost : 0;
  const double weight = drawn.is_parcel ? noise_.touch_reward : noise_.touch_reward / 2;
  for (const int neighbour : drawn.touching) {
    const int other = hypothesis_.landmarks[neighbour];
    if (other != kNone && other != counterpart)
      odds += Holds(real.touching, other) ? weight : -weight;
  }
  double cost = noise_.wrong_side_cost;
  for (const FacingStreet& facing : problem_.StreetsFacing(landmark)) {
    const StreetMatch match = hypothesis_.streets[facing.street];
    if (!match.HasArms() || match.HasOnSide(map_, facing, real.centre)) continue;
    odds -= cost;
    cost /= 2;
  }
  return odds;
}

double Evidence::OfWholeMap(Complexd middle, Complexd scale, double coverage,
                            double variance) const {
  const double total = noise_.whole_map_variance + variance;
  const double error = Square(QuickLog(std::norm(scale) + 1e-30) / 2 - noise_.whole_map_log_scale) +
                       std::norm(middle) / 2;
  const double odds = noise_.whole_map_reward + coverage - error / total +
                      QuickLog(noise_.whole_map_variance / total);
  return odds > 10 ? odds : QuickLog(1 + QuickExp(odds));
}

}  // namespace relocus::sketch
