#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "core/areas/model/zone_model.h"
#include "core/areas/search/embedding_index.h"
#include "core/base/choice.h"
#include "core/base/progress.h"

namespace relocus::areas {

enum class SearchMethod : std::uint8_t {
  /// The nearest of the model's descriptors of whole zones.
  kGlobal,
  /// The zones of kGlobal, ranked again by whether they can be laid over the query.
  kVerified,
  /// Each of the model's local descriptors votes for the zones of its five nearest.
  kLocal,
  /// Each node votes for the zones of the five nodes nearest in attributes (section 5.1).
  kVoting,
  /// How much likelier the query's attributes are as a noisy copy of a zone's than by chance.
  kLikelihood,
};

inline constexpr auto kSearchMethodChoices = std::to_array<Choice<SearchMethod>>(
    {{SearchMethod::kGlobal, "global", TrLater("Arrangement (global descriptor)")},
     {SearchMethod::kVerified, "verified", TrLater("Same place (verified geometry)")},
     {SearchMethod::kLocal, "local", TrLater("Local descriptors")},
     {SearchMethod::kVoting, "voting", TrLater("Attribute voting")},
     {SearchMethod::kLikelihood, "likelihood", TrLater("Set likelihood")}});

inline std::string_view MethodName(SearchMethod method) {
  return KeyOf(kSearchMethodChoices, method);
}

inline bool NeedsModel(SearchMethod method) { return method < SearchMethod::kVoting; }

/// The zones to search.
struct ZoneDatabase {
  std::size_t size = 0;
  /// It is called from any thread, and may build the graph anew each time.
  std::function<std::shared_ptr<const AreaGraph>(std::size_t)> graph;
  /// For the methods that need one.
  std::optional<ZoneModel> model;
  /// By that model; for kGlobal and kVerified.
  std::shared_ptr<const EmbeddingIndex> embeddings;

  /// Calls `visit` with each zone's index and graph, from several threads.
  void ForEach(const std::function<void(std::size_t, const AreaGraph&)>& visit,
               const Progress& progress) const;

  /// The model's global descriptor of each zone, row by row.
  std::vector<float> Embed(const Progress& progress = {}) const;
};

struct ZoneQuery {
  const AreaGraph& graph;
  std::size_t count = 5;
  /// The deviation of the noise in the query's attributes, beyond that of an ordinary map.
  double noise = 0;
};

/// Gives the best zones for a query, best first. It may be called from several threads.
using ZoneSearch = std::function<std::vector<ZoneHit>(const ZoneQuery&)>;

/// Prepares what the method needs. All but kGlobal and kVerified go through every zone's graph.
ZoneSearch MakeZoneSearch(SearchMethod method, const ZoneDatabase& database,
                          const Progress& progress = {});

}  // namespace relocus::areas
