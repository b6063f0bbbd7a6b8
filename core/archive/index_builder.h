#pragma once

#include <filesystem>
#include <vector>

#include "core/archive/manifest.h"
#include "core/base/progress.h"
#include "core/landmarks/descriptor_model.h"

namespace relocus::archive {

/// Writes the index files for the sources from `first_source` on, whose segments are in the folder.
/// Each file is made in memory, and so is limited to about 12 million constellations.
std::vector<Manifest::Index> BuildIndexes(const std::filesystem::path& folder,
                                          std::span<const SourceInfo> sources,
                                          std::size_t first_source,
                                          const landmarks::DescriptorModel& model,
                                          const Progress& progress);

}  // namespace relocus::archive
