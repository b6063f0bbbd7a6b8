#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/geo/local_frame.h"
#include "core/io/vector_reader.h"
#include "core/io/vector_writer.h"

namespace relocus::sketch {

/// The plane in which a layer is matched. Matching needs true angles but no unit, so only degrees
/// have to be projected; all other coordinates are taken as they are.
class MapPlane {
 public:
  MapPlane() = default;
  /// `anywhere` is a point of the layer.
  MapPlane(const Crs& crs, MapPoint anywhere);

  GroundPoint ToGround(MapPoint point) const;
  MapPoint ToMap(GroundPoint point) const;

 private:
  std::optional<LocalFrame> frame_;
};

/// A sketch, and what its bent copy is to keep.
struct SketchData {
  /// Adds a layer. `layer_rows` has the attributes of each of its features, and the geometry if
  /// that has Z or M values; it may be empty. Fields of the same name become one.
  void Add(const std::string& layer_name, const VectorData& layer,
           const std::vector<OutputField>& layer_fields = {},
           std::vector<OutputRow> layer_rows = {});

  /// From the source's coordinates to those of the features.
  DrawingPoint FromSource(MapPoint point) const;

  Scene<DrawingSpace> features;  ///< Their ids are unique.
  std::vector<OutputField> fields;
  std::vector<OutputRow> rows;  ///< One for each feature.
  Box<DrawingSpace> paper;      ///< Where the scan lies, if the file says.
  bool is_in_pixels = false;    ///< Its x and -y are known to be the columns and rows of the scan.
  ReadReport report;
  MapPlane plane;
};

/// The metric layers, together.
struct MapData {
  /// Adds a layer, converted to the CRS of the first. Throws if only one of the two has a CRS.
  void Add(const std::string& layer_name, VectorData layer);

  /// Drops the features that do not reach into a box.
  void Crop(const Box<MapSpace>& extent);

  Scene<MapSpace> features;  ///< Their ids are unique: a repeated one becomes "layer:id".
  Crs crs;
  ReadReport report;
};

/// From an SVG file, or anything that GDAL reads.
SketchData ReadSketch(const VectorSource& source, const Progress& progress = {});
MapData ReadMap(std::span<const VectorSource> sources, const Progress& progress = {});

/// For OutputRow::geometry; null unless it has Z or M values.
std::shared_ptr<const OGRGeometry> GeometryToKeep(std::span<const unsigned char> wkb);

/// The index of the feature with an id, or failing that of the only one with that name.
template <class Space>
std::optional<int> FindFeature(const Scene<Space>& scene, const std::string& id) {
  auto found = std::ranges::find(scene, id, &Feature<Space>::id);
  if (found == scene.end() && std::ranges::count(scene, id, &Feature<Space>::name) == 1) {
    found = std::ranges::find(scene, id, &Feature<Space>::name);
  }
  if (found == scene.end() || id.empty()) return std::nullopt;
  return static_cast<int>(found - scene.begin());
}

/// What users call a feature: its name, else its type and id.
template <class Space>
std::string Caption(const Feature<Space>& feature) {
  if (!feature.name.empty()) return feature.name;
  return feature.type.empty() ? feature.id : feature.type + ' ' + feature.id;
}

}  // namespace relocus::sketch
