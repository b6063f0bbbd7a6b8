#include "core/sketch/elastic/beam_search.h"

#include <cassert>

namespace relocus::sketch {
namespace {

using Kind = Step::Kind;

/// A way to extend a hypothesis by one step.
struct Extension {
  int choice = kNone;  ///< The map's junction or landmark.
  StreetMatch street;
  Complexd innovation;
  double chi_square = 0;
  int parent = 0;  ///< Its index in the beam; for the second anchor, the first one's counterpart.
  // Those of the extended hypothesis.
  double score = 0;
  double coverage = 0;
  double whole_map_odds = 0;
};

/// Keeps the best extensions of one step.
class BestExtensions {
 public:
  explicit BestExtensions(int width) : width_(width) {}

  /// The score that an extension must beat.
  double Floor() const { return floor_; }

  void Add(const Extension& extension) {
    if (extension.score > floor_) kept_.push_back(extension);
    if (Count(kept_) >= 2 * width_) Trim();
  }

  /// The best first, and none that is further behind it than `max_deficit`.
  const std::vector<Extension>& Ranked(double max_deficit) {
    Trim();
    std::ranges::sort(kept_, std::greater(), &Extension::score);
    while (!kept_.empty() && kept_.back().score < kept_[0].score - max_deficit) kept_.pop_back();
    return kept_;
  }

 private:
  void Trim() {
    if (Count(kept_) <= width_) return;
    std::ranges::nth_element(kept_, kept_.begin() + width_, std::greater(), &Extension::score);
    floor_ = kept_[width_].score;
    kept_.resize(width_);
  }

  int width_;
  std::vector<Extension> kept_;
  double floor_ = kImpossible;
};

/// What all hypotheses share at one step.
struct StepContext {
  const Problem& problem;
  const SearchOrder& order;
  const BeamOptions& options;
  const Step& step;
  const MatchHypothesis* guide;  ///< Null if this step is not guided.
  int start_count;               ///< How many counterparts of the first anchor are tried.
  double pose_variance;          ///< Of the sketch's middle, from the anchors still to come.
};

Complexd PlaceOf(const Problem& problem, const Step& step, int choice) {
  return step.kind == Kind::kLandmark ? problem.Map().Landmarks()[choice].centre
                                      : problem.MapGraph().junctions[choice].at;
}

double LandmarkLogPrior(const Problem& problem, int landmark, int counterpart) {
  return problem.PairLogPrior({problem.Sketch().Landmarks()[landmark].feature,
                               problem.Map().Landmarks()[counterpart].feature});
}

void AddOnce(std::vector<int>& list, int item) {
  if (item != kNone && !Holds(list, item)) list.push_back(item);
}

std::vector<int> PinnedLandmarks(const Problem& problem, int landmark) {
  std::vector<int> pinned;
  for (const int pin : problem.PinsOf(problem.Sketch().Landmarks()[landmark].feature))
    AddOnce(pinned, problem.Map()[pin].landmark);
  return pinned;
}

/// Extends one hypothesis by one step. There is a subclass for each kind of step.
class Expander {
 public:
  Expander(const StepContext& context, const MatchHypothesis& parent, int parent_index,
           const MapUsage& usage, BestExtensions& best)
      : context_(context), parent_(parent), index_(parent_index), usage_(usage), best_(best) {}

 protected:
  bool IsSecondAnchor() const { return step_.anchor == 1; }

  void Add(Extension extension, double odds) const {
    const GpPredictor::Weights weights =
        is_anchor_ ? context_.order.overview.weights[step_.anchor] : GpPredictor::Weights{};
    extension.parent = index_;
    extension.coverage = parent_.coverage;
    if (step_.kind != Kind::kStub)
      extension.coverage += evidence_.OfCoverage(extension.street.route);
    extension.whole_map_odds =
        evidence_.OfWholeMap(parent_.middle + weights.at * extension.innovation,
                             parent_.scale + weights.turn * extension.innovation,
                             extension.coverage, context_.pose_variance);
    extension.score = parent_.score + odds + extension.whole_map_odds - parent_.whole_map_odds;
    best_.Add(extension);
  }

  /// Leaves the anchor without a counterpart. The pose needs the first two.
  void AddUnmatched(double odds) const {
    if (!IsSecondAnchor()) Add({.chi_square = 1}, odds);
  }

  Complexd Innovation(Complexd at) const {
    return is_anchor_ ? (at - predicted_.at) / context_.order.prior.Deviation(step_.anchor) : 0;
  }

  struct Placing {
    Extension extension;
    LinearMap jacobian;
    double odds = 0;
  };

  /// What follows from giving the step's junction or landmark a counterpart.
  Placing Place(int choice, double density, double blur) const {
    const Complexd at = PlaceOf(problem_, step_, choice);
    if (!IsSecondAnchor()) {
      const LinearMap& jacobian = predicted_.jacobian;
      const Evidence::Fit fit = evidence_.OfPlace(at - predicted_.at, jacobian, density, blur);
      return {{choice, {}, Innovation(at), is_anchor_ ? fit.chi_square : 0}, jacobian, fit.odds};
    }
    // The pose is known at last, and with it the evidence of the first anchor.
    const LinearMap pose{(at - SearchCentre()) / (step_.at - first_.at + 1e-12), 0};
    const double odds = pose.Determinant() < 1e-18 ? kImpossible
                        : first_.kind == Kind::kLandmark
                            ? evidence_.OfForm(first_.item, index_, pose, 1)
                            : evidence_.OfArms(first_.item, index_, pose);
    return {{choice, {}, Innovation(at)}, pose, odds};
  }

  /// How many of the nearest features to weigh. With no scale yet, the second may be far away.
  int NearbyCount(int usual) const {
    if (IsSecondAnchor()) return std::clamp(effort_.max_poses / context_.start_count, 12, 200);
    return step_.anchor == 2 ? 2 * usual : usual;
  }

  Complexd SearchCentre() const {
    return IsSecondAnchor() ? PlaceOf(problem_, first_, index_) : predicted_.at;
  }

  const StepContext& context_;
  const MatchHypothesis& parent_;
  const int index_;
  const MapUsage& usage_;
  BestExtensions& best_;
  const Problem& problem_ = context_.problem;
  const SketchNoiseModel& noise_ = problem_.Tuning().noise;
  const SearchEffort& effort_ = problem_.Tuning().effort;
  const Step& step_ = context_.step;
  const Step& first_ = context_.order.steps[0];
  const Arm arm_ = step_.arm;
  const bool is_anchor_ = step_.anchor != kNone;
  const Evidence evidence_{problem_, parent_, step_, usage_};
  const GpPrediction predicted_ = step_.predictor(parent_.innovations);
};

/// Tries the ends of the routes that lead near the prediction, and the junctions nearest to it.
class JunctionExpander : Expander {
 public:
  using Expander::Expander;

  void Run() const {
    const int from = StartIn(parent_);
    if (context_.guide != nullptr && !Holds(context_.options.loose_junctions, step_.item))
      return Follow(*context_.guide, from);
    if (from != kNone) {
      const double gate = effort_.gate * evidence_.Variance() * std::norm(predicted_.jacobian.turn);
      const bool takes_all = IsSecondAnchor() || !problem_.StreetOf(arm_.street).pins.empty();
      const Complexd goal = predicted_.at - problem_.MapGraph().junctions[from].at;
      for (const Route& route : problem_.RoutesFrom(from)) {
        if (takes_all || std::norm(route.profile.chord - goal) < gate)
          Try(route.end, {&route, arm_.end});
      }
      if (IsSecondAnchor()) return;
    }
    if (!IsSecondAnchor() && IsPruned(missing_ + effort_.max_junction_odds)) return;
    const int count = NearbyCount(from == kNone ? effort_.near_junctions : 2);
    for (const int choice : problem_.MapJunctions().Nearest(SearchCentre(), count)) Try(choice, {});
    AddUnmatched(missing_ - noise_.missing_junction_cost);
  }

 private:
  bool IsPruned(double odds) const { return parent_.score + odds <= best_.Floor(); }

  int StartIn(const MatchHypothesis& hypothesis) const {
    return arm_.street == kNone ? kNone : hypothesis.junctions[problem_.SketchGraph().Start(arm_)];
  }

  /// Takes the guide's route, unless its start has moved or a rejection has ruled it out since.
  void Follow(const MatchHypothesis& guide, int from) const {
    const int choice = guide.junctions[step_.item];
    if (choice == kNone) return AddUnmatched(missing_ - noise_.missing_junction_cost);
    const StreetMatch match = arm_.street == kNone ? StreetMatch{} : guide.streets[arm_.street];
    const bool is_allowed =
        match.route == nullptr || problem_.RouteLogPrior(arm_.street, *match.route) > kImpossible;
    if (from == StartIn(guide) && is_allowed) return Try(choice, match);
    Try(choice, {});
    if (from == kNone) return;
    for (const Route& route : problem_.RoutesFrom(from)) {
      if (route.end == choice) Try(choice, {&route, arm_.end});
    }
  }

  void Try(int choice, StreetMatch match) const {
    const bool has_route = match.route != nullptr;
    double odds = has_route ? evidence_.BoundOfRoute(arm_.street, *match.route) : missing_;
    const double share = has_route ? noise_.route_rival_share : 1;
    Placing placing = Place(choice, share * problem_.MapJunctions().Density(choice), 0);
    const double slack = (IsSecondAnchor() ? noise_.whole_map_reward : effort_.pruning_slack) +
                         evidence_.OfCoverage(match.route);
    if (IsPruned(placing.odds + odds + slack)) return;
    if (has_route) odds = evidence_.OfRoute(arm_.street, match, placing.jacobian);
    const bool stays = has_route && !match.HasArms();
    if (!stays && usage_.Has(MapUsage::kJunction, choice)) odds -= noise_.missing_street_cost / 2;
    if (IsPruned(placing.odds + odds + slack)) return;
    placing.extension.street = match;
    Add(placing.extension,
        placing.odds + odds + evidence_.OfArms(step_.item, choice, placing.jacobian));
  }

  const double missing_ = arm_.street == kNone ? 0 : evidence_.OfMissingStreet(arm_.street);
};

/// Takes only the best route of a street or stub, since the choice moves nothing else.
class StreetExpander : Expander {
 public:
  using Expander::Expander;

  void Run() const {
    const LineNetwork& map = problem_.MapGraph();
    const LinearMap& jacobian = predicted_.jacobian;
    const bool is_stub = step_.kind == Kind::kStub;
    StreetMatch best;
    double best_odds = evidence_.OfMissingStreet(arm_.street);
    const auto try_routes = [&](int start, int end, int goal, double link_odds) {
      const std::vector<Route>& routes = problem_.RoutesFrom(start);
      if (link_odds + evidence_.BoundOfRoute(arm_.street, routes[0]) <= best_odds) return;
      for (const Route& route : routes) {
        if (!is_stub && route.end != goal) continue;
        if (link_odds + evidence_.BoundOfRoute(arm_.street, route) <= best_odds) continue;
        const double odds = is_stub ? evidence_.OfStub(arm_, route, jacobian, best_odds - link_odds)
                                    : evidence_.OfRoute(arm_.street, {&route, end}, jacobian);
        if (link_odds + odds > best_odds) best = {&route, end};
        best_odds = std::max(best_odds, link_odds + odds);
      }
    };
    const int from = parent_.junctions[problem_.SketchGraph().Start(arm_)];
    const int to = parent_.junctions[problem_.SketchGraph().End(arm_)];
    if (from != kNone && is_stub) {
      try_routes(from, arm_.end, kNone, 0);
      for (const Arm link : map.junctions[from].arms)
        try_routes(map.End(link), arm_.end, kNone, evidence_.OfMerging(link, jacobian));
    } else if (from != kNone && to != kNone) {
      try_routes(from, arm_.end, to, 0);
      try_routes(to, 1 - arm_.end, from, 0);
    }
    Add({.street = best}, best_odds);
  }
};

/// Puts a point of a street as far along its route.
class WaypointExpander : Expander {
 public:
  using Expander::Expander;

  void Run() const {
    const StreetMatch match = parent_.streets[arm_.street];
    if (!match.HasArms()) return AddUnmatched(0);
    const Polyline& line = match.route->Line(problem_.MapGraph());
    Complexd place = line.At(match.end == arm_.end ? step_.fraction : 1 - step_.fraction);
    if (step_.item != kNone) {
      if (match.route->start != parent_.junctions[step_.item]) return AddUnmatched(0);
      // A stub keeps the length that the bend gives it, and only takes the route's direction.
      const double length = Norm(predicted_.at - line.At(0));
      const Complexd heading = line.At(length / line.Length()) - line.At(0);
      place = line.At(0) + length * heading / (Norm(heading) + 1e-30);
    }
    Add({.innovation = Innovation(place), .chi_square = 1}, 0);
  }
};

/// An anchor gives an extension for each counterpart. Any other landmark gives one, in which the
/// odds of all its counterparts are summed, and the best is noted.
class LandmarkExpander : Expander {
 public:
  using Expander::Expander;

  void Run() const {
    const int landmark = step_.item;
    std::vector<int> choices = PinnedLandmarks(problem_, landmark);
    const bool is_pinned = !choices.empty();
    if (!is_pinned) choices = Shortlist();
    const double missing = -noise_.missing_landmark_cost;
    const double blur = problem_.Sketch().Landmarks()[landmark].is_parcel ? 0 : noise_.spread_share;
    int best = kNone;
    double best_odds = missing;
    double sum = is_anchor_ ? 0 : std::exp(missing);
    for (const int choice : choices) {
      double odds = LandmarkLogPrior(problem_, landmark, choice);
      if (odds == kImpossible) continue;
      const Placing placing = Place(choice, problem_.Density(landmark, choice),
                                    blur * problem_.Map().Landmarks()[choice].spread);
      if (placing.odds == kImpossible) continue;
      odds += placing.odds;
      odds += evidence_.OfForm(landmark, choice, placing.jacobian, step_.predictor.turn_variance);
      if (!is_anchor_ && odds < best_odds - effort_.max_landmark_deficit) continue;
      odds += evidence_.OfNeighbours(landmark, choice);
      if (is_anchor_) {
        Add(placing.extension, odds);
        continue;
      }
      sum += std::exp(odds);
      if (odds > best_odds) best = choice;
      best_odds = std::max(best_odds, odds);
    }
    if (!is_anchor_) return Add({best}, std::log(sum));
    if (!is_pinned) AddUnmatched(missing);
  }

 private:
  /// The guide's choice; or the nearest of a fitting type, and those of the same name wherever.
  std::vector<int> Shortlist() const {
    const int landmark = step_.item;
    if (context_.guide != nullptr && is_anchor_ &&
        !Holds(context_.options.loose_landmarks, landmark)) {
      const int choice = context_.guide->landmarks[landmark];
      return choice == kNone ? std::vector<int>() : std::vector{choice};
    }
    const int count = NearbyCount(effort_.near_landmarks);
    const auto nearest = problem_.CompatibleWith(landmark).Nearest(SearchCentre(), count);
    std::vector<int> choices(nearest.size());
    std::ranges::copy(nearest, choices.begin());
    const auto& namesakes = problem_.NamesakesOf(problem_.Sketch().Landmarks()[landmark].feature);
    if (Count(namesakes) <= effort_.max_namesakes) {
      for (const int feature : namesakes) AddOnce(choices, problem_.Map()[feature].landmark);
    }
    if (IsSecondAnchor() && first_.kind == Kind::kLandmark) {
      for (const int other : problem_.Map().Landmarks()[index_].touching) AddOnce(choices, other);
    }
    return choices;
  }
};

void Expand(const StepContext& context, const MatchHypothesis& parent, int index, MapUsage& usage,
            BestExtensions& best) {
  const Kind kind = context.step.kind;
  if (kind == Kind::kLandmark) return LandmarkExpander(context, parent, index, usage, best).Run();
  if (kind == Kind::kWaypoint) return WaypointExpander(context, parent, index, usage, best).Run();
  usage.Record(parent);
  if (kind == Kind::kJunction) return JunctionExpander(context, parent, index, usage, best).Run();
  StreetExpander(context, parent, index, usage, best).Run();
}

void Apply(const SearchOrder& order, const Step& step, const Extension& extension,
           MatchHypothesis& child) {
  if (step.kind == Kind::kJunction) child.junctions[step.item] = extension.choice;
  if (step.kind == Kind::kLandmark) child.landmarks[step.item] = extension.choice;
  if (step.arm.street != kNone && step.kind != Kind::kWaypoint)
    child.streets[step.arm.street] = extension.street;
  if (step.anchor != kNone) {
    child.innovations[step.anchor] = extension.innovation;
    child.middle += order.overview.weights[step.anchor].at * extension.innovation;
    child.scale += order.overview.weights[step.anchor].turn * extension.innovation;
  }
  child.chi_square += extension.chi_square;
  child.score = extension.score;
  child.coverage = extension.coverage;
  child.whole_map_odds = extension.whole_map_odds;
}

/// The counterparts of the first anchor.
std::vector<int> ListStarts(const Problem& problem, const Step& first,
                            const MatchHypothesis* guide) {
  const bool is_landmark = first.kind == Kind::kLandmark;
  std::vector<int> starts = is_landmark ? PinnedLandmarks(problem, first.item) : std::vector<int>();
  if (!starts.empty()) return starts;
  if (guide != nullptr) {
    AddOnce(starts, (is_landmark ? guide->landmarks : guide->junctions)[first.item]);
    return starts;
  }
  if (is_landmark) return problem.CompatibleWith(first.item).landmarks;
  const int degree = std::min(2, problem.SketchGraph().Degree(first.item));
  for (int i = 0; i < problem.MapJunctions().Size(); ++i) {
    if (problem.MapGraph().Degree(i) >= degree) starts.push_back(i);
  }
  return starts;
}

}  // namespace

std::vector<MatchHypothesis> BeamSearch(const Problem& problem, const SearchOrder& order,
                                        const BeamOptions& options, const Progress& progress) {
  if (order.prior.Size() < 2) return {};
  assert(order.steps[1].anchor == 1);
  const SearchEffort& effort = problem.Tuning().effort;
  const Step& first = order.steps[0];
  const std::vector<int> starts = ListStarts(problem, first, options.guide);

  // There are too many starts to store, so one hypothesis stands for each of them in turn.
  MatchHypothesis seed{std::vector(problem.SketchGraph().junctions.size(), kNone),
                       std::vector(problem.Sketch().Landmarks().size(), kNone),
                       std::vector<StreetMatch>(problem.SketchGraph().streets.size()),
                       std::vector<Complexd>(order.prior.Size())};
  const auto started_at = [&](int start) -> const MatchHypothesis& {
    Extension extension{start, {}, PlaceOf(problem, first, start) / order.prior.Deviation(0)};
    if (first.kind == Kind::kLandmark)
      extension.score = LandmarkLogPrior(problem, first.item, start);
    seed.middle = seed.scale = 0;
    Apply(order, first, extension, seed);
    return seed;
  };

  MapUsage usage(problem);
  std::vector<MatchHypothesis> beam, next;
  for (int i = 1; i < std::min(Count(order.steps), options.max_steps); ++i) {
    progress.Update(static_cast<double>(i) / Count(order.steps));
    const Step& step = order.steps[i];
    const int placed = Count(step.predictor.weights);
    double pose_variance = 0;
    for (int later = step.anchor == kNone ? placed : placed + 1; later < order.prior.Size();
         ++later)
      pose_variance += std::norm(order.overview.weights[later].at) / 2;
    const MatchHypothesis* guide = i < options.guided_steps ? options.guide : nullptr;
    const StepContext context{problem, order, options, step, guide, Count(starts), pose_variance};

    const int width = options.first_width * std::pow(effort.narrowing, placed - 1);
    BestExtensions best(std::max({1, options.last_width, width}));
    const auto parent = [&](int index) -> auto& {
      return i == 1 ? started_at(index) : beam[index];
    };
    for (int k = 0; k < (i == 1 ? Count(starts) : Count(beam)); ++k) {
      if (k % 256 == 255) progress.ThrowIfCancelled();
      const int index = i == 1 ? starts[k] : k;
      Expand(context, parent(index), index, usage, best);
    }
    const std::vector<Extension>& ranked = best.Ranked(effort.max_deficit);
    if (ranked.empty()) return {};
    next.resize(ranked.size());
    for (int k = 0; k < Count(ranked); ++k) {
      next[k] = parent(ranked[k].parent);
      Apply(order, step, ranked[k], next[k]);
    }
    std::swap(beam, next);
  }
  return beam;
}

double Rescore(const Problem& problem, const SearchOrder& order, const MatchHypothesis& hypothesis,
               int steps) {
  const auto again = BeamSearch(problem, order, {.guide = &hypothesis, .max_steps = steps});
  return again.empty() ? kImpossible : again[0].score;
}

}  // namespace relocus::sketch
