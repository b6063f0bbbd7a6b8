#include "core/io/file/file_lock.h"

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <system_error>

#include "core/base/error.h"
#include "core/base/text.h"

namespace relocus::io {
namespace {

[[noreturn]] void ThrowCannotLock(const std::filesystem::path& path) {
  const std::string cause = std::generic_category().message(errno);
  throw Error("Cannot write {}: {}", ToUtf8(path), cause);
}

}  // namespace

std::unique_ptr<FileLock> FileLock::Try(const std::filesystem::path& path) {
#ifdef _WIN32
  const int file = _wsopen(path.c_str(), _O_CREAT | _O_RDWR, _SH_DENYRW, _S_IREAD | _S_IWRITE);
  if (file < 0 && errno != EACCES) ThrowCannotLock(path);
  return file < 0 ? nullptr : std::make_unique<FileLock>(file);
#else
  const int file = open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC | O_NOFOLLOW, 0666);
  if (file < 0) ThrowCannotLock(path);
  auto lock = std::make_unique<FileLock>(file);
  if (flock(file, LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) ThrowCannotLock(path);
    return nullptr;
  }
  // The last holder may have removed the file since it was opened here.
  struct stat opened = {};
  struct stat named = {};
  const bool is_there =
      fstat(file, &opened) == 0 && stat(path.c_str(), &named) == 0 && opened.st_ino == named.st_ino;
  return is_there ? std::move(lock) : nullptr;
#endif
}

FileLock::~FileLock() { close(descriptor_); }

}  // namespace relocus::io
