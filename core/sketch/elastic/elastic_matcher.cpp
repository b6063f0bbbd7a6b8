#include "core/sketch/elastic/elastic_matcher.h"

#include <map>
#include <set>

#include "core/sketch/elastic/beam_search.h"
#include "core/sketch/elastic/challenge.h"
#include "core/sketch/elastic/reading.h"
#include "core/sketch/model/model.h"

namespace relocus::sketch {
namespace {

constexpr int kLeastRoots = 2;
constexpr int kRoots = 5;
constexpr int kFirstWidth = 1000;
constexpr int kLastWidth = 100;
constexpr int kKeptPerSearch = 8;
constexpr int kFinalists = 8;
constexpr int kFineWidth = 24;

/// The share of the choices of `a` that `b` makes too.
double Agreement(const Hypothesis& a, const Hypothesis& b) {
  int same = 0;
  int all = 0;
  const auto compare = [&](const std::vector<int>& first, const std::vector<int>& second) {
    for (std::size_t i = 0; i < first.size(); ++i) {
      all += first[i] != kNone || second[i] != kNone;
      same += first[i] != kNone && first[i] == second[i];
    }
  };
  compare(a.junctions, b.junctions);
  compare(a.landmarks, b.landmarks);
  return static_cast<double>(same) / std::max(all, 1);
}

bool Includes(const Constraints& all, const Constraints& some) {
  const auto holds_all = [](const auto& list, const auto& items) {
    return std::ranges::all_of(items,
                               [&](auto item) { return std::ranges::count(list, item) > 0; });
  };
  return holds_all(all.pins, some.pins) && holds_all(all.rejections, some.rejections) &&
         holds_all(all.left_out, some.left_out);
}

/// A larger map has more poses that look right at first, and junctions look more alike than
/// parcels.
SearchOptions WidthsFor(const Problem& problem) {
  constexpr double kMostStoredChoices = 1e6;
  const double junctions = problem.sketch.graph.streets.empty() ? 0 : problem.junctions.Size();
  const double crowd = std::max(
      {1.0, std::sqrt(Count(problem.map.landmarks) / 500.0), std::pow(junctions / 90, 0.75)});
  const double width = std::min(kFirstWidth * std::min(crowd, 16.0),
                                kMostStoredChoices / Count(problem.sketch.items));
  return {static_cast<int>(width), static_cast<int>(kLastWidth * std::sqrt(width / kFirstWidth))};
}

/// The readings that the searches have found, scored alike, the best first.
class Contest {
 public:
  Contest(const Problem& problem, const std::vector<Plan>& plans)
      : problem_(problem), plans_(plans) {}

  const std::vector<Hypothesis>& Entries() const { return entries_; }

  /// Takes the best few, and a few that differ from those.
  void Enter(const std::vector<Hypothesis>& found, int count) {
    std::vector<const Hypothesis*> taken;
    for (const Hypothesis& hypothesis : found) {
      const auto is_like = [&](const Hypothesis* other) {
        return Agreement(*other, hypothesis) > 0.75;
      };
      if (Count(taken) == count) break;
      if (2 * Count(taken) >= count && std::ranges::any_of(taken, is_like)) continue;
      taken.push_back(&hypothesis);
      Enter(hypothesis);
    }
  }

  void Enter(Hypothesis hypothesis) {
    if (!keys_.insert(KeyOf(hypothesis)).second) return;
    double sum = 0;
    int count = 0;
    for (const Plan& plan : plans_) {
      const SearchOptions replay{.guide = &hypothesis, .guided_steps = Count(plan.steps)};
      for (const Hypothesis& again : Search(problem_, plan, replay, {})) {
        sum += again.score;
        ++count;
      }
    }
    if (count == 0) return;
    hypothesis.score = sum / count;
    const auto place =
        std::ranges::upper_bound(entries_, hypothesis.score, std::greater(), &Hypothesis::score);
    entries_.insert(place, std::move(hypothesis));
  }

 private:
  std::vector<int> KeyOf(const Hypothesis& hypothesis) const {
    std::vector<int> key = hypothesis.junctions;
    for (const Step& step : plans_[0].steps) {
      if (step.kind == Step::Kind::kLandmark && step.anchor != kNone) {
        key.push_back(hypothesis.landmarks[step.item]);
      }
    }
    return key;
  }

  const Problem& problem_;
  const std::vector<Plan>& plans_;
  std::vector<Hypothesis> entries_;
  std::set<std::vector<int>> keys_;
};

/// Searches again from the start of each plan that the best reading supplies.
void Polish(const Problem& problem, const std::vector<Plan>& plans, Contest& contest,
            const Progress& progress) {
  for (const Plan& plan : plans) {
    if (contest.Entries().empty()) return;
    const Hypothesis best = contest.Entries()[0];
    const SearchOptions options{kLastWidth / 2, kLastWidth / 2, &best,
                                std::max(2, Count(plan.steps) / 3)};
    contest.Enter(Search(problem, plan, options, progress.Silent()), kKeptPerSearch / 2);
  }
}

/// One way for the streets to lie, with the ways for the landmarks that go with it.
struct Finalist {
  Reading reading;
  std::vector<Hypothesis> variants;  ///< The first is the one that is read.
  double score = 0;
};

class FinalRound {
 public:
  FinalRound(const Problem& problem, const std::vector<Plan::Root>& roots)
      : problem_(problem), roots_(roots), plans_(roots.size()) {}

  void Enter(const Hypothesis& entry) {
    for (std::size_t i = 0; i < roots_.size(); ++i) {
      if (!plans_[i]) plans_[i] = std::make_unique<Plan>(problem_, roots_[i], Plan::Detail::kFine);
      const Plan& plan = *plans_[i];
      const SearchOptions options{kFineWidth, kFineWidth, &entry, plan.settled_steps};
      std::vector<Hypothesis> variants = Search(problem_, plan, options, {});
      if (variants.empty()) continue;
      Reading reading(problem_, plan, variants[0]);
      const double score = (entry.score + variants[0].score) / 2 + reading.TraceOdds();
      finalists_.push_back({std::move(reading), std::move(variants), score});
      return;
    }
  }

  std::vector<Finalist>& Finalists() { return finalists_; }

 private:
  const Problem& problem_;
  const std::vector<Plan::Root>& roots_;
  std::vector<std::unique_ptr<Plan>> plans_;
  std::vector<Finalist> finalists_;
};

/// For each feature of the sketch, the chance of each counterpart; that of none is under kNone.
using Chances = std::vector<std::map<int, double>>;

Chances WeighFinalists(const Problem& problem, const std::vector<Finalist>& finalists) {
  Chances chances(problem.sketch.items.size());
  double total = 0;
  for (const Finalist& finalist : finalists) {
    const auto weight_of = [&](const Hypothesis& variant) {
      return std::exp((variant.score - finalist.variants[0].score) / model::kTemperature);
    };
    double sum = 0;
    for (const Hypothesis& variant : finalist.variants) sum += weight_of(variant);
    const double weight = std::exp((finalist.score - finalists[0].score) / model::kTemperature);
    total += weight;
    for (int feature = 0; feature < Count(chances); ++feature) {
      const std::vector<Share>& shares = finalist.reading.CounterpartsOf(feature);
      const int landmark = problem.sketch.items[feature].landmark;
      for (const Hypothesis& variant : finalist.variants) {
        const double part = weight * weight_of(variant) / sum;
        const int choice = landmark == kNone ? kNone : variant.landmarks[landmark];
        const int other = choice == kNone ? kNone : problem.map.landmarks[choice].feature;
        const bool is_as_read = landmark == kNone ||
                                choice == finalist.variants[0].landmarks[landmark] ||
                                std::ranges::count(shares, other, &Share::map) > 0;
        if (!is_as_read || shares.empty()) {
          chances[feature][other] += part;
          continue;
        }
        const double doubt = finalist.reading.IsGuess(feature) ? 0.3 : 0;
        chances[feature][kNone] += doubt * part;
        for (const Share& share : shares) chances[feature][share.map] += (1 - doubt) * part;
      }
    }
  }
  for (auto& of_feature : chances) {
    for (auto& [other, chance] : of_feature) chance /= total;
  }
  return chances;
}

Match MakeMatch(int feature, const Reading& best, std::map<int, double> chances) {
  constexpr int kAlternatives = 4;
  Match match;
  for (const Share& share : best.CounterpartsOf(feature)) match.map.push_back(share.map);
  const auto by_chance = [&](int a, int b) { return chances[a] > chances[b] + 1e-6; };
  std::ranges::stable_sort(match.map, by_chance);
  const int likeliest =
      std::ranges::max_element(chances, {}, [](const auto& entry) { return entry.second; })->first;
  if (by_chance(likeliest, match.map.empty() ? kNone : match.map[0])) match.map = {likeliest};
  std::erase(match.map, kNone);
  match.confidence = chances[match.map.empty() ? kNone : match.map[0]];

  std::vector<int> others = best.Nearby(feature, kAlternatives + Count(match.map));
  for (const auto& [other, chance] : chances) {
    if (other != kNone && !Holds(others, other)) others.push_back(other);
  }
  std::ranges::stable_sort(others, by_chance);
  for (const int other : others) {
    if (Holds(match.map, other) || Count(match.alternatives) == kAlternatives) continue;
    match.alternatives.push_back({other, chances[other]});
  }
  return match;
}

/// By how much the winner beats the best reading that has little in common with it.
Standing StandingOf(const Problem& problem, const std::vector<Hypothesis>& entries,
                    const std::vector<Finalist>& finalists) {
  const Finalist& best = finalists[0];
  const auto is_rival = [&](const Hypothesis& entry) {
    return Agreement(entry, best.variants[0]) < 0.25;
  };
  const auto own = std::ranges::find_if_not(entries, is_rival);
  const auto rival = std::ranges::find_if(entries, is_rival);
  const double score = (own == entries.end() ? entries[0] : *own).score;
  double lead = rival == entries.end() ? -kImpossible : score - rival->score;
  const auto final_rival = std::ranges::find_if(
      finalists, [&](const Finalist& other) { return is_rival(other.variants[0]); });
  if (final_rival != finalists.end()) lead = best.score - final_rival->score;
  int kept_pins = 0;
  for (int feature = 0; feature < Count(problem.sketch.items); ++feature) {
    const auto is_pinned = [&](const Share& share) {
      return problem.IsPinned({feature, share.map});
    };
    kept_pins += std::ranges::any_of(best.reading.CounterpartsOf(feature), is_pinned) ? 1 : 0;
  }
  return {problem, score + best.reading.TraceOdds(), lead, kept_pins};
}

}  // namespace

Alignment ElasticMatcher::Side::Solve(const Constraints& constraints, const Progress& progress) {
  // Readings that a withdrawn constraint had ruled out are not among those remembered.
  if (!problem_.SetConstraints(constraints) || !Includes(constraints, last_)) remembered_.clear();
  const bool was_decisive = standing.IsDecisive();
  standing = {};
  Alignment alignment;
  alignment.matches.resize(problem_.sketch.items.size());
  const std::vector<Plan::Root> roots = ChooseRoots(problem_, kRoots);
  std::vector<Plan> plans;
  plans.reserve(roots.size());
  for (const Plan::Root root : roots) plans.emplace_back(problem_, root, Plan::Detail::kCoarse);
  if (plans.empty()) return alignment;

  const bool is_settled = !remembered_.empty() && (was_decisive || roots[0].is_known);
  Contest contest(problem_, plans);
  for (const Hypothesis& hypothesis : remembered_) contest.Enter(hypothesis);
  const SearchOptions options = WidthsFor(problem_);
  for (int i = 0; i < Count(plans); ++i) {
    if (!roots[i].is_known && !contest.Entries().empty() &&
        (is_settled ||
         (i >= kLeastRoots && Standing(problem_, contest.Entries()[0].score).IsDecisive()))) {
      continue;
    }
    const Progress step = progress.Step(0.9 * i / Count(plans), 0.9 * (i + 1) / Count(plans));
    contest.Enter(Search(problem_, plans[i], options, step), kKeptPerSearch);
  }
  Polish(problem_, plans, contest, progress);
  const std::vector<Hypothesis>& entries = contest.Entries();

  FinalRound round(problem_, roots);
  for (int i = 0; i < std::min(kFinalists, Count(entries)); ++i) {
    progress.ThrowIfCancelled();
    if (entries[i].score > entries[0].score - 12) round.Enter(entries[i]);
  }
  std::vector<Finalist>& finalists = round.Finalists();
  if (finalists.empty()) return alignment;
  std::ranges::stable_sort(finalists, std::greater(), &Finalist::score);
  last_ = constraints;
  remembered_ = entries;
  remembered_.resize(std::min(Count(entries), kRoots * kKeptPerSearch));

  standing = StandingOf(problem_, entries, finalists);
  const Chances chances = WeighFinalists(problem_, finalists);
  for (int feature = 0; feature < Count(chances); ++feature) {
    alignment.matches[feature] = MakeMatch(feature, finalists[0].reading, chances[feature]);
  }
  ChallengeMatches(problem_, constraints, plans, finalists[0].reading, alignment.matches, progress);
  alignment.ties = finalists[0].reading.Ties();
  return alignment;
}

Alignment ElasticMatcher::Solve(const Constraints& constraints, const Progress& progress) {
  Alignment alignment = as_drawn_.Solve(constraints, progress.Step(0, 0.7));
  Standing own = as_drawn_.standing;
  Standing other;
  if (!own.IsDecisive()) {
    Alignment mirrored = mirrored_.Solve(constraints, progress.Step(0.7, 1));
    other = mirrored_.standing;
    if (other.ChanceOfBelonging(own) > 0.95 && own.ChanceOfBelonging(other) < 0.05) {
      alignment = std::move(mirrored);
      alignment.is_mirrored = true;
      std::swap(own, other);
    }
  }
  const double belonging = own.ChanceOfBelonging(other);
  alignment.verdict = own.Judge(other);
  alignment.confidence = belonging * own.ChanceOfPlace();
  for (Match& match : alignment.matches) {
    // The readings that were weighed are only those that were found.
    constexpr double kMostConfidence = 0.99;
    match.confidence =
        std::min(match.confidence * belonging, kMostConfidence * alignment.confidence);
    for (Alternative& alternative : match.alternatives) alternative.confidence *= belonging;
  }
  return alignment;
}

}  // namespace relocus::sketch
