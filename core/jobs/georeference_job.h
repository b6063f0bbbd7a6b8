#pragma once

#include <functional>
#include <optional>

#include "core/georef/georeference_export.h"
#include "core/jobs/report_json.h"
#include "core/jobs/scan_place.h"

namespace relocus::jobs {

/// Its place is the first of `place`, `points` and `archive` that is given.
struct GeoreferenceJob {
  std::filesystem::path scan;
  /// Gives marks, which help the search and may be exported. Without it, what was read is exported.
  std::function<read::Tracing(const image::Scan&)> read_tracing;

  std::optional<ScanPlace> place;
  std::filesystem::path points;  ///< A .points file.
  io::Crs points_crs;            ///< If set, it replaces that of the file.
  std::filesystem::path archive;
  locate::LocateOptions locate;
  /// If not, the marks alone are searched for.
  bool reads_picture = true;
  /// Whether what lies outside the picture's edge is written too.
  bool keeps_border = false;

  fit::FitOptions fit;
  /// If its CRS is unset, DefaultCrs is taken.
  georef::ExportOptions outputs;
  /// If given, it hears each warning at once, since one may explain an error that follows.
  std::function<void(const Diagnostic&)> on_warning;
};

struct GeoreferenceReport {
  ScanPlace place;
  /// None if the search found no sure place. Nothing is written then.
  std::optional<georef::Georeference> fit;
  /// Without a fit, the last says why.
  std::vector<Diagnostic> diagnostics;
};

/// Places a scan, fits a transform to its control points, and writes the outputs.
GeoreferenceReport RunGeoreferenceJob(const GeoreferenceJob& job, const Progress& progress = {});

/// The CRS of points that the user gave, or the UTM zone of a place that a search found.
io::Crs DefaultCrs(const ScanPlace& place, const georef::Georeference& fit);

/// What users should know on opening a scan.
std::vector<Diagnostic> DiagnosticsOf(const image::Scan& scan);

/// Both need a fit. The centre is the scan's, unless that lies beyond the horizon.
LonLat CentreOf(const GeoreferenceReport& report);
Json ToJson(const GeoreferenceReport& report, const georef::ExportOptions& outputs,
            const Wording& wording = {});

}  // namespace relocus::jobs
