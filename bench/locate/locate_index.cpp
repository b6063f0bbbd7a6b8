// Sets the constellation index beside Faiss's stock indexes, on one thread. run.py calls it.
//
// The entries are the roof pairs of one archive. The queries are those of another, which should
// hold other dates of the same places.

#include <faiss/IndexFlat.h>
#include <faiss/IndexHNSW.h>
#include <faiss/IndexIVFPQFastScan.h>
#include <faiss/IndexScalarQuantizer.h>
#include <faiss/impl/io.h>
#include <faiss/index_io.h>
#include <omp.h>

#include <ctime>
#include <iostream>
#include <random>

#include "core/archive/archive.h"
#include "core/archive/constellation_index.h"
#include "core/archive/segment.h"
#include "core/base/numeric.h"
#include "core/base/parallel.h"
#include "core/base/text.h"

namespace relocus {
namespace {

using archive::ConstellationIndex;
using landmarks::Descriptor, landmarks::kDescriptorSize;

constexpr landmarks::ConstellationKind kKind = landmarks::ConstellationKind::kRoofPair;
constexpr std::size_t kQueries = 1000;
// As in the first round of a search.
constexpr int kHits = 24;
constexpr int kMaxSquaredDistance = 30;
constexpr int kMaxSquaredSteps =
    kMaxSquaredDistance * Square<int>(landmarks::DescriptorModel::kStepsPerUnit);
// As the constellation index is built.
constexpr std::size_t kEntriesPerList = 300;
constexpr int kSamplesPerList = 24;
constexpr int kIterations = 8;

std::vector<Descriptor> DescriptorsOf(const archive::Archive& maps) {
  const landmarks::DescriptorModel& model = *maps.Indexes().at(0).model;
  std::vector<Descriptor> descriptors;
  for (std::size_t source = 0; source < maps.Sources().size(); ++source) {
    const landmarks::LandmarkMap& map = maps.SegmentOf(source).Landmarks();
    for (const landmarks::Landmark& anchor : map.landmarks[landmarks::Family::kRoof].items) {
      std::vector<landmarks::Constellation> pairs;
      landmarks::AddConstellations(kKind, map, anchor, {TraitsOf(kKind).stored_reach}, pairs);
      for (const landmarks::Constellation& pair : pairs)
        descriptors.push_back(model.Embed(kKind, Describe(kKind, pair, false)));
    }
  }
  return descriptors;
}

std::vector<float> ToFloats(const std::vector<Descriptor>& descriptors) {
  std::vector<float> values;
  for (const Descriptor& descriptor : descriptors)
    values.insert(values.end(), descriptor.begin(), descriptor.end());
  return values;
}

int SquaredSteps(const Descriptor& a, const Descriptor& b) {
  int sum = 0;
  for (int i = 0; i < kDescriptorSize; ++i) sum += Square(a[i] - b[i]);
  return sum;
}

template <class Work>
double CpuSeconds(Work work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

class Comparison {
 public:
  Comparison(std::vector<Descriptor> entries, std::vector<Descriptor> queries)
      : entries_(std::move(entries)), queries_(std::move(queries)) {
    for (const Descriptor& query : queries_) {
      std::vector<int> near;
      for (const Descriptor& entry : entries_) {
        if (const int steps = SquaredSteps(query, entry); steps < kMaxSquaredSteps)
          near.push_back(steps);
      }
      std::ranges::sort(near);
      near.resize(std::min<std::size_t>(near.size(), kHits));
      true_count_ += near.size();
      limits_.push_back(near.empty() ? kNone : near.back());
    }
  }

  void MeasureOwn(const std::filesystem::path& path) const {
    const std::vector<landmarks::Landmark> landmarks(entries_.size());
    std::vector<ConstellationIndex::Entry> entries(entries_.size());
    for (std::uint32_t i = 0; i < entries.size(); ++i)
      entries[i] = {entries_[i], ConstellationIndex::Place(i, 1)};
    const double seconds = CpuSeconds([&] { ConstellationIndex::Write(path, entries); });
    const ConstellationIndex index(path, 0, {landmarks});
    PrintRow("Relocus", seconds, file_size(path), [&](int lists, std::vector<faiss::idx_t>& ids) {
      std::vector<archive::Hit> hits;
      for (std::size_t i = 0; i < queries_.size(); ++i, hits.clear()) {
        index.Search({queries_[i], kHits, lists, kMaxSquaredDistance}, hits);
        for (std::size_t k = 0; k < hits.size(); ++k)
          ids[i * kHits + k] = hits[k].first - landmarks.data();
      }
    });
  }

  /// Faiss gets all queries in one call, which suits it best.
  void Measure(std::string_view name, faiss::IndexIVF& index) const {
    const std::vector<float> entries = ToFloats(entries_);
    const std::vector<float> queries = ToFloats(queries_);
    index.cp.niter = kIterations;
    index.cp.max_points_per_centroid = kSamplesPerList;
    index.cp.min_points_per_centroid = 1;
    const double seconds = CpuSeconds([&] {
      index.train(std::ssize(entries_), entries.data());
      index.add(std::ssize(entries_), entries.data());
    });
    faiss::VectorIOWriter file;
    faiss::write_index(&index, &file);
    PrintRow(name, seconds, file.data.size(), [&](int lists, std::vector<faiss::idx_t>& ids) {
      std::vector<float> distances(ids.size());
      index.nprobe = lists;
      index.search(std::ssize(queries_), queries.data(), kHits, distances.data(), ids.data());
    });
  }

 private:
  /// An entry that is as near as the last of the true neighbours counts as one of them.
  double Recall(const std::vector<faiss::idx_t>& ids) const {
    double count = 0;
    for (std::size_t i = 0; i < ids.size(); ++i) {
      if (ids[i] >= 0 && SquaredSteps(queries_[i / kHits], entries_[ids[i]]) <= limits_[i / kHits])
        ++count;
    }
    return count / true_count_;
  }

  template <class Search>
  void PrintRow(std::string_view name, double build_seconds, double bytes, Search search) const {
    std::cout << std::format("| {} | {:.1f} | {:.1f} |", name, build_seconds,
                             bytes / entries_.size());
    for (const int lists : {6, 12, 24}) {
      std::vector<faiss::idx_t> ids(queries_.size() * kHits, kNone);
      double seconds = std::numeric_limits<double>::infinity();
      for (int run = 0; run < 5; ++run)
        seconds = std::min(seconds, CpuSeconds([&] { search(lists, ids); }));
      std::cout << std::format(" {:.2f}, {:.1f} |", Recall(ids), 1e6 * seconds / queries_.size());
    }
    std::cout << '\n' << std::flush;
  }

  std::vector<Descriptor> entries_;
  std::vector<Descriptor> queries_;
  /// For each query, the squared distance of the last of its true neighbours.
  std::vector<int> limits_;
  std::size_t true_count_ = 0;
};

void Compare(const archive::Archive& stored, const archive::Archive& other,
             const std::filesystem::path& scratch) {
  std::vector<Descriptor> entries = DescriptorsOf(stored);
  std::vector<Descriptor> queries;
  std::ranges::sample(DescriptorsOf(other), std::back_inserter(queries), kQueries, std::mt19937(1));
  const std::size_t lists = 1 + entries.size() / kEntriesPerList;
  std::cout << entries.size() << " entries. Index, seconds to build, bytes an entry, and the recall"
            << " and microseconds a query for 6, 12 and 24 lists:\n";
  const Comparison comparison(std::move(entries), std::move(queries));
  comparison.MeasureOwn(scratch);
  remove(scratch);

  const auto measure_bytes = [&](std::string_view name, faiss::Index&& coarse) {
    faiss::IndexIVFScalarQuantizer index(&coarse, kDescriptorSize, lists,
                                         faiss::ScalarQuantizer::QT_8bit_direct, faiss::METRIC_L2,
                                         false);
    comparison.Measure(name, index);
  };
  measure_bytes("IVF, 8 bits, flat", faiss::IndexFlatL2(kDescriptorSize));
  measure_bytes("IVF, 8 bits, HNSW", faiss::IndexHNSWFlat(kDescriptorSize, 16));

  faiss::IndexHNSWFlat coarse(kDescriptorSize, 16);
  faiss::IndexIVFPQFastScan fast_scan(&coarse, kDescriptorSize, lists, kDescriptorSize, 4);
  fast_scan.by_residual = true;
  comparison.Measure("IVFPQ fast-scan, HNSW", fast_scan);
}

}  // namespace
}  // namespace relocus

int main(int argc, char** argv) {
  if (argc != 4) {
    std::cerr << "usage: locate_index ARCHIVE OTHER_ARCHIVE SCRATCH_FILE\n";
    return 2;
  }
  using namespace relocus;
  SetThreadCount(1);
  omp_set_num_threads(1);
  Compare(archive::Archive::Open(PathFromUtf8(argv[1])),
          archive::Archive::Open(PathFromUtf8(argv[2])), PathFromUtf8(argv[3]));
}
