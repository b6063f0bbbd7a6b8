#include <map>
#include <ranges>
#include <set>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/jobs/batch.h"

namespace relocus::jobs {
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

using NamedFile = std::pair<std::string, std::filesystem::path>;

/// The first file of each wanted name; an empty path where there is none. Case and accents count
/// only between names of one side that differ in nothing else.
std::map<std::string, std::filesystem::path> FindFiles(const std::vector<std::string>& wanted,
                                                       const std::vector<NamedFile>& files) {
  std::set<std::string> lookalikes;
  const auto note_lookalikes = [&](const auto& names) {
    std::map<std::string, std::string> firsts;
    for (const std::string& name : names) {
      if (firsts.try_emplace(Fold(name), name).first->second != name) lookalikes.insert(Fold(name));
    }
  };
  note_lookalikes(wanted);
  note_lookalikes(std::views::keys(files));
  const auto key_of = [&](const std::string& name) {
    return lookalikes.contains(Fold(name)) ? name : Fold(name);
  };
  std::map<std::string, std::filesystem::path> by_key;
  for (const auto& [name, file] : files) by_key.try_emplace(key_of(name), file);
  std::map<std::string, std::filesystem::path> found;
  for (const std::string& name : wanted) found[name] = by_key[key_of(name)];
  return found;
}

/// By the name without its extension, the likeliest formats first.
std::vector<NamedFile> TracingsAmong(const std::vector<std::filesystem::path>& files) {
  std::vector<NamedFile> tracings;
  for (const std::string_view extension :
       {".gpkg", ".geojson", ".fgb", ".shp", ".dxf", ".svg", ".gml", ".json", ".csv"}) {
    for (const std::filesystem::path& file : files) {
      if (Fold(ToUtf8(file.extension())) == extension)
        tracings.emplace_back(ToUtf8(file.stem()), file);
    }
  }
  return tracings;
}

/// With and without its extension, for each scan.
std::vector<NamedFile> ScansAmong(const std::vector<std::filesystem::path>& files) {
  std::vector<NamedFile> scans;
  for (const std::filesystem::path& file : files) {
    if (!image::HasScanExtension(file)) continue;
    scans.emplace_back(ToUtf8(file.filename()), file);
    scans.emplace_back(ToUtf8(file.stem()), file);
  }
  return scans;
}

/// A field may hold a whole path, written on any system.
std::string FileNameIn(const std::string& value) {
  return value.substr(value.find_last_of("/\\") + 1);
}

}  // namespace

std::vector<BatchItem> ItemsInFolder(const std::filesystem::path& folder,
                                     const io::AttributeOptions& attributes) {
  const std::vector<std::filesystem::path> files = FilesIn(folder);
  std::vector<std::string> names;
  for (const auto& [name, file] : ScansAmong(files)) names.push_back(name);
  const auto tracings = FindFiles(names, TracingsAmong(files));
  const auto shared = std::make_shared<const io::AttributeOptions>(attributes);
  std::vector<BatchItem> items;
  for (const std::filesystem::path& scan : files) {
    if (!image::HasScanExtension(scan)) continue;
    std::filesystem::path tracing = tracings.at(ToUtf8(scan.filename()));
    if (tracing.empty()) tracing = tracings.at(ToUtf8(scan.stem()));
    BatchItem& item = items.emplace_back(ToUtf8(scan.filename()), scan);
    if (tracing.empty()) continue;
    item.read_tracing = [shared, tracing] {
      return io::ReadDrawnVectors({.name = ToUtf8(tracing), .attributes = *shared});
    };
  }
  if (items.empty()) throw Error("{} holds no scans.", ToUtf8(folder));
  return items;
}

std::vector<BatchItem> ItemsOfGroups(const io::VectorData& layer,
                                     const std::vector<std::string>& groups,
                                     const std::filesystem::path& folder) {
  std::map<std::string, Scene<MapSpace>> tracings;
  for (std::size_t i = 0; i < layer.features.size(); ++i) {
    if (!groups[i].empty()) tracings[groups[i]].push_back(layer.features[i]);
  }
  if (tracings.empty()) throw Error("No feature has a value in the field that names its scan.");
  std::vector<std::string> names;
  names.reserve(tracings.size());
  for (const auto& [name, tracing] : tracings) names.push_back(FileNameIn(name));
  const auto scans = FindFiles(names, ScansAmong(FilesIn(folder)));
  std::vector<BatchItem> items;
  items.reserve(tracings.size());
  for (auto& [name, tracing] : tracings) {
    items.push_back({name, scans.at(FileNameIn(name)),
                     [data = io::VectorData{std::move(tracing), layer.crs}] { return data; }});
  }
  return items;
}

}  // namespace relocus::jobs
