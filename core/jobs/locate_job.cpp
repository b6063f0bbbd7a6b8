#include "core/jobs/locate_job.h"

#include "core/locate/picture/locate_picture.h"

namespace relocus::jobs {
namespace {

io::OutputLayer PlacesLayer(const archive::Archive& archive, const LocateJobReport& report) {
  using enum io::FieldType;
  io::OutputLayer layer{"places",
                        io::Crs::Wgs84(),
                        {{"rank", kInteger},
                         {"found", kInteger},
                         {"confidence", kReal},
                         {"place"},
                         {"source"},
                         {"date"},
                         {"scale", kReal},
                         {"heading", kReal},
                         {"mirrored", kInteger},
                         {"error_m", kReal}}};
  const std::array<DrawingPoint, 4>& corners = report.query.corners;
  const Shape<DrawingSpace> outline =
      report.edge.IsEmpty() ? MakePolygon(Path<DrawingSpace>(corners.begin(), corners.end()))
                            : Transformed(report.edge, locate::DrawingFromPixel);
  for (const locate::Candidate& place : report.candidates) {
    const auto on_map = [&](DrawingPoint point) {
      return layer.crs.Beside(kRelabel<MapSpace>(place.Place(point)),
                              kRelabel<MapSpace>(place.frame.Origin()));
    };
    const archive::SourceInfo& source = archive.Sources()[place.source];
    const std::int64_t rank = std::ssize(layer.rows) + 1;
    layer.rows.push_back({Transformed(outline, on_map),
                          {rank, std::int64_t{report.found && rank == 1}, place.confidence,
                           place.place_name, source.name, source.date, place.scale, place.heading,
                           std::int64_t{place.mirrored}, place.error_m}});
  }
  return layer;
}

Json CandidateToJson(const archive::Archive& archive, const read::DrawingFile& file,
                     const locate::Candidate& candidate) {
  const archive::SourceInfo& source = archive.Sources()[candidate.source];
  Json json = {{"corners", Json::array()},
               {"confidence", candidate.confidence},
               {"evidence", candidate.evidence},
               {"support", candidate.support},
               {"scale", candidate.scale},
               {"heading", candidate.heading},
               {"mirrored", candidate.mirrored},
               {"error_m", candidate.error_m},
               {"uncertainty_m", candidate.uncertainty_m},
               {"source", source.name},
               {"date", source.date},
               {"place", candidate.place_name},
               {"matches", Json::array()},
               {"control_points", Json::array()}};
  for (const DrawingPoint corner : file.corners) json["corners"].push_back(candidate.Place(corner));
  for (const locate::MarkMatch& match : candidate.matches) {
    json["matches"].push_back({{"mark", file.drawing[match.mark].id},
                               {"source", archive.Sources()[match.source].name},
                               {"id", match.feature.id},
                               {"class", ClassName(match.feature.feature_class)},
                               {"probability", match.probability}});
  }
  for (const locate::TiePoint& point : candidate.control_points) {
    json["control_points"].push_back(
        {{"drawing", file.file_from_drawing(point.drawing)}, {"place", point.place}});
  }
  return json;
}

LocateJobReport Finished(const archive::Archive& archive, LocateJobReport report,
                         const LocateJob& job) {
  report.diagnostics = report.query.report.Diagnostics();
  if (!report.found) report.diagnostics.push_back(report.failure);
  if (!job.places.empty())
    io::WriteVectors(job.places, {PlacesLayer(archive, report)}, job.policy.if_exists);
  return report;
}

}  // namespace

LocateJobReport RunLocateJob(const archive::Archive& archive, io::VectorData query,
                             const LocateJob& job, const Progress& progress) {
  job.policy.Check({job.places});
  read::DrawingFile file = read::DrawingOf(std::move(query));
  locate::LocateReport report = locate::Locate(archive, file.drawing, job.options, progress);
  return Finished(archive, {std::move(report), std::move(file)}, job);
}

LocateJobReport RunLocateJob(const archive::Archive& archive, const image::Scan& scan,
                             const read::Tracing& tracing, const LocateJob& job,
                             const Progress& progress) {
  job.policy.Protecting({scan.Path()}).Check({job.places});
  const locate::PictureReport report = locate::LocatePicture(
      archive, scan, {tracing.marks, tracing.is_axis_guessed}, job.options, progress);
  read::DrawingFile file{
      .drawing = Transformed(tracing.marks, locate::DrawingFromPixel),
      .file_from_drawing =
          [](DrawingPoint point) { return kRelabel<MapSpace>(locate::PixelFromDrawing(point)); },
      .report = tracing.report};
  std::ranges::transform(scan.Bounds().Corners(), file.corners.begin(), locate::DrawingFromPixel);
  return Finished(archive, {report, std::move(file), {}, report.kind, report.edge}, job);
}

Json ToJson(const archive::Archive& archive, const LocateJobReport& report,
            const Wording& wording) {
  Json json = {{"found", report.found}, {"candidates", Json::array()}};
  for (const locate::Candidate& candidate : report.candidates)
    json["candidates"].push_back(CandidateToJson(archive, report.query, candidate));
  if (report.kind) {
    const bool is_blank = report.kind == read::PictureKind::kBlank;
    json.update({{"kind", is_blank ? "blank" : KeyOf(read::kPictureKindChoices, report.kind)},
                 {"edge", report.edge.paths}});
  }
  if (!report.found)
    json.update({{"reason", report.failure.text}, {"advice", Advise(report.failure, wording)}});
  AddDiagnostics(json, report.diagnostics, wording);
  return json;
}

}  // namespace relocus::jobs
