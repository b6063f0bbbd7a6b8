#pragma once

#include <string>
#include <string_view>

#include "core/georef/georeference.h"
#include "core/image/scan.h"

namespace relocus::georef {

/// Reads the text of a .points file of QGIS's Georeferencer; `name` is for errors.
///
/// It is read as a Table. Columns are found by the Georeferencer's names, else taken by position:
/// map x and y, source x and y, and whether the point is enabled. The CRS is unset if the file
/// names none. Source positions are converted to the scan's pixels from whatever the Georeferencer
/// showed: minus the row, or the scan's earlier georeference. Throws if they do not lie on the
/// scan.
ControlPoints ParsePoints(std::string_view text, const std::string& name,
                          const Box<PixelSpace>& bounds,
                          const std::optional<image::GeoTransform>& old_georeference = {});

ControlPoints ReadPoints(const std::filesystem::path& path, const image::Scan& scan);

/// The text of a .points file for the same scan, with the residuals of the fit.
std::string FormatPoints(const Georeference& georeference,
                         const std::optional<image::GeoTransform>& old_georeference = {});

}  // namespace relocus::georef
