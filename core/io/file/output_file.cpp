#include "core/io/file/output_file.h"

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <mutex>
#include <random>
#include <set>
#include <span>
#include <sstream>
#include <system_error>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/file/dataset_files.h"
#include "core/io/file/file_lock.h"

namespace relocus::io {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPartialPrefix = ".partial-";
constexpr std::string_view kPartialLockExtension = ".relocus";

std::string LastSystemError() { return std::generic_category().message(errno); }

bool FlushToDisk(const fs::path& path) {
#ifdef _WIN32
  const int file = _wopen(path.c_str(), O_RDWR);
  return file >= 0 && (_commit(file) | _close(file)) == 0;
#else
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return false;
  const bool flushed = fsync(file) == 0;
  return close(file) == 0 && flushed;
#endif
}

/// A link counts, even one that leads nowhere.
bool IsTaken(const fs::path& path) {
  std::error_code ignored;
  return exists(fs::symlink_status(path, ignored));
}

void CheckReplacing(const fs::path& path, IfExists if_exists) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (is_directory(status)) throw Error("{} is a folder. Give the name of a file.", ToUtf8(path));
  if (is_other(status)) throw Error("{} is not an ordinary file.", ToUtf8(path));
  if (if_exists == IfExists::kFail && IsTaken(path)) {
    throw Error("{} exists already. Choose another name, or allow it to be overwritten.",
                ToUtf8(path));
  }
}

void CheckSparesInputs(std::vector<fs::path> outputs, std::span<const fs::path> inputs) {
  std::erase_if(outputs, [](const fs::path& path) { return !IsTaken(path); });
  if (outputs.empty()) return;
  for (const fs::path& input : inputs) {
    for (const fs::path& file : FilesOfInput(input)) {
      for (const fs::path& output : outputs) {
        if (std::error_code ignored; fs::equivalent(output, file, ignored))
          throw Error("{} is an input and cannot be replaced. Choose another name.",
                      ToUtf8(output));
      }
    }
  }
}

/// Null also where the file system has no locks: writing goes on there, and nothing is swept.
std::unique_ptr<FileLock> LockPartial(fs::path partial) try {
  return FileLock::Try(partial += kPartialLockExtension);
} catch (const Error&) {
  return nullptr;
}

void RemovePartial(fs::path partial, std::unique_ptr<FileLock> lock) {
  std::error_code error;
  fs::remove_all(partial, error);
  partial += kPartialLockExtension;
  if (fs::remove(partial, error)) return;
  lock.reset();  // Windows removes no open file.
  fs::remove(partial, error);
}

/// Removes what killed writers have left. It lists a folder only once, as a batch writes thousands
/// of files to one.
void SweepPartials(const fs::path& folder) {
  static std::mutex mutex;
  static std::set<fs::path> swept;
  const std::scoped_lock guard(mutex);
  if (!swept.insert(folder).second) return;
  std::error_code ignored;
  for (fs::path path : fs::directory_iterator(folder, ignored)) {
    if (path.extension() != kPartialLockExtension ||
        !ToUtf8(path.filename()).starts_with(kPartialPrefix))
      continue;
    path.replace_extension();
    if (std::unique_ptr<FileLock> lock = LockPartial(path)) RemovePartial(path, std::move(lock));
  }
}

void CheckOutput(const fs::path& output, IfExists if_exists, std::span<const fs::path> inputs) {
  const std::vector<fs::path> sidecars = SidecarsOfOutput(output);
  std::vector<fs::path> files = CachesOf(output);
  files.insert(files.begin(), sidecars.begin(), sidecars.end());
  files.insert(files.begin(), output);
  CheckSparesInputs(files, inputs);
  CheckReplacing(output, if_exists);
  // Leave to replace a shapefile is none to replace a lone table of its name.
  const auto stray = std::ranges::find_if(sidecars, IsTaken);
  if (stray != sidecars.end() && !IsTaken(output))
    throw Error("Writing {} would replace {}. Choose another name.", ToUtf8(output),
                ToUtf8(*stray));
  std::error_code ignored;
  if (!output.has_filename() || !is_directory(absolute(output).parent_path(), ignored))
    throw Error("Cannot write {}: its folder does not exist.", ToUtf8(output));
}

}  // namespace

OutputPolicy OutputPolicy::Protecting(const std::vector<fs::path>& more) const {
  OutputPolicy policy = *this;
  policy.inputs.insert(policy.inputs.end(), more.begin(), more.end());
  return policy;
}

void OutputPolicy::Check(const std::vector<fs::path>& outputs) const {
  std::set<fs::path> seen;
  for (const fs::path& output : outputs) {
    if (output.empty()) continue;
    CheckOutput(output, if_exists, inputs);
    if (!seen.insert(weakly_canonical(absolute(output))).second)
      throw Error("{} is named for two outputs.", ToUtf8(output));
  }
}

OutputFile::OutputFile(fs::path path, IfExists if_exists)
    : path_(std::move(path)), if_exists_(if_exists) {
  CheckOutput(path_, if_exists, {});
  const fs::path folder = absolute(path_).parent_path();
  SweepPartials(folder);
  const fs::path partial = folder / std::format("{}{:08x}", kPartialPrefix, std::random_device()());
  lock_ = LockPartial(partial);
  if (std::error_code error; !create_directory(partial, error)) {
    RemovePartial(partial, std::move(lock_));
    throw Error("Cannot write {}: {}", ToUtf8(path_), error.message());
  }
  temporary_ = partial / path_.filename();
}

OutputFile::~OutputFile() { RemovePartial(temporary_.parent_path(), std::move(lock_)); }

void OutputFile::Write(const fs::path& name, const std::vector<std::string_view>& pieces) const {
  std::ofstream stream(temporary_.parent_path() / name, std::ios::binary);
  for (const std::string_view piece : pieces) stream << piece;
  stream.close();
  if (!stream) throw Error("Cannot write {}: {}", ToUtf8(path_), LastSystemError());
}

void OutputFile::Commit() {
  std::vector<fs::path> files;
  for (const fs::path& file : fs::directory_iterator(temporary_.parent_path())) {
    if (file != temporary_) files.push_back(file);
  }
  files.push_back(temporary_);
  const auto place_of = [&](const fs::path& file) { return path_.parent_path() / file.filename(); };
  for (const fs::path& file : files) {
    if (!FlushToDisk(file)) throw Error("Cannot write {}: {}", ToUtf8(path_), LastSystemError());
  }
  // Another program may have taken a name during long work.
  for (const fs::path& file : files) CheckReplacing(place_of(file), if_exists_);

  std::error_code error;
  for (const fs::path& cache : CachesOf(path_)) fs::remove(cache, error);
  // Several files cannot move at once, and a mixture of old and new must not open.
  if (files.size() > 1) fs::remove(path_, error);
  for (const fs::path& file : files) {
    fs::rename(file, place_of(file), error);
    if (error) throw Error("Cannot write {}: {}", ToUtf8(path_), error.message());
  }
  // After a power cut, a later file must not be there without this one. Not all systems can do it.
  FlushToDisk(absolute(path_).parent_path());
}

void WriteFile(const fs::path& path, std::string_view bytes, IfExists if_exists) {
  OutputFile output(path, if_exists);
  output.Write(path.filename(), {bytes});
  output.Commit();
}

std::string ReadFile(const fs::path& path) {
  if (std::error_code ignored; is_directory(path, ignored))
    throw Error("{} is a folder. Give the name of a file.", ToUtf8(path));
  const std::ifstream stream(path, std::ios::binary);
  if (!stream) throw Error("Cannot open {}: {}", ToUtf8(path), LastSystemError());
  std::ostringstream bytes;
  bytes << stream.rdbuf();
  return std::move(bytes).str();
}

}  // namespace relocus::io
