#pragma once

#include <filesystem>
#include <vector>

#include "core/archive/manifest.h"
#include "core/learn/constellation/descriptor_model.h"
#include "core/progress.h"

namespace relocus {

/// Writes the index files for the sources from `first_source` on, whose segments are in the folder.
/// Each file is made in memory, and so is limited to about 12 million constellations.
std::vector<Manifest::Index> BuildIndexes(const std::filesystem::path& folder,
                                          std::span<const SourceInfo> sources,
                                          std::size_t first_source, const DescriptorModel& model,
                                          const Progress& progress);

}  // namespace relocus
