#pragma once

#include <filesystem>
#include <string_view>

#include "core/base/namespaces.h"

namespace relocus::base {

/// The version in metadata.txt.
std::string_view Version();

/// The parent of the folder of the program or shared library that holds `address`.
std::filesystem::path PrefixOf(const void* address);

/// The folder that holds bin/, lib/ and share/: by default, the prefix of the running binary.
const std::filesystem::path& InstallPrefix();

/// For a program that is installed elsewhere than Relocus. Call it before anything else.
void SetInstallPrefix(const std::filesystem::path& prefix);

/// Where a file of resources/ is installed.
std::filesystem::path ResourcePath(const std::filesystem::path& name);

}  // namespace relocus::base
