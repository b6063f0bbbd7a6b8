#pragma once

#include "core/io/vector/vector_writer.h"
#include "core/jobs/report_json.h"
#include "core/locate/locate.h"
#include "core/read/drawing_reader.h"
#include "core/read/picture/picture_kind.h"
#include "core/read/tracing.h"

namespace relocus::jobs {

struct LocateJob {
  locate::LocateOptions options;
  /// If not empty: a vector file for the outline of the drawing at each candidate.
  std::filesystem::path places;
  io::OutputPolicy policy;
};

struct LocateJobReport : locate::LocateReport {
  read::DrawingFile query;
  /// Those of reading the query; and last, if nothing is found, why.
  std::vector<Diagnostic> diagnostics;
  /// If the query is a picture: what it was taken for, and its edge.
  std::optional<read::PictureKind> kind;
  Shape<PixelSpace> edge;
};

/// Finds where the features of a vector layer lie, whatever its coordinates say.
LocateJobReport RunLocateJob(const archive::Archive& archive, io::VectorData query,
                             const LocateJob& job, const Progress& progress = {});

/// Finds where a picture lies. The tracing may be empty, and adds to what is read. The report's
/// query is that tracing, with the scan's pixels for the file's coordinates.
LocateJobReport RunLocateJob(const archive::Archive& archive, const image::Scan& scan,
                             const read::Tracing& tracing, const LocateJob& job,
                             const Progress& progress = {});

Json ToJson(const archive::Archive& archive, const LocateJobReport& report,
            const Wording& wording = {});

}  // namespace relocus::jobs
