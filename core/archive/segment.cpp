#include "core/archive/segment.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "core/base/parallel.h"
#include "core/geo/blocks.h"
#include "core/landmarks/landmark_tables.h"

namespace relocus::archive {
namespace {

using landmarks::Family, landmarks::Landmark, landmarks::LandmarkLists;

constexpr std::size_t kFeaturesPerBlock = 32;
constexpr std::size_t kBlocksPerGroup = 64;

/// Each grid takes two sections: its items, then its starts.
enum SegmentSection : std::size_t {
  kRecords,
  kBlocks,
  kGroups,
  kPlaces,
  kLineGrid,
  kLandmarkGrids = kLineGrid + 2
};
constexpr std::size_t kSegmentSections = kLandmarkGrids + 2 * landmarks::kFamilies.size();

template <class Item>
CellGrid<Item> ReadGrid(const SectionFile& file, std::size_t section) {
  const CellGrid<Item> grid{file.Get<Item>(section), file.Get<std::uint32_t>(section + 1)};
  if (grid.starts.empty() || !std::has_single_bit(grid.starts.size() - 1)) file.ThrowDamaged();
  return grid;
}

/// Morton's order, with large features apart, since one would swell the bounds of its block.
std::uint64_t SortKey(const GridBox& bounds) {
  const GridPoint centre = bounds.Centre();
  // Classes of size: up to 300 m at the equator, and then each 8 times the last.
  std::uint64_t key = (std::bit_width(std::max(bounds.size.x, bounds.size.y) >> 15) + 2) / 3;
  for (int bit = 31; bit >= 8; --bit)
    key = key << 2 | (centre.x >> bit & 1) << 1 | (centre.y >> bit & 1);
  return key;
}

std::vector<Segment::Block> GroupBlocks(const std::vector<Segment::Block>& blocks) {
  std::vector<Segment::Block> groups;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    if (i % kBlocksPerGroup == 0) groups.push_back({blocks[i].bounds, i});
    groups.back().bounds.Extend(blocks[i].bounds);
    groups.back().end = i + 1;
  }
  return groups;
}

/// Adds a landmark for each few roofs that share corners, unless one of them is nearly all of it.
void AddBlocks(const std::vector<RecordHead>& roofs, LandmarkLists& lists) {
  constexpr std::size_t kMaxParts = 12;
  constexpr double kMinAreaRatio = 1.25;
  // In one plane, shared corners are equal to the last bit.
  Scene<GroundSpace> scene;
  scene.reserve(roofs.size());
  std::vector<const Feature<GroundSpace>*> features;
  features.reserve(roofs.size());
  for (const RecordHead& roof : roofs)
    features.push_back(&scene.emplace_back(ReadFeature(roof, GridPlane()).value()));

  for (const std::vector<int>& parts : TouchingBlocks(features)) {
    if (parts.size() < 2 || parts.size() > kMaxParts) continue;
    const GridPlane plane(roofs[parts[0]].bounds.Centre());
    Shape<GroundSpace> block{ShapeKind::kPolygon, {}};
    double largest = 0;
    for (const int part : parts) {
      Shape<GroundSpace> shape = ReadFeature(roofs[part], plane).value().shape;
      largest = std::max(largest, Area(shape));
      std::ranges::move(shape.paths, std::back_inserter(block.paths));
    }
    if (Area(block) > kMinAreaRatio * largest) lists.AddBlock(block, plane);
  }
}

LandmarkLists LandmarksOf(std::string_view records) {
  LandmarkLists lists;
  std::vector<RecordHead> roofs;
  while (!records.empty()) {
    const RecordHead head = TakeRecord(records).value();
    const GridPlane plane(head.bounds.Centre());
    lists.Add(head.feature_class, ReadFeature(head, plane).value().shape, plane);
    if (HasRoof(head.feature_class) && head.kind == ShapeKind::kPolygon) roofs.push_back(head);
  }
  AddBlocks(roofs, lists);
  return lists;
}

}  // namespace

Segment::Segment(const std::filesystem::path& path) : file_(path, kSegmentSections) {
  const std::span<const Block> groups = file_.Get<Block>(kGroups);
  if (groups.empty()) file_.ThrowDamaged();
  bounds_ = groups[0].bounds;
  for (const Block& group : groups) bounds_.Extend(group.bounds);
  landmarks_.lines = ReadGrid<landmarks::LinePiece>(file_, kLineGrid);
  for (const Family family : landmarks::kFamilies) {
    landmarks_.landmarks[family] =
        ReadGrid<Landmark>(file_, kLandmarkGrids + 2 * static_cast<std::size_t>(family));
  }
}

void Segment::ForEachIn(const GridBox& box,
                        const std::function<void(const RecordHead&)>& visit) const {
  const auto part = [this](auto items, const Block& block) {
    if (block.begin > block.end || block.end > items.size()) file_.ThrowDamaged();
    return items.subspan(block.begin, block.end - block.begin);
  };
  for (const Block& group : file_.Get<Block>(kGroups)) {
    if (!group.bounds.Intersects(box)) continue;
    for (const Block& block : part(file_.Get<Block>(kBlocks), group)) {
      if (!block.bounds.Intersects(box)) continue;
      const std::span<const char> bytes = part(file_.Get<char>(kRecords), block);
      for (std::string_view records(bytes.data(), bytes.size()); !records.empty();) {
        const std::optional<RecordHead> head = TakeRecord(records);
        if (!head) file_.ThrowDamaged();
        if (head->bounds.Intersects(box)) visit(*head);
      }
    }
  }
}

Feature<GroundSpace> Segment::Read(const RecordHead& head, const GridPlane& plane) const {
  std::optional<Feature<GroundSpace>> feature = ReadFeature(head, plane);
  if (!feature) file_.ThrowDamaged();
  return std::move(*feature);
}

std::span<const Segment::Place> Segment::Places() const { return file_.Get<Place>(kPlaces); }

std::string Segment::NameOf(const Place& place) const {
  const std::span<const char> bytes = file_.Get<char>(kRecords);
  std::string_view records(bytes.data(), bytes.size());
  records.remove_prefix(std::min<std::size_t>(place.record, records.size()));
  const std::optional<RecordHead> head = TakeRecord(records);
  if (!head) file_.ThrowDamaged();
  return Read(*head, GridPlane()).name;
}

void SegmentWriter::Add(const Feature<LonLatSpace>& feature) {
  const std::size_t offset = records_.size();
  entries_.push_back({SortKey(AppendRecord(feature, records_)), offset});
}

std::uint64_t SegmentWriter::Finish() {
  std::ranges::sort(entries_, {},
                    [](const Entry& entry) { return std::pair(entry.key, entry.offset); });
  std::string sorted;
  sorted.reserve(records_.size());
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    std::string_view rest = std::string_view(records_).substr(entries_[i].offset);
    const RecordHead head = TakeRecord(rest).value();
    const GridBox& bounds = head.bounds;
    if (head.feature_class == FeatureClass::kPlace &&
        !ReadFeature(head, GridPlane()).value().name.empty()) {
      places_.push_back({bounds.Centre(), sorted.size()});
    }
    if (i % kFeaturesPerBlock == 0) blocks_.push_back({bounds, sorted.size()});
    sorted += head.whole;
    blocks_.back().bounds.Extend(bounds);
    blocks_.back().end = sorted.size();
  }
  records_.swap(sorted);
  entries_ = std::vector<Entry>();
  return records_.size() << 32 | Checksum(BytesOf(records_));
}

void SegmentWriter::Write(const std::filesystem::path& path, const Progress& progress) const {
  assert(entries_.empty() && !blocks_.empty());
  const std::vector<Segment::Block> groups = GroupBlocks(blocks_);
  std::vector<LandmarkLists> found(groups.size());
  ParallelFor(groups.size(), [&](std::size_t i) {
    progress.Update(0.5 * static_cast<double>(i) / static_cast<double>(groups.size()));
    const std::size_t begin = blocks_[groups[i].begin].begin;
    found[i] = LandmarksOf(
        std::string_view(records_).substr(begin, blocks_[groups[i].end - 1].end - begin));
  });
  LandmarkLists all;
  for (LandmarkLists& lists : found) all.Append(std::exchange(lists, {}));
  const landmarks::LandmarkTables tables(std::move(all));
  progress.Update(0.9);

  std::vector sections = {BytesOf(records_),
                          BytesOf(blocks_),
                          BytesOf(groups),
                          BytesOf(places_),
                          BytesOf(tables.lines.items),
                          BytesOf(tables.lines.starts)};
  for (const CellTable<Landmark>& table : tables.landmarks) {
    sections.push_back(BytesOf(table.items));
    sections.push_back(BytesOf(table.starts));
  }
  SectionFile::Write(path, sections);
}

}  // namespace relocus::archive
