#include "core/sketch/elastic/plan.h"

#include "core/sketch/model/model.h"

namespace relocus::sketch {
namespace {

using Kind = Step::Kind;

/// Which parts of the sketch take part in the search, and how.
class Roles {
 public:
  explicit Roles(const Problem& problem) : problem_(problem) {
    for (int i = 0; i < Count(problem.sketch.graph.junctions); ++i) crossings_ += Degree(i) > 1;
    for (int i = 0; i < Count(problem.sketch.landmarks); ++i) landmarks_ += TakesPart(i);
  }

  int Degree(int junction) const { return problem_.sketch.graph.Degree(junction); }

  /// The loose end of a line says little, so it only counts where there is nothing else.
  bool IsJunctionAnchor(int junction) const {
    return Degree(junction) >= (crossings_ + landmarks_ < 3 ? 1 : 2);
  }

  bool TakesPart(int landmark) const {
    const int feature = problem_.sketch.landmarks[landmark].feature;
    return !problem_.IsLeftOut(feature) &&
           (IsKnown(landmark) || problem_.PoolOf(landmark).index.Size() > 0);
  }

  /// Whether a pin or a name points to its counterpart.
  bool IsKnown(int landmark) const {
    const int feature = problem_.sketch.landmarks[landmark].feature;
    const auto is_landmark = [&](int other) { return problem_.map.items[other].landmark != kNone; };
    return std::ranges::any_of(problem_.PinsOf(feature), is_landmark) ||
           (problem_.NamesakesOf(feature).size() == 1 &&
            is_landmark(problem_.NamesakesOf(feature)[0]));
  }

  bool StreetsLead() const { return crossings_ >= std::max(4, landmarks_ / 3); }

  bool IsLandmarkAnchor(int landmark) const {
    return TakesPart(landmark) &&
           (!StreetsLead() || problem_.sketch.IsTile(landmark) || IsKnown(landmark));
  }

 private:
  const Problem& problem_;
  int crossings_ = 0;
  int landmarks_ = 0;
};

class Planner {
 public:
  Planner(const Problem& problem, Plan::Detail detail, Plan& plan)
      : problem_(problem),
        graph_(problem.sketch.graph),
        roles_(problem),
        is_fine_(detail == Plan::Detail::kFine),
        plan_(plan),
        has_junction_(graph_.junctions.size()),
        has_street_(graph_.streets.size()),
        has_landmark_(problem.sketch.landmarks.size()),
        junction_gaps_(has_junction_.size(), 10),
        landmark_gaps_(has_landmark_.size(), 10) {
    for (int i = 0; i < Count(has_landmark_); ++i) has_landmark_[i] = !roles_.TakesPart(i);
  }

  void Fill(Plan::Root root) {
    Place(root);
    if (root.arm.street != kNone) AddJunction(graph_.End(root.arm), root.arm);
    for (Plan::Root next = Next(); next.item != kNone; next = Next()) {
      Place(next);
      if (!is_fine_ && plan_.prior.Size() >= 4) AddVotes(false);
    }
    if (plan_.prior.Size() < 2) return;
    AddStubs();
    if (!is_fine_) return AddVotes(true);
    AddWaypoints();
    plan_.settled_steps = Count(plan_.steps);
    takes_all_landmarks_ = true;
    for (Plan::Root next = Next(); next.item != kNone; next = Next()) Place(next);
  }

 private:
  void Place(Plan::Root root) {
    if (root.kind == Kind::kLandmark) return AddLandmark(root.item, true);
    AddJunction(root.item, plan_.steps.empty() ? Arm{} : BestApproach(root.item));
  }

  /// The shortest street to a junction from those that are placed.
  Arm BestApproach(int junction) const {
    Arm best;
    for (const Arm arm : graph_.junctions[junction].arms) {
      if (has_street_[arm.street] || !has_junction_[graph_.End(arm)]) continue;
      if (best.street == kNone || Effort(arm) < Effort(best)) best = arm.Reversed();
    }
    return best;
  }

  double Effort(Arm arm) const {
    return problem_.IsStreetPinned(arm.street) ? 0 : graph_.Length(arm);
  }

  /// The anchor that is nearest to those placed, in effect: streets that close a block and shared
  /// borders bring it nearer.
  Plan::Root Next() const {
    Plan::Root best;
    double least = std::numeric_limits<double>::infinity();
    const auto consider = [&](Kind kind, int item, double effort) {
      if (effort < least) best = {kind, item, {}};
      least = std::min(least, effort);
    };
    for (int i = 0; i < Count(has_junction_); ++i) {
      if (has_junction_[i] || !roles_.IsJunctionAnchor(i)) continue;
      const auto links = std::ranges::count_if(
          graph_.junctions[i].arms, [&](Arm arm) { return has_junction_[graph_.End(arm)]; });
      const Arm approach = BestApproach(i);
      consider(Kind::kJunction, i,
               approach.street == kNone ? 3 * junction_gaps_[i] + (roles_.StreetsLead() ? 3 : 0)
                                        : (Effort(approach) + 0.2) / Square(links));
    }
    for (int i = 0; i < Count(has_landmark_); ++i) {
      if (has_landmark_[i] || !(takes_all_landmarks_ || roles_.IsLandmarkAnchor(i))) continue;
      const auto links = std::ranges::count_if(problem_.sketch.landmarks[i].touching,
                                               [&](int other) { return has_landmark_[other]; });
      const double doubt = roles_.IsKnown(i) ? 0.1 : 1;
      consider(Kind::kLandmark, i, doubt * (landmark_gaps_[i] + 0.2) / (1 + links));
    }
    return best;
  }

  void Add(Step step, bool is_anchor) {
    constexpr double kTurnReach = 0.3;
    step.forecast = plan_.prior.ForecastAt(step.at, kTurnReach);
    if (is_anchor) {
      step.anchor = plan_.prior.Size();
      plan_.prior.Add(step.at, step.noise);
      for (int i = 0; i < Count(junction_gaps_); ++i) {
        junction_gaps_[i] = std::min(junction_gaps_[i], Norm(graph_.junctions[i].at - step.at));
      }
      for (int i = 0; i < Count(landmark_gaps_); ++i) {
        const Complexd centre = problem_.sketch.landmarks[i].centre;
        landmark_gaps_[i] = std::min(landmark_gaps_[i], Norm(centre - step.at));
      }
    }
    plan_.steps.push_back(std::move(step));
  }

  void AddJunction(int junction, Arm approach) {
    const double error = roles_.Degree(junction) > 1 ? model::kJunctionError : 0.1;
    Add({.kind = Kind::kJunction,
         .item = junction,
         .arm = approach,
         .at = graph_.junctions[junction].at,
         .noise = Square(error)},
        true);
    has_junction_[junction] = true;
    if (approach.street != kNone) has_street_[approach.street] = true;
    if (plan_.prior.Size() < 2) return;
    for (int street = 0; street < Count(has_street_); ++street) {
      const auto [from, to] = graph_.streets[street].ends;
      if (has_junction_[from] && has_junction_[to]) AddStreet(Kind::kStreet, {street, 0});
    }
    AddStubs();
  }

  void AddStreet(Kind kind, Arm arm) {
    if (has_street_[arm.street]) return;
    has_street_[arm.street] = true;
    Add({.kind = kind, .arm = arm, .at = graph_.At(arm, kind == Kind::kStub ? 0 : 0.5)}, false);
  }

  /// A stub waits for the other streets of its junction, lest it take the route of one.
  void AddStubs() {
    const auto is_stub = [&](Arm arm) { return !roles_.IsJunctionAnchor(graph_.End(arm)); };
    for (int junction = 0; junction < Count(has_junction_); ++junction) {
      const std::vector<Arm>& arms = graph_.junctions[junction].arms;
      const auto is_ready = [&](Arm arm) { return has_street_[arm.street] || is_stub(arm); };
      if (!has_junction_[junction] || !std::ranges::all_of(arms, is_ready)) continue;
      for (const Arm arm : arms) AddStreet(Kind::kStub, arm);
    }
  }

  void AddWaypoints() {
    constexpr double kSpacing = 0.3;
    std::vector<std::pair<Arm, bool>> streets;
    for (const Step& step : plan_.steps) {
      if (step.arm.street != kNone) streets.emplace_back(step.arm, step.kind == Kind::kStub);
    }
    for (const auto& [arm, is_stub] : streets) {
      const double length = graph_.Length(arm);
      const int parts = std::min(4, 1 + static_cast<int>(length / kSpacing + (is_stub ? 1 : 0)));
      for (int part = 1; part < parts; ++part) {
        const double fraction = static_cast<double>(part) / parts;
        Add({.kind = Kind::kWaypoint,
             .item = is_stub ? graph_.Start(arm) : kNone,
             .arm = arm,
             .fraction = fraction,
             .at = graph_.At(arm, fraction),
             .noise = Square(model::kJunctionError) + Square((is_stub ? 0.1 : 0.04) * length)},
            true);
      }
    }
  }

  void AddLandmark(int landmark, bool is_anchor) {
    const Landmark& drawn = problem_.sketch.landmarks[landmark];
    const double noise = problem_.sketch.IsTile(landmark)
                             ? Square(model::kJunctionError) + 0.02 * drawn.spread
                             : Square(model::kLandmarkError) + model::kSpreadShare * drawn.spread;
    Add({.kind = Kind::kLandmark, .item = landmark, .at = drawn.centre, .noise = noise}, is_anchor);
    has_landmark_[landmark] = true;
  }

  /// Adds the landmarks that are no anchors, as soon as the streets around them are placed.
  void AddVotes(bool takes_all) {
    const auto is_placed = [&](const Flank& flank) { return has_street_[flank.street]; };
    for (int i = 0; i < Count(has_landmark_); ++i) {
      if (has_landmark_[i] || roles_.IsLandmarkAnchor(i)) continue;
      const bool is_ready =
          landmark_gaps_[i] < 0.5 && std::ranges::all_of(problem_.FlanksOf(i), is_placed);
      if (takes_all || is_ready) AddLandmark(i, false);
    }
  }

  const Problem& problem_;
  const LineNetwork& graph_;
  Roles roles_;
  bool is_fine_;
  bool takes_all_landmarks_ = false;
  Plan& plan_;
  std::vector<bool> has_junction_;
  std::vector<bool> has_street_;
  std::vector<bool> has_landmark_;
  std::vector<double> junction_gaps_;  ///< From the nearest anchor.
  std::vector<double> landmark_gaps_;
};

struct RootOffer {
  Plan::Root root;
  Complexd at;
  double merit = 0;
};

std::vector<RootOffer> OfferRoots(const Problem& problem) {
  constexpr double kPinMerit = 100;
  const Roles roles(problem);
  const LineNetwork& graph = problem.sketch.graph;
  std::vector<RootOffer> offers;
  for (int junction = 0; junction < Count(graph.junctions); ++junction) {
    if (!roles.IsJunctionAnchor(junction)) continue;
    const Complexd at = graph.junctions[junction].at;
    offers.push_back({{Kind::kJunction, junction, {}}, at, 0.1});
    for (const Arm arm : graph.junctions[junction].arms) {
      const int other = graph.End(arm);
      if (other == junction) continue;
      if (!roles.IsJunctionAnchor(other)) continue;
      // Two crossings a fair way apart fix the heading and the scale best.
      const double arms = std::min(4, roles.Degree(junction)) + std::min(4, roles.Degree(other));
      const double merit = arms / 4 / (1 + Square(std::log(graph.Length(arm) / 0.5)));
      const bool is_pinned = std::ranges::any_of(
          graph.streets[arm.street].stretches,
          [&](const Stretch& stretch) { return !problem.PinsOf(stretch.feature).empty(); });
      offers.push_back({{Kind::kJunction, junction, arm, is_pinned},
                        graph.At(arm, 0.5),
                        (is_pinned ? kPinMerit : merit) - 1e-3 * std::norm(at)});
    }
  }
  for (int i = 0; i < Count(problem.sketch.landmarks); ++i) {
    if (!roles.IsLandmarkAnchor(i)) continue;
    const Landmark& drawn = problem.sketch.landmarks[i];
    const double rarity = 3 / std::sqrt(1.0 + problem.PoolOf(i).index.Size());
    const double merit = 1 + rarity + 0.1 * std::min(5, Count(drawn.touching)) +
                         std::sqrt(drawn.area) - 0.2 * Norm(drawn.centre);
    offers.push_back({{Kind::kLandmark, i, {}, roles.IsKnown(i)},
                      drawn.centre,
                      roles.IsKnown(i) ? kPinMerit : merit});
  }
  return offers;
}

}  // namespace

Plan::Plan(const Problem& problem, Root root, Detail detail) {
  Planner(problem, detail, *this).Fill(root);
  overview = prior.ForecastAt(1e-9 * steps[0].at, 0.8);
}

std::vector<Plan::Root> ChooseRoots(const Problem& problem, int count) {
  std::vector<RootOffer> offers = OfferRoots(problem);
  std::vector<Plan::Root> roots;
  while (Count(roots) < count && !offers.empty()) {
    const RootOffer best = *std::ranges::max_element(offers, {}, &RootOffer::merit);
    roots.push_back(best.root);
    std::erase_if(offers, [&](const RootOffer& offer) { return Norm(offer.at - best.at) < 1e-9; });
    for (RootOffer& offer : offers) offer.merit *= std::min(1.0, 0.2 + Norm(offer.at - best.at));
  }
  return roots;
}

}  // namespace relocus::sketch
