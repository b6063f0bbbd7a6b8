#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/geo/point.h"
#include "core/io/crs.h"
#include "core/io/gdal.h"

namespace relocus::image {

/// Pixels for display: red, green, blue and alpha, a byte each, row by row.
struct RgbaImage {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> bytes;
};

/// The affine way in which a program shows pixels, in GDAL's order of coefficients.
struct GeoTransform {
  std::array<double, 6> terms{};

  MapPoint ToMap(PixelPoint p) const {
    return {terms[0] + terms[1] * p.x + terms[2] * p.y, terms[3] + terms[4] * p.x + terms[5] * p.y};
  }
  PixelPoint ToPixel(MapPoint point) const {
    return PixelPoint{} + InBasis(point - ToMap({}), {terms[1], terms[4]}, {terms[2], terms[5]});
  }
};

inline constexpr GeoTransform kRowsAsTheyAre{{0, 1, 0, 0, 0, 1}};
/// How QGIS shows a scan that has no georeference.
inline constexpr GeoTransform kRowsNegated{{0, 1, 0, 0, 0, -1}};

/// Marks or control points that span fewer pixels are in some other unit.
inline constexpr double kMinMarkedPixels = 10;

/// A photo or a scanned map, in any format that GDAL reads.
///
/// Positions are always those of the stored pixels. An EXIF or TIFF orientation says only how to
/// turn the view, and an earlier georeference is ignored. An object may be used from several
/// threads.
class Scan {
 public:
  /// Reads only the header. Throws if the file is no image.
  explicit Scan(std::filesystem::path path);

  const std::filesystem::path& Path() const { return path_; }
  int Width() const { return width_; }
  int Height() const { return height_; }
  Box<PixelSpace> Bounds() const {
    return {{0, 0}, PixelPoint{} + Vec2{1.0 * width_, 1.0 * height_}};
  }

  /// The EXIF orientation, 1 to 8.
  int Orientation() const { return orientation_; }

  /// Tracings and .points files that were made over the file in QGIS use these coordinates.
  const std::optional<GeoTransform>& OldGeoreference() const { return old_georeference_; }
  /// The CRS of those coordinates; it may be unset.
  io::Crs OldCrs() const;

  /// Changes with the file's size and its first and last 64 kB; for telling it from a new export.
  std::string Fingerprint() const;

  /// A window of whole pixels, scaled to a size. Samples deeper than 8 bits are stretched.
  RgbaImage Render(const Box<PixelSpace>& window, int width, int height,
                   const Progress& progress = {}) const;

  /// Frees what GDAL has kept of the pixels that were rendered.
  void DropCachedPixels() const;

  /// A dataset of its own, in which a palette is expanded to colours.
  io::Dataset OpenPixels() const;

 private:
  std::pair<double, double> DisplayRange() const;

  std::filesystem::path path_;
  int width_ = 0;
  int height_ = 0;
  int orientation_ = 1;
  std::optional<GeoTransform> old_georeference_;

  mutable std::mutex mutex_;  ///< Guards what follows.
  io::Dataset pixels_;
  mutable std::optional<std::pair<double, double>> display_range_;
};

/// Whether the name ends as that of a TIFF, JPEG, PNG, JPEG 2000, WebP, BMP or PDF file does.
bool HasScanExtension(const std::filesystem::path& path);

/// Whether a file is a raster and has no vector layer. One that is named as a scan counts even if
/// it is damaged or missing, so that opening it tells what is wrong.
bool IsPicture(const std::filesystem::path& path);

/// For GDAL's functions that report progress; their argument is a pointer to a Progress.
int ReportGdalProgress(double fraction, const char* message, void* progress);

}  // namespace relocus::image
