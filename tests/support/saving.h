#pragma once

#include <ogr_geometry.h>

#include <format>
#include <functional>
#include <map>

#include "core/base/text.h"
#include "core/geo/frame/local_frame.h"
#include "core/io/vector/vector_writer.h"
#include "core/sim/sample.h"
#include "tests/support/support.h"

namespace relocus::test {

using Geometry = std::shared_ptr<OGRGeometry>;
/// Gives the geometries that are saved for one feature.
using Habit = std::function<std::vector<Geometry>(Geometry)>;

/// The features of the sample town within a distance of a spot, in metres from it.
inline Scene<GroundSpace> Neighbourhood(double radius, std::optional<FeatureClass> only = {}) {
  static const Scene<MapSpace> town = sim::GenerateTown();
  const MapPoint spot = sim::kSampleView.MapFromPixel().ToMap({700, 550});
  Scene<GroundSpace> scene;
  for (const Feature<MapSpace>& feature : town) {
    if (Distance(Centroid(feature.shape), spot) < radius &&
        feature.feature_class == only.value_or(feature.feature_class)) {
      scene.push_back(Transformed(feature, [&](MapPoint p) { return GroundPoint{} + (p - spot); }));
    }
  }
  return scene;
}

/// Turned, doubled and moved, as a hand would put it on a page.
inline MapPoint OnPage(GroundPoint p) {
  return {900 + 1.6 * p.x - 1.2 * p.y, 900 + 1.2 * p.x + 1.6 * p.y};
}

inline Scene<MapSpace> Placed(const Scene<GroundSpace>& scene, LonLat origin, const io::Crs& crs) {
  const LocalFrame frame(origin);
  const io::Projection projection(crs);
  return Transformed(scene, [&](GroundPoint p) { return projection.ToMap(frame.ToLonLat(p)); });
}

inline Geometry FromWkt(const std::string& wkt) {
  OGRGeometry* geometry = nullptr;
  OGRGeometryFactory::createFromWkt(wkt.c_str(), nullptr, &geometry);
  return Geometry(geometry);
}

inline Geometry Forced(const Geometry& geometry, OGRwkbGeometryType type) {
  return Geometry(OGRGeometryFactory::forceTo(geometry->clone(), type));
}

/// As CAD programs write it: areas are closed lines, and each type has a layer with a label on it.
inline std::string AsDxf(const Scene<MapSpace>& scene) {
  std::string text = "0\nSECTION\n2\nENTITIES\n";
  for (const auto& [id, name, type, feature_class, shape] : scene) {
    if (shape.kind == ShapeKind::kPoint) continue;
    const bool is_closed = shape.kind == ShapeKind::kPolygon;
    const auto path = std::span(shape.paths[0]).subspan(is_closed ? 1 : 0);
    text += std::format("0\nLWPOLYLINE\n8\n{}\n90\n{}\n70\n{:d}\n",
                        type == "building" ? "Gebaeude" : type, path.size(), is_closed);
    for (const MapPoint point : path) text += std::format("10\n{}\n20\n{}\n", point.x, point.y);
  }
  const MapPoint label = Centroid(scene[0].shape);
  return text +
         std::format("0\nTEXT\n8\nGebaeude\n100\nAcDbText\n10\n{}\n20\n{}\n40\n1\n1\nA\n", label.x,
                     label.y) +
         "0\nENDSEC\n0\nEOF\n";
}

/// Writes the scene, and returns the names of its files: a shapefile holds only one kind of shape.
inline std::vector<std::string> Save(const Scratch& scratch, const std::string& name,
                                     const Scene<MapSpace>& scene, const io::Crs& crs = {},
                                     const Habit& habit = {}) {
  if (name.ends_with(".dxf")) return {scratch.Write(name, AsDxf(scene))};
  std::map<std::string, std::vector<io::OutputRow>> files;
  for (const Feature<MapSpace>& feature : scene) {
    const int kind = name.ends_with(".shp") ? static_cast<int>(feature.shape.kind) : 0;
    const Geometry geometry = io::ShapeToOgr(feature.shape);
    for (const Geometry& saved : habit ? habit(geometry) : std::vector{geometry})
      files[std::format("{} {}", kind, name)].push_back({{}, {feature.id, feature.type}, saved});
  }
  std::vector<std::string> names;
  for (const auto& [file, rows] : files) {
    io::WriteVectors(scratch / file, {{"export", crs, {{"id"}, {"type"}}, rows}},
                     io::IfExists::kReplace);
    names.push_back(ToUtf8(scratch / file));
  }
  return names;
}

}  // namespace relocus::test
