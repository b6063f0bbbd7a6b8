#include "core/jobs/scan_place.h"

#include "core/base/error.h"
#include "core/geo/far_apart.h"
#include "core/io/file/json.h"
#include "core/locate/picture/locate_picture.h"

namespace relocus::jobs {
namespace {

/// More would make the table long and the fit slow, and hardly better.
constexpr std::size_t kMaxControlPoints = 100;
/// Below this confidence a guess is not worth a person's review.
constexpr double kWorthReview = 0.05;

using locate::DrawingFromPixel;

georef::ControlPoints ControlPointsOf(const locate::Candidate& candidate,
                                      const Box<PixelSpace>& marked) {
  georef::ControlPoints result{io::Crs::Wgs84()};
  for (const locate::TiePoint& tie : candidate.control_points)
    result.points.push_back({locate::PixelFromDrawing(tie.drawing), kRelabel<MapSpace>(tie.place)});
  result.best_model = candidate.model;
  if (result.points.size() > kMaxControlPoints)
    result.points = FarApart(result.points, &georef::ControlPoint::pixel, kMaxControlPoints);
  // Without the worst, the next worst may stand out.
  constexpr int kMostPasses = 4;
  for (int pass = 0; pass < (candidate.is_read ? kMostPasses : 1); ++pass) {
    const georef::Georeference fit(result, marked);
    if (std::ranges::none_of(fit.Errors(), &georef::PointError::conflicts)) break;
    for (std::size_t i = 0; i < result.points.size(); ++i)
      result.points[i].enabled &= !fit.Errors()[i].conflicts;
  }
  if (candidate.model) return result;

  // Lines pin a pose down without giving points, so a few points alone may not reproduce it.
  const georef::Georeference fit(result, marked);
  const double allowed = 3 * candidate.error_m + 0.02 * candidate.scale * Norm(marked.Size());
  const auto agrees = [&](PixelPoint corner) {
    return fit.ToMap(corner) &&
           GroundDistance(fit.Place(corner), candidate.Place(DrawingFromPixel(corner))) < allowed;
  };
  if (fit.IsSolved() && std::ranges::all_of(marked.Corners(), agrees)) return result;
  for (const PixelPoint corner : marked.Corners())
    result.points.push_back(
        {corner, kRelabel<MapSpace>(candidate.Place(DrawingFromPixel(corner)))});
  return result;
}

ScanPlace PlaceOfCandidate(const archive::Archive& archive, const locate::Candidate& candidate,
                           const Box<PixelSpace>& marked) {
  const archive::SourceInfo& source = archive.Sources()[candidate.source];
  ScanPlace place{candidate.confidence, source.name, source.date, candidate.place_name};
  for (const locate::MarkMatch& match : candidate.matches) {
    place.matched_marks.push_back(match.mark);
    place.matched_shapes.push_back(match.feature.shape);
  }
  place.points = ControlPointsOf(candidate, marked);
  return place;
}

ScanSearch SearchOf(const archive::Archive& archive, const locate::LocateReport& report,
                    const read::Tracing& tracing, const Box<PixelSpace>& picture,
                    const Shape<PixelSpace>& edge = {}) {
  ScanSearch search{.failure = report.failure};
  for (const locate::Candidate& candidate : report.candidates) {
    const bool is_bare =
        candidate.is_read ? candidate.control_points.empty() : candidate.matches.empty();
    if (is_bare && !(report.found && search.places.empty())) continue;
    search.places.push_back(
        PlaceOfCandidate(archive, candidate, candidate.is_read ? picture : Bounds(tracing.marks)));
    // Where the picture could not be read, its edge may have been misread too.
    if (candidate.is_read) search.places.back().points.edge = edge;
  }
  if (search.places.empty()) return search;

  if (report.found) {
    search.status = ScanStatus::kFound;
  } else if (search.places[0].confidence >= kWorthReview) {
    search.status = ScanStatus::kUnsure;
  }
  return search;
}

}  // namespace

bool ScanPlace::AgreesWith(const georef::Georeference& fit) const try {
  const double allowed = 0.03 * Norm(fit.Bounds().Size()) * fit.MetresPerPixel();
  const auto agrees = [&](const georef::ControlPoint& point) {
    return GroundDistance(fit.Place(point.pixel), kRelabel<LonLatSpace>(point.map)) < allowed;
  };
  return !points.points.empty() && std::ranges::all_of(points.points, agrees);
} catch (const Error&) {
  return false;  // A point lies beyond the fit's horizon.
}

std::string ScanPlace::ToJson() const {
  nlohmann::json json = {{"confidence", confidence},
                         {"source", source},
                         {"date", date},
                         {"place", place_name},
                         {"marks", matched_marks},
                         {"shapes", nlohmann::json::array()},
                         {"crs", points.crs.Wkt()},
                         {"points", nlohmann::json::array()}};
  for (const auto& [kind, paths] : matched_shapes)
    json["shapes"].push_back({{"kind", kind}, {"paths", paths}});
  for (const auto& [pixel, map, enabled] : points.points)
    json["points"].push_back({pixel.x, pixel.y, map.x, map.y, enabled});
  if (points.best_model) json["model"] = fit::ModelName(points.best_model);
  if (!points.edge.IsEmpty()) json["edge"] = points.edge.paths;
  return io::DumpJson(json);
}

ScanPlace ScanPlace::FromJson(std::string_view text) try {
  const auto json = io::ParseJson(text);
  ScanPlace place{json.at("confidence"), json.at("source"), json.at("date"), json.at("place")};
  for (const auto& mark : json.at("marks"))
    place.matched_marks.push_back(io::WholeNumber<std::size_t>(mark));
  for (const auto& stored : json.at("shapes")) {
    Shape<LonLatSpace> shape{
        static_cast<ShapeKind>(std::clamp(io::WholeNumber(stored.at("kind")), 0, 2))};
    stored.at("paths").get_to(shape.paths);
    std::erase(shape.paths, Path<LonLatSpace>());
    place.matched_shapes.push_back(std::move(shape));
  }
  place.points.crs = io::Crs(json.at("crs").get<std::string>());
  for (const auto& row : json.at("points"))
    place.points.points.push_back({{row.at(0), row.at(1)}, {row.at(2), row.at(3)}, row.at(4)});
  place.points.best_model = ValueOf(fit::kModelChoices, json.value("model", ""));
  place.points.edge = {ShapeKind::kPolygon, json.value("edge", std::vector<Path<PixelSpace>>())};
  std::erase_if(place.points.edge.paths,
                [](const Path<PixelSpace>& ring) { return ring.size() < 4; });
  return place;
} catch (const nlohmann::json::exception& error) {
  throw Error("A saved place is damaged: {}", error.what());
}

ScanSearch LocateScan(const archive::Archive& archive, const read::Tracing& tracing,
                      const locate::LocateOptions& options, const Progress& progress) {
  locate::LocateReport report =
      locate::Locate(archive, Transformed(tracing.marks, DrawingFromPixel), options, progress);
  if (tracing.is_axis_guessed) locate::DoubtMirrorImage(report);
  return SearchOf(archive, report, tracing, {});
}

ScanSearch LocateScan(const archive::Archive& archive, const image::Scan& scan,
                      const read::Tracing& tracing, const Scene<PixelSpace>& struck,
                      const locate::LocateOptions& options, const Progress& progress) {
  locate::PictureReport report = locate::LocatePicture(
      archive, scan, {tracing.marks, tracing.is_axis_guessed, struck}, options, progress);
  ScanSearch search = SearchOf(archive, report, tracing, scan.Bounds(), report.edge);

  search.read_marks = std::move(report.marks);
  search.edge = std::move(report.edge);
  return search;
}

}  // namespace relocus::jobs
