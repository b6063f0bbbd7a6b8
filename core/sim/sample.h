#pragma once

#include <filesystem>

#include "core/base/progress.h"
#include "core/geo/feature.h"
#include "core/image/scan.h"
#include "core/io/crs.h"

namespace relocus::sim {

/// The CRS of generated towns: UTM zone 31 north.
io::Crs SampleCrs();

/// A made-up town, about 1.4 km wide, with buildings, parcels, roads, a river, a railway, named
/// points of interest and place names. Every seed gives another, at the same spot.
Scene<MapSpace> GenerateTown(unsigned seed = 1);

/// The part of a town that a made-up photo shows.
struct SampleView {
  Vec2 offset;  ///< Of its middle from the town's, in metres.
  double metres_per_pixel = 0.3;
  double heading = 0;  ///< Where its top points, in degrees clockwise from grid north.
  bool mirrored = false;
  int width = 1400;
  int height = 1100;

  /// The planted truth.
  image::GeoTransform MapFromPixel() const;
};

/// The view of the sample's scan.
inline constexpr SampleView kSampleView{.offset = {70, -40}, .heading = 37};

/// Writes a JPEG that looks like a faded, stained aerial print. Some buildings are not yet built.
void WriteSamplePhoto(const Scene<MapSpace>& town, const SampleView& view,
                      const std::filesystem::path& path);

/// Shaky outlines of some of the roofs that the photo shows, and of up to `roads` roads.
Scene<PixelSpace> TraceSamplePhoto(const Scene<MapSpace>& town, const SampleView& view, int roofs,
                                   int roads);

/// The files of the sample in a folder.
struct Sample {
  explicit Sample(const std::filesystem::path& in) : folder(in) {}

  std::filesystem::path folder;
  /// With the layers parcels, grounds, buildings, rivers, railways, roads and places.
  std::filesystem::path town = folder / "town.gpkg";
  std::filesystem::path scan = folder / "scan.jpg";
  /// As if traced in QGIS: x is the column and y minus the row.
  std::filesystem::path tracing = folder / "tracing.geojson";
  /// The true positions of the scan's corners.
  std::filesystem::path truth = folder / "truth.points";
  /// More photos with tracings, for a batch: those of kSampleBox, and one of another town.
  std::filesystem::path box = folder / "box";
};

/// The views of box/photo-1.jpg and so on.
inline constexpr std::array<SampleView, 3> kSampleBox = {
    {{.offset = {-200, 170}, .metres_per_pixel = 0.45, .heading = 112, .width = 900, .height = 700},
     {.offset = {220, 230}, .metres_per_pixel = 0.5, .heading = 251, .width = 900, .height = 700},
     {.offset = {-150, -240},
      .metres_per_pixel = 0.45,
      .heading = 340,
      .mirrored = true,
      .width = 900,
      .height = 700}}};

/// Creates the folder if need be. Files of the sample that are there already stay as they are.
Sample WriteSample(const std::filesystem::path& folder, const Progress& progress = {});

}  // namespace relocus::sim
