#include "core/locate/retrieval.h"

#include <algorithm>

#include "core/archive/segment.h"
#include "core/base/parallel.h"

namespace relocus::locate {

namespace {

/// How many of its neighbours a drawing's anchor is combined with. Chosen.
constexpr ByKind<int> kReaches = {{6, 5, 7, 7, 3}};

std::vector<landmarks::Constellation> ListConstellations(ConstellationKind kind,
                                                         const LandmarkMap& map,
                                                         std::size_t max_anchors) {
  std::vector<const Landmark*> anchors;
  for (const Landmark& landmark : map.landmarks[TraitsOf(kind).first_family].items)
    anchors.push_back(&landmark);
  // Large outlines are the rarest. Ties go by a rule that ignores the drawing's order and heading.
  std::ranges::sort(anchors, {}, [plane = GridPlane()](const Landmark* anchor) {
    return std::pair(-anchor->size, SquaredNorm(plane.ToPlane(anchor->at)));
  });
  anchors.resize(std::min(anchors.size(), max_anchors));
  std::vector<landmarks::Constellation> constellations;
  for (const Landmark* anchor : anchors)
    landmarks::AddConstellations(kind, map, *anchor, {kReaches[kind], true}, constellations);
  std::ranges::stable_sort(constellations, {}, &landmarks::Constellation::reach);
  return constellations;
}

}  // namespace

bool HintsAllow(const LocateOptions& options, const PreparedDrawing& drawing, GridPoint middle,
                float scale, float slack) {
  const double metres_per_unit = scale * drawing.GuessedMetresPerUnit();
  if (metres_per_unit * (1 + slack) < options.min_scale ||
      metres_per_unit > options.max_scale * (1 + slack))
    return false;
  if (!options.region) return true;

  const float margin =
      std::min(1e9F, 3 * slack * scale * drawing.Radius() * GridPlane(middle).UnitsPerMetre());
  return GridBoxOf(*options.region)
      .Intersects(GridBox::Around(middle, static_cast<std::uint32_t>(margin)));
}

Retrieval::Retrieval(const archive::Archive& archive, const PreparedDrawing& drawing,
                     const LocateOptions& options)
    : archive_(archive), drawing_(drawing), options_(options) {
  for (const archive::Archive::Index& index : archive.Indexes())
    stored_[index.kind] += index.file->Size();
  const LandmarkMap map = drawing.Map();
  const bool has_clicks =
      std::ranges::count(map.landmarks[Family::kRoof].items, false, &Landmark::HasHarmonics) >= 2;
  for (const ConstellationKind kind : kConstellationKinds) {
    // The centres of outlines say less than the outlines, unless the archive has none.
    if (kind == ConstellationKind::kRoofPoints && !has_clicks &&
        stored_[ConstellationKind::kRoofPair] > stored_[kind] / 8)
      continue;
    for (const landmarks::Constellation& constellation :
         ListConstellations(kind, map, options.effort.max_anchors)) {
      for (const bool mirrored : {false, true}) probes_[kind].push_back({constellation, mirrored});
    }
  }
}

bool Retrieval::DrawingHasConstellations() const {
  return std::ranges::any_of(probes_, [](const auto& list) { return !list.empty(); });
}

bool Retrieval::ArchiveHasTheirKind() const {
  return std::ranges::any_of(kConstellationKinds, [&](ConstellationKind kind) {
    return stored_[kind] > 0 && !probes_[kind].empty();
  });
}

bool Retrieval::HasUntried() const {
  return std::ranges::any_of(kConstellationKinds, [&](ConstellationKind kind) {
    return stored_[kind] > 0 && tried_[kind] < probes_[kind].size() / 2;
  });
}

std::vector<Hypothesis> Retrieval::Run(int round, const Progress& progress) {
  std::vector<Hypothesis> all;
  for (const ConstellationKind kind : kConstellationKinds) {
    if (stored_[kind] == 0) continue;
    Effort effort = options_.effort.rounds[kind][round];
    // A larger archive has more that looks alike by chance. The exponents are chosen.
    const double excess =
        std::max(1.0, static_cast<double>(stored_[kind]) / options_.effort.usual_entries[kind]);
    // Clicks have many more constellations to make up for one that is missed.
    effort.hits *= std::pow(excess, kind == ConstellationKind::kRoofPoints ? 0.5 : 0.8);
    effort.lists *= std::pow(excess, 0.2);
    effort.hypotheses *= std::pow(excess, 0.4);
    tried_[kind] = std::min<std::size_t>(2 * effort.constellations, probes_[kind].size());
    const auto try_one = [&](std::size_t i, std::vector<Hypothesis>& found) {
      progress.ThrowIfCancelled();
      Try(kind, probes_[kind][i], effort, found);
    };
    auto hypotheses = ParallelCollect<Hypothesis>(tried_[kind], try_one, 8);
    KeepBestPlaces(hypotheses, effort.hypotheses);
    all.insert(all.end(), hypotheses.begin(), hypotheses.end());
  }
  KeepBestPlaces(all, all.size());
  return all;
}

std::vector<archive::Hit> Retrieval::Find(ConstellationKind kind, const Probe& probe,
                                          std::span<const std::size_t> members,
                                          const Effort& effort) const {
  const Marks& marks = drawing_.GetMarks(probe.mirrored);
  archive::IndexQuery query{{}, effort.hits, effort.lists, options_.effort.max_squared_distance};
  if (options_.region || options_.min_scale > 0 || std::isfinite(options_.max_scale)) {
    query.filter = [&](const archive::Hit& hit) {
      const Complexf first = marks.points[members[0]].at;
      const Complexf factor = hit.span / (marks.points[members[1]].at - first);
      return HintsAllow(options_, drawing_, GridPlane(hit.first->at).ToGrid(-factor * first),
                        Norm(factor), 0.2F);
    };
  }
  const landmarks::ConstellationFeatures features =
      Describe(kind, probe.constellation, probe.mirrored);
  std::vector<archive::Hit> hits;
  for (const archive::Archive::Index& index : archive_.Indexes()) {
    if (index.kind != kind) continue;
    query.descriptor = index.model->Embed(kind, features);
    index.file->Search(query, hits);
    if (std::ssize(hits) <= effort.hits) continue;
    std::ranges::nth_element(hits, hits.begin() + effort.hits, {}, &archive::Hit::squared_distance);
    query.max_squared_distance = hits[effort.hits].squared_distance;
    hits.resize(effort.hits);
  }
  return hits;
}

void Retrieval::Try(ConstellationKind kind, Probe& probe, const Effort& effort,
                    std::vector<Hypothesis>& hypotheses) const {
  const landmarks::KindTraits& traits = TraitsOf(kind);
  std::vector<std::size_t> members(traits.member_count);
  for (int i = 0; i < traits.member_count; ++i) {
    members[i] = drawing_.MarkOf(i == 0 ? traits.first_family : traits.other_family,
                                 probe.constellation.members[i].landmark);
  }
  const auto key = [](const archive::Hit& hit) { return std::pair(hit.first, hit.span.real()); };
  std::vector<archive::Hit> hits = Find(kind, probe, members, effort);
  std::ranges::sort(probe.tested);
  std::erase_if(hits, [&](const archive::Hit& hit) {
    return std::ranges::binary_search(probe.tested, key(hit));
  });
  std::ranges::transform(hits, std::back_inserter(probe.tested), key);

  const auto prefetch = [&](std::size_t i, bool with_items) {
    if (i >= hits.size()) return;
    archive_.SegmentOf(hits[i].source)
        .Landmarks()
        .landmarks[traits.other_family]
        .Prefetch(hits[i].first->at, with_items);
  };
  const SequentialTest test(drawing_.GetMarks(probe.mirrored), members);
  for (std::size_t i = 0; i < hits.size(); ++i) {
    prefetch(i + 2, false);
    prefetch(i + 1, true);
    const archive::Hit& hit = hits[i];
    auto hypothesis = test.Run(hit, archive_.SegmentOf(hit.source).Landmarks());
    if (hypothesis) hypotheses.emplace_back(*hypothesis).mirrored = probe.mirrored;
  }
}

}  // namespace relocus::locate
