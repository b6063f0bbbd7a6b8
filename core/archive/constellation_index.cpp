#include "core/archive/constellation_index.h"

#include <faiss/utils/Heap.h>

#include <algorithm>
#include <bit>
#include <cassert>
#include <numbers>
#include <numeric>

#include "core/base/numeric.h"
#include "core/base/parallel.h"
#include "core/base/vectorize.h"

namespace relocus::archive {
namespace {

enum IndexSection : std::size_t { kCentroids, kListStarts, kCodes, kPlacements, kIndexSections };

/// The mean length of a list, and how many of its entries k-means is given. Chosen.
constexpr double kEntriesPerList = 300;
constexpr std::size_t kSamplesPerList = 24;
constexpr float kLengthStep = 1.0F / 34;  // 255 steps reach 1.8 km.
constexpr float kAngleStep = 2 * std::numbers::pi_v<float> / 256;
constexpr float kSquaredSteps = Square(landmarks::DescriptorModel::kStepsPerUnit);
constexpr std::size_t kBatch = SectionFile::kPadding;

struct PolarTables {
  PolarTables() {
    for (std::size_t i = 0; i < lengths.size(); ++i) {
      lengths[i] = std::exp(kLengthStep * static_cast<float>(i));
      directions[i] = std::polar(1.0F, kAngleStep * static_cast<float>(i));
    }
  }
  std::array<float, 256> lengths{};
  std::array<Complexf, 256> directions;
};

/// Compares a batch of a list's descriptors with the query. Returns a bit for each whose squared
/// distance is less than `limit`.
RELOCUS_VECTORIZE std::uint64_t CompareBatch(const Descriptor& query, const std::uint8_t* codes,
                                             std::size_t list_size, std::uint16_t limit,
                                             std::array<std::uint16_t, kBatch>& distances) {
  constexpr std::uint8_t kMaxDifference = 80;  // Ten of its squares fit in 16 bits.
  std::array<std::uint16_t, kBatch> sums{};
  for (int axis = 0; axis < kDescriptorSize; ++axis, codes += list_size) {
    const std::uint8_t wanted = query[axis];
#pragma omp simd
    for (std::size_t i = 0; i < kBatch; ++i) {
      const std::uint8_t code = codes[i];
      const std::uint8_t difference = code > wanted ? code - wanted : wanted - code;
      const std::uint16_t capped = difference < kMaxDifference ? difference : kMaxDifference;
      sums[i] += capped * capped;
    }
  }
  distances = sums;
  std::array<std::uint8_t, kBatch> near;
  for (std::size_t i = 0; i < kBatch; ++i) near[i] = sums[i] < limit ? 1 : 0;
  std::uint64_t bits = 0;
  int shift = 0;
  for (const std::uint64_t bytes : std::bit_cast<std::array<std::uint64_t, kBatch / 8>>(near)) {
    bits |= (bytes * 0x0102040810204080) >> 56 << shift;  // Gathers the lowest bit of each byte.
    shift += 8;
  }
  return bits;
}

TreeQuantizer ReadQuantizer(const SectionFile& file) {
  const auto starts = file.Get<std::uint32_t>(kListStarts);
  const auto centroids = file.Get<float>(kCentroids);
  const auto branches = static_cast<int>(std::sqrt(starts.size()));
  if (starts.size() < 2 || branches > TreeQuantizer::kMaxBranches ||
      std::ssize(starts) != branches * branches + 1 ||
      centroids.size() != TreeQuantizer::CentroidValues(branches) ||
      !std::ranges::is_sorted(starts) || starts.back() != file.Get<Descriptor>(kCodes).size() ||
      starts.back() != file.Get<ConstellationIndex::Placement>(kPlacements).size()) {
    file.ThrowDamaged();
  }
  return {centroids, branches};
}

}  // namespace

ConstellationIndex::Placement ConstellationIndex::Place(std::uint32_t landmark, Complexf span) {
  return {std::bit_cast<std::array<std::uint16_t, 2>>(landmark),
          static_cast<std::uint8_t>(
              std::clamp(std::lround(std::log(Norm(span)) / kLengthStep), 0L, 255L)),
          static_cast<std::uint8_t>(std::lround(std::arg(span) / kAngleStep))};
}

void ConstellationIndex::Write(const std::filesystem::path& path,
                               const std::vector<Entry>& entries) {
  const int branches =
      std::clamp(static_cast<int>(std::sqrt(static_cast<double>(entries.size()) / kEntriesPerList)),
                 1, TreeQuantizer::kMaxBranches);
  std::vector<Descriptor> sample;
  const std::size_t stride = 1 + entries.size() / (kSamplesPerList * branches * branches);
  for (std::size_t i = 0; i < entries.size(); i += stride) sample.push_back(entries[i].descriptor);
  const std::vector<float> centroids = TreeQuantizer::Train(sample, branches);
  const TreeQuantizer quantizer(centroids, branches);

  std::vector<int> lists(entries.size());
  ParallelForBlocks(entries.size(), 4096, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i)
      quantizer.FindLists(entries[i].descriptor, {&lists[i], 1});
  });
  std::vector<std::uint32_t> starts(quantizer.ListCount() + 1);
  for (const int list : lists) ++starts[list + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());

  std::vector<Entry> sorted(entries.size());
  std::vector<std::uint32_t> next = starts;
  for (std::size_t i = 0; i < entries.size(); ++i) sorted[next[lists[i]]++] = entries[i];
  std::vector<std::uint8_t> codes;
  codes.reserve(entries.size() * kDescriptorSize);
  for (int list = 0; list < quantizer.ListCount(); ++list) {
    for (int axis = 0; axis < kDescriptorSize; ++axis) {
      for (std::size_t i = starts[list]; i < starts[list + 1]; ++i)
        codes.push_back(sorted[i].descriptor[axis]);
    }
  }
  std::vector<Placement> placements(sorted.size());
  std::ranges::transform(sorted, placements.begin(), &Entry::placement);
  SectionFile::Write(path,
                     {BytesOf(centroids), BytesOf(starts), BytesOf(codes), BytesOf(placements)});
}

ConstellationIndex::ConstellationIndex(const std::filesystem::path& path,
                                       std::uint32_t first_source,
                                       std::vector<std::span<const landmarks::Landmark>> landmarks)
    : file_(path, kIndexSections),
      quantizer_(ReadQuantizer(file_)),
      starts_(file_.Get<std::uint32_t>(kListStarts)),
      codes_(file_.Get<std::uint8_t>(kCodes)),
      placements_(file_.Get<Placement>(kPlacements)),
      first_source_(first_source),
      landmarks_(std::move(landmarks)) {
  std::uint32_t end = 0;
  for (const std::span<const landmarks::Landmark> of_source : landmarks_)
    landmark_ends_.push_back(end += of_source.size());
}

Hit ConstellationIndex::HitAt(std::size_t entry, float squared_steps) const {
  static const PolarTables tables;
  const Placement& placement = placements_[entry];
  const auto landmark = std::bit_cast<std::uint32_t>(placement.landmark);
  const std::uint32_t source =
      std::ranges::upper_bound(landmark_ends_, landmark) - landmark_ends_.begin();
  if (source == landmarks_.size()) file_.ThrowDamaged();
  const std::span<const landmarks::Landmark> of_source = landmarks_[source];
  return {squared_steps / kSquaredSteps, first_source_ + source,
          &of_source[landmark + of_source.size() - landmark_ends_[source]],
          tables.lengths[placement.log_length] * tables.directions[placement.angle]};
}

void ConstellationIndex::Search(const IndexQuery& query, std::vector<Hit>& hits) const {
  assert(query.max_hits > 0);
  std::vector<int> lists(std::min(query.lists, quantizer_.ListCount()));
  quantizer_.FindLists(query.descriptor, lists);

  // A heap of the nearest entries so far, with the farthest of them on top.
  std::vector<float> distances(
      query.max_hits, std::min(65535.0F, std::floor(query.max_squared_distance * kSquaredSteps)));
  std::vector<std::int64_t> entries(query.max_hits, kNone);
  std::array<std::uint16_t, kBatch> batch;
  for (const int list : lists) {
    if (list == kNone) break;
    const std::size_t start = starts_[list];
    const std::size_t size = starts_[list + 1] - start;
    for (std::size_t begin = 0; begin < size; begin += kBatch) {
      std::uint64_t near = CompareBatch(query.descriptor, &codes_[kDescriptorSize * start + begin],
                                        size, static_cast<std::uint16_t>(distances[0]), batch);
      if (size - begin < kBatch) near &= (std::uint64_t{1} << (size - begin)) - 1;
      for (; near != 0; near &= near - 1) {
        const int i = std::countr_zero(near);
        const std::size_t entry = start + begin + i;
        if (batch[i] >= distances[0] || (query.filter && !query.filter(HitAt(entry, 0)))) continue;
        faiss::maxheap_replace_top<float>(query.max_hits, distances.data(), entries.data(),
                                          batch[i], entry);
      }
    }
  }
  for (const std::int64_t entry : entries)
    RELOCUS_PREFETCH(placements_.data() + std::max<std::int64_t>(entry, 0));
  for (int i = 0; i < query.max_hits; ++i) {
    if (entries[i] != kNone)
      RELOCUS_PREFETCH(hits.emplace_back(HitAt(entries[i], distances[i])).first);
  }
}

}  // namespace relocus::archive
