#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "core/geo/point.h"
#include "core/nn/tensor_file.h"

namespace relocus::areas {

/// The contents of an archive's file of zone descriptors.
struct ZoneStore {
  struct Source {
    std::vector<LonLat> centres;
    /// A row for each centre.
    nn::FloatTensor descriptors;
  };

  std::uint32_t model_checksum = 0;
  double zone_size = 0;
  /// By SourceInfo::checksum.
  std::map<std::uint64_t, Source> sources;

  /// None if the folder has no such file. Throws if it is damaged or too new.
  static std::optional<ZoneStore> Read(const std::filesystem::path& folder);
  void Write(const std::filesystem::path& folder) const;
};

}  // namespace relocus::areas
