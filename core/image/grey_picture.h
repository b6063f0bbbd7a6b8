#pragma once

#include "core/image/raster.h"
#include "core/image/scan.h"

namespace relocus::image {

/// A window of a scan in memory, as grey values, and perhaps reduced.
struct GreyPicture {
  ByteRaster grey;
  /// Which pixels are not transparent. Empty if all are opaque.
  ByteRaster opaque;
  /// What the rasters cover of the scan.
  Box<PixelSpace> window;

  /// How many of the scan's pixels one of these spans.
  double Reduction() const { return window.Size().x / grey.cols; }

  /// The scan's pixel for one of a raster of any size that covers the window.
  PixelPoint ToScan(PixelPoint point, cv::Size size) const {
    return window.min +
           Vec2{point.x * window.Size().x / size.width, point.y * window.Size().y / size.height};
  }
};

/// Reads a window of whole pixels in strips, and reduces it by the least whole factor that leaves
/// at most `max_pixels`. It takes little more memory than the result.
GreyPicture ReadGrey(const Scan& scan, const Box<PixelSpace>& window, double max_pixels,
                     const Progress& progress = {});

}  // namespace relocus::image
