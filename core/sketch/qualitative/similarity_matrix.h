#pragma once

#include <span>
#include <vector>

#include "core/sketch/model/problem.h"
#include "core/sketch/qualitative/constraint_network.h"

namespace relocus::sketch {

/// A pair that may be part of a match.
struct Candidate {
  Pair features;
  int sketch_node = 0;
  int map_node = 0;
};

/// A set of candidates, by their indexes.
using CandidateSet = std::vector<int>;

/// The thesis's matrix with a row and a column for each candidate. A cell says how alike the
/// relations between two features of the sketch are to those between their two counterparts.
///
/// The cells are never stored: one is a look-up in a small table, by the two edges' combinations of
/// labels. Candidates are in an order that depends on the geometry, not on that of the files.
class SimilarityMatrix {
 public:
  /// Candidates are the pairs whose types agree and that the problem's constraints allow. The
  /// networks must outlive it.
  SimilarityMatrix(const Problem& problem, const ConstraintNetwork& sketch,
                   const ConstraintNetwork& map);

  const std::vector<Candidate>& Candidates() const { return candidates_; }
  int Size() const { return Count(candidates_); }
  const ConstraintNetwork& Sketch() const { return sketch_; }
  const ConstraintNetwork& Map() const { return map_; }

  /// From 0 to 1; 0 for two candidates that share a feature.
  double operator()(int a, int b) const {
    const Candidate& first = candidates_[a];
    const Candidate& second = candidates_[b];
    return Cell(sketch_.CombinationOf(first.sketch_node, second.sketch_node),
                map_.CombinationOf(first.map_node, second.map_node));
  }

  /// Whether two candidates can be in one match.
  bool AreCompatible(int a, int b) const { return (*this)(a, b) >= kLeastCompatible; }

  /// The product with a vector of the matrix of 0 and 1 that AreCompatible gives.
  std::vector<double> Times(std::span<const double> vector) const;

  /// The sum of the cells between the members of a match.
  double Agreement(const CandidateSet& match) const;

  /// The candidates that the pins demand, which every match starts with.
  const CandidateSet& Pinned() const { return pinned_; }
  /// The others that may join them.
  const CandidateSet& Open() const { return open_; }

 private:
  /// The thesis asks for 1. This lets one relation in a few slip to its neighbour.
  static constexpr double kLeastCompatible = 0.85;

  double Cell(int sketch_combination, int map_combination) const {
    return cells_[sketch_combination * map_.Combinations().size() + map_combination];
  }
  void ListCandidates(const Problem& problem);
  void ApplyPins(const Problem& problem);

  const ConstraintNetwork& sketch_;
  const ConstraintNetwork& map_;
  std::vector<float> cells_;
  std::vector<Candidate> candidates_;
  CandidateSet pinned_;
  CandidateSet open_;
};

/// Link analysis: each candidate's PageRank in the graph of compatible candidates.
std::vector<double> PageRank(const SimilarityMatrix& matrix, const Progress& progress = {});

/// Leordeanu and Hebert's spectral solution: takes the candidate of the highest rank, drops those
/// that share a feature with it, and repeats.
CandidateSet SpectralSolution(const SimilarityMatrix& matrix, std::span<const double> ranks);

/// The thesis's two heuristics over local compatibility matrices.
///
/// The LCM of a candidate (i, i') has a row for each other feature j of the sketch and a column for
/// each j' of the map, and a label where the edges (i, j) and (i', j') have the same one. Each
/// label fills one rectangle, so only the sides of the rectangles are kept, as sets of bits.
class LocalCompatibility {
 public:
  explicit LocalCompatibility(const SimilarityMatrix& matrix);

  /// For each open candidate, how many more pairs could join it: the shorter sides of its
  /// rectangles, among the features that are still open, summed over labels and calculi.
  std::vector<int> H1(const CandidateSet& open) const;

  /// The largest k such that k features of the sketch have an open candidate whose H1, for each
  /// calculus that applies, is at least k - 1: a bound on how much the match can still grow.
  int H2(const CandidateSet& open) const;

 private:
  /// For each node of a network and each label, the features that it has that relation to.
  struct Rectangles {
    Rectangles(const ConstraintNetwork& of, std::span<const std::array<int, 2>> labels);
    /// For each of the nodes, and each label, how many of the nodes' features have it.
    void CountSides(const std::vector<int>& nodes, std::vector<std::int16_t>& sides) const;

    const ConstraintNetwork& network;
    std::size_t label_count;
    std::size_t words;
    std::vector<std::uint64_t> bits;
  };

  const SimilarityMatrix& matrix_;
  std::vector<std::array<int, 2>> labels_;  ///< The calculus and label of those in the sketch.
  Rectangles rows_;
  Rectangles columns_;
  mutable std::vector<std::int16_t> row_sides_;
  mutable std::vector<std::int16_t> column_sides_;
};

}  // namespace relocus::sketch
