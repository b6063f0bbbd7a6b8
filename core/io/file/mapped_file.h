#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

// What an archive needs of the operating system beyond the standard library.

namespace relocus::io {

/// Maps a whole file for reading, or throws.
std::span<const std::byte> MapFile(const std::filesystem::path& path);
void UnmapFile(std::span<const std::byte> mapping);

}  // namespace relocus::io
