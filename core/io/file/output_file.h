#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

namespace relocus::io {

class FileLock;

/// What an output does where a file of its name exists.
enum class IfExists { kFail, kReplace };

/// What a job's outputs may replace. A job protects the files that it opens by name; whoever
/// gives it data in another way, such as a layer or a stream, lists the files behind them.
struct OutputPolicy {
  IfExists if_exists = IfExists::kFail;
  /// They are never replaced. Each may be any name that GDAL takes, or be empty.
  std::vector<std::filesystem::path> inputs;

  /// This policy, with further inputs.
  OutputPolicy Protecting(const std::vector<std::filesystem::path>& more) const;

  /// Throws if an output would replace an input or another output, or exists and may not be
  /// replaced, or has no folder. The files that go with a dataset, such as a shapefile's .dbf,
  /// count on both sides, and empty paths are passed over. Call it before long work.
  void Check(const std::vector<std::filesystem::path>& outputs) const;
};

/// A file that appears whole or not at all. Write to TemporaryPath(), close it, and Commit().
/// Without a commit all that was written is removed, and an earlier file of that name stays.
///
/// The file is made in a hidden folder beside its final place, which has a lock for as long as its
/// writer lives. The next program that writes there removes those whose writer was killed.
class OutputFile {
 public:
  OutputFile(std::filesystem::path path, IfExists if_exists);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  /// The final name, in the hidden folder. Other files that are written beside it go with it.
  const std::filesystem::path& TemporaryPath() const { return temporary_; }

  /// Writes the file of that name in the hidden folder, piece after piece.
  void Write(const std::filesystem::path& name, const std::vector<std::string_view>& pieces) const;

  /// Flushes the files to the disk and moves them into place, the named one last. Indexes and
  /// overviews of the file that they replace are removed.
  void Commit();

 private:
  std::filesystem::path path_;
  IfExists if_exists_;
  std::filesystem::path temporary_;
  std::unique_ptr<FileLock> lock_;
};

/// Writes the bytes through an OutputFile.
void WriteFile(const std::filesystem::path& path, std::string_view bytes, IfExists if_exists);

/// The bytes of a file.
std::string ReadFile(const std::filesystem::path& path);

}  // namespace relocus::io
