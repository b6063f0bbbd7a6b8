#pragma once

#include <functional>
#include <string>

#include "core/base/choice.h"
#include "core/base/progress.h"
#include "core/geo/feature.h"
#include "core/io/crs.h"
#include "core/io/vector/feature_mapper.h"

class OGRFeature;

namespace relocus::io {

/// What the user says that a layer's numbers are.
enum class Coordinates { kAutomatic, kDrawing, kDegrees };

inline constexpr auto kCoordinatesChoices =
    std::to_array<Choice<Coordinates>>({{Coordinates::kAutomatic, "auto", TrLater("Automatic")},
                                        {Coordinates::kDrawing, "drawing", TrLater("Drawing")},
                                        {Coordinates::kDegrees, "degrees", TrLater("Degrees")}});

/// A vector dataset that GDAL can open, and how to read it.
struct VectorSource {
  /// A path, or any other name that GDAL takes, in UTF-8. A .zip or .gz file is read in place.
  std::string name;
  /// Empty for all layers.
  std::string layer;
  /// Replaces the CRS that the source declares.
  Crs crs;
  AttributeOptions attributes;
  Coordinates coordinates = Coordinates::kAutomatic;
  /// That of the text in a shapefile, a table or a DXF file, such as CP1250, if it declares none.
  std::string encoding;

  /// The dataset and the rules of its classes, for an OutputPolicy to protect.
  std::vector<std::filesystem::path> Files() const;
};

/// Delivers the classified features of a map, in WGS 84, without holding them all in memory.
/// Files give one through StreamOf; the plugin makes them from QGIS layers.
using FeatureStream = std::function<ReadReport(const FeatureSink<LonLatSpace>&, const Progress&)>;

/// The features that have a class. The stream throws if a layer that has some lacks a CRS, or if
/// most of its coordinates do not fit that CRS.
FeatureStream StreamOf(VectorSource source);

/// On whose word a layer has its CRS, or has none.
enum class CrsBasis {
  kDeclared,
  kAssumed,  ///< GDAL and QGIS take every GeoJSON file that names no CRS for WGS 84.
  kGiven,    ///< By the user.
};

/// Features in the coordinates of their file, those of no known class included.
struct VectorData {
  /// Takes the user's word, unless that is kAutomatic.
  void Declare(Coordinates coordinates);
  /// Does nothing unless both have a CRS. Throws if a vertex is outside the area of either.
  void ConvertTo(const Crs& other);
  /// Adds the features of another layer, converted to the CRS of those before.
  void Append(VectorData layer);

  Scene<MapSpace> features;
  /// That of the first layer; other layers are converted to it. SettleUnits decides if it is true.
  Crs crs;
  ReadReport report;
  CrsBasis crs_basis = CrsBasis::kDeclared;
  /// Of all that the file holds, what was left out too. It may be unknown, and so empty.
  Box<MapSpace> extent;
  /// Of an SVG drawing: where its image or its page lies.
  Box<MapSpace> paper;
};

/// From an SVG file, or anything that GDAL reads. `on_row`, if given, sees GDAL's row of each
/// feature, in the order of the result.
VectorData ReadVectors(const VectorSource& source, const Progress& progress = {},
                       const std::function<void(const OGRFeature&)>& on_row = {});

/// ReadVectors for a tracing or a sketch. A whole map that is given by mistake is refused before
/// it fills the memory.
VectorData ReadDrawnVectors(const VectorSource& source, const Progress& progress = {},
                            const std::function<void(const OGRFeature&)>& on_row = {});

/// The geometry by which a row is read: the first that it has, or null.
const OGRGeometry* GeometryOf(const OGRFeature& row);

}  // namespace relocus::io
