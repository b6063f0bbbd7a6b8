#pragma once

#include <filesystem>
#include <string_view>

namespace relocus {

/// The version in metadata.txt.
std::string_view Version();

/// The folder that holds bin/, lib/ and share/: the parent of the running binary's folder.
const std::filesystem::path& InstallPrefix();

/// Where a file of resources/ is installed.
std::filesystem::path ResourcePath(const std::filesystem::path& name);

}  // namespace relocus
