#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "core/progress.h"

// What an archive needs of the operating system beyond the standard library.

namespace relocus {

/// Maps a whole file for reading, or throws.
std::span<const std::byte> MapFile(const std::filesystem::path& path);
void UnmapFile(std::span<const std::byte> mapping);

/// Keeps other processes and threads that ask for the same file waiting. The system releases it
/// when a process dies, so it is never stale.
class FileLock {
 public:
  /// Creates the file if need be. The wait can be cancelled.
  FileLock(const std::filesystem::path& path, const Progress& progress);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  int descriptor_ = -1;
};

}  // namespace relocus
