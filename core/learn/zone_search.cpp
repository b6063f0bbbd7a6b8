#include "core/learn/zone_search.h"

#include "core/error.h"
#include "core/learn/node_search.h"
#include "core/learn/verification.h"
#include "core/parallel.h"

namespace relocus {
namespace {

std::vector<ZoneHit> SearchGlobal(const ZoneDatabase& database, const AreaGraph& graph,
                                  std::size_t count) {
  return database.embeddings->Search(database.model->Describe(graph).global, count);
}

/// Zones that show the query's place come first, the most nearly centred of them before the others.
double VerifiedScore(const ZoneFit& fit) {
  return fit.IsSure() ? kSureEvidence * (1 + fit.overlap) : fit.evidence;
}

std::vector<ZoneHit> SearchVerified(const ZoneDatabase& database, const ZoneQuery& query) {
  constexpr std::size_t kMostCandidates = 500;
  // A zone that merely adjoins the right one may be verified first.
  constexpr std::size_t kCandidatesAfterSure = 20;
  const ZoneVerifier verifier(query.graph);
  std::vector<ZoneHit> hits =
      SearchGlobal(database, query.graph, std::max(kMostCandidates, query.count));
  for (std::size_t i = 0; i < hits.size(); ++i) {
    const ZoneFit fit = verifier.Fit(*database.graph(hits[i].zone));
    hits[i].score = VerifiedScore(fit);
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

}  // namespace relocus
