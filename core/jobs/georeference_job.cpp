#include "core/jobs/georeference_job.h"

#include "core/base/text.h"
#include "core/georef/points_file.h"

namespace relocus::jobs {
namespace {

ScanPlace PlaceOfPoints(const GeoreferenceJob& job, const image::Scan& scan) {
  ScanPlace place{.points = georef::ReadPoints(job.points, scan)};
  if (job.points_crs.IsSet()) place.points.crs = job.points_crs;
  if (!place.points.crs.IsSet()) {
    throw Error("{} names no coordinate reference system. Give it one.", ToUtf8(job.points))
        .With(Remedy::kSetCrs, InputRole::kPoints);
  }
  return place;
}

}  // namespace

GeoreferenceReport RunGeoreferenceJob(const GeoreferenceJob& job, const Progress& progress) {
  const bool searches = !job.place && job.points.empty();
  if (searches && job.archive.empty()) throw Error("Give an archive, or control points.");
  job.outputs.Check({job.scan, job.points, job.archive});

  const image::Scan scan(job.scan);
  GeoreferenceReport report;
  const auto warn = [&](const std::vector<Diagnostic>& warnings) {
    Append(report.diagnostics, warnings);
    if (job.on_warning) std::ranges::for_each(warnings, job.on_warning);
  };
  warn(DiagnosticsOf(scan));
  const read::Tracing tracing = job.read_tracing ? job.read_tracing(scan) : read::Tracing();
  warn(tracing.report.Diagnostics(InputRole::kTracing));
  const double searching = searches ? 0.5 : 0;
  Scene<PixelSpace> marks = tracing.marks;
  if (searches) {
    const archive::Archive archive = archive::Archive::Open(job.archive);
    const Progress step = progress.Step(0, searching);
    ScanSearch search = job.reads_picture || !job.read_tracing
                            ? LocateScan(archive, scan, tracing, {}, job.locate, step)
                            : LocateScan(archive, tracing, job.locate, step);
    if (search.status != ScanStatus::kFound) {
      report.diagnostics.push_back(search.failure);
      return report;
    }
    report.place = search.places.front();
    if (marks.empty()) marks = std::move(search.read_marks);
  } else {
    report.place = job.place ? *job.place : PlaceOfPoints(job, scan);
  }

  if (job.keeps_border) report.place.points.edge = {};
  const georef::Georeference& fit = report.fit.emplace(report.place.points, scan.Bounds(), job.fit);
  warn(fit.Diagnostics());
  georef::ExportOptions outputs = job.outputs;
  if (fit.IsSolved() && !outputs.crs.IsSet()) outputs.crs = DefaultCrs(report.place, fit);
  georef::Export(scan, fit, marks, outputs, progress.Step(searching, 1));
  return report;
}

io::Crs DefaultCrs(const ScanPlace& place, const georef::Georeference& fit) {
  return place.source.empty() ? place.points.crs : fit.MetricCrs();
}

std::vector<Diagnostic> DiagnosticsOf(const image::Scan& scan) {
  if (!scan.OldGeoreference()) return {};
  return {{"old_georeference", Tr("The scan's earlier georeference is ignored.")}};
}

LonLat CentreOf(const GeoreferenceReport& report) {
  const PixelPoint centre = report.fit->Bounds().Centre();
  return report.fit->Place(report.fit->ToMap(centre) ? centre
                                                     : report.place.points.points[0].pixel);
}

Json ToJson(const GeoreferenceReport& report, const georef::ExportOptions& outputs,
            const Wording& wording) {
  const ScanPlace& place = report.place;
  const georef::Georeference& fit = *report.fit;
  const std::optional<double> held_out = fit.HeldOutRmsMetres();
  Json json = {
      {"centre", CentreOf(report)},
      {"place", place.place_name},
      {"confidence", place.source.empty() ? Json() : Json(place.confidence)},
      {"model", fit::ModelName(fit.Model())},
      {"points", std::ranges::count(place.points.points, true, &georef::ControlPoint::enabled)},
      {"rms_m", fit.RmsMetres()},
      {"held_out_m", held_out ? Json(*held_out) : Json()},
      {"scale", fit.MetresPerPixel()},
      {"heading", fit.Heading()},
      {"mirrored", fit.IsMirrored()},
      {"geotiff", ToUtf8(outputs.geotiff)},
      {"points_file", ToUtf8(outputs.points)}};
  AddDiagnostics(json, report.diagnostics, wording);
  return json;
}

}  // namespace relocus::jobs
