#pragma once

#include <vector>

#include "core/image/raster.h"

namespace relocus::image {

/// The middle lines of a mask, from junction to junction. A loose end is carried straight on if it
/// then meets another line within `max_gap`, and dropped if it is shorter than `min_spur`.
std::vector<Shape<PixelSpace>> MiddleLines(const ByteRaster& mask, double min_spur, double max_gap);

/// The areas of a mask that have at least `min_area`, with their holes of that size, as valid
/// polygons. Each is widened by `margin`, and simplified to within `tolerance`.
std::vector<Shape<PixelSpace>> Outlines(const ByteRaster& mask, double min_area, double margin,
                                        double tolerance);

}  // namespace relocus::image
