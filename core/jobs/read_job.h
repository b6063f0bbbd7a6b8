#pragma once

#include "core/io/file/output_file.h"
#include "core/io/vector/vector_reader.h"
#include "core/jobs/report_json.h"
#include "core/read/picture/reading.h"

namespace relocus::jobs {

struct ReadJob {
  std::filesystem::path scan;
  /// If unset, these two are found from the picture, or the scale from its georeference.
  std::optional<read::PictureKind> kind;
  std::optional<double> metres_per_pixel;
  /// What was read wrongly before, in the scan's pixels. It is left out.
  Scene<PixelSpace> struck;
  /// A vector file for the marks, and a GeoTIFF with a band for the probability of each Theme.
  /// Either may be empty. They lie where QGIS shows the scan.
  std::filesystem::path vectors;
  std::filesystem::path raster;
  io::OutputPolicy policy;
};

struct ReadJobReport {
  read::PictureKind kind = read::PictureKind::kBlank;
  double metres_per_pixel = 0;  ///< Of the scan.
  /// In the scan's pixels. The edge is empty if the picture fills the scan.
  Scene<PixelSpace> marks;
  Shape<PixelSpace> edge;
};

/// Finds the roads, roofs, railways and water in a picture. Throws if it is blank.
ReadJobReport RunReadJob(const ReadJob& job, const Progress& progress = {});

Json ToJson(const ReadJobReport& report);

/// Writes marks where QGIS shows their scan, so that the file also serves as a tracing of it.
void WriteMarks(const std::filesystem::path& path, const image::Scan& scan,
                const Scene<PixelSpace>& marks, io::IfExists if_exists);

/// The features of a vector file, or those that are read in a georeferenced raster.
io::FeatureStream StreamOfMap(const io::VectorSource& source);

}  // namespace relocus::jobs
