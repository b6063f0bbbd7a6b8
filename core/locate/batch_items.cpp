#include <map>

#include "core/error.h"
#include "core/locate/batch.h"
#include "core/text.h"

namespace relocus {
namespace {

/// The visible files, in order.
std::vector<std::filesystem::path> FilesIn(const std::filesystem::path& folder) {
  std::error_code error;
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (!entry.is_directory() && !ToUtf8(entry.path().filename()).starts_with('.'))
      files.push_back(std::filesystem::absolute(entry.path()));
  }
  if (error) throw Error("Cannot open {}: {}", ToUtf8(folder), error.message());
  std::ranges::sort(files);
  return files;
}

/// By a folded name, as "a.jpg", or failing that by the name without its extension.
std::filesystem::path FindNamed(const std::map<std::string, std::filesystem::path>& files,
                                const std::filesystem::path& name) {
  for (const std::filesystem::path& key : {name.filename(), name.stem()}) {
    if (const auto found = files.find(Fold(ToUtf8(key))); found != files.end())
      return found->second;
  }
  return {};
}

}  // namespace

std::vector<BatchItem> ItemsInFolder(const std::filesystem::path& folder,
                                     const AttributeOptions& attributes) {
  const std::vector<std::filesystem::path> files = FilesIn(folder);
  std::map<std::string, std::filesystem::path> tracings;
  for (const std::string_view extension : {".gpkg", ".geojson", ".fgb", ".shp", ".dxf", ".json"}) {
    for (const std::filesystem::path& file : files) {
      if (Fold(ToUtf8(file.extension())) == extension)
        tracings.try_emplace(Fold(ToUtf8(file.stem())), file);
    }
  }
  const auto shared = std::make_shared<const AttributeOptions>(attributes);
  std::vector<BatchItem> items;
  for (const std::filesystem::path& scan : files) {
    if (!HasScanExtension(scan)) continue;
    items.push_back(
        {ToUtf8(scan.filename()), scan, [scan, shared, tracing = FindNamed(tracings, scan)] {
           if (tracing.empty())
             throw Error("It has no tracing, such as {}.geojson.", ToUtf8(scan.stem()));
           return ReadVectors({.name = ToUtf8(tracing), .attributes = *shared}).features;
         }});
  }
  if (items.empty()) throw Error("{} holds no scans.", ToUtf8(folder));
  return items;
}

std::vector<BatchItem> ItemsOfGroups(const Scene<MapSpace>& features,
                                     const std::vector<std::string>& groups,
                                     const std::filesystem::path& folder) {
  std::map<std::string, std::filesystem::path> scans;
  for (const std::filesystem::path& file : FilesIn(folder)) {
    if (!HasScanExtension(file)) continue;
    scans.try_emplace(Fold(ToUtf8(file.filename())), file);
    scans.try_emplace(Fold(ToUtf8(file.stem())), file);
  }
  std::map<std::string, Scene<MapSpace>> tracings;
  for (std::size_t i = 0; i < features.size(); ++i) {
    if (!groups[i].empty()) tracings[groups[i]].push_back(features[i]);
  }
  if (tracings.empty()) throw Error("No feature has a value in the field that names its scan.");
  std::vector<BatchItem> items;
  items.reserve(tracings.size());
  for (auto& [name, tracing] : tracings) {
    const auto scan = scans.find(Fold(ToUtf8(PathFromUtf8(name).filename())));
    items.push_back({name, scan == scans.end() ? std::filesystem::path() : scan->second,
                     [scene = std::move(tracing)] { return scene; }});
  }
  return items;
}

}  // namespace relocus
