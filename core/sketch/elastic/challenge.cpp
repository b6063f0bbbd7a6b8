#include "core/sketch/elastic/challenge.h"

#include <numeric>

#include "core/sketch/elastic/beam_search.h"
#include "core/sketch/model/model.h"

namespace relocus::sketch {
namespace {

/// The mean distance from one line to another.
double MeanGap(const Polyline& from, const Polyline& to) {
  constexpr int kSamples = 5;
  double sum = 0;
  for (int i = 0; i < kSamples; ++i) sum += to.Nearest(from.At((i + 0.5) / kSamples)).distance;
  return sum / kSamples;
}

/// Lowers a match's confidence to its log odds against a rival, which gets what it loses.
void Concede(Match& match, double lead, const std::function<bool(int)>& is_rival) {
  const double loss = match.confidence - Logistic(lead);
  if (loss <= 0) return;
  match.confidence -= loss;
  const auto heir = std::ranges::find_if(match.alternatives, is_rival, &Alternative::map);
  if (heir != match.alternatives.end()) heir->confidence += loss;
  std::ranges::stable_sort(match.alternatives, std::greater(), &Alternative::confidence);
}

class Challenger {
 public:
  Challenger(Problem& problem, const Constraints& constraints, std::span<const Plan> plans,
             const Reading& best)
      : problem_(problem), constraints_(constraints), reading_(best), best_(best.Source()) {
    for (const Plan& plan : plans) {
      const std::vector<Hypothesis> again =
          Search(problem, plan, {.guide = &best_, .guided_steps = Count(plan.steps)}, {});
      if (!again.empty()) replays_.push_back({&plan, again[0].score});
    }
  }

  void ChallengeLandmark(int landmark, Match& match) {
    constexpr int kWidth = 12;
    // Parcels hold each other in place.
    if (problem_.sketch.IsTile(landmark)) return;
    if (match.map.size() > 1) match.confidence *= model::kBlockSureness;
    const int feature = problem_.sketch.landmarks[landmark].feature;
    std::vector<Pair> pairs;
    pairs.reserve(match.map.size());
    for (const int other : match.map) pairs.push_back({feature, other});
    const Plan& plan = reading_.FinePlan();
    const int steps = StepsThrough(plan, landmark);
    const auto rival =
        BestWithout(pairs, plan, {kWidth, kWidth, &best_, 0, {}, LandmarksAround(landmark), steps});
    if (!rival) return;
    Concede(match, ScoreAfter(plan, steps) - rival->score, [&](int other) {
      return problem_.map.items[other].landmark == rival->landmarks[landmark];
    });
  }

  void ChallengeLine(int feature, Match& match) {
    const std::vector<Street>& all = problem_.sketch.graph.streets;
    std::vector<int> streets;
    bool is_routed = false;
    bool is_shared = false;
    for (int street = 0; street < Count(all); ++street) {
      if (std::ranges::count(all[street].stretches, feature, &Stretch::feature) == 0) continue;
      streets.push_back(street);
      is_routed = is_routed || best_.courses[street].route != nullptr;
      is_shared = is_shared || all[street].stretches.size() > 1;
    }
    if (is_routed && !replays_.empty()) MeetRival(streets, match);
    if (is_shared || !is_routed)
      match.confidence = std::min(match.confidence, Closeness({feature, match.map[0]}));
  }

 private:
  /// A plan, and the score that the best reading has in it.
  struct Replay {
    const Plan* plan = nullptr;
    double score = 0;
  };

  void MeetRival(const std::vector<int>& streets, Match& match) {
    constexpr int kWidth = 6;
    std::vector<int> junctions;
    std::vector<Pair> pairs;
    for (const int index : streets) {
      const Street& street = problem_.sketch.graph.streets[index];
      std::ranges::copy(street.ends, std::back_inserter(junctions));
      for (const Stretch& part : street.stretches) pairs.push_back({part.feature, match.map[0]});
    }
    const Replay& replay = LatestFor(junctions);
    const auto rival = BestWithout(pairs, *replay.plan, {kWidth, kWidth, &best_, 0, junctions});
    if (!rival) return;
    Concede(match, replay.score - rival->score, [&](int other) {
      return std::ranges::any_of(
          streets, [&](int street) { return RunsAlong(rival->courses[street], other); });
    });
  }

  /// The best reading in which the pairs are ruled out, and only the loose parts may move.
  std::optional<Hypothesis> BestWithout(const std::vector<Pair>& pairs, const Plan& plan,
                                        SearchOptions options) {
    Constraints without = constraints_;
    std::ranges::copy(pairs, std::back_inserter(without.rejections));
    options.guided_steps = Count(plan.steps);
    problem_.SetConstraints(without);
    std::vector<Hypothesis> rivals = Search(problem_, plan, options, {});
    problem_.SetConstraints(constraints_);
    return rivals.empty() ? std::nullopt : std::optional(std::move(rivals[0]));
  }

  /// How many steps it takes to place a landmark and what follows closely. The rest of a large
  /// sketch hardly depends on it.
  static int StepsThrough(const Plan& plan, int landmark) {
    constexpr int kFollowers = 40;
    const auto own = std::ranges::find_if(plan.steps, [&](const Step& step) {
      return step.kind == Step::Kind::kLandmark && step.item == landmark;
    });
    return static_cast<int>(own - plan.steps.begin()) + kFollowers;
  }

  /// Of the best reading, in its own plan.
  double ScoreAfter(const Plan& plan, int steps) const {
    if (steps >= Count(plan.steps)) return best_.score;
    const std::vector<Hypothesis> part =
        Search(problem_, plan, {.guide = &best_, .guided_steps = steps, .most_steps = steps}, {});
    return part.empty() ? kImpossible : part[0].score;
  }

  /// The landmark and its nearest in the sketch: in a row of houses, they shift together.
  std::vector<int> LandmarksAround(int landmark) const {
    constexpr int kNeighbourhood = 6;
    const std::vector<Landmark>& all = problem_.sketch.landmarks;
    std::vector<int> around(all.size());
    std::iota(around.begin(), around.end(), 0);
    std::ranges::sort(around, {},
                      [&](int i) { return Norm(all[i].centre - all[landmark].centre); });
    around.resize(std::min(Count(around), kNeighbourhood));
    return around;
  }

  /// The plan that has placed most of the sketch when it comes to one of these junctions.
  const Replay& LatestFor(const std::vector<int>& junctions) const {
    const auto is_loose = [&](const Step& step) {
      return step.kind == Step::Kind::kJunction && Holds(junctions, step.item);
    };
    return *std::ranges::max_element(replays_, {}, [&](const Replay& replay) {
      return std::ranges::find_if(replay.plan->steps, is_loose) - replay.plan->steps.begin();
    });
  }

  bool RunsAlong(Course course, int map_feature) const {
    return course.route != nullptr && std::ranges::any_of(course.route->arms, [&](Arm arm) {
             const std::vector<Stretch>& parts = problem_.map.graph.streets[arm.street].stretches;
             return std::ranges::count(parts, map_feature, &Stretch::feature) > 0;
           });
  }

  /// The chance that a line is its counterpart, by the gap between them for its length.
  double Closeness(Pair pair) const {
    const Shape<DrawingSpace>& surveyed = problem_.map.items[pair.map].shape;
    if (surveyed.kind != ShapeKind::kLine) return 1;
    const Polyline bent(reading_.Bent(pair.sketch).paths[0]);
    double there = std::numeric_limits<double>::infinity();
    double back = there;
    for (const Path<DrawingSpace>& path : surveyed.paths) {
      const Polyline real(path);
      there = std::min(there, MeanGap(bent, real));
      back = std::min(back, MeanGap(real, bent));
    }
    const double gap = (there + back) / 2 / Norm(best_.scale) + model::kLeastGap;
    const double length = Length(problem_.sketch.items[pair.sketch].shape) + model::kLeastLength;
    return 1 / (1 + Square(gap / (model::kEvenGap * length)));
  }

  Problem& problem_;
  const Constraints& constraints_;
  const Reading& reading_;
  const Hypothesis& best_;
  std::vector<Replay> replays_;
};

}  // namespace

void ChallengeMatches(Problem& problem, const Constraints& constraints, std::span<const Plan> plans,
                      const Reading& best, std::vector<Match>& matches, const Progress& progress) {
  Challenger challenger(problem, constraints, plans, best);
  for (int feature = 0; feature < Count(matches); ++feature) {
    progress.ThrowIfCancelled();
    Match& match = matches[feature];
    if (match.map.empty() || !problem.PinsOf(feature).empty()) continue;
    const int landmark = problem.sketch.items[feature].landmark;
    landmark == kNone ? challenger.ChallengeLine(feature, match)
                      : challenger.ChallengeLandmark(landmark, match);
  }
}

}  // namespace relocus::sketch
