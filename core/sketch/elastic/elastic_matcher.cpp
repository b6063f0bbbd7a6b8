#include "core/sketch/elastic/elastic_matcher.h"

#include <list>
#include <map>
#include <set>
#include <utility>

#include "core/sketch/elastic/beam_search.h"
#include "core/sketch/elastic/max_marginals.h"

namespace relocus::sketch {
namespace {

/// Of the parts that either hypothesis has matched, the share that both match alike.
double Agreement(const MatchHypothesis& a, const MatchHypothesis& b) {
  int same = 0;
  int all = 0;
  for (const auto choices : {&MatchHypothesis::junctions, &MatchHypothesis::landmarks}) {
    for (int i = 0; i < Count(a.*choices); ++i) {
      all += (a.*choices)[i] != kNone || (b.*choices)[i] != kNone;
      same += (a.*choices)[i] != kNone && (a.*choices)[i] == (b.*choices)[i];
    }
  }
  return static_cast<double>(same) / std::max(all, 1);
}

bool Includes(const Constraints& all, const Constraints& some) {
  const auto holds = [](const auto& list, const auto& items) {
    return std::ranges::all_of(items, [&](auto one) { return std::ranges::count(list, one) > 0; });
  };
  return holds(all.pins, some.pins) && holds(all.rejections, some.rejections) &&
         holds(all.left_out, some.left_out);
}

/// A larger map has more poses that look right at first, and junctions look more alike than
/// parcels.
BeamOptions WidthsFor(const Problem& problem) {
  const SearchEffort& effort = problem.Tuning().effort;
  const int junctions = problem.SketchGraph().streets.empty() ? 0 : problem.MapJunctions().Size();
  const double widening =
      std::max({1.0, std::sqrt(Count(problem.Map().Landmarks()) / effort.small_landmarks),
                std::pow(junctions / effort.small_junctions, effort.junction_power)});
  const double width = std::min(effort.first_width * std::min(widening, effort.max_widening),
                                effort.max_stored_choices / problem.Sketch().Size());
  return {static_cast<int>(width),
          static_cast<int>(effort.last_width * std::sqrt(width / effort.first_width))};
}

/// The distinct hypotheses that the searches have found, each with its mean score in all orders.
class HypothesisPool {
 public:
  HypothesisPool(const Problem& problem, std::span<const SearchOrder> orders)
      : problem_(problem), orders_(orders) {}

  /// The best first.
  const std::vector<MatchHypothesis>& All() const { return all_; }

  /// Takes the best few, and a few that differ from those.
  void AddBest(const std::vector<MatchHypothesis>& found, int count) {
    std::vector<const MatchHypothesis*> taken;
    for (const MatchHypothesis& hypothesis : found) {
      const auto is_like = [&](const MatchHypothesis* other) {
        return Agreement(*other, hypothesis) > problem_.Tuning().effort.max_agreement;
      };
      if (Count(taken) == count) break;
      if (2 * Count(taken) >= count && std::ranges::any_of(taken, is_like)) continue;
      taken.push_back(&hypothesis);
      Add(hypothesis);
    }
  }

  void Add(MatchHypothesis hypothesis) {
    std::vector<int> anchors = hypothesis.junctions;
    for (const Step& step : orders_[0].steps) {
      if (step.kind == Step::Kind::kLandmark && step.anchor != kNone)
        anchors.push_back(hypothesis.landmarks[step.item]);
    }
    if (!seen_.insert(std::move(anchors)).second) return;
    double sum = 0;
    int count = 0;
    for (const SearchOrder& order : orders_) {
      if (const double score = Rescore(problem_, order, hypothesis); score > kImpossible) {
        sum += score;
        ++count;
      }
    }
    if (count == 0) return;
    hypothesis.score = sum / count;
    const auto place =
        std::ranges::upper_bound(all_, hypothesis.score, std::greater(), &MatchHypothesis::score);
    all_.insert(place, std::move(hypothesis));
  }

 private:
  const Problem& problem_;
  std::span<const SearchOrder> orders_;
  std::vector<MatchHypothesis> all_;
  std::set<std::vector<int>> seen_;
};

/// One way for the streets to lie, with the ways for the landmarks that go with it.
struct Refined {
  Correspondence correspondence;  ///< Of the first variant.
  std::vector<MatchHypothesis> variants;
  double score = 0;
};

/// Searches again in the first fine order that the hypothesis can start. Orders are made on demand.
void Refine(const Problem& problem, const MatchHypothesis& coarse, std::span<const Root> roots,
            std::span<std::optional<SearchOrder>> orders, std::list<Refined>& refined) {
  const int width = problem.Tuning().effort.fine_width;
  for (int i = 0; i < Count(roots); ++i) {
    if (!orders[i]) orders[i].emplace(MakeOrder(problem, roots[i], Detail::kFine));
    auto variants =
        BeamSearch(problem, *orders[i], {width, width, &coarse, orders[i]->coarse_steps});
    if (variants.empty()) continue;
    Correspondence correspondence(problem, *orders[i], variants[0]);
    const double score = (coarse.score + variants[0].score) / 2 + correspondence.UnroutedOdds();
    return refined.push_back({std::move(correspondence), std::move(variants), score});
  }
}

/// The chance of each counterpart of a feature, by a softmax over the refined hypotheses and their
/// variants. That of none is under kNone.
std::map<int, double> Marginals(const Problem& problem, const std::list<Refined>& refined,
                                int feature) {
  const VerdictCalibration& calibration = problem.Tuning().verdict;
  const auto weight_of = [&](const auto& one, const auto& best) {
    return std::exp((one.score - best.score) / calibration.temperature);
  };
  const int landmark = problem.Sketch()[feature].landmark;
  std::map<int, double> chances;
  double total = 0;
  for (const Refined& one : refined) {
    const MatchHypothesis& first = one.variants[0];
    const std::vector<Counterpart>& all = one.correspondence.Of(feature);
    const double doubt = one.correspondence.IsGuess(feature) ? calibration.guess_doubt : 0;
    const double weight = weight_of(one, refined.front());
    total += weight;
    double sum = 0;
    for (const MatchHypothesis& variant : one.variants) sum += weight_of(variant, first);
    for (const MatchHypothesis& variant : one.variants) {
      const double part = weight * weight_of(variant, first) / sum;
      const int choice = landmark == kNone ? kNone : variant.landmarks[landmark];
      const int other = choice == kNone ? kNone : problem.Map().Landmarks()[choice].feature;
      const bool agrees = landmark == kNone || choice == first.landmarks[landmark] ||
                          std::ranges::count(all, other, &Counterpart::map) > 0;
      if (!agrees || all.empty()) {
        chances[other] += part;
        continue;
      }
      chances[kNone] += doubt * part;
      for (const Counterpart& counterpart : all) chances[counterpart.map] += (1 - doubt) * part;
    }
  }
  for (auto& [other, chance] : chances) chance /= total;
  return chances;
}

Match MakeMatch(int feature, const Correspondence& best, std::map<int, double> chances) {
  Match match;
  for (const Counterpart& counterpart : best.Of(feature)) match.map.push_back(counterpart.map);
  const auto by_chance = [&](int a, int b) { return chances[a] > chances[b] + 1e-6; };
  std::ranges::stable_sort(match.map, by_chance);
  const int likeliest =
      std::ranges::max_element(chances, {}, [](const auto& entry) { return entry.second; })->first;
  if (by_chance(likeliest, match.map.empty() ? kNone : match.map[0])) match.map = {likeliest};
  std::erase(match.map, kNone);
  match.confidence = chances[match.map.empty() ? kNone : match.map[0]];

  std::vector<int> others = best.Nearby(feature, kMaxAlternatives + Count(match.map));
  for (const auto& [other, chance] : chances) {
    if (other != kNone && !Holds(others, other)) others.push_back(other);
  }
  std::ranges::stable_sort(others, by_chance);
  for (const int other : others) {
    if (Holds(match.map, other) || Count(match.alternatives) == kMaxAlternatives) continue;
    match.alternatives.push_back({other, chances[other]});
  }
  return match;
}

/// The winner's lead is over the best hypothesis that has little in common with it.
PlaceScore ScorePlace(const Problem& problem, const std::vector<MatchHypothesis>& coarse,
                      const std::list<Refined>& refined) {
  const Refined& best = refined.front();
  const auto is_rival = [&](const MatchHypothesis& other) {
    return Agreement(other, best.variants[0]) < problem.Tuning().verdict.max_rival_agreement;
  };
  const auto own = std::ranges::find_if_not(coarse, is_rival);
  const auto rival = std::ranges::find_if(coarse, is_rival);
  const double score = (own == coarse.end() ? coarse[0] : *own).score;
  double lead = rival == coarse.end() ? -kImpossible : score - rival->score;
  const auto refined_rival = std::ranges::find_if(
      refined, [&](const Refined& other) { return is_rival(other.variants[0]); });
  if (refined_rival != refined.end()) lead = best.score - refined_rival->score;
  int kept_pins = 0;
  for (int feature = 0; feature < problem.Sketch().Size(); ++feature) {
    const auto is_pinned = [&](Counterpart one) { return problem.IsPinned({feature, one.map}); };
    kept_pins += std::ranges::any_of(best.correspondence.Of(feature), is_pinned);
  }
  return {problem, score + best.correspondence.UnroutedOdds(), lead, kept_pins};
}

}  // namespace

Alignment ElasticMatcher::SolveOne(Handedness& state, const Constraints& constraints,
                                   const Progress& progress) {
  Problem& problem = state.problem;
  const SearchEffort& effort = problem.Tuning().effort;
  // Hypotheses that a withdrawn constraint had ruled out are not among those remembered.
  if (!problem.SetConstraints(constraints) || !Includes(constraints, state.constraints))
    state.hypotheses.clear();
  const bool was_decisive = std::exchange(state.score, {}).IsDecisive();
  Alignment alignment{.matches = std::vector<Match>(problem.Sketch().Size())};
  const std::vector<Root> roots = ChooseRoots(problem);
  if (roots.empty()) return alignment;
  std::vector<SearchOrder> orders;
  orders.reserve(roots.size());
  for (const Root root : roots) orders.push_back(MakeOrder(problem, root, Detail::kCoarse));

  HypothesisPool pool(problem, orders);
  const std::vector<MatchHypothesis>& coarse = pool.All();
  for (const MatchHypothesis& hypothesis : state.hypotheses) pool.Add(hypothesis);
  const bool is_settled = !state.hypotheses.empty() && (was_decisive || roots[0].is_known);
  for (int i = 0; i < Count(orders); ++i) {
    if (!roots[i].is_known && !coarse.empty()) {
      if (is_settled) continue;
      if (i >= effort.min_roots && PlaceScore(problem, coarse[0].score).IsDecisive()) continue;
    }
    const Progress step = progress.Step(0.9 * i / Count(orders), 0.9 * (i + 1) / Count(orders));
    pool.AddBest(BeamSearch(problem, orders[i], WidthsFor(problem), step), effort.kept_per_search);
  }
  if (coarse.empty()) return alignment;
  for (const SearchOrder& order : orders) {
    const int width = effort.last_width / 2;
    const BeamOptions options{width, width, coarse.data(), std::max(2, Count(order.steps) / 3)};
    pool.AddBest(BeamSearch(problem, order, options, progress.Silent()),
                 effort.kept_per_search / 2);
  }

  std::vector<std::optional<SearchOrder>> fine_orders(roots.size());
  std::list<Refined> refined;
  for (int i = 0; i < std::min(effort.max_refined, Count(coarse)); ++i) {
    progress.ThrowIfCancelled();
    if (coarse[i].score > coarse[0].score - effort.max_refined_deficit)
      Refine(problem, coarse[i], roots, fine_orders, refined);
  }
  if (refined.empty()) return alignment;
  refined.sort([](const Refined& a, const Refined& b) { return a.score > b.score; });
  state.constraints = constraints;
  state.hypotheses = coarse;
  state.hypotheses.resize(std::min(Count(coarse), effort.max_roots * effort.kept_per_search));
  state.score = ScorePlace(problem, coarse, refined);

  const Correspondence& best = refined.front().correspondence;
  for (int feature = 0; feature < problem.Sketch().Size(); ++feature)
    alignment.matches[feature] = MakeMatch(feature, best, Marginals(problem, refined, feature));
  LimitByMaxMarginals(problem, constraints, orders, best, alignment.matches, progress);
  alignment.ties = best.Ties();
  return alignment;
}

Alignment ElasticMatcher::Solve(const Constraints& constraints, const Progress& progress) {
  Alignment alignment = SolveOne(as_drawn_, constraints, progress.Step(0, 0.7));
  PlaceScore own = as_drawn_.score;
  PlaceScore other;
  if (!own.IsDecisive()) {
    Alignment mirrored = SolveOne(mirrored_, constraints, progress.Step(0.7, 1));
    other = mirrored_.score;
    const double sure = Tuning().verdict.min_mirrored_chance;
    if (other.ChanceOfMap(own) > sure && own.ChanceOfMap(other) < 1 - sure) {
      alignment = std::move(mirrored);
      alignment.is_mirrored = true;
      std::swap(own, other);
    }
  }
  const double on_map = own.ChanceOfMap(other);
  alignment.verdict = own.Judge(other);
  alignment.confidence = on_map * own.ChanceOfPlace();
  const double max_confidence = Tuning().verdict.max_confidence * alignment.confidence;
  for (Match& match : alignment.matches) {
    match.confidence = std::min(match.confidence * on_map, max_confidence);
    for (Alternative& alternative : match.alternatives) alternative.confidence *= on_map;
  }
  return alignment;
}

}  // namespace relocus::sketch
