#pragma once

#include <filesystem>
#include <memory>

namespace relocus::io {

/// The sole use of a file, among processes and threads. The system releases it when a process
/// dies, so it is never stale. Its holder may remove the file.
class FileLock {
 public:
  /// Creates the file if need be. Null while another holds it; throws if it cannot be locked.
  static std::unique_ptr<FileLock> Try(const std::filesystem::path& path);

  explicit FileLock(int descriptor) : descriptor_(descriptor) {}
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  int descriptor_;
};

}  // namespace relocus::io
