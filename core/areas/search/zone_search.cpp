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

/// Zones that surely show the query's place come first, the most nearly centred before the others.
/// Where there is little to verify, the descriptors' similarity and the overlap have a say too.
double VerifiedScore(const ZoneFit& fit, double similarity) {
  if (fit.IsSure()) return 3 * kSureEvidence * (1 + fit.overlap);
  return fit.evidence + 30 * similarity + 10 * std::log(std::max(fit.overlap, 0.3));
}

std::vector<ZoneHit> SearchVerified(const ZoneDatabase& database, const ZoneQuery& query) {
  // A small query has a vague descriptor, but is quick to verify.
  const std::size_t most =
      std::clamp<std::size_t>(30000 / (query.graph.nodes.size() + 1), 500, 3000);
  // A zone that merely adjoins the right one may be verified first.
  constexpr std::size_t kCandidatesAfterSure = 20;
  const ZoneVerifier verifier(query.graph);
  std::vector<ZoneHit> hits = SearchGlobal(database, query.graph, std::max(most, query.count));
  for (std::size_t i = 0; i < hits.size(); ++i) {
    const ZoneFit fit = verifier.Fit(*database.graph(hits[i].zone));
    hits[i].score = VerifiedScore(fit, hits[i].score);
    if (fit.IsSure() && fit.overlap > 0.5) {
      hits.resize(std::min(hits.size(), std::max(query.count, i + kCandidatesAfterSure)));
    }
  }
  return BestHits(std::move(hits), query.count);
}

}  // namespace

ZoneDatabase ZoneDatabase::Of(const std::vector<const AreaGraph*>& graphs) {
  return {graphs.size(), [graphs](std::size_t zone) {
            return std::shared_ptr<const AreaGraph>(std::shared_ptr<void>(), graphs[zone]);
          }};
}

void ZoneDatabase::ForEach(const std::function<void(std::size_t, const AreaGraph&)>& visit,
                           const Progress& progress) const {
  ParallelFor(size, [&](std::size_t zone) {
    progress.Update(static_cast<double>(zone) / static_cast<double>(size));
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
