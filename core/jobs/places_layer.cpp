#include "core/jobs/places_layer.h"

namespace relocus::jobs {

io::OutputLayer PlacesLayer(const archive::Archive& archive, const read::DrawingFile& file,
                            const locate::LocateReport& report) {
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
  for (const locate::Candidate& place : report.candidates) {
    Path<MapSpace> ring;
    for (const DrawingPoint corner : file.corners) {
      ring.push_back(layer.crs.Beside(kRelabel<MapSpace>(place.Place(corner)),
                                      kRelabel<MapSpace>(place.frame.Origin())));
    }
    const archive::SourceInfo& source = archive.Sources()[place.source];
    const std::int64_t rank = std::ssize(layer.rows) + 1;
    layer.rows.push_back({MakePolygon(ring),
                          {rank, std::int64_t{report.found && rank == 1}, place.confidence,
                           place.place_name, source.name, source.date, place.scale, place.heading,
                           std::int64_t{place.mirrored}, place.error_m}});
  }
  return layer;
}

}  // namespace relocus::jobs
