#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace relocus {

/// What an output does where a file of its name exists.
enum class IfExists { kFail, kReplace };

/// Throws if `output` is one of `inputs`, or exists and may not be replaced, or has no folder.
/// Call it before long work, so that the user learns of it at once.
void CheckOutput(const std::filesystem::path& output, IfExists if_exists,
                 std::span<const std::filesystem::path> inputs = {});

/// A file that appears whole or not at all. Write to TemporaryPath(), close it, and Commit().
/// Without a commit the temporary file is removed, and an earlier file of that name stays.
class OutputFile {
 public:
  OutputFile(std::filesystem::path path, IfExists if_exists);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  /// A hidden name beside the final one, with the same extension.
  const std::filesystem::path& TemporaryPath() const { return temporary_; }

  /// Flushes the file to the disk and gives it its final name.
  void Commit();

 private:
  std::filesystem::path path_;
  std::filesystem::path temporary_;
};

/// Writes the bytes through an OutputFile.
void WriteFile(const std::filesystem::path& path, std::string_view bytes, IfExists if_exists);

/// The bytes of a file.
std::string ReadFile(const std::filesystem::path& path);

}  // namespace relocus
