#include "core/installation.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif
#ifdef __linux__
#include <link.h>
#endif

namespace relocus {
namespace {

/// The program or shared library that this code is linked into.
std::filesystem::path OwnBinary() {
  static const char anchor = 0;
#if defined(_WIN32)
  HMODULE module = nullptr;
  GetModuleHandleExA(
      GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
      &anchor, &module);
  std::wstring name(32768, L'\0');
  name.resize(GetModuleFileNameW(module, name.data(), static_cast<DWORD>(name.size())));
  return name;
#elif defined(__linux__)
  // For the main program, dladdr gives only argv[0].
  Dl_info info{};
  link_map* map = nullptr;
  dladdr1(&anchor, &info, reinterpret_cast<void**>(&map), RTLD_DL_LINKMAP);
  return *map->l_name == '\0' ? "/proc/self/exe" : map->l_name;
#else
  Dl_info info{};
  dladdr(&anchor, &info);
  return info.dli_fname;
#endif
}

}  // namespace

std::string_view Version() { return RELOCUS_VERSION; }

const std::filesystem::path& InstallPrefix() {
  static const std::filesystem::path prefix =
      std::filesystem::canonical(OwnBinary()).parent_path().parent_path();
  return prefix;
}

std::filesystem::path ResourcePath(const std::filesystem::path& name) {
  return InstallPrefix() / "share" / "relocus" / name;
}

}  // namespace relocus
