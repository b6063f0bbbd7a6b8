#include "core/sketch/qualitative/thesis_search.h"

#include <deque>
#include <map>
#include <numeric>
#include <random>

namespace relocus::sketch {
namespace {

/// The largest match met; among equals, that whose relations agree best.
class Record {
 public:
  Record(const SimilarityMatrix& matrix, const ThesisSearchOptions& options)
      : matrix_(matrix), options_(options), best_(matrix.Pinned()) {}

  void Offer(const CandidateSet& match) {
    if (match.size() < best_.size()) return;
    const double agreement = matrix_.Agreement(match);
    if (match.size() == best_.size() && agreement <= agreement_ + 1e-6) return;
    best_ = match;
    agreement_ = agreement;
  }

  void EndIteration(int iteration, const Progress& progress) const {
    if (iteration % 16 == 0) progress.Update(static_cast<double>(iteration) / options_.iterations);
    if (options_.on_iteration) options_.on_iteration(best_);
  }

  const CandidateSet& Best() const { return best_; }

 private:
  const SimilarityMatrix& matrix_;
  const ThesisSearchOptions& options_;
  CandidateSet best_;
  double agreement_ = 0;
};

/// The standard distributions differ between libraries; these do not.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}
  int Below(int count) { return static_cast<int>(engine_() % count); }
  bool OneIn(int count) { return Below(count) == 0; }

 private:
  std::mt19937_64 engine_;
};

class Tabu {
 public:
  Tabu(const SimilarityMatrix& matrix, std::span<const double> ranks, std::uint64_t seed)
      : matrix_(matrix),
        ranks_(ranks),
        order_(matrix.Open()),
        conflicts_(matrix.Size()),
        match_(matrix.Pinned()),
        dice_(seed) {
    std::ranges::stable_sort(order_, std::greater(), [&](int i) { return ranks[i]; });
    for (const int candidate : SpectralSolution(matrix, ranks)) {
      if (!Holds(match_, candidate) && conflicts_[candidate] == 0) Add(candidate);
    }
  }

  const CandidateSet& Match() const { return match_; }

  void Move() {
    const auto addition = std::ranges::find_if(order_, [&](int candidate) {
      return conflicts_[candidate] == 0 && !IsListed(tabu_in_, candidate);
    });
    if (addition != order_.end()) {
      Add(*addition);
      Enlist(tabu_out_, *addition);
    } else if (match_.size() > matrix_.Pinned().size()) {
      const int weakest = ChooseRemoval();
      std::erase(match_, weakest);
      CountConflicts(weakest, -1);
      Enlist(tabu_in_, weakest);
    } else {
      tabu_in_.clear();
    }
  }

 private:
  static bool IsListed(const std::deque<int>& list, int candidate) {
    return std::ranges::find(list, candidate) != list.end();
  }

  void Enlist(std::deque<int>& list, int candidate) const {
    list.push_back(candidate);
    while (list.size() > std::max<std::size_t>(1, match_.size() / 4)) list.pop_front();
  }

  void Add(int candidate) {
    match_.push_back(candidate);
    CountConflicts(candidate, 1);
  }

  /// A candidate conflicts with itself, so no member is added twice.
  void CountConflicts(int member, int change) {
    for (const int other : order_)
      conflicts_[other] += matrix_.AreCompatible(member, other) ? 0 : change;
  }

  /// Lists this short would let the search run in a circle, so some removals are random.
  int ChooseRemoval() {
    const std::span<const int> free = std::span(match_).subspan(matrix_.Pinned().size());
    if (dice_.OneIn(3)) return free[dice_.Below(Count(free))];
    return *std::ranges::min_element(free, {}, [&](int member) {
      return std::pair(IsListed(tabu_out_, member), ranks_[member]);
    });
  }

  const SimilarityMatrix& matrix_;
  std::span<const double> ranks_;
  CandidateSet order_;
  std::vector<int> conflicts_;  ///< For each candidate, the members that it does not fit.
  CandidateSet match_;
  std::deque<int> tabu_in_;
  std::deque<int> tabu_out_;
  Dice dice_;
};

class SarsaAgent {
 public:
  SarsaAgent(const SimilarityMatrix& matrix, SarsaReward reward, std::uint64_t seed)
      : matrix_(matrix), lcm_(matrix), reward_(reward), dice_(seed) {}

  /// The match at which the episode ends.
  CandidateSet RunEpisode(const CandidateSet& starts) {
    constexpr double kStepSize = 0.5;
    constexpr double kDiscount = 0.9;
    if (stored_actions_ > kMostStoredActions) Forget();
    CandidateSet match = matrix_.Pinned();
    if (states_.empty()) AddState(matrix_.Open());
    State* state = &states_[0];
    if (starts.empty()) return match;
    const int start = starts[dice_.Below(Count(starts))];
    Action* action = &*std::ranges::find(state->actions, start, &Action::candidate);
    while (action != nullptr) {
      match.push_back(action->candidate);
      state = Follow(*state, *action);
      Action* next = Choose(*state);
      const double target = action->reward + (next == nullptr ? 0 : kDiscount * next->value);
      action->value += static_cast<float>(kStepSize * (target - action->value));
      action = next;
    }
    return match;
  }

 private:
  static constexpr std::size_t kMostStoredActions = 4'000'000;

  struct State;
  struct Action {
    int candidate = 0;
    float reward = 0;
    float value = 0;  ///< Q.
    State* next = nullptr;
  };
  struct State {
    std::vector<Action> actions;
    bool is_narrowed = false;
  };

  void Forget() {
    states_.clear();
    stored_actions_ = 0;
  }

  State* AddState(const CandidateSet& open) {
    State& state = states_.emplace_back();
    const std::vector<int> scores = lcm_.H1(open);
    state.actions.reserve(open.size());
    for (std::size_t i = 0; i < open.size(); ++i) {
      const auto score = static_cast<float>(1 + scores[i]);
      state.actions.push_back({open[i], score, score});
    }
    stored_actions_ += open.size() + 2;
    return &state;
  }

  CandidateSet OpenAfter(const State& state, int candidate) const {
    CandidateSet open;
    open.reserve(state.actions.size());
    for (const Action& other : state.actions) {
      if (matrix_.AreCompatible(candidate, other.candidate)) open.push_back(other.candidate);
    }
    return open;
  }

  State* Follow(const State& state, Action& action) {
    if (action.next != nullptr) return action.next;
    const CandidateSet open = OpenAfter(state, action.candidate);
    if (reward_ == SarsaReward::kH2) action.reward = static_cast<float>(1 + lcm_.H2(open));
    return action.next = AddState(open);
  }

  /// H1 picks a few actions, and H2, which looks at the state after each, gives them their value.
  void Narrow(State& state) {
    constexpr int kLookedAt = 3;
    state.is_narrowed = true;
    std::vector<Action*> order;
    order.reserve(state.actions.size());
    for (Action& action : state.actions) order.push_back(&action);
    std::ranges::stable_sort(order, std::greater(), &Action::value);
    for (int i = 0; i < Count(order); ++i) {
      const int growth = i < kLookedAt ? 1 + lcm_.H2(OpenAfter(state, order[i]->candidate)) : 0;
      order[i]->value = static_cast<float>(growth) + 1 / static_cast<float>(i + 2);
    }
  }

  Action* Choose(State& state) {
    constexpr int kExploreOneIn = 10;
    if (state.actions.empty()) return nullptr;
    if (reward_ == SarsaReward::kH2 && !state.is_narrowed) Narrow(state);
    if (dice_.OneIn(kExploreOneIn)) return &state.actions[dice_.Below(Count(state.actions))];
    return &*std::ranges::max_element(state.actions, {}, &Action::value);
  }

  const SimilarityMatrix& matrix_;
  LocalCompatibility lcm_;
  SarsaReward reward_;
  Dice dice_;
  std::deque<State> states_;  ///< They keep their addresses.
  std::size_t stored_actions_ = 0;
};

}  // namespace

CandidateSet TabuSearch(const SimilarityMatrix& matrix, std::span<const double> ranks,
                        const ThesisSearchOptions& options, const Progress& progress) {
  Record record(matrix, options);
  Tabu tabu(matrix, ranks, options.seed);
  record.Offer(tabu.Match());
  for (int iteration = 0; iteration < options.iterations; ++iteration) {
    tabu.Move();
    record.Offer(tabu.Match());
    record.EndIteration(iteration, progress);
  }
  return record.Best();
}

CandidateSet Sarsa(const SimilarityMatrix& matrix, std::span<const double> ranks,
                   SarsaReward reward, const ThesisSearchOptions& options,
                   const Progress& progress) {
  CandidateSet starts = SpectralSolution(matrix, ranks);
  starts.erase(starts.begin(), starts.begin() + Count(matrix.Pinned()));
  Record record(matrix, options);
  SarsaAgent agent(matrix, reward, options.seed);
  for (int episode = 0; episode < options.iterations; ++episode) {
    record.Offer(agent.RunEpisode(starts));
    record.EndIteration(episode, progress);
  }
  return record.Best();
}

}  // namespace relocus::sketch
