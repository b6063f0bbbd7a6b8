#pragma once

#include <filesystem>
#include <string>

#include "core/io/gdal.h"

namespace relocus::io {

/// A CSV file or a spreadsheet as a layer in memory, read as a Table, with text for all its fields.
///
/// The geometry is a column of WKT, or a point from two columns such as x and y. Only columns named
/// for longitude and latitude give it a CRS. Throws at a bad coordinate. Null for other files, for
/// tables with no such columns, and for those too large to hold; GDAL reads these itself.
Dataset OpenTableLayer(const std::filesystem::path& path, const std::string& encoding);

}  // namespace relocus::io
