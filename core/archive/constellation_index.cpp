#include "core/archive/constellation_index.h"

#include <faiss/IndexIVF.h>
#include <faiss/impl/IDSelector.h>
#include <faiss/utils/Heap.h>

#include <algorithm>
#include <bit>
#include <numbers>
#include <numeric>

#include "core/base/parallel.h"
#include "core/base/vectorize.h"

namespace relocus::archive {
namespace {

enum IndexSection : std::size_t { kCentroids, kListStarts, kCodes, kPlacements, kIndexSections };

constexpr double kEntriesPerList = 300;
constexpr std::size_t kSamplesPerList = 24;
constexpr float kLengthStep = 1.0F / 34;  // 255 steps reach 1.8 km.
constexpr float kAngleStep = 2 * std::numbers::pi_v<float> / 256;
constexpr float kSquaredSteps =
    landmarks::DescriptorModel::kStepsPerUnit * landmarks::DescriptorModel::kStepsPerUnit;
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
RELOCUS_VECTORIZE std::uint64_t CompareBatch(const landmarks::Descriptor& query,
                                             const std::uint8_t* codes, std::size_t list_size,
                                             std::uint16_t limit,
                                             std::array<std::uint16_t, kBatch>& distances) {
  constexpr std::uint8_t kMaxDifference = 80;  // Ten of its squares fit in 16 bits.
  std::array<std::uint16_t, kBatch> sums{};
  for (int axis = 0; axis < landmarks::kDescriptorSize; ++axis, codes += list_size) {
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

struct MappedLists : faiss::ReadOnlyInvertedLists {
  explicit MappedLists(const SectionFile& file)
      : ReadOnlyInvertedLists(file.Get<std::uint32_t>(kListStarts).size() - 1,
                              landmarks::kDescriptorSize),
        starts(file.Get<std::uint32_t>(kListStarts)),
        codes(file.Get<std::uint8_t>(kCodes)) {}

  std::size_t list_size(std::size_t list) const override { return starts[list + 1] - starts[list]; }
  const std::uint8_t* get_codes(std::size_t list) const override {
    return codes.data() + code_size * starts[list];
  }
  const faiss::idx_t* get_ids(std::size_t /*list*/) const override { return nullptr; }

  std::span<const std::uint32_t> starts;
  std::span<const std::uint8_t> codes;
};

/// An entry's id is its place in the file.
struct BatchScanner : faiss::InvertedListScanner {
  BatchScanner(std::span<const std::uint32_t> list_starts, const faiss::IDSelector* selector)
      : InvertedListScanner(false, selector), starts(list_starts) {}

  void set_query(const float* vector) override {
    std::copy_n(vector, landmarks::kDescriptorSize, query.begin());
  }
  void set_list(faiss::idx_t list, float /*coarse_distance*/) override { list_no = list; }
  float distance_to_code(const std::uint8_t* /*code*/) const override {
    throw std::logic_error("The bytes of a descriptor do not lie together.");
  }

  std::size_t scan_codes(std::size_t size, const std::uint8_t* codes, const faiss::idx_t* /*ids*/,
                         float* heap_distances, faiss::idx_t* heap_ids,
                         std::size_t k) const override {
    std::size_t updates = 0;
    std::array<std::uint16_t, kBatch> distances;
    for (std::size_t begin = 0; begin < size; begin += kBatch) {
      std::uint64_t near = CompareBatch(query, codes + begin, size,
                                        static_cast<std::uint16_t>(heap_distances[0]), distances);
      if (size - begin < kBatch) near &= (std::uint64_t{1} << (size - begin)) - 1;
      for (; near != 0; near &= near - 1) {
        const int i = std::countr_zero(near);
        const auto id = static_cast<faiss::idx_t>(starts[list_no] + begin + i);
        if (distances[i] >= heap_distances[0] || (sel != nullptr && !sel->is_member(id))) continue;
        faiss::maxheap_replace_top<float>(k, heap_distances, heap_ids, distances[i], id);
        ++updates;
      }
    }
    return updates;
  }

  std::span<const std::uint32_t> starts;
  landmarks::Descriptor query{};
};

struct MappedIndex : faiss::IndexIVF {
  explicit MappedIndex(const SectionFile& file) : lists(file) {
    d = landmarks::kDescriptorSize;
    nlist = lists.nlist;
    code_size = landmarks::kDescriptorSize;
    invlists = &lists;
    own_invlists = false;
    parallel_mode = PARALLEL_MODE_NO_HEAP_INIT;
  }

  void encode_vectors(faiss::idx_t, const float*, const faiss::idx_t*, std::uint8_t*,
                      bool) const override {
    throw std::logic_error("A mapped index cannot be added to.");
  }

  faiss::InvertedListScanner* get_InvertedListScanner(bool /*store_pairs*/,
                                                      const faiss::IDSelector* selector
#if FAISS_VERSION_MAJOR > 1 || FAISS_VERSION_MINOR > 10
                                                      ,
                                                      const faiss::IVFSearchParameters* /*params*/
#endif
  ) const override {
    return new BatchScanner(lists.starts, selector);
  }

  MappedLists lists;
};

struct FunctionSelector : faiss::IDSelector {
  bool is_member(faiss::idx_t id) const override { return accepts(id); }
  std::function<bool(faiss::idx_t)> accepts;
};

TreeQuantizer ReadQuantizer(const SectionFile& file) {
  const auto starts = file.Get<std::uint32_t>(kListStarts);
  const auto centroids = file.Get<float>(kCentroids);
  const auto branches = static_cast<int>(std::sqrt(starts.size()));
  if (starts.size() < 2 || branches > TreeQuantizer::kMaxBranches ||
      std::ssize(starts) != branches * branches + 1 ||
      centroids.size() != TreeQuantizer::CentroidValues(branches) ||
      !std::ranges::is_sorted(starts) ||
      starts.back() != file.Get<landmarks::Descriptor>(kCodes).size() ||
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
  std::vector<landmarks::Descriptor> sample;
  const std::size_t stride = 1 + entries.size() / (kSamplesPerList * branches * branches);
  for (std::size_t i = 0; i < entries.size(); i += stride) sample.push_back(entries[i].descriptor);
  const std::vector<float> centroids = TreeQuantizer::Train(sample, branches);
  const TreeQuantizer quantizer(centroids, branches);

  std::vector<std::uint16_t> lists(entries.size());
  ParallelForBlocks(entries.size(), 4096, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      std::int64_t list = 0;
      quantizer.FindLists(entries[i].descriptor, {&list, 1});
      lists[i] = static_cast<std::uint16_t>(list);
    }
  });
  std::vector<std::uint32_t> starts(quantizer.ListCount() + 1);
  for (const std::uint16_t list : lists) ++starts[list + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());

  std::vector<Entry> sorted(entries.size());
  std::vector<std::uint32_t> next = starts;
  for (std::size_t i = 0; i < entries.size(); ++i) sorted[next[lists[i]]++] = entries[i];
  std::vector<std::uint8_t> codes;
  codes.reserve(entries.size() * landmarks::kDescriptorSize);
  for (int list = 0; list < quantizer.ListCount(); ++list) {
    for (int axis = 0; axis < landmarks::kDescriptorSize; ++axis) {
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
      placements_(file_.Get<Placement>(kPlacements)),
      first_source_(first_source),
      landmarks_(std::move(landmarks)),
      index_(std::make_unique<MappedIndex>(file_)) {
  std::uint32_t end = 0;
  for (const std::span<const landmarks::Landmark> of_source : landmarks_)
    landmark_ends_.push_back(end += of_source.size());
}

ConstellationIndex::~ConstellationIndex() = default;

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
  std::vector<faiss::idx_t> lists(std::min(query.lists, quantizer_.ListCount()));
  quantizer_.FindLists(query.descriptor, lists);

  FunctionSelector selector;
  selector.accepts = [&](faiss::idx_t id) { return query.filter(HitAt(id, 0)); };
  faiss::IVFSearchParameters parameters;
  parameters.nprobe = lists.size();
  parameters.sel = query.filter ? &selector : nullptr;

  std::array<float, landmarks::kDescriptorSize> vector{};
  std::ranges::copy(query.descriptor, vector.begin());
  const std::vector<float> list_distances(lists.size());
  std::vector<float> distances(
      query.max_hits, std::min(65535.0F, std::floor(query.max_squared_distance * kSquaredSteps)));
  std::vector<faiss::idx_t> ids(query.max_hits, -1);
  faiss::IndexIVFStats statistics;  // Else all threads would write to Faiss's global one.
  index_->search_preassigned(1, vector.data(), query.max_hits, lists.data(), list_distances.data(),
                             distances.data(), ids.data(), false, &parameters, &statistics);
  for (const faiss::idx_t id : ids)
    RELOCUS_PREFETCH(placements_.data() + std::max<faiss::idx_t>(id, 0));
  for (int i = 0; i < query.max_hits; ++i) {
    if (ids[i] >= 0) RELOCUS_PREFETCH(hits.emplace_back(HitAt(ids[i], distances[i])).first);
  }
}

}  // namespace relocus::archive
