#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/archive/archive.h"
#include "core/landmarks/constellation.h"

namespace relocus::archive {

/// An archive's archive.json: the list of its files, which never change once written. Replacing
/// this one file is what makes a change count.
struct Manifest {
  static constexpr int kVersion = 1;
  static constexpr std::string_view kFileName = "archive.json";

  /// A ConstellationIndex.
  struct Index {
    std::string file;
    landmarks::ConstellationKind kind = landmarks::ConstellationKind::kRoofPair;
    std::size_t first_source = 0;
    std::size_t source_count = 0;
  };

  /// The archive's own copy of the model that made its descriptors.
  std::string model_file;
  std::vector<SourceInfo> sources;
  std::vector<Index> indexes;

  static std::string SegmentFile(const SourceInfo& source);

  /// Throws if the file is there but no ordinary one: a link could lead out of the archive.
  static std::filesystem::path PathOf(const std::filesystem::path& folder, std::string_view file);

  /// Throws if the folder holds no archive, a damaged one, or one of a newer version.
  static Manifest Read(const std::filesystem::path& folder);
  void Write(const std::filesystem::path& folder) const;
};

}  // namespace relocus::archive
