#include "core/sketch/elastic/evidence.h"

#include <numbers>

#include "core/sketch/model/model.h"

namespace relocus::sketch {
namespace {

/// Single precision is ample for odds, and twice as fast.
double QuickLog(double x) { return std::log(static_cast<float>(x)); }
double QuickExp(double x) { return std::exp(static_cast<float>(std::max(x, -60.0))); }

/// 1 for equal directions, 2 at 25 degrees, 11 at a right angle.
double Discord(double cosine) { return 1 + 10 * (1 - cosine); }

/// The elongation of a landmark after a linear map.
Complexd Elongation(const Landmark& landmark, const LinearMap& jacobian) {
  const auto [turn, stretch] = jacobian;
  const Complexd own = landmark.elongation;
  return (turn * turn * own + stretch * stretch * std::conj(own) + 2.0 * turn * stretch) /
         (std::norm(turn) + std::norm(stretch) + 2 * Dot(turn * own, stretch));
}

}  // namespace

Evidence::Evidence(const Problem& problem)
    : problem_(problem),
      junction_marks_(problem.map.graph.junctions.size()),
      passage_marks_(junction_marks_.size()),
      street_marks_(problem.map.graph.streets.size()),
      stub_marks_(2 * street_marks_.size()) {
  for (const Street& street : problem.sketch.graph.streets) {
    const bool may_gain = std::ranges::any_of(street.stretches, [&](const Stretch& stretch) {
      return !problem.NamesakesOf(stretch.feature).empty() ||
             !problem.PinsOf(stretch.feature).empty();
    });
    const Profile& drawn = problem.ProfileOf({Count(corners_), 0});
    corners_.push_back(1 + Cosine(drawn.Leaving(0), drawn.Leaving(1)));
    most_kinship_.push_back(may_gain ? model::kSameNameReward : 0);
  }
}

void Evidence::Consider(const Hypothesis& hypothesis, const Step& step) {
  hypothesis_ = &hypothesis;
  const double placed = std::max(0, Count(step.forecast.weights) - 2);
  const double untidiness =
      (model::kNeatnessMemory + hypothesis.misfit) / (model::kNeatnessMemory + placed);
  variance_ = step.forecast.variance * untidiness + step.noise;
  if (step.kind == Step::Kind::kLandmark || step.kind == Step::Kind::kWaypoint) return;

  ++mark_;
  for (const int junction : hypothesis.junctions) {
    if (junction != kNone) junction_marks_[junction] = mark_;
  }
  const LineNetwork& sketch = problem_.sketch.graph;
  for (int street = 0; street < Count(hypothesis.courses); ++street) {
    const Course course = hypothesis.courses[street];
    if (course.route == nullptr || course.route->arms.empty()) continue;
    const std::vector<Arm>& arms = course.route->arms;
    if (sketch.Degree(sketch.End({street, course.end})) == 1)
      stub_marks_[arms.back().Index()] = mark_;
    for (std::size_t i = 0; i < arms.size(); ++i) {
      street_marks_[arms[i].street] = mark_;
      if (i > 0) passage_marks_[problem_.map.graph.Start(arms[i])] = mark_;
    }
  }
}

double Evidence::SquaredReach(const LinearMap& jacobian) const {
  return 20 * variance_ * std::norm(jacobian.turn);
}

Evidence::Fit Evidence::OfPlace(Complexd offset, const LinearMap& jacobian, double density,
                                double blur) const {
  constexpr double kWorstMisfit = 5;
  const double area_scale = jacobian.Determinant();
  const double variance = variance_ + blur / area_scale;
  const double misfit = std::norm(jacobian.Undo(offset)) / variance;
  // Shrinking the sketch makes the map sparse, but not sparser than the sketch itself.
  const double rivals = std::numbers::pi * variance * (model::kLeastDensity + density * area_scale);
  return {-QuickLog(rivals) - (model::kTails + 1) * QuickLog(1 + misfit / model::kTails),
          std::min(misfit, kWorstMisfit)};
}

double Evidence::OfArms(int junction, int counterpart, const LinearMap& jacobian) const {
  const LineNetwork& sketch = problem_.sketch.graph;
  const LineNetwork& map = problem_.map.graph;
  double discord = 1;
  for (const Arm arm : sketch.junctions[junction].arms) {
    const Complexd heading = jacobian(sketch.Heading(arm));
    double best = 0;
    for (const Arm other : map.junctions[counterpart].arms) {
      best = std::max(best, Dot(heading, map.Heading(other)));
    }
    discord *= Discord(best / Norm(heading));
  }
  const int omitted = std::abs(map.Degree(counterpart) - sketch.Degree(junction));
  return -model::kArmWeight * QuickLog(discord) - 2 * model::kOmittedStreetCost * omitted;
}

double Evidence::BestOfRoute(int street, const Route& route) const {
  // The corners of a sketched street explain as many turns.
  return most_kinship_[street] - model::kOmittedStreetCost * route.omissions -
         model::kTurnCost * std::max(route.turning - corners_[street], route.turning / 4);
}

double Evidence::OfMissingStreet(int street) const {
  return -model::kMissingStreetCost -
         model::kMissingLengthCost * problem_.ProfileOf({street, 0}).length -
         (problem_.IsStreetPinned(street) ? model::kBrokenPinCost : 0);
}

double Evidence::OfMerging(Arm link, const LinearMap& jacobian) const {
  return -model::kSharedStreetCost -
         problem_.map.graph.Length(link) / (Norm(jacobian.turn) * model::kSharedLength);
}

double Evidence::OfNetwork(int street, Course course, const LinearMap& jacobian) const {
  const Route& route = *course.route;
  const LineNetwork& map = problem_.map.graph;
  double odds = BestOfRoute(street, route) - most_kinship_[street];
  odds += problem_.Kinship(street, route);
  for (std::size_t i = 0; i < route.arms.size(); ++i) {
    const Arm arm = route.arms[i];
    if (i + 1 == route.arms.size() && stub_marks_[arm.Reversed().Index()] == mark_) {
      // Two stubs that point at each other may be the ends of one street.
      odds -= model::kSharedStreetCost;
    } else if (street_marks_[arm.street] == mark_) {
      // Only a link at the end of a route is shared, where two junctions are drawn as one.
      odds +=
          OfMerging(arm, jacobian) - (route.arms.size() == 1 ? model::kMissingStreetCost / 2 : 0);
    } else if (i > 0 && street_marks_[route.arms[i - 1].street] != mark_) {
      const int passed = map.Start(arm);
      if (passage_marks_[passed] == mark_ || IsJunctionTaken(passed)) odds -= model::kCrossingCost;
    }
  }
  double discord = 1;
  for (const int end : {0, 1}) {
    const Arm next = problem_.Continuation({street, end});
    if (next.street == kNone) continue;
    if (const Course other = hypothesis_->courses[next.street];
        other.route != nullptr && !other.route->arms.empty()) {
      discord *= Discord(-Cosine(course.Leaving(end), other.Leaving(next.end)));
    }
  }
  return odds - model::kStraightOnWeight * QuickLog(discord);
}

double Evidence::OfCourse(int street, Course course, const LinearMap& jacobian) const {
  const Profile& drawn = problem_.ProfileOf({street, course.end});
  const Profile& real = course.route->profile;
  if (course.route->arms.empty()) {
    return OfMissingStreet(street) + model::kMissingStreetCost / 2 -
           drawn.length / (2 * model::kSharedLength);
  }
  // The bulges are compared once the two chords are laid on each other, unless it is a loop.
  const Complexd chord = jacobian(drawn.chord);
  const Complexd onto = Norm(drawn.chord) > 0.3 * drawn.length ? real.chord / chord : 1;
  double bulge = 0;
  for (int i = 0; i < 3; ++i) {
    const double share = (i + 1) / 4.0;
    bulge += std::norm(real.quarters[i] - share * real.chord -
                       onto * (jacobian(drawn.quarters[i]) - share * chord));
  }
  constexpr double kUsualBulge = 0.1;
  const double discord = Discord(Cosine(jacobian(drawn.Leaving(0)), real.Leaving(0))) *
                         Discord(Cosine(jacobian(drawn.Leaving(1)), real.Leaving(1)));
  return OfNetwork(street, course, jacobian) - model::kHeadingWeight * QuickLog(discord) -
         model::kCourseWeight * QuickLog(1 + bulge / Square(kUsualBulge * real.length));
}

double Evidence::OfStub(Arm arm, const Route& route, const LinearMap& jacobian) const {
  if (route.arms.empty()) return kImpossible;
  const Profile& drawn = problem_.ProfileOf(arm);
  const Profile& real = route.profile;
  const Complexd chord = jacobian(drawn.chord);
  if (Dot(chord, real.chord) < 0) return kImpossible;
  const double length = drawn.length * Norm(chord) / (Norm(drawn.chord) + 1e-12) + 1e-12;
  // A stub may stop anywhere along the route's last street.
  const double shortest = real.length - 0.7 * problem_.map.graph.Length(route.arms.back());
  const double nearest = route.arms.size() == 1 ? std::min(length, real.length)
                                                : std::clamp(length, shortest, real.length);
  const Complexd reached = nearest < 0.6 * real.length ? real.quarters[1] : real.chord;
  const double discord = Discord(Cosine(jacobian(drawn.Leaving(0)), real.Leaving(0))) *
                         Square(Discord(Cosine(chord, reached)));
  const bool is_finished = problem_.map.graph.Degree(route.ends[1]) == 1;
  return OfNetwork(arm.street, {&route, arm.end}, jacobian) -
         (is_finished ? 0 : model::kUnfinishedStubCost) -
         model::kHeadingWeight * QuickLog(discord) -
         model::kStubLengthWeight * Square(QuickLog(nearest / length));
}

double Evidence::OfForm(int landmark, int counterpart, const LinearMap& jacobian,
                        double turn_variance) const {
  const Landmark& drawn = problem_.sketch.landmarks[landmark];
  const Landmark& real = problem_.map.landmarks[counterpart];
  if (drawn.area <= 0 || real.area <= 0) return 0;
  const double size = QuickLog(drawn.area * jacobian.Determinant() / real.area) / 2;
  const double skew = std::norm(Elongation(drawn, jacobian) - real.elongation);
  // Each is a normal density, over that of unrelated landmarks.
  const auto odds = [&](double bias, double size_variance, double skew_variance) {
    constexpr double kChanceSize = 0.9;
    constexpr double kChanceSkew = 0.8;
    return kChanceSize * kChanceSkew / (std::sqrt(size_variance) * skew_variance) *
           QuickExp(-Square(size - bias) / (2 * size_variance) - skew / skew_variance);
  };
  const double loose =
      odds(model::kEnlargement, Square(model::kSizeError), Square(model::kElongationError));
  if (problem_.sketch.IsTile(landmark)) {
    const double doubt = std::min(turn_variance, 0.1);
    return QuickLog(0.8 * odds(0, 0.012 + doubt / 2, 0.03 + 2 * doubt) + 0.15 * loose + 0.03);
  }
  // A shape that is far too large may stand for several; one far too small is a mere mark.
  const double salience = std::clamp(QuickLog(real.area / problem_.map.usual_area) / 2, -1.0, 2.0);
  return QuickLog(0.7 * loose + (size > 0 ? 0.3 : 0.1)) + model::kSalience * (salience - 0.5);
}

double Evidence::OfNeighbours(int landmark, int counterpart) const {
  const Landmark& real = problem_.map.landmarks[counterpart];
  double odds = Holds(hypothesis_->landmarks, counterpart) ? -model::kSharedLandmarkCost : 0;
  const double weight =
      problem_.sketch.IsTile(landmark) ? model::kTouchReward : model::kTouchReward / 2;
  for (const int neighbour : problem_.sketch.landmarks[landmark].touching) {
    const int other = hypothesis_->landmarks[neighbour];
    if (other != kNone && other != counterpart)
      odds += Holds(real.touching, other) ? weight : -weight;
  }
  double share = 1;
  for (const Flank& flank : problem_.FlanksOf(landmark)) {
    const Course course = hypothesis_->courses[flank.street];
    if (course.route == nullptr || course.route->arms.empty()) continue;
    if (!IsOnSide(problem_.map.graph, flank, course, real.centre)) {
      odds -= share * model::kWrongSideCost;
      share /= 2;
    }
  }
  return odds;
}

double CoverageOf(const Route& route) {
  return model::kPassedStreetReward * route.omissions +
         model::kCoveredLengthReward * Norm(route.profile.chord);
}

double PoseReward(Complexd middle, Complexd scale, double coverage, double variance) {
  const double spread = 0.05 + variance;
  const double misfit =
      Square(QuickLog(std::norm(scale) + 1e-30) / 2 + 0.1) + std::norm(middle) / 2;
  const double odds = model::kWholeMapReward + coverage - misfit / spread + QuickLog(0.05 / spread);
  return odds > 10 ? odds : QuickLog(1 + QuickExp(odds));
}

bool IsOnSide(const LineNetwork& map, const Flank& flank, Course course, Complexd point) {
  const bool is_left = course.route->Line(map).Nearest(point).is_left == (course.end == 0);
  return is_left == flank.foot.is_left;
}

}  // namespace relocus::sketch
