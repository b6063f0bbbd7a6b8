#include "core/archive/manifest.h"

#include "core/base/text.h"
#include "core/io/file/json.h"
#include "core/io/file/output_file.h"

namespace relocus::archive {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kArchiveFormat = "relocus archive";

void Require(bool condition, const char* what) {
  if (!condition) throw std::invalid_argument(what);
}

std::string FileNameIn(const Json& json, const char* key) {
  std::string name = json.at(key);
  const auto is_plain = [](char c) { return c > ' ' && c != '/' && c != '\\' && c != ':'; };
  Require(!name.empty() && !name.starts_with('.') && std::ranges::all_of(name, is_plain), key);
  return name;
}

Json SourceToJson(const SourceInfo& source) {
  Json classes = Json::object();
  for (int i = 0; i < kFeatureClassCount; ++i) {
    if (source.class_counts[i] > 0)
      classes[ClassName(static_cast<FeatureClass>(i))] = source.class_counts[i];
  }
  const auto& [min, max] = source.bounds;
  return {{"name", source.name},
          {"date", source.date},
          {"checksum", std::format("{:016x}", source.checksum)},
          {"bounds", {min.x, min.y, max.x, max.y}},
          {"classes", classes}};
}

SourceInfo SourceFromJson(const Json& json) {
  const Json& bounds = json.at("bounds");
  SourceInfo source{json.at("name"),
                    json.at("date"),
                    std::stoull(json.at("checksum").get<std::string>(), nullptr, 16),
                    {{bounds.at(0), bounds.at(1)}, {bounds.at(2), bounds.at(3)}}};
  for (const auto& entry : json.at("classes").items()) {
    source.class_counts[static_cast<std::size_t>(ClassFromName(entry.key()).value())] =
        io::WholeNumber<std::size_t>(entry.value());
  }
  return source;
}

Manifest::Index IndexFromJson(const Json& json, std::size_t sources) {
  const auto kind =
      std::ranges::find(landmarks::kConstellationKinds, json.at("kind").get<std::string>(),
                        [](landmarks::ConstellationKind k) { return landmarks::TraitsOf(k).name; });
  Require(kind != landmarks::kConstellationKinds.end(), "kind");
  Manifest::Index index{FileNameIn(json, "file"), *kind,
                        io::WholeNumber<std::size_t>(json.at("first_source")),
                        io::WholeNumber<std::size_t>(json.at("source_count"))};
  Require(index.first_source < sources && index.source_count <= sources - index.first_source,
          "source_count");
  return index;
}

}  // namespace

std::string Manifest::SegmentFile(const SourceInfo& source) {
  return std::format("{:016x}.source", source.checksum);
}

std::filesystem::path Manifest::PathOf(const std::filesystem::path& folder, std::string_view file) {
  std::filesystem::path path = folder / PathFromUtf8(file);
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::symlink_status(path, ignored);
  if (exists(status) && !is_regular_file(status))
    throw Error("{} is not an ordinary file. An archive holds no links.", ToUtf8(path));
  return path;
}

Manifest Manifest::Read(const std::filesystem::path& folder) {
  const std::filesystem::path path = PathOf(folder, kFileName);
  if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
    throw Error("{} is not a Relocus archive: it is no folder with a file {}.", ToUtf8(folder),
                kFileName);
  }
  try {
    const Json json = io::ParseJson<Json>(io::ReadFile(path));
    Require(json.at("format").get<std::string>() == kArchiveFormat, "format");
    if (const int version = io::WholeNumber(json.at("version")); version > kVersion) {
      throw Error("{} has format version {}, and this Relocus reads up to {}. Update Relocus.",
                  ToUtf8(folder), version, kVersion);
    }
    Manifest manifest{FileNameIn(json, "model")};
    for (const Json& source : json.at("sources"))
      manifest.sources.push_back(SourceFromJson(source));
    for (const Json& index : json.at("indexes"))
      manifest.indexes.push_back(IndexFromJson(index, manifest.sources.size()));
    return manifest;
  } catch (const Error&) {
    throw;
  } catch (const std::exception& fault) {
    throw Error("{} is damaged ({}). Restore the archive from a copy, or build it again.",
                ToUtf8(path), std::string(fault.what()));
  }
}

void Manifest::Write(const std::filesystem::path& folder) const {
  Json json = {{"format", kArchiveFormat},
               {"version", kVersion},
               {"model", model_file},
               {"sources", Json::array()},
               {"indexes", Json::array()}};
  for (const SourceInfo& source : sources) json["sources"].push_back(SourceToJson(source));
  for (const Index& index : indexes) {
    json["indexes"].push_back({{"file", index.file},
                               {"kind", landmarks::TraitsOf(index.kind).name},
                               {"first_source", index.first_source},
                               {"source_count", index.source_count}});
  }
  io::WriteFile(folder / kFileName, io::DumpJson(json, 1) + '\n', io::IfExists::kReplace);
}

}  // namespace relocus::archive
