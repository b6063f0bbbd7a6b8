#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/jobs/report_json.h"
#include "core/sketch/session.h"
#include "core/sketch/truth.h"

namespace relocus::jobs {

/// The files to write. An empty path means none.
struct AlignOutputs {
  std::filesystem::path layers;       ///< A GeoPackage with the ResultLayers.
  std::filesystem::path table;        ///< The MatchTable, as CSV for instance.
  std::filesystem::path warped_scan;  ///< A GeoTIFF; it needs `scan`.
  std::filesystem::path scan;
  /// Where the scan lies in the sketch's coordinates; if empty, PaperOf decides.
  Box<DrawingSpace> scan_extent;
  io::OutputPolicy policy;
};

struct AlignJob {
  /// Its constraints are added to from the three lists below.
  sketch::AlignOptions options;
  /// Each is "SKETCH_ID=METRIC_ID". A name that only one feature has serves as an id too.
  std::vector<std::string> pins;
  std::vector<std::string> rejections;
  std::vector<std::string> left_out;  ///< Ids of the sketch.
  /// The part of the map to search, in its CRS; if empty, all of it.
  Box<MapSpace> extent;
  std::filesystem::path truth;  ///< See ReadTruth.
  /// A CSV file of the accuracy at each iteration; it needs `truth`.
  std::filesystem::path history;
  AlignOutputs outputs;
};

struct AlignReport {
  std::shared_ptr<sketch::Session> session;
  sketch::Alignment alignment;
  std::string summary;  ///< For users.
  double seconds = 0;   ///< Of matching, without reading and writing.
  std::optional<sketch::Accuracy> accuracy;
  /// False if the bent sketch was asked for but not written, since it has no sure place.
  bool is_complete = true;
  /// Those of reading; and last, if the sketch has no sure place, why.
  std::vector<Diagnostic> diagnostics;
};

/// What reading the sketch and the map has repaired, left out or assumed.
std::vector<Diagnostic> DiagnosticsOf(const sketch::Session& session);

/// Throws unless the job's outputs can be written. RunAlignJob calls it; call it before reading
/// too.
void CheckAlignJob(const AlignJob& job);

/// Aligns, and writes the outputs. The bent sketch and the scan are only written if the sketch has
/// one place; the tables always are, and say how sure each match is.
AlignReport RunAlignJob(sketch::SketchData sketch, sketch::MapData map, const AlignJob& job,
                        const Progress& progress = {});

/// Writes the outputs of a report, whatever its verdict. Throws if it has too few matches to bend.
void WriteAlignOutputs(const AlignReport& report, const AlignOutputs& outputs,
                       const Progress& progress = {});

Json ToJson(const AlignReport& report, const Wording& wording = {});

}  // namespace relocus::jobs
