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
      entry.at("centres").get_to(source.centres);
      for (const LonLat centre : source.centres) {
        if (std::abs(centre.x) > 360 || std::abs(centre.y) > 90)
          throw Error("{} is damaged or incomplete.", ToUtf8(path));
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
    listed.push_back({{"checksum", checksum}, {"centres", source.centres}});
    file.tensors[std::to_string(checksum)] = source.descriptors;
  }
  file.metadata =
      nlohmann::json{
          {"model", model_checksum}, {"zone_size", zone_size}, {"sources", std::move(listed)}}
          .dump();
  file.Write(folder / kZoneStoreName, nn::Precision::kFloat16, io::IfExists::kReplace);
}

}  // namespace relocus::areas
