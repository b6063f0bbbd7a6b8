#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "core/areas/graph/zones.h"
#include "core/io/file/output_file.h"

namespace relocus::areas {

// A TUDataset is a set of text files PREFIX_A.txt, PREFIX_graph_indicator.txt and so on, with one
// line for each edge, node or graph. Graph labels are the zones' identities.

/// The prefix of the dataset that the path names: a prefix itself, one of the files, or a folder.
/// None if it names no dataset. Throws if it is a folder of several.
std::optional<std::filesystem::path> FindTuDataset(const std::filesystem::path& path);

/// The graphs have no geometry, and no edges if their file is missing.
std::vector<Zone> ReadTuDataset(const std::filesystem::path& prefix);

/// Every file that WriteTuDataset writes.
std::vector<std::filesystem::path> TuDatasetFiles(const std::filesystem::path& prefix);

void WriteTuDataset(std::span<const Zone> zones, const std::filesystem::path& prefix,
                    io::IfExists if_exists);

}  // namespace relocus::areas
