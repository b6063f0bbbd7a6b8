#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/io/map_plane.h"
#include "core/io/vector/vector_reader.h"
#include "core/io/vector/vector_writer.h"

namespace relocus::sketch {

/// A layer as it was read.
struct InputLayer {
  std::string name;
  io::VectorData data;
  std::vector<io::OutputField> fields;
  /// Of a sketch: the attributes and GeometryToKeep of each feature. There may be none.
  std::vector<io::OutputRow> rows;
};

/// A sketch, and what its bent copy is to keep.
struct SketchData {
  /// A copy of a feature. It takes no part in matching, and shares the result of its original.
  struct Repeat {
    int original = 0;
    std::string id;
    std::string name;
    std::vector<io::FieldValue> values;
  };

  /// The id that stands for one of a repeat; any other stands for itself.
  std::string OriginalId(const std::string& id) const;

  /// From the source's coordinates to those of the features.
  DrawingPoint FromSource(MapPoint point) const;

  Scene<DrawingSpace> features;  ///< Their ids are unique.
  std::vector<io::OutputField> fields;
  std::vector<io::OutputRow> rows;  ///< One for each feature.
  std::vector<Repeat> repeats;
  Box<DrawingSpace> paper;    ///< Where the scan lies, if the file says.
  bool is_in_pixels = false;  ///< Its x and -y are known to be the columns and rows of the scan.
  io::ReadReport report;
  io::MapPlane plane;
};

/// The metric layers, together.
struct MapData {
  /// The id that stands for one of a repeat; any other stands for itself.
  std::string OriginalId(const std::string& id) const;
  /// Lets the id of a repeat stand for its original and the other repeats.
  void PreferId(const std::string& id);

  /// Drops the features that do not reach into a box.
  void Crop(const Box<MapSpace>& extent);

  Scene<MapSpace> features;  ///< Their ids are unique: a repeated one becomes "layer:id".
  io::Crs crs;
  io::ReadReport report;
  /// For the id of each repeat, which is left out, that of its original.
  std::map<std::string, std::string> original_ids;
};

/// The layers as one, in the CRS of the first; SettleUnits decides whether they are in degrees.
/// Fields of the same name become one.
SketchData SketchOf(std::vector<InputLayer> layers);
/// What is drawn on a photo.
SketchData SketchOfMarks(const Scene<PixelSpace>& marks);
/// Throws if only some of the layers have a CRS.
MapData MapOf(std::vector<InputLayer> layers);

/// From an SVG file, or anything that GDAL reads.
SketchData ReadSketch(const io::VectorSource& source, const Progress& progress = {});
MapData ReadMap(std::span<const io::VectorSource> sources, const Progress& progress = {});

/// For OutputRow::geometry; null unless it has Z or M values, or is a line.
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
