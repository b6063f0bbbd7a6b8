#include "core/areas/search/zone_store.h"

#include "core/archive/manifest.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/file/json.h"

namespace relocus::areas {
namespace {

constexpr std::string_view kZoneStoreName = "zones.descriptors";
constexpr std::string_view kZoneStoreKind = "set of zone descriptors";
constexpr int kZoneStoreVersion = 1;

}  // namespace

std::optional<ZoneStore> ZoneStore::Read(const std::filesystem::path& folder) {
  const std::filesystem::path path = archive::Manifest::PathOf(folder, kZoneStoreName);
  if (!exists(path)) return std::nullopt;
  nn::TensorFile file = nn::TensorFile::Read(path, kZoneStoreKind, kZoneStoreVersion);
  try {
    const auto metadata = nlohmann::json::parse(file.metadata);
    ZoneStore store{io::WholeNumber<std::uint32_t>(metadata.at("model")), metadata.at("zone_size")};
    for (const nlohmann::json& entry : metadata.at("sources")) {
      const auto checksum = io::WholeNumber<std::uint64_t>(entry.at("checksum"));
      Source& source = store.sources[checksum];
      for (const nlohmann::json& centre : entry.at("centres")) {
        const LonLat place{centre.at(0), centre.at(1)};
        if (std::abs(place.x) > 360 || std::abs(place.y) > 90)
          throw Error("{} is damaged or incomplete.", ToUtf8(path));
        source.centres.push_back(place);
      }
      const std::string name = std::to_string(checksum);
      file.Get(name, {std::ssize(source.centres), -1});
      source.descriptors = std::exchange(file.tensors[name], {});
    }
    return store;
  } catch (const nlohmann::json::exception&) {
    throw Error("{} is damaged or incomplete.", ToUtf8(path));
  }
}

void ZoneStore::Write(const std::filesystem::path& folder) const {
  nn::TensorFile file{std::string(kZoneStoreKind), kZoneStoreVersion};
  nlohmann::json listed = nlohmann::json::array();
  for (const auto& [checksum, source] : sources) {
    nlohmann::json centres = nlohmann::json::array();
    for (const LonLat centre : source.centres) centres.push_back({centre.x, centre.y});
    listed.push_back({{"checksum", checksum}, {"centres", std::move(centres)}});
    file.tensors[std::to_string(checksum)] = source.descriptors;
  }
  file.metadata =
      nlohmann::json{
          {"model", model_checksum}, {"zone_size", zone_size}, {"sources", std::move(listed)}}
          .dump();
  file.Write(folder / kZoneStoreName, nn::Precision::kFloat16, io::IfExists::kReplace);
}

}  // namespace relocus::areas
