#include "core/sketch/qualitative/thesis_matcher.h"

#include <map>

#include "core/sketch/qualitative/thesis_search.h"

namespace relocus::sketch {
namespace {

Layout CheckSize(const Layout& sketch, const Layout& map) {
  if (Count(sketch.items) > kMostThesisSketchFeatures ||
      Count(map.items) > kMostThesisMapFeatures) {
    throw Error(
        "The thesis's methods take at most {} features in the sketch and {} in the map. Limit the "
        "extent, or use the default method.",
        kMostThesisSketchFeatures, kMostThesisMapFeatures);
  }
  return sketch;
}

/// Weighs a member of a solution against the other candidates of its feature, by how many of their
/// relations to the other members are broken.
Match RateMember(const SimilarityMatrix& matrix, const CandidateSet& solution, int member) {
  constexpr double kMostConfidence = 0.5;
  constexpr std::size_t kAlternatives = 4;
  const Pair own = matrix.Candidates()[member].features;
  std::map<int, double> weights;
  for (int i = 0; i < matrix.Size(); ++i) {
    const Pair pair = matrix.Candidates()[i].features;
    if (pair.sketch != own.sketch) continue;
    double broken = 0;
    for (const int other : solution) broken += other == member ? 0 : 1 - matrix(i, other);
    weights[pair.map] = std::max(weights[pair.map], std::exp(-2 * broken));
  }
  double total = 0;
  for (const auto& [other, weight] : weights) total += weight / kMostConfidence;
  Match match{{own.map}, weights[own.map] / total};
  for (const auto& [other, weight] : weights) {
    if (other != own.map) match.alternatives.push_back({other, weight / total});
  }
  std::ranges::stable_sort(match.alternatives, std::greater(), &Alternative::confidence);
  match.alternatives.resize(std::min(kAlternatives, match.alternatives.size()));
  return match;
}

}  // namespace

ThesisMatcher::ThesisMatcher(const Layout& sketch, const Layout& map, const Progress& progress)
    : problem_(CheckSize(sketch, map), map), sketch_(sketch), map_(map, progress) {}

Alignment ThesisMatcher::Solve(const AlignOptions& options, const Progress& progress) {
  problem_.SetConstraints(options.constraints);
  const SimilarityMatrix matrix(problem_, sketch_, map_);
  Alignment alignment;
  alignment.matches.resize(problem_.sketch.items.size());
  if (matrix.Size() == 0) return alignment;

  ThesisSearchOptions search{options.iterations, options.seed};
  if (options.on_iteration) {
    search.on_iteration = [&](const CandidateSet& best) {
      std::vector<Pair> pairs;
      for (const int member : best) pairs.push_back(matrix.Candidates()[member].features);
      options.on_iteration(pairs);
    };
  }
  const std::vector<double> ranks = PageRank(matrix, progress.Step(0, 0.4));
  const Progress rest = progress.Step(0.4, 1);
  const SarsaReward reward = options.method == Method::kSarsa ? SarsaReward::kH1 : SarsaReward::kH2;
  const CandidateSet solution =
      options.method == Method::kSpectral ? SpectralSolution(matrix, ranks)
      : options.method == Method::kTabu   ? TabuSearch(matrix, ranks, search, rest)
                                          : Sarsa(matrix, ranks, reward, search, rest);

  alignment.verdict = Verdict::kUnchecked;
  alignment.confidence = 0.5;
  for (const int member : solution) {
    const auto [drawn, real] = matrix.Candidates()[member].features;
    alignment.matches[drawn] = RateMember(matrix, solution, member);
    alignment.ties.push_back(
        {problem_.sketch.FromPage<DrawingSpace>(
             ToComplexd(Centroid(problem_.sketch.items[drawn].shape))),
         problem_.map.FromPage<GroundSpace>(ToComplexd(Centroid(problem_.map.items[real].shape)))});
  }
  return alignment;
}

}  // namespace relocus::sketch
