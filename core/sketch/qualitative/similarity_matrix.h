#pragma once

#include "core/sketch/model/problem.h"
#include "core/sketch/qualitative/constraint_network.h"

namespace relocus::sketch {

/// A pair that may be part of a match.
struct CandidatePair {
  Pair features;
  int sketch_node = 0;
  int map_node = 0;
};

/// A set of candidates, by their indexes.
using CandidateSet = std::vector<int>;

/// The affinity matrix of graph matching (the thesis, section 3.4), with a row and a column for
/// each candidate. For the pairs (i, i') and (j, j'), with l the label of an edge in the calculus
/// c,
///
///     cell = Σ w(c) (1 - LabelDistance(c, l(i, j), l(i', j'))) / Σ w(c)
///
/// over the calculi that apply to both edges. Two candidates are compatible from 0.85 up, and a
/// match is a clique of compatible candidates. The weights w, the graded distances and the 0.85
/// were chosen, and are not the thesis's, which asks for a similarity of 1.
///
/// The cells are never stored: one is a look-up in a small table, by the two edges' combinations of
/// labels. Candidates are in an order that depends on the geometry, not on that of the files.
class SimilarityMatrix {
 public:
  /// Candidates are the pairs whose types agree and that the problem's constraints allow. The
  /// networks must outlive it.
  SimilarityMatrix(const Problem& problem, const ConstraintNetwork& sketch,
                   const ConstraintNetwork& map);

  const std::vector<CandidatePair>& Candidates() const { return candidates_; }
  int Size() const { return Count(candidates_); }
  const ConstraintNetwork& Sketch() const { return sketch_; }
  const ConstraintNetwork& Map() const { return map_; }

  /// From 0 to 1; 0 for two candidates that share a feature.
  double operator()(int a, int b) const {
    const CandidatePair& first = candidates_[a];
    const CandidatePair& second = candidates_[b];
    return Cell(sketch_.CombinationOf(first.sketch_node, second.sketch_node),
                map_.CombinationOf(first.map_node, second.map_node));
  }

  /// Whether two candidates can be in one match.
  bool AreCompatible(int a, int b) const { return (*this)(a, b) >= kMinSimilarity; }

  /// The product with a vector of the matrix of 0 and 1 that AreCompatible gives.
  std::vector<double> Times(std::span<const double> vector) const;

  /// The sum of the cells between the members of a match.
  double Agreement(const CandidateSet& match) const;

  /// The candidates that the pins demand, which every match starts with.
  const CandidateSet& Pinned() const { return pinned_; }
  /// The others that may join them.
  const CandidateSet& Open() const { return open_; }

 private:
  /// This lets one relation in a few slip to its neighbour.
  static constexpr double kMinSimilarity = 0.85;

  double Cell(int sketch_combination, int map_combination) const {
    return cells_[sketch_combination * map_.Combinations().size() + map_combination];
  }
  void ListCandidates(const Problem& problem);
  void ApplyPins(const Problem& problem);

  const ConstraintNetwork& sketch_;
  const ConstraintNetwork& map_;
  std::vector<float> cells_;
  std::vector<CandidatePair> candidates_;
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

  /// For each open candidate, Σ min(rows, columns) over its rectangles, among the features that are
  /// still open: how many more pairs could join it, counted once in each calculus.
  std::vector<int> H1(const CandidateSet& open) const;

  /// An estimate, and no bound, of how much the match can still grow. A feature of the sketch is
  /// taken to reach 1 + (the best H1 of its candidates / the rows of its LCM) × (the other open
  /// features). H2 is the largest k such that k features reach k. It counts equal labels only, so
  /// a match, which lets them slip, may grow further. This reading of the thesis is our own.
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
