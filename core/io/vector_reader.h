#pragma once

#include <functional>
#include <string>

#include "core/geo/feature.h"
#include "core/io/crs.h"
#include "core/io/feature_mapper.h"
#include "core/progress.h"

class OGRFeature;

namespace relocus {

/// A vector dataset that GDAL can open, and how to read it.
struct VectorSource {
  /// A path, or any other name that GDAL takes, in UTF-8.
  std::string name;
  /// Empty for all layers.
  std::string layer;
  /// Replaces the CRS that the source declares.
  Crs crs;
  AttributeOptions attributes;
};

/// Delivers the classified features of a map, in WGS 84, without holding them all in memory.
/// Files give one through StreamOf; the plugin makes them from QGIS layers.
using FeatureStream = std::function<ReadReport(const FeatureSink<LonLatSpace>&, const Progress&)>;

/// The features that have a class. The stream throws if a layer that has some lacks a CRS, or if
/// most of its coordinates do not fit that CRS.
FeatureStream StreamOf(VectorSource source);

/// Features in the coordinates of their file, those of no known class included.
struct VectorData {
  Scene<MapSpace> features;
  /// That of the first layer; other layers are converted to it. Not set for a drawing. GDAL takes
  /// every GeoJSON file that names no CRS for WGS 84; here LooksGeographic decides.
  Crs crs;
  ReadReport report;
};

/// `on_row`, if given, sees the source row of each feature, in the order of the result.
VectorData ReadVectors(const VectorSource& source, const Progress& progress = {},
                       const std::function<void(const OGRFeature&)>& on_row = {});

/// Whether numbers with no declared CRS are degrees: they are in range, and cover far less than
/// their distance from zero, which a drawing's do not.
bool LooksGeographic(const Box<MapSpace>& bounds);

}  // namespace relocus
