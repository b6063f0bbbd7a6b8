#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "core/base/choice.h"
#include "core/base/progress.h"
#include "core/geo/point.h"
#include "core/image/scan.h"
#include "core/io/crs.h"
#include "core/io/file/output_file.h"

namespace relocus::georef {

/// Where a scan's pixels lie, both ways. Either function gives none where there is no answer; the
/// two must be true inverses. They are called on one thread at a time, and must not throw.
struct PixelMapping {
  io::Crs crs;  ///< May be unset.
  std::function<std::optional<MapPoint>(PixelPoint)> map_from_pixel;
  std::function<std::optional<PixelPoint>(MapPoint)> pixel_from_map;
  /// Only the pixels inside this polygon are mapped. If it is empty, all are.
  Shape<PixelSpace> edge;
};

enum class Resampling { kNearest, kBilinear, kCubic };

inline constexpr auto kResamplingChoices = std::to_array<Choice<Resampling>>(
    {{Resampling::kNearest, "nearest", TrLater("Nearest neighbour")},
     {Resampling::kBilinear, "bilinear", TrLater("Bilinear")},
     {Resampling::kCubic, "cubic", TrLater("Cubic")}});

struct WarpOptions {
  /// The height of an output pixel in the CRS's units; 0 keeps the scan's detail.
  double resolution = 0;
  Resampling resampling = Resampling::kBilinear;
  /// Writes a Cloud Optimized GeoTIFF, with overviews.
  bool cloud_optimized = false;
};

/// Writes the scan as a north-up, losslessly compressed GeoTIFF, whole or not at all.
///
/// Samples keep their type, and a palette becomes colours. An alpha band hides what lies outside
/// the scan or the mapping's edge, and what was no-data, so real black stays opaque.
void WarpScan(const image::Scan& scan, const PixelMapping& mapping,
              const std::filesystem::path& output, const WarpOptions& options = {},
              io::IfExists if_exists = io::IfExists::kFail, const Progress& progress = {});

}  // namespace relocus::georef
