#pragma once

#include <functional>

#include "core/sketch/qualitative/similarity_matrix.h"

/// The thesis's searches for a large set of compatible candidates (its section 3.6). Each returns
/// the largest match that it has met; among equals, that whose relations agree best.
namespace relocus::sketch {

/// The rates were chosen; the length of the tabu lists is the thesis's.
struct ThesisSearchOptions {
  int iterations = 1000;  ///< Moves of the Tabu search, or episodes of SARSA.
  std::uint64_t seed = 1;
  /// Called after each iteration, with the match that it has ended at and the best so far.
  std::function<void(const CandidateSet& current, const CandidateSet& best)> on_iteration;
  /// Called with each action's candidate and its new Q.
  std::function<void(int, double)> on_update;
  int random_removal_period = 3;  ///< [removals] One in so many is random; 0 for none.
  int exploration_period = 10;    ///< [actions] 1 / ε; 0 for none.
  double step_size = 0.5;         ///< [1] α.
  double discount = 0.9;          ///< [1] γ.
};

/// Tabu search, from the compatible part of the spectral solution. A move adds the fitting
/// candidate of the highest rank, or if there is none removes the member of the lowest. One queue
/// keeps what was just removed from coming back, another what was just added from leaving; each is
/// a quarter as long as the match. Queues this short would let the search run in a circle, so some
/// removals are random. That is not in the thesis, and such a removal ignores the second queue.
CandidateSet TabuSearch(const SimilarityMatrix& matrix, std::span<const double> ranks,
                        const ThesisSearchOptions& options, const Progress& progress = {});

enum class SarsaReward { kH1, kH2 };

/// SARSA, in which an action adds a compatible candidate. An episode starts at a random pair of the
/// spectral solution, and ends when nothing more fits. The policy is ε-greedy, and each step sets
///
///     Q(s, a) += α (r + γ Q(s', a') - Q(s, a))
///
/// With H1, the reward r and the first Q are 1 + H1 of the action. With H2, r is 1 + H2 of the
/// state after it; the three best actions by H1 start from that, and the others from less than 1.
///
/// A state is the path of actions that led to it, where the thesis has their set: the same match
/// reached in another order shares no Q. All of Q is dropped when it holds four million actions.
CandidateSet Sarsa(const SimilarityMatrix& matrix, std::span<const double> ranks,
                   SarsaReward reward, const ThesisSearchOptions& options,
                   const Progress& progress = {});

}  // namespace relocus::sketch
