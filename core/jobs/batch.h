#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/io/vector/vector_reader.h"
#include "core/jobs/scan_place.h"

namespace relocus::jobs {

/// One scan of a batch.
struct BatchItem {
  std::string name;  ///< Unique in the batch.
  /// If empty, the tracing alone is located, and its bounds are the footprint.
  std::filesystem::path scan;
  /// It is called on any thread, and may throw. It is empty if the scan has no tracing.
  std::function<io::VectorData()> read_tracing;
};

/// The scans of a folder, each with the vector file of the same name if there is one, such as
/// a.geojson or a.jpg.gpkg for a.jpg. Throws if there is no scan.
std::vector<BatchItem> ItemsInFolder(const std::filesystem::path& folder,
                                     const io::AttributeOptions& attributes = {});

/// One item for each value of `groups`, which has a value for each feature. Its scan is the file in
/// `folder` that has the value for its name, with or without the extension.
std::vector<BatchItem> ItemsOfGroups(const io::VectorData& layer,
                                     const std::vector<std::string>& groups,
                                     const std::filesystem::path& folder);

/// The values are stored.
enum class Decision { kNone, kAccepted, kRejected };

/// What became of an item.
struct BatchEntry {
  std::string name;
  std::filesystem::path scan;
  /// Of the scan, the tracing, the archive and the options; while it holds, the entry does.
  std::string fingerprint;
  ScanStatus status = ScanStatus::kFailed;
  Decision decision = Decision::kNone;
  /// Why it was not found, and what its tracing needed.
  std::vector<Diagnostic> diagnostics;
  Box<PixelSpace> bounds;
  std::optional<ScanPlace> place;  ///< The best.
  /// None is the automatic fit.
  std::optional<fit::TransformModel> model;
  /// If a person has set the place: the Scan::Fingerprint of the scan then.
  std::string amended_for;

  /// It needs a place.
  georef::Georeference Fit() const { return {place->points, bounds, {.model = model}}; }

  /// Whether it gets a GeoTIFF: it was accepted, or found and not rejected.
  bool IsPlaced() const;
};

/// The name in files: found, unsure, not_found or failed.
std::string_view StatusName(ScanStatus status);

struct BatchOptions {
  locate::LocateOptions locate;
  read::TracingAxis axis = read::TracingAxis::kAutomatic;
  /// If not, a scan that has a tracing is located by that alone.
  bool reads_pictures = true;
};

/// The results of locating many scans, in a folder of their own.
///
/// Each entry is stored as soon as it is known, so a run that was stopped goes on where it was, and
/// a decision stands until the scan, its tracing or the archive changes. The object is only a path.
class Batch {
 public:
  explicit Batch(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& Folder() const { return folder_; }
  std::filesystem::path CataloguePath() const { return folder_ / "catalogue.gpkg"; }
  std::filesystem::path GeoTiffPath(const BatchEntry& entry) const;

  /// Locates the items that have no valid entry. A bad file gives a failed entry, and the rest go
  /// on. `on_entry` is called for every item, from any thread. Throws if the folder has other uses.
  void Run(const archive::Archive& archive, const std::vector<BatchItem>& items,
           const BatchOptions& options = {}, const Progress& progress = {},
           const std::function<void(const BatchEntry&)>& on_entry = {}) const;

  /// By status, then by name. Throws if they are from a newer release.
  std::vector<BatchEntry> Entries() const;
  void Store(const BatchEntry& entry) const;
  /// Stores a person's place for an entry, and removes the GeoTIFF of the old one. The decision
  /// stays. No later run replaces that place, unless the scan itself changes.
  BatchEntry Amend(BatchEntry entry, const image::Scan& scan, ScanPlace place,
                   std::optional<fit::TransformModel> model) const;
  void RemoveOutputs(const BatchEntry& entry) const;

  /// Writes the catalogue anew and, if asked, the missing GeoTIFFs of placed scans. Those of scans
  /// that are no longer placed are removed.
  void WriteOutputs(bool with_geotiffs, const Progress& progress = {},
                    const Wording& wording = {}) const;

 private:
  std::filesystem::path EntryPath(const std::string& name) const;
  std::optional<BatchEntry> ReadEntry(const std::filesystem::path& path) const;
  BatchEntry Process(const archive::Archive& archive, const BatchItem& item,
                     const BatchOptions& options, const Progress& progress) const;

  std::filesystem::path folder_;
};

}  // namespace relocus::jobs
