#pragma once

#include "core/image/scan.h"
#include "core/io/vector/vector_reader.h"

namespace relocus::read {

/// The roads, roofs, railways and water that the reader finds in a georeferenced raster, such as an
/// orthophoto or a scan that was placed earlier.
///
/// A raster of any size is read window by window. `crs`, if set, replaces the raster's own. The
/// stream throws if the raster has no georeference or no CRS, or if nothing is found in it.
io::FeatureStream StreamOfRaster(std::filesystem::path path, io::Crs crs = {});

/// What a step of one pixel along a row, and one along a column, covers on the ground at the middle
/// of a raster, in metres. It must have a georeference.
Vec2 GroundSteps(const image::Scan& raster, const io::Projection& projection);

}  // namespace relocus::read
