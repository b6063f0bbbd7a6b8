#include "core/jobs/read_job.h"

#include "core/base/text.h"
#include "core/georef/georeference_export.h"
#include "core/image/raster_file.h"
#include "core/read/picture/raster_map.h"

namespace relocus::jobs {
namespace {

image::GeoTransform ShownAs(const image::Scan& scan) {
  return scan.OldGeoreference().value_or(image::kRowsNegated);
}

io::Crs CrsOf(const image::Scan& scan) {
  return scan.OldGeoreference() ? scan.OldCrs() : io::Crs();
}

}  // namespace

ReadJobReport RunReadJob(const ReadJob& job, const Progress& progress) {
  job.policy.Protecting({job.scan}).Check({job.vectors, job.raster});
  if (job.metres_per_pixel && !(*job.metres_per_pixel > 0))
    throw Error("The scale must be positive.");
  const image::Scan scan(job.scan);
  const image::GreyPicture picture =
      image::ReadGrey(scan, scan.Bounds(), read::kMaxHeldPixels, progress.Step(0, 0.2));
  const read::Survey survey =
      read::Surveyed(read::Reader::Shipped(), picture, progress.Step(0.2, 0.3));

  ReadJobReport report{job.kind.value_or(survey.Kind()),
                       survey.metres_per_pixel / picture.Reduction()};
  if (report.kind == read::PictureKind::kBlank)
    throw Error("No roads or roofs could be read in {}.", ToUtf8(job.scan));
  const io::Crs crs = CrsOf(scan);
  if (job.metres_per_pixel) {
    report.metres_per_pixel = *job.metres_per_pixel;
  } else if (crs.IsSet()) {
    const Vec2 steps = read::GroundSteps(scan, io::Projection(crs));
    report.metres_per_pixel = std::sqrt(steps.x * steps.y);
  }
  read::Reading reading = read::ReadPicture(
      read::Reader::Shipped(), picture, survey,
      read::ApproachAt(picture, report.kind, report.metres_per_pixel * picture.Reduction()),
      progress.Step(0.3, 0.9));
  read::Erase(reading, job.struck);
  report.marks = read::MarksOf(reading);
  if (report.marks.empty()) throw Error("No roads or roofs could be read in {}.", ToUtf8(job.scan));
  report.edge = read::EdgeOf(picture, survey);

  if (!job.vectors.empty()) WriteMarks(job.vectors, scan, report.marks, job.policy.if_exists);
  if (!job.raster.empty()) {
    const auto place = [&](PixelPoint point) { return ShownAs(scan).ToMap(reading.ToScan(point)); };
    const MapPoint origin = place({});
    const Vec2 across = place({1, 0}) - origin;
    const Vec2 down = place({0, 1}) - origin;
    image::WriteGeoTiff(job.raster, reading.themes, read::kThemeNames,
                        {{origin.x, across.x, down.x, origin.y, across.y, down.y}}, crs,
                        job.policy.if_exists);
  }
  progress.Update(1);
  return report;
}

Json ToJson(const ReadJobReport& report) {
  Json json = {{"kind", KeyOf(read::kPictureKindChoices, report.kind)},
               {"scale", report.metres_per_pixel},
               {"edge", report.edge.paths},
               {"features", Json::object()}};
  for (const Feature<PixelSpace>& mark : report.marks)
    json["features"][mark.type] = json["features"].value(mark.type, 0) + 1;
  return json;
}

void WriteMarks(const std::filesystem::path& path, const image::Scan& scan,
                const Scene<PixelSpace>& marks, io::IfExists if_exists) {
  georef::WriteMarks(
      path, marks,
      {CrsOf(scan), [shown = ShownAs(scan)](PixelPoint pixel) { return shown.ToMap(pixel); }},
      if_exists);
}

io::FeatureStream StreamOfMap(const io::VectorSource& source) {
  return [source](const FeatureSink<LonLatSpace>& sink, const Progress& progress) {
    const std::filesystem::path path = PathFromUtf8(source.name);
    return (image::IsPicture(path) ? read::StreamOfRaster(path, source.crs) : io::StreamOf(source))(
        sink, progress);
  };
}

}  // namespace relocus::jobs
