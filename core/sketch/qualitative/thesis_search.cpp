#include "core/sketch/qualitative/thesis_search.h"

#include <deque>
#include <random>

namespace relocus::sketch {
namespace {

/// The best of the given match and the matches that `next` gives, one in each iteration.
CandidateSet BestOf(const SimilarityMatrix& matrix, CandidateSet best,
                    const std::function<CandidateSet()>& next, const ThesisSearchOptions& options,
                    const Progress& progress) {
  double best_agreement = matrix.Agreement(best);
  for (int iteration = 0; iteration < options.iterations; ++iteration) {
    if (iteration % 16 == 0) progress.Update(static_cast<double>(iteration) / options.iterations);
    const CandidateSet match = next();
    const double agreement = match.size() < best.size() ? 0 : matrix.Agreement(match);
    if (match.size() > best.size() || agreement > best_agreement + 1e-6) {
      best = match;
      best_agreement = agreement;
    }
    if (options.on_iteration) options.on_iteration(match, best);
  }
  return best;
}

// The standard distributions differ between libraries; a remainder does not.
bool OneIn(int period, std::mt19937_64& random) { return period > 0 && random() % period == 0; }

class SarsaAgent {
 public:
  SarsaAgent(const SimilarityMatrix& matrix, SarsaReward reward, const ThesisSearchOptions& options)
      : matrix_(matrix), lcm_(matrix), reward_(reward), options_(options), random_(options.seed) {}

  /// The match at which the episode ends.
  CandidateSet RunEpisode(std::span<const int> starts) {
    constexpr std::size_t kMaxStoredActions = 4'000'000;
    CandidateSet match = matrix_.Pinned();
    if (starts.empty()) return match;
    if (states_.empty() || stored_actions_ > kMaxStoredActions) {
      states_.clear();
      stored_actions_ = 0;
      AddState(matrix_.Open());
    }
    State* state = &states_[0];
    Action* action =
        &*std::ranges::find(*state, starts[random_() % starts.size()], &Action::candidate);
    while (action != nullptr) {
      match.push_back(action->candidate);
      state = Follow(*state, *action);
      Action* next = Choose(*state);
      const double target = action->reward + (next == nullptr ? 0 : options_.discount * next->q);
      action->q += static_cast<float>(options_.step_size * (target - action->q));
      if (options_.on_update) options_.on_update(action->candidate, action->q);
      action = next;
    }
    return match;
  }

 private:
  struct Action {
    int candidate = 0;
    float reward = 0;
    float q = 0;
    std::vector<Action>* next = nullptr;
  };
  /// The actions that are open in it.
  using State = std::vector<Action>;

  State& AddState(const CandidateSet& open) {
    const std::vector<int> scores = lcm_.H1(open);
    State& state = states_.emplace_back(open.size());
    for (int i = 0; i < Count(open); ++i) state[i] = {open[i], 1.0F + scores[i], 1.0F + scores[i]};
    stored_actions_ += open.size() + 2;
    return state;
  }

  CandidateSet OpenAfter(const State& state, int candidate) const {
    CandidateSet open;
    open.reserve(state.size());
    for (const Action& other : state) {
      if (matrix_.AreCompatible(candidate, other.candidate)) open.push_back(other.candidate);
    }
    return open;
  }

  State* Follow(const State& state, Action& action) {
    if (action.next != nullptr) return action.next;
    const CandidateSet open = OpenAfter(state, action.candidate);
    action.next = &AddState(open);
    if (reward_ == SarsaReward::kH2) {
      action.reward = 1.0F + lcm_.H2(open);
      ValueByH2(*action.next);
    }
    return action.next;
  }

  /// H1 picks a few actions, and H2, which looks at the state after each, gives them their Q.
  void ValueByH2(State& state) const {
    constexpr int kLookedAt = 3;
    std::vector<Action*> order(state.size());
    for (int i = 0; i < Count(state); ++i) order[i] = &state[i];
    std::ranges::stable_sort(order, std::greater(), &Action::q);
    for (int i = 0; i < Count(order); ++i) {
      const int growth = i < kLookedAt ? 1 + lcm_.H2(OpenAfter(state, order[i]->candidate)) : 0;
      order[i]->q = static_cast<float>(growth) + 1 / static_cast<float>(i + 2);
    }
  }

  Action* Choose(State& state) {
    if (state.empty()) return nullptr;
    if (OneIn(options_.exploration_period, random_)) return &state[random_() % state.size()];
    return &*std::ranges::max_element(state, {}, &Action::q);
  }

  const SimilarityMatrix& matrix_;
  LocalCompatibility lcm_;
  SarsaReward reward_;
  const ThesisSearchOptions& options_;
  std::mt19937_64 random_;
  std::deque<State> states_;  ///< They keep their addresses.
  std::size_t stored_actions_ = 0;
};

}  // namespace

CandidateSet TabuSearch(const SimilarityMatrix& matrix, std::span<const double> ranks,
                        const ThesisSearchOptions& options, const Progress& progress) {
  CandidateSet match = matrix.Pinned();
  CandidateSet order = matrix.Open();
  std::ranges::stable_sort(order, std::greater(), [&](int i) { return ranks[i]; });
  // For each candidate, the members that it does not fit. A member does not fit itself.
  std::vector<int> conflicts(matrix.Size());
  const auto set_member = [&](int member, bool is_member) {
    is_member ? match.push_back(member) : void(std::erase(match, member));
    const int change = is_member ? 1 : -1;
    for (const int i : order) conflicts[i] += matrix.AreCompatible(member, i) ? 0 : change;
  };
  for (const int candidate : SpectralSolution(matrix, ranks)) {
    if (!Holds(match, candidate) && conflicts[candidate] == 0) set_member(candidate, true);
  }

  std::mt19937_64 random(options.seed);
  CandidateSet just_added, just_removed;
  const auto toggle = [&](int candidate, bool is_member) {
    set_member(candidate, is_member);
    CandidateSet& queue = is_member ? just_added : just_removed;
    queue.push_back(candidate);
    while (Count(queue) > std::max(1, Count(match) / 4)) queue.erase(queue.begin());
  };
  const auto may_join = [&](int i) { return conflicts[i] == 0 && !Holds(just_removed, i); };
  const auto priority = [&](int i) { return std::pair(Holds(just_added, i), ranks[i]); };
  const auto move = [&] {
    const std::span<const int> unpinned = std::span(match).subspan(matrix.Pinned().size());
    if (const auto addition = std::ranges::find_if(order, may_join); addition != order.end()) {
      toggle(*addition, true);
    } else if (unpinned.empty()) {
      just_removed.clear();
    } else if (OneIn(options.random_removal_period, random)) {
      toggle(unpinned[random() % unpinned.size()], false);
    } else {
      toggle(std::ranges::min(unpinned, {}, priority), false);
    }
    return match;
  };
  return BestOf(matrix, match, move, options, progress);
}

CandidateSet Sarsa(const SimilarityMatrix& matrix, std::span<const double> ranks,
                   SarsaReward reward, const ThesisSearchOptions& options,
                   const Progress& progress) {
  const CandidateSet spectral = SpectralSolution(matrix, ranks);
  const auto starts = std::span(spectral).subspan(matrix.Pinned().size());
  SarsaAgent agent(matrix, reward, options);
  const auto episode = [&] { return agent.RunEpisode(starts); };
  return BestOf(matrix, matrix.Pinned(), episode, options, progress);
}

}  // namespace relocus::sketch
