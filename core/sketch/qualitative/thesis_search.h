#pragma once

#include <cstdint>
#include <functional>

#include "core/sketch/qualitative/similarity_matrix.h"

namespace relocus::sketch {

struct ThesisSearchOptions {
  int iterations = 1000;  ///< Moves of the Tabu search, or episodes of SARSA.
  std::uint64_t seed = 1;
  /// Called after each iteration, with the best match so far.
  std::function<void(const CandidateSet&)> on_iteration;
};

/// Tabu search for the largest set of compatible candidates.
///
/// It starts from the spectral solution. A move adds the fitting candidate of the highest rank, or
/// if there is none removes the member of the lowest. One list keeps what was just removed from
/// coming back, another what was just added from leaving; each is a quarter as long as the match.
CandidateSet TabuSearch(const SimilarityMatrix& matrix, std::span<const double> ranks,
                        const ThesisSearchOptions& options, const Progress& progress = {});

enum class SarsaReward { kH1, kH2 };

/// SARSA, in which a state is a set of compatible candidates and an action adds one.
///
/// An episode starts at a random pair of the spectral solution, and ends when nothing more fits.
/// The policy is ε-greedy in Q, which starts from the heuristics. The result is the best state met.
CandidateSet Sarsa(const SimilarityMatrix& matrix, std::span<const double> ranks,
                   SarsaReward reward, const ThesisSearchOptions& options,
                   const Progress& progress = {});

}  // namespace relocus::sketch
