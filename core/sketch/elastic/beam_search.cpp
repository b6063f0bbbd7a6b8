#include "core/sketch/elastic/beam_search.h"

#include "core/sketch/elastic/offers.h"
#include "core/sketch/elastic/shortlist.h"
#include "core/sketch/model/model.h"

namespace relocus::sketch {
namespace {

class Beam {
 public:
  Beam(const Problem& problem, const Plan& plan, const SearchOptions& options)
      : problem_(problem),
        map_(problem.map.graph),
        plan_(plan),
        options_(options),
        evidence_(problem),
        nearby_(problem) {
    Hypothesis& empty = beam_.emplace_back();
    empty.junctions.assign(problem.sketch.graph.junctions.size(), kNone);
    empty.landmarks.assign(problem.sketch.landmarks.size(), kNone);
    empty.courses.resize(problem.sketch.graph.streets.size());
    empty.surprises.resize(plan.prior.Size());
  }

  std::vector<Hypothesis> Run(const Progress& progress) {
    if (plan_.prior.Size() < 2) return {};
    for (int i = 0; i < std::min(Count(plan_.steps), options_.most_steps) && !beam_.empty(); ++i) {
      progress.Update(static_cast<double>(i) / Count(plan_.steps));
      guide_ = i < options_.guided_steps ? options_.guide : nullptr;
      step_ = &plan_.steps[i];
      if (i == 0) {
        ListStarts();
        continue;
      }
      BeginStep();
      if (i == 1) {
        OfferPoses(progress);
      } else {
        for (parent_ = 0; parent_ < Count(beam_); ++parent_) Extend();
      }
      Advance(i == 1);
    }
    return std::move(beam_);
  }

 private:
  const Hypothesis& Parent() const { return beam_[parent_]; }
  bool IsSecondAnchor() const { return step_->anchor == 1; }

  void BeginStep() {
    constexpr double kNarrowing = 0.7;
    const int placed = Count(step_->forecast.weights);
    const auto width = static_cast<int>(options_.first_width * std::pow(kNarrowing, placed - 1));
    offers_.Reset(std::max(options_.last_width, width));
    pose_variance_ = 0;
    for (int i = step_->anchor == kNone ? placed : placed + 1; i < plan_.prior.Size(); ++i) {
      pose_variance_ += std::norm(plan_.overview.weights[i][0]) / 2;
    }
  }

  /// The counterparts of the first anchor. They become hypotheses together with the second.
  void ListStarts() {
    if (step_->kind == Step::Kind::kLandmark) {
      const bool is_open = nearby_.ListPinned(step_->item) || guide_ == nullptr;
      starts_ = !is_open                ? std::vector{guide_->landmarks[step_->item]}
                : nearby_.All().empty() ? problem_.PoolOf(step_->item).landmarks
                                        : nearby_.All();
    } else if (guide_ != nullptr) {
      starts_ = {guide_->junctions[step_->item]};
    } else {
      const int degree = std::min(2, problem_.sketch.graph.Degree(step_->item));
      for (int i = 0; i < Count(map_.junctions); ++i) {
        if (map_.Degree(i) >= degree) starts_.push_back(i);
      }
    }
    std::erase(starts_, kNone);
  }

  void SetStart(Hypothesis& hypothesis, int start) const {
    const Step& first = plan_.steps[0];
    const bool is_landmark = first.kind == Step::Kind::kLandmark;
    (is_landmark ? hypothesis.landmarks : hypothesis.junctions)[first.item] = start;
    const Complexd surprise = PlaceOf(first, start) / plan_.prior.Deviation(0);
    hypothesis.surprises[0] = surprise;
    hypothesis.middle = plan_.overview.weights[0][0] * surprise;
    hypothesis.scale = plan_.overview.weights[0][1] * surprise;
    hypothesis.score = is_landmark ? problem_.Kinship(PairOf(first.item, start)) : 0;
  }

  void OfferPoses(const Progress& progress) {
    parent_ = 0;
    for (const int start : starts_) {
      if (start % 256 == 0) progress.ThrowIfCancelled();
      start_ = start;
      SetStart(beam_[0], start);
      Extend();
    }
  }

  Complexd PlaceOf(const Step& step, int choice) const {
    return step.kind == Step::Kind::kLandmark ? problem_.map.landmarks[choice].centre
                                              : map_.junctions[choice].at;
  }

  Pair PairOf(int landmark, int counterpart) const {
    return {problem_.sketch.landmarks[landmark].feature,
            problem_.map.landmarks[counterpart].feature};
  }

  void Extend() {
    evidence_.Consider(Parent(), *step_);
    expected_ = step_->forecast(Parent().surprises);
    switch (step_->kind) {
      case Step::Kind::kJunction:
        return ExtendToJunction();
      case Step::Kind::kStreet:
      case Step::Kind::kStub:
        return ExtendAlongStreet();
      case Step::Kind::kWaypoint:
        return ExtendToWaypoint();
      case Step::Kind::kLandmark:
        return ExtendToLandmark();
    }
  }

  bool IsHopeless(double odds) const { return Parent().score + odds <= offers_.Floor(); }

  void Add(Offer offer, double odds) {
    offer.parent = IsSecondAnchor() ? start_ : parent_;
    offer.coverage = Parent().coverage;
    if (offer.course.route != nullptr && step_->kind != Step::Kind::kStub)
      offer.coverage += CoverageOf(*offer.course.route);
    const auto weights =
        step_->anchor == kNone ? std::array<Complexd, 3>{} : plan_.overview.weights[step_->anchor];
    offer.pose_reward =
        PoseReward(Parent().middle + weights[0] * offer.surprise,
                   Parent().scale + weights[1] * offer.surprise, offer.coverage, pose_variance_);
    offer.score = Parent().score + odds + offer.pose_reward - Parent().pose_reward;
    offers_.Add(offer);
  }

  /// Leaves the anchor without a counterpart. The pose needs the first two.
  void AddNothing(double odds) {
    if (!IsSecondAnchor()) Add({.misfit = step_->anchor == kNone ? 0.0 : 1.0}, odds);
  }

  struct Placing {
    Offer offer;
    LinearMap jacobian;
    double odds = 0;
  };

  /// What follows from giving the step's anchor a counterpart.
  Placing Place(int choice, double density, double blur) const {
    const Complexd at = PlaceOf(*step_, choice);
    Placing placing{{.choice = choice}, expected_.jacobian};
    if (step_->anchor != kNone) {
      placing.offer.surprise = (at - expected_.at) / plan_.prior.Deviation(step_->anchor);
    }
    if (!IsSecondAnchor()) {
      const Evidence::Fit fit =
          evidence_.OfPlace(at - expected_.at, placing.jacobian, density, blur);
      placing.offer.misfit = step_->anchor == kNone ? 0 : fit.misfit;
      placing.odds = fit.odds;
      return placing;
    }
    // The pose is known at last, and with it the worth of the first anchor.
    const Step& first = plan_.steps[0];
    placing.jacobian = {(at - PlaceOf(first, start_)) / (step_->at - first.at + 1e-12), 0};
    if (placing.jacobian.Determinant() < 1e-18) {
      placing.odds = kImpossible;
    } else if (first.kind == Step::Kind::kLandmark) {
      placing.odds = evidence_.OfForm(first.item, start_, placing.jacobian, 1);
    } else {
      placing.odds = evidence_.OfArms(first.item, start_, placing.jacobian);
    }
    return placing;
  }

  /// How many of the nearest features to weigh. With no scale yet, the second may be far away.
  int NearbyCount(int usual) const {
    if (IsSecondAnchor()) return std::clamp(30'000 / Count(starts_), 12, 200);
    return step_->anchor == 2 ? 2 * usual : usual;
  }

  Complexd SearchCentre() const {
    return IsSecondAnchor() ? PlaceOf(plan_.steps[0], start_) : expected_.at;
  }

  void OfferJunction(int choice, Course course) {
    const int street = step_->arm.street;
    double odds = 0;
    if (street != kNone) {
      odds = course.route != nullptr ? evidence_.BestOfRoute(street, *course.route)
                                     : evidence_.OfMissingStreet(street);
    }
    const double share = course.route == nullptr ? 1 : model::kRouteRivalShare;
    Placing placing = Place(choice, share * problem_.junctions.Density(choice), 0);
    const double slack = (IsSecondAnchor() ? model::kWholeMapReward : 0.5) +
                         (course.route == nullptr ? 0 : CoverageOf(*course.route));
    if (IsHopeless(placing.odds + odds + slack)) return;
    if (course.route != nullptr) odds = evidence_.OfCourse(street, course, placing.jacobian);
    const bool stays = course.route != nullptr && course.route->arms.empty();
    if (!stays && evidence_.IsJunctionTaken(choice)) odds -= model::kMissingStreetCost / 2;
    if (IsHopeless(placing.odds + odds + slack)) return;
    placing.offer.course = course;
    Add(placing.offer,
        placing.odds + odds + evidence_.OfArms(step_->item, choice, placing.jacobian));
  }

  void ExtendToJunction() {
    const Arm arm = step_->arm;
    const bool has_street = arm.street != kNone;
    const double missing = has_street ? evidence_.OfMissingStreet(arm.street) : 0;
    const int from = has_street ? Parent().junctions[problem_.sketch.graph.Start(arm)] : kNone;
    if (guide_ != nullptr && !Holds(options_.loose_junctions, step_->item)) {
      const int choice = guide_->junctions[step_->item];
      return choice == kNone ? AddNothing(missing - model::kMissingJunctionCost)
                             : FollowGuide(from, choice);
    }
    if (from != kNone) {
      const double reach = evidence_.SquaredReach(expected_.jacobian);
      const bool is_sure = IsSecondAnchor() || problem_.IsStreetPinned(arm.street);
      const Complexd goal = expected_.at - map_.junctions[from].at;
      for (const Route& route : problem_.routes.From(from)) {
        if (is_sure || std::norm(route.profile.chord - goal) < reach) {
          OfferJunction(route.ends[1], {&route, arm.end});
        }
      }
      if (IsSecondAnchor()) return;
    }
    constexpr double kBestPlaceOdds = 4;
    if (!IsSecondAnchor() && IsHopeless(missing + kBestPlaceOdds)) return;
    for (const unsigned choice :
         problem_.junctions.Nearest(SearchCentre(), NearbyCount(from == kNone ? 5 : 2))) {
      OfferJunction(static_cast<int>(choice), {});
    }
    AddNothing(missing - model::kMissingJunctionCost);
  }

  /// Takes the guide's course, unless its start has moved or a rejection has ruled it out since.
  void FollowGuide(int from, int choice) {
    const Arm arm = step_->arm;
    if (arm.street == kNone) return OfferJunction(choice, {});
    const Course course = guide_->courses[arm.street];
    if (from == guide_->junctions[problem_.sketch.graph.Start(arm)] &&
        (course.route == nullptr || problem_.Kinship(arm.street, *course.route) > kImpossible)) {
      return OfferJunction(choice, course);
    }
    OfferJunction(choice, {});
    if (from == kNone) return;
    for (const Route& route : problem_.routes.From(from)) {
      if (route.ends[1] == choice) OfferJunction(choice, {&route, arm.end});
    }
  }

  /// Takes the best route only: the choice moves nothing else.
  void ExtendAlongStreet() {
    const Arm arm = step_->arm;
    const bool is_stub = step_->kind == Step::Kind::kStub;
    const int from = Parent().junctions[problem_.sketch.graph.Start(arm)];
    const int to = Parent().junctions[problem_.sketch.graph.End(arm)];
    Offer best;
    double best_odds = evidence_.OfMissingStreet(arm.street);
    const auto consider = [&](int start, int end, int goal, double lead) {
      if (lead + evidence_.BestOfRoute(arm.street, problem_.routes.From(start)[0]) <= best_odds)
        return;
      for (const Route& route : problem_.routes.From(start)) {
        if (!is_stub && route.ends[1] != goal) continue;
        if (lead + evidence_.BestOfRoute(arm.street, route) <= best_odds) continue;
        const double odds =
            lead + (is_stub ? evidence_.OfStub(arm, route, expected_.jacobian)
                            : evidence_.OfCourse(arm.street, {&route, end}, expected_.jacobian));
        if (odds > best_odds) best.course = {&route, end};
        best_odds = std::max(best_odds, odds);
      }
    };
    if (from != kNone && is_stub) {
      consider(from, arm.end, kNone, 0);
      for (const Arm link : map_.junctions[from].arms) {
        consider(map_.End(link), arm.end, kNone, evidence_.OfMerging(link, expected_.jacobian));
      }
    } else if (from != kNone && to != kNone) {
      consider(from, arm.end, to, 0);
      consider(to, 1 - arm.end, from, 0);
    }
    Add(best, best_odds);
  }

  void ExtendToWaypoint() {
    const Arm arm = step_->arm;
    const Course course = Parent().courses[arm.street];
    if (course.route == nullptr || course.route->arms.empty()) return AddNothing(0);
    const Polyline& line = course.route->Line(map_);
    double fraction = course.end == arm.end ? step_->fraction : 1 - step_->fraction;
    Complexd place = line.At(fraction);
    if (step_->item != kNone) {
      if (course.route->ends[0] != Parent().junctions[step_->item]) return AddNothing(0);
      // A stub keeps the length that the bend gives it, and only takes the route's direction.
      const double length = Norm(expected_.at - line.At(0));
      const Complexd heading = line.At(length / line.Length()) - line.At(0);
      place = line.At(0) + length * heading / (Norm(heading) + 1e-30);
    }
    Add({.surprise = (place - expected_.at) / plan_.prior.Deviation(step_->anchor), .misfit = 1},
        0);
  }

  void ExtendToLandmark() {
    const int landmark = step_->item;
    const bool is_pinned = nearby_.ListPinned(landmark);
    const bool is_guided = !is_pinned && guide_ != nullptr && step_->anchor != kNone &&
                           !Holds(options_.loose_landmarks, landmark);
    if (is_guided) {
      nearby_.Add(guide_->landmarks[landmark]);
    } else if (!is_pinned) {
      nearby_.AddNear(landmark, SearchCentre(), NearbyCount(6));
      if (IsSecondAnchor() && plan_.steps[0].kind == Step::Kind::kLandmark)
        nearby_.AddTouching(start_);
    }
    const double missing = -model::kMissingLandmarkCost;
    const double blur_share = problem_.sketch.IsTile(landmark) ? 0 : model::kSpreadShare;
    Offer best;
    double best_odds = missing;
    double sum = std::exp(missing);
    for (const int choice : nearby_.All()) {
      const double kinship = problem_.Kinship(PairOf(landmark, choice));
      if (kinship == kImpossible) continue;
      const Placing placing = Place(choice, problem_.Density(landmark, choice),
                                    blur_share * problem_.map.landmarks[choice].spread);
      if (placing.odds == kImpossible) continue;
      double odds =
          kinship + placing.odds +
          evidence_.OfForm(landmark, choice, placing.jacobian, step_->forecast.turn_variance);
      if (step_->anchor == kNone && odds < best_odds - 2) continue;
      odds += evidence_.OfNeighbours(landmark, choice);
      if (step_->anchor != kNone) {
        Add(placing.offer, odds);
        continue;
      }
      sum += std::exp(odds);
      if (odds > best_odds) best = placing.offer;
      best_odds = std::max(best_odds, odds);
    }
    if (step_->anchor == kNone) return Add(best, std::log(sum));
    if (!is_pinned) AddNothing(missing);
  }

  /// Makes the best offers the new beam.
  void Advance(bool is_first) {
    const std::vector<Offer>& offers = offers_.Ranked();
    next_.resize(offers.size());
    for (std::size_t i = 0; i < offers.size(); ++i) {
      const Offer& offer = offers[i];
      Hypothesis& child = next_[i];
      child = beam_[is_first ? 0 : offer.parent];
      if (is_first) SetStart(child, offer.parent);
      Apply(offer, child);
    }
    std::swap(beam_, next_);
  }

  void Apply(const Offer& offer, Hypothesis& child) const {
    const Step& step = *step_;
    if (step.kind == Step::Kind::kJunction) child.junctions[step.item] = offer.choice;
    if (step.kind == Step::Kind::kLandmark) child.landmarks[step.item] = offer.choice;
    if (step.arm.street != kNone && step.kind != Step::Kind::kWaypoint) {
      child.courses[step.arm.street] = offer.course;
    }
    if (step.anchor != kNone) {
      child.surprises[step.anchor] = offer.surprise;
      child.middle += plan_.overview.weights[step.anchor][0] * offer.surprise;
      child.scale += plan_.overview.weights[step.anchor][1] * offer.surprise;
    }
    child.misfit += offer.misfit;
    child.score = offer.score;
    child.coverage = offer.coverage;
    child.pose_reward = offer.pose_reward;
  }

  const Problem& problem_;
  const LineNetwork& map_;
  const Plan& plan_;
  const SearchOptions& options_;
  Evidence evidence_;
  std::vector<Hypothesis> beam_;
  std::vector<Hypothesis> next_;
  std::vector<int> starts_;

  // Of the current step.
  const Step* step_ = nullptr;
  const Hypothesis* guide_ = nullptr;
  BestOffers offers_;
  double pose_variance_ = 0;

  // Of the current hypothesis.
  int parent_ = 0;
  int start_ = kNone;
  Expectation expected_;
  Shortlist nearby_;
};

}  // namespace

std::vector<Hypothesis> Search(const Problem& problem, const Plan& plan,
                               const SearchOptions& options, const Progress& progress) {
  return Beam(problem, plan, options).Run(progress);
}

}  // namespace relocus::sketch
