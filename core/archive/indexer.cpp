#include "core/archive/indexer.h"

#include <atomic>
#include <deque>
#include <random>
#include <regex>
#include <set>
#include <thread>

#include "core/archive/constellation_index.h"
#include "core/archive/manifest.h"
#include "core/archive/segment.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/io/file/file_lock.h"

namespace relocus::archive {
namespace {

namespace fs = std::filesystem;
using landmarks::ConstellationKind, landmarks::DescriptorModel, landmarks::Landmark;
using IndexEntry = ConstellationIndex::Entry;

constexpr std::string_view kLockName = "archive.lock";
constexpr std::size_t kEntriesPerFile = 12'000'000;
constexpr std::size_t kAnchorsPerStep = 50'000;

std::string NewFileName(std::string_view extension) {
  std::random_device random;
  return std::format("{:08x}{:08x}{}", random(), random(), extension);
}

/// The last year in a name such as "paris/osm-2014.osm.pbf".
std::string YearIn(const std::string& name) {
  static const std::regex pattern(R"((?:.*\D)?(1[5-9]\d\d|20\d\d)(?:\D.*)?)");
  std::smatch match;
  return std::regex_match(name, match, pattern) ? match[1].str() : "";
}

/// The right to change an archive. At its end the files that archive.json does not list are
/// removed, whether they are of a change that failed, of one that was killed, or were replaced.
class Transaction {
 public:
  Transaction(fs::path folder, const Progress& progress) : folder_(std::move(folder)) {
    // A writer that fails to make a new archive takes its folder away again.
    for (made_folder_ = Prepare(folder_); !(lock_ = io::FileLock::Try(folder_ / kLockName));
         made_folder_ = Prepare(folder_) || made_folder_) {
      progress.ThrowIfCancelled();
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    if (fs::exists(folder_ / Manifest::kFileName)) committed_ = Manifest::Read(folder_);
  }

  ~Transaction() {
    std::set<fs::path> listed = {PathFromUtf8(committed_.model_file)};
    for (const SourceInfo& source : committed_.sources)
      listed.emplace(Manifest::SegmentFile(source));
    for (const Manifest::Index& index : committed_.indexes) listed.insert(PathFromUtf8(index.file));
    static const std::regex ours(R"([0-9a-f]{16}\.(source|index|model))");
    std::error_code ignored;
    for (const fs::path& path : fs::directory_iterator(folder_, ignored)) {
      if (!listed.contains(path.filename()) && std::regex_match(ToUtf8(path.filename()), ours))
        fs::remove(path, ignored);
    }
    if (made_folder_ && committed_.sources.empty()) {
      fs::remove(folder_ / kLockName, ignored);
      fs::remove(folder_, ignored);
    }
  }

  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  const Manifest& Committed() const { return committed_; }

  void Commit(const Manifest& manifest) {
    manifest.Write(folder_);
    committed_ = manifest;
  }

 private:
  /// Returns whether it had to make the folder.
  static bool Prepare(const fs::path& folder) {
    std::error_code error;
    if (fs::create_directories(folder, error)) return true;
    if (!fs::exists(folder)) throw Error("Cannot write {}: {}", ToUtf8(folder), error.message());
    if (fs::is_directory(folder) && (fs::is_empty(folder) || fs::exists(folder / kLockName) ||
                                     fs::exists(folder / Manifest::kFileName))) {
      return false;
    }
    throw Error("{} exists, and is not a Relocus archive. Give the archive another name.",
                ToUtf8(folder));
  }

  fs::path folder_;
  bool made_folder_ = false;
  std::unique_ptr<io::FileLock> lock_;
  Manifest committed_;
};

/// Reads a source and writes its segment. Returns none if it has no features.
std::optional<SourceInfo> StoreSource(const fs::path& folder, const IndexSource& source,
                                      io::ReadReport& report, const Progress& progress) {
  SourceInfo info{source.name, source.date.empty() ? YearIn(source.name) : source.date};
  SegmentWriter writer;
  std::size_t polar = 0;
  const auto add = [&](Feature<LonLatSpace>&& feature) {
    const Box<LonLatSpace> bounds = Bounds(feature.shape);
    if (std::max(-bounds.min.y, bounds.max.y) > kGridLatitudeLimit) {
      ++polar;
      return;
    }
    writer.Add(feature);
    ++info.class_counts[static_cast<std::size_t>(feature.feature_class)];
  };
  report = source.stream(add, progress.Step(0, 0.8));
  report.read -= polar;
  report.out_of_range += polar;
  if (info.class_counts == SourceInfo().class_counts) return std::nullopt;

  info.checksum = writer.Finish();
  const fs::path path = Manifest::PathOf(folder, Manifest::SegmentFile(info));
  if (!fs::exists(path)) writer.Write(path, progress.Step(0.8, 1));
  const GridBox bounds = Segment(path).Bounds();
  info.bounds = {ToLonLat(bounds.min), ToLonLat(bounds.Max())};
  return info;
}

std::vector<std::optional<SourceInfo>> StoreSources(const fs::path& folder,
                                                    std::span<const IndexSource> sources,
                                                    IndexReport& report, const Progress& progress) {
  std::vector<std::optional<SourceInfo>> stored(sources.size());
  std::vector<std::atomic<double>> fractions(sources.size());
  report.sources.resize(sources.size());
  ParallelFor(sources.size(), [&](std::size_t i) {
    const auto report_share = [&](double fraction) {
      fractions[i] = fraction;
      progress.Update(std::accumulate(fractions.begin(), fractions.end(), 0.0) /
                      static_cast<double>(sources.size()));
    };
    report.sources[i].name = sources[i].name;
    stored[i] = StoreSource(folder, sources[i], report.sources[i].read,
                            {report_share, [&] { return progress.IsCancelled(); }});
  });
  return stored;
}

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

/// Writes the index files for the sources from `first_source` on, whose segments are in the folder.
/// Each file is made in memory, and so is limited to about 12 million constellations.
std::vector<Manifest::Index> BuildIndexes(const fs::path& folder,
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
      indexes.push_back({NewFileName(".index"), kind, first_source, segments.size()});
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

[[noreturn]] void ThrowNothingKnown(const IndexReport& report) {
  std::string types;
  int listed = 0;
  for (const IndexReport::Entry& entry : report.sources) {
    for (const auto& [type, count] : entry.read.unknown_types) {
      if (!type.empty() && ++listed <= 8) Join(types, ", ", '"' + type + '"');
    }
  }
  if (types.empty())
    throw Error(
        "No feature has a known class. Say what the layer holds, such as buildings or roads.");
  throw Error("No feature has a known class. Assign classes to these types: {}.", types);
}

}  // namespace

std::string SourceNameOf(const io::VectorSource& source) {
  // Of a database's address only the driver is kept, since the rest may hold a password.
  std::string name = source.name.substr(0, source.name.find(':'));
  if (std::error_code ignored; fs::exists(PathFromUtf8(source.name), ignored)) {
    const fs::path path = fs::canonical(PathFromUtf8(source.name));
    name = ToUtf8(path.parent_path().filename()) + '/' + ToUtf8(path.filename());
  }
  return source.layer.empty() ? name : name + ", " + source.layer;
}

IndexReport AddToArchive(const fs::path& folder, std::span<const IndexSource> sources,
                         const Progress& progress, const IndexOptions& options) {
  std::optional<DescriptorModel> model;
  if (!options.model.empty()) model = DescriptorModel::Read(options.model);
  Transaction transaction(folder, progress);
  Manifest manifest = transaction.Committed();
  std::size_t first_to_index = manifest.sources.size();

  IndexReport report;
  const auto stored = StoreSources(folder, sources, report, progress.Step(0, 0.65));
  const bool only_new_model = sources.empty() && !manifest.sources.empty();
  if (!only_new_model && std::ranges::none_of(stored, &std::optional<SourceInfo>::has_value))
    ThrowNothingKnown(report);
  for (std::size_t i = 0; i < stored.size(); ++i) {
    if (!stored[i] ||
        std::ranges::count(manifest.sources, stored[i]->checksum, &SourceInfo::checksum) > 0)
      continue;
    manifest.sources.push_back(*stored[i]);
    report.sources[i].added = true;
  }

  if (model || manifest.model_file.empty()) {
    if (!model) model = DescriptorModel::Shipped();
    manifest.model_file = NewFileName(".model");
    model->File().Write(folder / manifest.model_file, nn::Precision::kFloat32, io::IfExists::kFail);
    manifest.indexes.clear();
    first_to_index = 0;
  } else {
    model = DescriptorModel::Read(Manifest::PathOf(folder, manifest.model_file));
  }
  std::ranges::move(
      BuildIndexes(folder, manifest.sources, first_to_index, *model, progress.Step(0.65, 1)),
      std::back_inserter(manifest.indexes));
  progress.Update(1);
  transaction.Commit(manifest);
  return report;
}

}  // namespace relocus::archive
