#include "core/sketch/elastic/search_order.h"

namespace relocus::sketch {
namespace {

using Kind = Step::Kind;

/// Which parts of the sketch take part in the search, and which of those are anchors.
class AnchorPolicy {
 public:
  explicit AnchorPolicy(const Problem& problem) : problem_(problem), graph_(problem.SketchGraph()) {
    for (int i = 0; i < Count(graph_.junctions); ++i) crossings_ += graph_.Degree(i) > 1;
    for (int i = 0; i < Count(problem.Sketch().Landmarks()); ++i) landmarks_ += TakesPart(i);
  }

  /// The loose end of a line says little, so it only counts where there is nothing else.
  bool IsJunctionAnchor(int junction) const {
    return graph_.Degree(junction) >= (crossings_ + landmarks_ < 3 ? 1 : 2);
  }

  bool TakesPart(int landmark) const {
    return !problem_.IsLeftOut(problem_.Sketch().Landmarks()[landmark].feature) &&
           (IsKnown(landmark) || !problem_.CompatibleWith(landmark).landmarks.empty());
  }

  /// Whether a pin or a name points to its counterpart.
  bool IsKnown(int landmark) const {
    const int feature = problem_.Sketch().Landmarks()[landmark].feature;
    const std::vector<int>& namesakes = problem_.NamesakesOf(feature);
    const auto is_landmark = [&](int other) { return !problem_.Map()[other].IsLine(); };
    return std::ranges::any_of(problem_.PinsOf(feature), is_landmark) ||
           (namesakes.size() == 1 && is_landmark(namesakes[0]));
  }

  bool AreStreetsEnough() const { return crossings_ >= std::max(4, landmarks_ / 3); }

  bool IsLandmarkAnchor(int i) const {
    return TakesPart(i) &&
           (!AreStreetsEnough() || problem_.Sketch().Landmarks()[i].is_parcel || IsKnown(i));
  }

 private:
  const Problem& problem_;
  const LineNetwork& graph_;
  int crossings_ = 0;
  int landmarks_ = 0;
};

/// Grows an order greedily, as Prim's algorithm grows a tree.
class OrderBuilder {
 public:
  explicit OrderBuilder(const Problem& problem) : problem_(problem) {
    for (int i = 0; i < Count(landmarks_); ++i) has_landmark_[i] = !policy_.TakesPart(i);
  }

  SearchOrder Build(Root root, Detail detail) && {
    const bool is_coarse = detail == Detail::kCoarse;
    Place(root);
    if (root.arm.street != kNone) AddJunction(graph_.End(root.arm), root.arm);
    while (Place(Next(false))) {
      if (is_coarse && order_.prior.Size() >= 4) AddOtherLandmarks(false);
    }
    if (order_.prior.Size() >= 2) {
      AddStubs();
      is_coarse ? AddOtherLandmarks(true) : AddWaypoints();
      order_.coarse_steps = Count(order_.steps);
      while (Place(Next(true))) continue;
    }
    order_.overview = order_.prior.PredictorAt(1e-9 * order_.steps[0].at, 0.8);
    return std::move(order_);
  }

 private:
  /// False if there is nothing to place.
  bool Place(Root root) {
    if (root.item == kNone) return false;
    root.kind == Kind::kLandmark ? AddLandmark(root.item, true)
                                 : AddJunction(root.item, BestApproach(root.item));
    return true;
  }

  /// The shortest street to a junction from those that are placed.
  Arm BestApproach(int junction) const {
    Arm best;
    for (const Arm arm : graph_.junctions[junction].arms) {
      if (has_street_[arm.street] || !has_junction_[graph_.End(arm)]) continue;
      if (best.street == kNone || Cost(arm) < Cost(best)) best = arm.Reversed();
    }
    return best;
  }

  double Cost(Arm arm) const {
    return problem_.StreetOf(arm.street).pins.empty() ? graph_.Length(arm) : 0;
  }

  /// The anchor that is nearest to those placed, in effect: streets that close a block and shared
  /// borders bring it nearer.
  Root Next(bool takes_any_landmark) const {
    Root best;
    double min_cost = std::numeric_limits<double>::infinity();
    const auto consider = [&](Kind kind, int item, double cost) {
      if (cost < min_cost) best = {kind, item, {}};
      min_cost = std::min(min_cost, cost);
    };
    for (int i = 0; i < Count(has_junction_); ++i) {
      if (has_junction_[i] || !policy_.IsJunctionAnchor(i)) continue;
      const auto links = std::ranges::count_if(
          graph_.junctions[i].arms, [&](Arm arm) { return has_junction_[graph_.End(arm)]; });
      const Arm approach = BestApproach(i);
      const double leap = 3 * junction_gaps_[i] + (policy_.AreStreetsEnough() ? 3 : 0);
      consider(Kind::kJunction, i, links == 0 ? leap : (Cost(approach) + 0.2) / Square(links));
    }
    for (int i = 0; i < Count(landmarks_); ++i) {
      if (has_landmark_[i] || !(takes_any_landmark || policy_.IsLandmarkAnchor(i))) continue;
      const auto links = std::ranges::count_if(landmarks_[i].touching,
                                               [&](int other) { return has_landmark_[other]; });
      const double doubt = policy_.IsKnown(i) ? 0.1 : 1;
      consider(Kind::kLandmark, i, doubt * (landmark_gaps_[i] + 0.2) / (1 + links));
    }
    return best;
  }

  void Add(Step step, bool is_anchor) {
    constexpr double kJacobianReach = 0.3;
    step.predictor = order_.prior.PredictorAt(step.at, kJacobianReach);
    if (is_anchor) {
      step.anchor = order_.prior.Size();
      order_.prior.Add(step.at, step.variance);
      for (int i = 0; i < Count(junction_gaps_); ++i)
        junction_gaps_[i] = std::min(junction_gaps_[i], Norm(graph_.junctions[i].at - step.at));
      for (int i = 0; i < Count(landmarks_); ++i)
        landmark_gaps_[i] = std::min(landmark_gaps_[i], Norm(landmarks_[i].centre - step.at));
    }
    order_.steps.push_back(std::move(step));
  }

  void AddJunction(int junction, Arm approach) {
    const double error =
        graph_.Degree(junction) > 1 ? noise_.junction_error : noise_.loose_end_error;
    Add({Kind::kJunction, junction, approach, graph_.junctions[junction].at, Square(error)}, true);
    has_junction_[junction] = true;
    if (approach.street != kNone) has_street_[approach.street] = true;
    if (order_.prior.Size() < 2) return;
    for (int street = 0; street < Count(has_street_); ++street) {
      const auto [from, to] = graph_.streets[street].ends;
      if (has_junction_[from] && has_junction_[to]) AddStreet(Kind::kStreet, {street, 0});
    }
    AddStubs();
  }

  void AddStreet(Kind kind, Arm arm) {
    if (has_street_[arm.street]) return;
    has_street_[arm.street] = true;
    Add({kind, kNone, arm, graph_.At(arm, kind == Kind::kStub ? 0 : 0.5)}, false);
  }

  /// A stub waits for the other streets of its junction, lest it take the route of one.
  void AddStubs() {
    const auto is_ready = [&](Arm arm) {
      return has_street_[arm.street] || !policy_.IsJunctionAnchor(graph_.End(arm));
    };
    for (int junction = 0; junction < Count(has_junction_); ++junction) {
      const std::vector<Arm>& arms = graph_.junctions[junction].arms;
      if (!has_junction_[junction] || !std::ranges::all_of(arms, is_ready)) continue;
      for (const Arm arm : arms) AddStreet(Kind::kStub, arm);
    }
  }

  void AddWaypoints() {
    const double spacing = problem_.Tuning().effort.waypoint_spacing;
    for (int i = 0, count = Count(order_.steps); i < count; ++i) {
      const Arm arm = order_.steps[i].arm;
      if (arm.street == kNone) continue;
      const bool is_stub = order_.steps[i].kind == Kind::kStub;
      const double length = graph_.Length(arm);
      const double error = (is_stub ? noise_.stub_waypoint_error : noise_.waypoint_error) * length;
      const int parts = std::min(4, 1 + static_cast<int>(length / spacing + (is_stub ? 1 : 0)));
      for (int part = 1; part < parts; ++part) {
        const double fraction = static_cast<double>(part) / parts;
        Add({Kind::kWaypoint, is_stub ? graph_.Start(arm) : kNone, arm, graph_.At(arm, fraction),
             Square(noise_.junction_error) + Square(error), fraction},
            true);
      }
    }
  }

  void AddLandmark(int landmark, bool is_anchor) {
    const LayoutLandmark& drawn = landmarks_[landmark];
    const double error = drawn.is_parcel ? noise_.junction_error : noise_.landmark_error;
    const double share = drawn.is_parcel ? noise_.parcel_spread_share : noise_.spread_share;
    const double variance = Square(error) + share * drawn.spread;
    Add({Kind::kLandmark, landmark, {}, drawn.centre, variance}, is_anchor);
    has_landmark_[landmark] = true;
  }

  /// Adds the landmarks that are no anchors, as soon as the streets around them are placed.
  void AddOtherLandmarks(bool takes_all) {
    const auto is_placed = [&](const FacingStreet& facing) { return has_street_[facing.street]; };
    for (int i = 0; i < Count(landmarks_); ++i) {
      if (has_landmark_[i] || policy_.IsLandmarkAnchor(i)) continue;
      const bool is_ready =
          landmark_gaps_[i] < 0.5 && std::ranges::all_of(problem_.StreetsFacing(i), is_placed);
      if (takes_all || is_ready) AddLandmark(i, false);
    }
  }

  const Problem& problem_;
  const SketchNoiseModel& noise_ = problem_.Tuning().noise;
  const LineNetwork& graph_ = problem_.SketchGraph();
  const std::vector<LayoutLandmark>& landmarks_ = problem_.Sketch().Landmarks();
  AnchorPolicy policy_{problem_};
  SearchOrder order_{BendPrior(noise_)};
  std::vector<bool> has_junction_ = std::vector<bool>(graph_.junctions.size());
  std::vector<bool> has_street_ = std::vector<bool>(graph_.streets.size());
  std::vector<bool> has_landmark_ = std::vector<bool>(landmarks_.size());
  // The distances from the nearest anchor.
  std::vector<double> junction_gaps_ = std::vector<double>(graph_.junctions.size(), 10);
  std::vector<double> landmark_gaps_ = std::vector<double>(landmarks_.size(), 10);
};

struct RatedRoot {
  Root root;
  Complexd at;
  double merit = 0;
};

std::vector<RatedRoot> RateRoots(const Problem& problem) {
  constexpr double kPinMerit = 100;
  const AnchorPolicy policy(problem);
  const LineNetwork& graph = problem.SketchGraph();
  const auto has_pin = [&](const Stretch& part) { return !problem.PinsOf(part.feature).empty(); };
  std::vector<RatedRoot> rated;
  for (int junction = 0; junction < Count(graph.junctions); ++junction) {
    if (!policy.IsJunctionAnchor(junction)) continue;
    const Complexd at = graph.junctions[junction].at;
    rated.push_back({{Kind::kJunction, junction, {}}, at, 0.1});
    for (const Arm arm : graph.junctions[junction].arms) {
      const int other = graph.End(arm);
      if (other == junction || !policy.IsJunctionAnchor(other)) continue;
      // Two crossings a fair way apart fix the heading and the scale best.
      const double arms = std::min(4, graph.Degree(junction)) + std::min(4, graph.Degree(other));
      const double merit = arms / 4 / (1 + Square(std::log(graph.Length(arm) / 0.5)));
      const bool is_pinned = std::ranges::any_of(graph.streets[arm.street].stretches, has_pin);
      rated.emplace_back(Root{Kind::kJunction, junction, arm, is_pinned}, graph.At(arm, 0.5),
                         (is_pinned ? kPinMerit : merit) - 1e-3 * std::norm(at));
    }
  }
  for (int i = 0; i < Count(problem.Sketch().Landmarks()); ++i) {
    if (!policy.IsLandmarkAnchor(i)) continue;
    const LayoutLandmark& drawn = problem.Sketch().Landmarks()[i];
    const double rarity = 3 / std::sqrt(1.0 + Count(problem.CompatibleWith(i).landmarks));
    const double merit = 1 + rarity + 0.1 * std::min(5, Count(drawn.touching)) +
                         std::sqrt(drawn.area) - 0.2 * Norm(drawn.centre);
    const Root root{Kind::kLandmark, i, {}, policy.IsKnown(i)};
    rated.push_back({root, drawn.centre, root.is_known ? kPinMerit : merit});
  }
  return rated;
}

}  // namespace

SearchOrder MakeOrder(const Problem& problem, Root root, Detail detail) {
  return OrderBuilder(problem).Build(root, detail);
}

std::vector<Root> ChooseRoots(const Problem& problem) {
  std::vector<RatedRoot> rated = RateRoots(problem);
  std::vector<Root> roots;
  while (Count(roots) < problem.Tuning().effort.max_roots && !rated.empty()) {
    const RatedRoot best = *std::ranges::max_element(rated, {}, &RatedRoot::merit);
    roots.push_back(best.root);
    std::erase_if(rated, [&](const RatedRoot& other) { return Norm(other.at - best.at) < 1e-9; });
    for (RatedRoot& other : rated) other.merit *= std::min(1.0, 0.2 + Norm(other.at - best.at));
  }
  return roots;
}

}  // namespace relocus::sketch
