#include "core/archive/index_builder.h"

#include <deque>
#include <random>

#include "core/archive/constellation_index.h"
#include "core/archive/segment.h"
#include "core/base/parallel.h"

namespace relocus::archive {
namespace {

constexpr std::size_t kEntriesPerFile = 12'000'000;
constexpr std::size_t kAnchorsPerStep = 50'000;

using landmarks::ConstellationKind, landmarks::DescriptorModel, landmarks::Landmark;
using IndexEntry = ConstellationIndex::Entry;

/// The entries of some anchors. `earlier` counts the landmarks of the sources before this one.
std::vector<IndexEntry> DescribeAnchors(ConstellationKind kind, const landmarks::LandmarkMap& map,
                                        std::span<const Landmark> anchors, std::size_t earlier,
                                        const DescriptorModel& model) {
  const landmarks::KindTraits& traits = TraitsOf(kind);
  const Landmark* first_landmark = map.landmarks[traits.first_family].items.data();
  const auto describe = [&](std::size_t i, std::vector<IndexEntry>& entries) {
    std::vector<landmarks::Constellation> constellations;
    constellations.reserve(32);
    AddConstellations(kind, map, anchors[i], {traits.stored_reach}, constellations);
    for (const landmarks::Constellation& constellation : constellations) {
      const std::size_t landmark = earlier + (constellation.members[0].landmark - first_landmark);
      entries.push_back({model.Embed(kind, Describe(kind, constellation, false)),
                         ConstellationIndex::Place(landmark, constellation.Span())});
    }
  };
  return ParallelCollect<IndexEntry>(anchors.size(), describe, 256);
}

}  // namespace

std::vector<Manifest::Index> BuildIndexes(const std::filesystem::path& folder,
                                          std::span<const SourceInfo> sources,
                                          std::size_t first_source, const DescriptorModel& model,
                                          const Progress& progress) {
  std::deque<Segment> segments;
  double all_anchors = 0;
  for (const SourceInfo& source : sources.subspan(first_source)) {
    const landmarks::LandmarkMap& map =
        segments.emplace_back(Manifest::PathOf(folder, Manifest::SegmentFile(source))).Landmarks();
    for (const ConstellationKind kind : landmarks::kConstellationKinds)
      all_anchors += map.landmarks[TraitsOf(kind).first_family].items.size();
  }

  std::vector<Manifest::Index> indexes;
  double anchors_done = 0;
  for (const ConstellationKind kind : landmarks::kConstellationKinds) {
    std::vector<IndexEntry> entries;
    const auto flush = [&] {
      if (entries.empty()) return;
      std::random_device random;
      indexes.push_back({std::format("{:08x}{:08x}.index", random(), random()), kind, first_source,
                         segments.size()});
      ConstellationIndex::Write(folder / indexes.back().file, entries);
      entries.clear();
    };
    std::size_t earlier = 0;
    for (const Segment& segment : segments) {
      const std::span<const Landmark> all =
          segment.Landmarks().landmarks[TraitsOf(kind).first_family].items;
      for (std::size_t begin = 0; begin < all.size(); begin += kAnchorsPerStep) {
        progress.Update(anchors_done / all_anchors);
        const auto anchors = all.subspan(begin, std::min(kAnchorsPerStep, all.size() - begin));
        const std::vector<IndexEntry> more =
            DescribeAnchors(kind, segment.Landmarks(), anchors, earlier, model);
        entries.insert(entries.end(), more.begin(), more.end());
        if (entries.size() >= kEntriesPerFile) flush();
        anchors_done += anchors.size();
      }
      earlier += all.size();
    }
    flush();
  }
  return indexes;
}

}  // namespace relocus::archive
