#include "core/areas/search/zone_archive.h"

#include "core/areas/graph/zones.h"
#include "core/areas/search/zone_store.h"
#include "core/areas/search/zone_verifier.h"
#include "core/base/parallel.h"
#include "core/base/text.h"

namespace relocus::areas {
namespace {

/// A lone road or farm looks like any other, and there are very many. Chosen.
constexpr int kMinFeaturesInCell = 2;
constexpr std::size_t kMinNodesInZone = 4;
/// Of zones that overlap by more, only the best is reported. Chosen.
constexpr double kMaxOverlap = 0.1;
/// So many zones of the grid overlap each one by more than that.
constexpr std::size_t kZonesPerArea = 9;

ZoneStore::Source DescribeZonesOf(const archive::Archive& archive, std::size_t source,
                                  const ZoneModel& model, const GraphOptions& options,
                                  const Progress& progress) {
  SiteGrid grid(options.size / 2);
  archive.ForEachFeature(source, [&](auto&& feature) { grid.Add(feature); }, progress.Step(0, 0.1));
  const std::vector<PointOfInterest> sites = grid.Sites(kMinFeaturesInCell);
  const SceneSource scenes = ScenesOf(archive, source);
  std::vector<std::vector<float>> rows(sites.size());
  ParallelFor(sites.size(), [&](std::size_t i) {
    progress.Step(0.1, 1).Update(i, sites.size());
    const AreaGraph graph = GraphAt(scenes, sites[i].place, options);
    if (graph.nodes.size() >= kMinNodesInZone) rows[i] = model.Describe(graph).global;
  });
  ZoneStore::Source described;
  std::vector<float>& values = described.descriptors.values;
  for (std::size_t i = 0; i < sites.size(); ++i) {
    if (!rows[i].empty()) described.centres.push_back(sites[i].place);
    values.insert(values.end(), rows[i].begin(), rows[i].end());
  }
  described.descriptors.shape = {std::ssize(described.centres), model.Network().dimension};
  return described;
}

ZoneStore MatchingZoneStore(const archive::Archive& archive, const ZoneModel& model,
                            const ZoneArchiveOptions& options) {
  std::optional<ZoneStore> store;
  if (!options.rebuild) store = ZoneStore::Read(archive.Folder());
  if (!store) return {model.Checksum(), options.size.value_or(model.Graph().size)};
  if (store->model_checksum != model.Checksum()) {
    throw ZoneMismatch(
        "The zones of {} were described by another model. Use that one, or rebuild them.",
        ToUtf8(archive.Folder()));
  }
  if (options.size && *options.size != store->zone_size) {
    throw ZoneMismatch("The zones of {} are {} m wide, not {} m. Use that size, or rebuild them.",
                       ToUtf8(archive.Folder()), store->zone_size, *options.size);
  }
  return std::move(*store);
}

/// Returns whether any were missing.
bool DescribeNewSources(const archive::Archive& archive, const ZoneModel& model,
                        const GraphOptions& graph, ZoneStore& store, const Progress& progress) {
  std::vector<std::size_t> missing;
  for (std::size_t source = 0; source < archive.Sources().size(); ++source) {
    if (!store.sources.contains(archive.Sources()[source].checksum)) missing.push_back(source);
  }
  for (int i = 0; i < std::ssize(missing); ++i) {
    store.sources[archive.Sources()[missing[i]].checksum] =
        DescribeZonesOf(archive, missing[i], model, graph, progress.Part(i, missing.size()));
  }
  return !missing.empty();
}

}  // namespace

SceneSource ScenesOf(const archive::Archive& archive, std::size_t source) {
  return std::bind_front(&archive::Archive::FeaturesIn, archive, source);
}

AreaGraph FullestGraph(const archive::Archive& archive, LonLat place, const GraphOptions& options) {
  AreaGraph fullest;
  for (std::size_t source = 0; source < archive.Sources().size(); ++source) {
    AreaGraph graph = GraphAt(ScenesOf(archive, source), place, options);
    if (graph.nodes.size() >= fullest.nodes.size()) fullest = std::move(graph);
  }
  return fullest;
}

ZoneArchive ZoneArchive::Open(const archive::Archive& archive, const ZoneArchiveOptions& options,
                              const Progress& progress) {
  const ZoneModel model = ZoneModel::Load(options.model);
  ZoneStore store = MatchingZoneStore(archive, model, options);
  const GraphOptions graph{store.zone_size, model.Graph().edge_rule};
  graph.Check();
  if (model.Network().IsGcn() && graph != model.Graph()) {
    throw Error("That model knows only zones of {} m.", model.Graph().size);
  }
  if (DescribeNewSources(archive, model, graph, store, progress)) store.Write(archive.Folder());

  const auto entries = std::make_shared<std::vector<Entry>>();
  std::vector<float> rows;
  for (std::size_t source = 0; source < archive.Sources().size(); ++source) {
    const auto& [centres, descriptors] = store.sources.at(archive.Sources()[source].checksum);
    if (descriptors.shape[1] != model.Network().dimension) {
      throw ZoneMismatch("The zones of {} are damaged. Rebuild them.", ToUtf8(archive.Folder()));
    }
    for (const LonLat centre : centres) entries->push_back({source, centre});
    rows.insert(rows.end(), descriptors.values.begin(), descriptors.values.end());
  }
  store.sources.clear();
  if (entries->empty()) {
    throw Error("{} has too few buildings and roads to make zones of.", ToUtf8(archive.Folder()));
  }

  ZoneArchive zones;
  zones.archive_ = archive;
  zones.graph_ = graph;
  zones.entries_ = entries;
  const auto build = [archive, entries, graph](std::size_t zone) {
    const auto& [source, centre] = (*entries)[zone];
    return std::make_shared<AreaGraph>(
        BuildAreaGraph(archive.FeaturesIn(source, LocalFrame(centre), graph.Reach()), graph));
  };
  zones.database_ = {entries->size(), build, model,
                     std::make_shared<EmbeddingIndex>(std::move(rows), model.Network().dimension)};
  return zones;
}

SimilarArea ZoneArchive::AreaOf(const ZoneHit& hit, const std::vector<float>& descriptor) const {
  const std::vector<Entry>& entries = *entries_;
  const LonLat centre = entries[hit.zone].centre;
  std::vector<ZoneHit> dates;
  for (std::size_t zone = 0; zone < entries.size(); ++zone) {
    if (entries[zone].centre != centre) continue;
    dates.push_back({zone, database_.embeddings->Similarity(descriptor, zone)});
  }
  dates = BestHits(dates, dates.size());
  SimilarArea area{.centre = centre,
                   .place_name = archive_.NearestPlaceName(centre),
                   .score = hit.score,
                   .graph = *database_.graph(dates[0].zone)};
  for (const ZoneHit& date : dates) area.dates.push_back({entries[date.zone].source, date.score});
  return area;
}

SimilarAreaFinder ZoneArchive::Finder(SearchMethod method, const Progress& progress) const {
  return std::bind_front(&ZoneArchive::Find, *this, MakeZoneSearch(method, database_, progress));
}

std::vector<SimilarArea> ZoneArchive::Find(const ZoneSearch& search, const AreaGraph& query,
                                           const SimilarOptions& options) const {
  if (options.count < 1) throw Error("Ask for at least one area.");
  if (query.size != graph_.size) {
    throw ZoneMismatch("The zones of {} are {} m wide, not {} m. Use that size, or rebuild them.",
                       ToUtf8(archive_.Folder()), graph_.size, query.size);
  }
  const std::vector<float> descriptor = database_.model->Describe(query).global;
  const ZoneVerifier verifier(query);
  const std::size_t count = options.count;
  const std::size_t wanted =
      (count + 1) * kZonesPerArea * std::min<std::size_t>(4, archive_.Sources().size());
  std::vector<LonLat> taken;
  if (options.away_from) taken.push_back(*options.away_from);
  std::vector<SimilarArea> areas;
  for (const ZoneHit& hit : search({query, wanted})) {
    const LonLat centre = (*entries_)[hit.zone].centre;
    const auto overlaps = [&](LonLat other) {
      return ZoneOverlap(centre, other, graph_.size) > kMaxOverlap;
    };
    if (std::ranges::any_of(taken, overlaps)) continue;
    taken.push_back(centre);
    SimilarArea& area = areas.emplace_back(AreaOf(hit, descriptor));
    area.is_same_place = verifier.Fit(area.graph).IsSure();
    if (areas.size() == count) break;
  }
  return areas;
}

}  // namespace relocus::areas
