#pragma once

#include <filesystem>
#include <vector>

// Many datasets are more than the one file that names them.

namespace relocus::io {

/// The files that reading `input` may read: itself, its sidecars, the sources of a VRT, or the
/// files in it if it is a folder. It may be any name that GDAL takes.
std::vector<std::filesystem::path> FilesOfInput(const std::filesystem::path& input);

/// The other files that GDAL writes for an output of this name, as a shapefile's .dbf.
std::vector<std::filesystem::path> SidecarsOfOutput(const std::filesystem::path& output);

/// The indexes, overviews and journals that other programs may keep beside a file. They would be
/// taken for those of a new file of its name.
std::vector<std::filesystem::path> CachesOf(const std::filesystem::path& path);

}  // namespace relocus::io
