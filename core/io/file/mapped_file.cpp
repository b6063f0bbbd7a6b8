#include "core/io/file/mapped_file.h"

#include <fcntl.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <cerrno>

#include "core/base/error.h"
#include "core/base/text.h"

namespace relocus::io {
namespace {

[[noreturn]] void ThrowCannotOpen(const std::filesystem::path& path, int code) {
  throw Error("Cannot open {}: {}", ToUtf8(path), std::generic_category().message(code));
}

#ifdef _WIN32

void* MapWhole(const std::filesystem::path& path, std::size_t /*size*/) {
  const HANDLE file = CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                  nullptr, OPEN_EXISTING, 0, nullptr);
  const HANDLE mapping = CreateFileMappingW(file, nullptr, PAGE_READONLY, 0, 0, nullptr);
  void* address = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
  CloseHandle(mapping);
  CloseHandle(file);
  if (address == nullptr) ThrowCannotOpen(path, EACCES);
  return address;
}

void UnmapWhole(void* address, std::size_t /*size*/) { UnmapViewOfFile(address); }

#else

void* MapWhole(const std::filesystem::path& path, std::size_t size) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) ThrowCannotOpen(path, errno);
  void* address = mmap(nullptr, size, PROT_READ, MAP_SHARED, file, 0);
  const int code = errno;
  close(file);
  if (address == MAP_FAILED) ThrowCannotOpen(path, code);
  return address;
}

void UnmapWhole(void* address, std::size_t size) { munmap(address, size); }

#endif

}  // namespace

std::span<const std::byte> MapFile(const std::filesystem::path& path) {
  std::error_code error;
  const std::size_t size = std::filesystem::file_size(path, error);
  if (error) ThrowCannotOpen(path, error.default_error_condition().value());
  if (size == 0) return {};
  return {static_cast<const std::byte*>(MapWhole(path, size)), size};
}

void UnmapFile(std::span<const std::byte> mapping) {
  if (!mapping.empty()) UnmapWhole(const_cast<std::byte*>(mapping.data()), mapping.size());
}

}  // namespace relocus::io
