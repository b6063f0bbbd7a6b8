#include "core/sketch/qualitative/thesis_matcher.h"

#include <map>

#include "core/sketch/qualitative/thesis_search.h"

namespace relocus::sketch {
namespace {

constexpr double kMaxConfidence = 0.5;

const Layout& CheckSize(const Layout& sketch, const Layout& map) {
  if (sketch.Size() > kMaxThesisSketchFeatures || map.Size() > kMaxThesisMapFeatures) {
    throw Error(
        "The thesis's methods take at most {} features in the sketch and {} in the map. Limit the "
        "extent, or use the default method.",
        kMaxThesisSketchFeatures, kMaxThesisMapFeatures);
  }
  return sketch;  // NOLINT(bugprone-return-const-ref-from-parameter): it outlives the matcher
}

/// Weighs a member of a solution against the other candidates of its feature, by how many of their
/// relations to the other members are broken.
Match RateMember(const SimilarityMatrix& matrix, const CandidateSet& solution, int member) {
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
  for (const auto& [other, weight] : weights) total += weight / kMaxConfidence;
  Match match{{own.map}, weights[own.map] / total};
  for (const auto& [other, weight] : weights) {
    if (other != own.map) match.alternatives.push_back({other, weight / total});
  }
  std::ranges::stable_sort(match.alternatives, std::greater(), &Alternative::confidence);
  match.alternatives.resize(std::min(kMaxAlternatives, Count(match.alternatives)));
  return match;
}

}  // namespace

ThesisMatcher::ThesisMatcher(const Layout& sketch, const Layout& map, const Progress& progress)
    : problem_(CheckSize(sketch, map), map), sketch_(sketch), map_(map, progress) {}

Alignment ThesisMatcher::Solve(const AlignOptions& options, const Progress& progress) {
  problem_.SetConstraints(options.constraints);
  const SimilarityMatrix matrix(problem_, sketch_, map_);
  Alignment alignment{.matches = std::vector<Match>(problem_.Sketch().Size())};
  if (matrix.Size() == 0) return alignment;

  ThesisSearchOptions search{options.iterations, options.seed};
  if (options.on_iteration) {
    search.on_iteration = [&](const CandidateSet& /*current*/, const CandidateSet& best) {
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
  alignment.confidence = kMaxConfidence;
  const Layout& sketch = problem_.Sketch();
  const Layout& map = problem_.Map();
  for (const int member : solution) {
    const auto [drawn, real] = matrix.Candidates()[member].features;
    alignment.matches[drawn] = RateMember(matrix, solution, member);
    const auto centre = [](const Layout::Item& item) { return ToComplexd(Centroid(item.shape)); };
    alignment.ties.push_back({sketch.FromPage<DrawingSpace>(centre(sketch[drawn])),
                              map.FromPage<GroundSpace>(centre(map[real]))});
  }
  return alignment;
}

}  // namespace relocus::sketch
