#include "core/io/file/dataset_files.h"

#include <gdal_priv.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "core/base/text.h"
#include "core/io/gdal.h"

namespace relocus::io {
namespace {

struct Companions {
  std::string_view extension;
  std::string_view endings;  ///< Each takes the place of the extension.
};

constexpr auto kSidecars = std::to_array<Companions>({{".shp", ".shx .dbf .prj .cpg"},
                                                      {".tab", ".dat .id .map"},
                                                      {".mif", ".mid"},
                                                      {".gml", ".xsd"}});

constexpr auto kCaches = std::to_array<Companions>(
    {{".shp", ".qix .sbn .sbx"}, {".gpkg", ".gpkg-wal .gpkg-shm .gpkg-journal"}, {".gml", ".gfs"}});

std::vector<std::filesystem::path> CompanionsOf(const std::filesystem::path& path,
                                                std::span<const Companions> table) {
  const auto row = std::ranges::find(table, Fold(ToUtf8(path.extension())), &Companions::extension);
  std::vector<std::filesystem::path> files;
  if (row == table.end()) return files;
  for (const std::string& ending : Split(row->endings, ' '))
    files.push_back(std::filesystem::path(path).replace_extension(ending));
  return files;
}

/// Vector formats of one file are not opened, since some are read whole for that.
CPLStringList FilesListedByGdal(const std::string& name) {
  constexpr std::array<const char*, 5> kOfSeveralFiles = {"ESRI Shapefile", "MapInfo File",
                                                          "OGR_VRT", "CSV", nullptr};
  const GdalScope scope;
  Dataset dataset(GDALDataset::Open(name.c_str(), GDAL_OF_VECTOR, kOfSeveralFiles.data()));
  if (!dataset) dataset.reset(GDALDataset::Open(name.c_str(), GDAL_OF_RASTER));
  return CPLStringList(dataset ? dataset->GetFileList() : nullptr);
}

/// The file in a name such as "/vsizip/maps.zip/a.shp", "CSV:a.txt" or "GPKG:a.gpkg:layer".
std::filesystem::path FileInGdalName(std::string_view name) {
  std::error_code ignored;
  name.remove_prefix(
      std::min(name.size(), name.starts_with("/vsi") ? name.find('/', 1) + 1 : name.find(':') + 1));
  while (!name.empty() && !std::filesystem::is_regular_file(PathFromUtf8(name), ignored)) {
    const std::size_t end = name.find_last_of("/:");
    name = name.substr(0, end == std::string_view::npos ? 0 : end);
  }
  return PathFromUtf8(name);
}

}  // namespace

std::vector<std::filesystem::path> FilesOfInput(const std::filesystem::path& input) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(input, ignored);
  if (!exists(status)) return {FileInGdalName(ToUtf8(input))};
  std::vector<std::filesystem::path> files = SidecarsOfOutput(input);
  files.push_back(input);
  if (is_directory(status)) {
    for (const auto& entry : std::filesystem::directory_iterator(input, ignored))
      files.push_back(entry.path());
  } else if (is_regular_file(status)) {
    // Not every driver that reads these lists them.
    for (const char* ending : {".prj", ".wld"}) files.emplace_back(input).replace_extension(ending);
    for (const char* name : FilesListedByGdal(ToUtf8(input))) files.push_back(PathFromUtf8(name));
  }
  return files;
}

std::vector<std::filesystem::path> SidecarsOfOutput(const std::filesystem::path& output) {
  return CompanionsOf(output, kSidecars);
}

std::vector<std::filesystem::path> CachesOf(const std::filesystem::path& path) {
  std::vector<std::filesystem::path> files = CompanionsOf(path, kCaches);
  for (const char* ending : {".aux.xml", ".ovr", ".msk"}) files.emplace_back(path) += ending;
  return files;
}

}  // namespace relocus::io
