#include "core/areas/search/zone_search.h"

#include "core/areas/search/node_search.h"
#include "core/areas/search/zone_verifier.h"
#include "core/base/error.h"
#include "core/base/parallel.h"

namespace relocus::areas {
namespace {

std::vector<ZoneHit> SearchGlobal(const ZoneDatabase& database, const AreaGraph& graph,
                                  std::size_t count) {
  return database.embeddings->Search(database.model->Describe(graph).global, count);
}

/// How verified zones are ranked. All are chosen, by map@5 and time in bench/areas/retrieval.
constexpr struct {
  /// The number of candidates is this over the query's nodes, within the limits: a small query has
  /// a vague descriptor, but is quick to verify.
  std::size_t node_budget = 30000;
  std::size_t min_candidates = 500;
  std::size_t max_candidates = 3000;
  /// A zone that merely adjoins the right one may be verified first.
  std::size_t candidates_after_sure = 20;
  /// Where there is little to verify, these have a say too. In nats of evidence.
  double per_similarity = 50;
  double per_log_overlap = 10;
  /// Times 1 + overlap: sure zones come before all others, the most nearly centred first.
  double sure_score = 180;
} kRanking;

std::vector<ZoneHit> SearchVerified(const ZoneDatabase& database, const ZoneQuery& query) {
  const std::size_t count = std::clamp(kRanking.node_budget / (query.graph.nodes.size() + 1),
                                       kRanking.min_candidates, kRanking.max_candidates);
  const ZoneVerifier verifier(query.graph);
  std::vector<ZoneHit> hits = SearchGlobal(database, query.graph, std::max(count, query.count));
  for (std::size_t i = 0; i < hits.size(); ++i) {
    const ZoneFit fit = verifier.Fit(*database.graph(hits[i].zone));
    hits[i].score = fit.IsSure()
                        ? kRanking.sure_score * (1 + fit.overlap)
                        : fit.evidence + kRanking.per_similarity * hits[i].score +
                              kRanking.per_log_overlap * std::log(std::max(fit.overlap, 0.3));
    if (fit.IsSure() && fit.overlap > 0.5)
      hits.resize(std::min(hits.size(), std::max(query.count, i + kRanking.candidates_after_sure)));
  }
  return BestHits(std::move(hits), query.count);
}

}  // namespace

void ZoneDatabase::ForEach(const std::function<void(std::size_t, const AreaGraph&)>& visit,
                           const Progress& progress) const {
  ParallelFor(size, [&](std::size_t zone) {
    progress.Update(zone, size);
    visit(zone, *graph(zone));
  });
}

std::vector<float> ZoneDatabase::Embed(const Progress& progress) const {
  const std::size_t dimension = model->Network().dimension;
  std::vector<float> rows(size * dimension);
  ForEach(
      [&](std::size_t zone, const AreaGraph& zone_graph) {
        std::ranges::copy(model->Describe(zone_graph).global, &rows[zone * dimension]);
      },
      progress);
  return rows;
}

ZoneSearch MakeZoneSearch(SearchMethod method, const ZoneDatabase& database,
                          const Progress& progress) {
  if (database.size == 0) throw Error("There are no zones to search.");
  switch (method) {
    case SearchMethod::kGlobal:
      return
          [=](const ZoneQuery& query) { return SearchGlobal(database, query.graph, query.count); };
    case SearchMethod::kVerified:
      return std::bind_front(SearchVerified, database);
    case SearchMethod::kLocal:
      return MakeLocalSearch(database, progress);
    case SearchMethod::kVoting:
      return MakeVotingSearch(database, progress);
    case SearchMethod::kLikelihood:
      break;
  }
  return MakeLikelihoodSearch(database, progress);
}

}  // namespace relocus::areas
