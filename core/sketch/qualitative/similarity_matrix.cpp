#include "core/sketch/qualitative/similarity_matrix.h"

#include <bit>
#include <numeric>
#include <set>
#include <utility>

namespace relocus::sketch {
namespace {

/// The weighted mean over the calculi that apply to both edges; 0 if there is none.
float Similarity(const ConstraintNetwork::Labels& a, const ConstraintNetwork::Labels& b) {
  constexpr std::array<double, kCalculusCount> kWeights = {1, 0.8, 0.5, 0.9, 0.8, 0.9, 0.5, 1};
  double sum = 0;
  double weight = 0;
  for (int i = 0; i < kCalculusCount; ++i) {
    if (a[i] == 0 || b[i] == 0) continue;
    sum += kWeights[i] * (1 - LabelDistance(static_cast<Calculus>(i), a[i], b[i]));
    weight += kWeights[i];
  }
  return weight > 0 ? static_cast<float>(sum / weight) : 0;
}

/// Sorts nodes by what neither the file's order, the heading nor a line's direction changes.
std::vector<int> NodesInOrder(const Layout& layout, const ConstraintNetwork& network) {
  std::vector<std::array<double, 2>> keys;
  for (const auto [feature, is_reversed] : network.Nodes()) {
    const PageShape& shape = layout[feature].shape;
    const DrawingPoint start = is_reversed ? shape.paths[0].back() : shape.paths[0].front();
    keys.push_back(
        {Norm(ToComplexd(Centroid(shape))) + 0.37 * Length(shape), Norm(ToComplexd(start))});
  }
  std::vector<int> nodes(keys.size());
  std::iota(nodes.begin(), nodes.end(), 0);
  std::ranges::stable_sort(nodes, {}, [&](int node) { return keys[node]; });
  return nodes;
}

std::vector<std::array<int, 2>> LabelsIn(const ConstraintNetwork& network) {
  std::set<std::array<int, 2>> labels;
  for (const auto& combination : network.Combinations()) {
    for (int i = 0; i < kCalculusCount; ++i) {
      if (combination[i] != 0) labels.insert({i, combination[i]});
    }
  }
  return {labels.begin(), labels.end()};
}

}  // namespace

SimilarityMatrix::SimilarityMatrix(const Problem& problem, const ConstraintNetwork& sketch,
                                   const ConstraintNetwork& map)
    : sketch_(sketch), map_(map) {
  for (const auto& drawn : sketch.Combinations()) {
    for (const auto& surveyed : map.Combinations()) cells_.push_back(Similarity(drawn, surveyed));
  }
  ListCandidates(problem);
  ApplyPins(problem);
}

void SimilarityMatrix::ListCandidates(const Problem& problem) {
  const std::vector<int> map_nodes = NodesInOrder(problem.Map(), map_);
  std::vector<bool> is_listed(problem.Sketch().Size());
  for (const int node : NodesInOrder(problem.Sketch(), sketch_)) {
    // One direction of a sketched line is enough, since the map's lines come in both.
    const int feature = sketch_.Nodes()[node].feature;
    if (is_listed[feature]) continue;
    is_listed[feature] = true;
    const bool is_line = problem.Sketch()[feature].IsLine();
    const bool has_namesake = problem.NamesakesOf(feature).size() == 1;
    for (const int other : map_nodes) {
      const Pair pair{feature, map_.Nodes()[other].feature};
      const bool fits = is_line == problem.Map()[pair.map].IsLine() &&
                        problem.PairLogPrior(pair) > kImpossible &&
                        (!has_namesake || is_line || problem.NamesakesOf(feature)[0] == pair.map);
      if (problem.PinsOf(feature).empty() ? fits : problem.IsPinned(pair)) {
        candidates_.push_back({pair, node, other});
      }
    }
  }
}

void SimilarityMatrix::ApplyPins(const Problem& problem) {
  for (int i = 0; i < Size(); ++i) {
    // A pinned line is still open to both of its directions, and is not fixed here.
    const Pair pair = candidates_[i].features;
    (problem.IsPinned(pair) && !problem.Map()[pair.map].IsLine() ? pinned_ : open_).push_back(i);
  }
  for (const int pin : pinned_) std::erase_if(open_, [&](int i) { return !AreCompatible(i, pin); });
}

std::vector<double> SimilarityMatrix::Times(std::span<const double> vector) const {
  // For one node of the map, the vector is first summed by the sketch's node and the combination
  // of the map's edge. That takes n m² steps in all, where the cells would take n² m².
  const std::size_t combinations = map_.Combinations().size();
  std::vector<CandidateSet> by_map_node(map_.Nodes().size());
  for (int i = 0; i < Size(); ++i) by_map_node[candidates_[i].map_node].push_back(i);
  std::vector<double> product(Size());
  std::vector<double> sums(sketch_.Nodes().size() * combinations);
  std::vector<std::array<int, 2>> filled;
  for (int map_node = 0; map_node < Count(by_map_node); ++map_node) {
    if (by_map_node[map_node].empty()) continue;
    for (int i = 0; i < Size(); ++i) {
      const int combination = map_.CombinationOf(map_node, candidates_[i].map_node);
      double& sum = sums[candidates_[i].sketch_node * combinations + combination];
      if (sum == 0 && vector[i] != 0) filled.push_back({candidates_[i].sketch_node, combination});
      sum += vector[i];
    }
    for (const auto [sketch_node, combination] : filled) {
      const double sum = std::exchange(sums[sketch_node * combinations + combination], 0);
      for (const int row : by_map_node[map_node]) {
        const int drawn = sketch_.CombinationOf(candidates_[row].sketch_node, sketch_node);
        if (Cell(drawn, combination) >= kMinSimilarity) product[row] += sum;
      }
    }
    filled.clear();
  }
  return product;
}

double SimilarityMatrix::Agreement(const CandidateSet& match) const {
  double sum = 0;
  for (const int a : match) {
    for (const int b : match) sum += (*this)(a, b);
  }
  return sum;
}

std::vector<double> PageRank(const SimilarityMatrix& matrix, const Progress& progress) {
  constexpr double kDamping = 0.85;
  constexpr int kMaxRounds = 100;
  const int size = matrix.Size();
  const std::vector<double> links = matrix.Times(std::vector<double>(size, 1));
  std::vector<double> ranks(size, 1.0 / size);
  for (int round = 0; round < kMaxRounds; ++round) {
    progress.Update(1 - std::pow(0.7, round));
    std::vector<double> shares(size);
    for (int i = 0; i < size; ++i) shares[i] = links[i] > 0 ? kDamping * ranks[i] / links[i] : 0;
    std::vector<double> next = matrix.Times(shares);
    const double teleport = (1 - std::reduce(next.begin(), next.end())) / size;
    double change = 0;
    for (int i = 0; i < size; ++i) change += std::abs((next[i] += teleport) - ranks[i]);
    ranks = std::move(next);
    if (change < 1e-5) break;
  }
  // Rounding must not decide between candidates that are alike.
  for (double& rank : ranks) rank = std::round(rank * size * 1e7) / (size * 1e7);
  return ranks;
}

CandidateSet SpectralSolution(const SimilarityMatrix& matrix, std::span<const double> ranks) {
  CandidateSet order = matrix.Open();
  std::ranges::stable_sort(order, std::greater(), [&](int candidate) { return ranks[candidate]; });
  CandidateSet solution = matrix.Pinned();
  for (const int candidate : order) {
    const Pair own = matrix.Candidates()[candidate].features;
    const auto shares_feature = [&](int member) {
      const Pair other = matrix.Candidates()[member].features;
      return other.sketch == own.sketch || other.map == own.map;
    };
    if (std::ranges::none_of(solution, shares_feature)) solution.push_back(candidate);
  }
  return solution;
}

LocalCompatibility::Rectangles::Rectangles(const ConstraintNetwork& of,
                                           std::span<const std::array<int, 2>> labels)
    : network(of),
      label_count(labels.size()),
      words(of.Nodes().size() / 64 + 1),
      bits(of.Nodes().size() * label_count * words) {
  for (int from = 0; from < Count(network.Nodes()); ++from) {
    for (int to = 0; to < Count(network.Nodes()); ++to) {
      for (std::size_t i = 0; i < label_count; ++i) {
        if (network.Label(static_cast<Calculus>(labels[i][0]), from, to) == labels[i][1]) {
          bits[(from * label_count + i) * words + to / 64] |= 1ULL << (to % 64);
        }
      }
    }
  }
}

void LocalCompatibility::Rectangles::CountSides(const std::vector<int>& nodes,
                                                std::vector<std::int16_t>& sides) const {
  std::vector<std::uint64_t> open(words);
  for (const int node : nodes) open[node / 64] |= 1ULL << (node % 64);
  sides.resize(network.Nodes().size() * label_count);
  for (std::size_t word = 0; word < words; ++word) {
    for (std::uint64_t rest = open[word]; rest != 0; rest &= rest - 1) {
      const std::size_t first = (64 * word + std::countr_zero(rest)) * label_count;
      for (std::size_t side = first; side < first + label_count; ++side) {
        int count = 0;
        for (std::size_t i = 0; i < words; ++i) {
          const std::uint64_t both = bits[side * words + i] & open[i];
          if (both != 0) count += std::popcount(both);
        }
        sides[side] = static_cast<std::int16_t>(count);
      }
    }
  }
}

LocalCompatibility::LocalCompatibility(const SimilarityMatrix& matrix)
    : matrix_(matrix),
      labels_(LabelsIn(matrix.Sketch())),
      rows_(matrix.Sketch(), labels_),
      columns_(matrix.Map(), labels_) {}

std::vector<int> LocalCompatibility::H1(const CandidateSet& open) const {
  const std::vector<CandidatePair>& candidates = matrix_.Candidates();
  std::vector<int> values(open.size());
  std::ranges::transform(open, values.begin(), [&](int i) { return candidates[i].sketch_node; });
  rows_.CountSides(values, row_sides_);
  std::ranges::transform(open, values.begin(), [&](int i) { return candidates[i].map_node; });
  columns_.CountSides(values, column_sides_);
  std::ranges::transform(open, values.begin(), [&](int i) {
    const std::int16_t* rows = row_sides_.data() + candidates[i].sketch_node * labels_.size();
    const std::int16_t* columns = column_sides_.data() + candidates[i].map_node * labels_.size();
    int sum = 0;
    for (std::size_t label = 0; label < labels_.size(); ++label) {
      sum += std::min(rows[label], columns[label]);
    }
    return sum;
  });
  return values;
}

int LocalCompatibility::H2(const CandidateSet& open) const {
  const std::vector<int> scores = H1(open);
  std::vector<int> best_scores(matrix_.Sketch().Nodes().size(), kNone);
  for (int i = 0; i < Count(open); ++i) {
    int& best = best_scores[matrix_.Candidates()[open[i]].sketch_node];
    best = std::max(best, scores[i]);
  }
  const double others = Count(best_scores) - std::ranges::count(best_scores, kNone) - 1;
  std::vector<double> reaches;
  for (int node = 0; node < Count(best_scores); ++node) {
    if (best_scores[node] == kNone) continue;
    const auto* rows = row_sides_.data() + node * labels_.size();
    const int all_rows = std::reduce(rows, rows + labels_.size(), 0);
    reaches.push_back(1 + best_scores[node] * others / std::max(all_rows, 1));
  }
  std::ranges::sort(reaches, std::greater());
  int growth = 0;
  while (growth < Count(reaches) && reaches[growth] >= growth + 1) ++growth;
  return growth;
}

}  // namespace relocus::sketch
