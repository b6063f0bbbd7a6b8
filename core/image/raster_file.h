#pragma once

#include <span>

#include "core/image/raster.h"
#include "core/image/scan.h"
#include "core/io/file/output_file.h"

namespace relocus::image {

/// Writes rasters of one size as the named bands of a GeoTIFF, whole or not at all. The CRS may be
/// unset.
void WriteGeoTiff(const std::filesystem::path& path, std::span<const ByteRaster> bands,
                  std::span<const char* const> names, GeoTransform transform, const io::Crs& crs,
                  io::IfExists if_exists);

}  // namespace relocus::image
