#include "core/io/output_file.h"

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <cerrno>
#include <fstream>
#include <random>
#include <sstream>
#include <system_error>

#include "core/error.h"
#include "core/text.h"

namespace relocus {
namespace {

std::string LastSystemError() { return std::generic_category().message(errno); }

bool FlushToDisk(const std::filesystem::path& path) {
#ifdef _WIN32
  const int file = _wopen(path.c_str(), O_RDWR);
  return file >= 0 && (_commit(file) | _close(file)) == 0;
#else
  const int file = open(path.c_str(), O_RDONLY);
  if (file < 0) return false;
  const bool flushed = fsync(file) == 0;
  return close(file) == 0 && flushed;
#endif
}

}  // namespace

void CheckOutput(const std::filesystem::path& output, IfExists if_exists,
                 std::span<const std::filesystem::path> inputs) {
  std::error_code ignored;
  for (const std::filesystem::path& input : inputs) {
    if (std::filesystem::equivalent(output, input, ignored)) {
      throw Error("{} is an input and cannot be replaced. Choose another name.", ToUtf8(output));
    }
  }
  if (std::filesystem::is_directory(output, ignored)) {
    throw Error("{} is a folder. Give the name of a file.", ToUtf8(output));
  }
  if (if_exists == IfExists::kFail && std::filesystem::exists(output, ignored)) {
    throw Error("{} exists already. Choose another name, or allow it to be overwritten.",
                ToUtf8(output));
  }
  if (!std::filesystem::is_directory(std::filesystem::absolute(output).parent_path(), ignored)) {
    throw Error("Cannot write {}: its folder does not exist.", ToUtf8(output));
  }
}

OutputFile::OutputFile(std::filesystem::path path, IfExists if_exists) : path_(std::move(path)) {
  CheckOutput(path_, if_exists);
  temporary_ = path_.parent_path() / std::format(".partial-{:08x}", std::random_device()());
  temporary_ += path_.extension();
}

OutputFile::~OutputFile() {
  std::error_code ignored;
  std::filesystem::remove(temporary_, ignored);
}

void OutputFile::Commit() {
  if (!FlushToDisk(temporary_))
    throw Error("Cannot write {}: {}", ToUtf8(path_), LastSystemError());
  std::error_code error;
  std::filesystem::rename(temporary_, path_, error);
  if (error) throw Error("Cannot write {}: {}", ToUtf8(path_), error.message());
}

void WriteFile(const std::filesystem::path& path, std::string_view bytes, IfExists if_exists) {
  OutputFile output(path, if_exists);
  std::ofstream stream(output.TemporaryPath(), std::ios::binary);
  stream << bytes;
  stream.close();
  if (!stream) throw Error("Cannot write {}: {}", ToUtf8(path), LastSystemError());
  output.Commit();
}

std::string ReadFile(const std::filesystem::path& path) {
  const std::ifstream stream(path, std::ios::binary);
  if (!stream) throw Error("Cannot open {}: {}", ToUtf8(path), LastSystemError());
  std::ostringstream bytes;
  bytes << stream.rdbuf();
  return std::move(bytes).str();
}

}  // namespace relocus
