#include "core/base/installation.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif
#ifdef __linux__
#include <link.h>
#endif

namespace relocus::base {
namespace {

std::filesystem::path BinaryThatHolds(const void* address) {
#if defined(_WIN32)
  HMODULE module = nullptr;
  GetModuleHandleExA(
      GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
      static_cast<const char*>(address), &module);
  std::wstring name(32768, L'\0');
  name.resize(GetModuleFileNameW(module, name.data(), static_cast<DWORD>(name.size())));
  return name;
#elif defined(__linux__)
  // For the main program, dladdr gives only argv[0].
  Dl_info info{};
  link_map* map = nullptr;
  dladdr1(address, &info, reinterpret_cast<void**>(&map), RTLD_DL_LINKMAP);
  return *map->l_name == '\0' ? "/proc/self/exe" : map->l_name;
#else
  Dl_info info{};
  dladdr(address, &info);
  return info.dli_fname;
#endif
}

std::filesystem::path& CurrentPrefix() {
  static const char anchor = 0;
  static std::filesystem::path prefix = PrefixOf(&anchor);
  return prefix;
}

}  // namespace

std::string_view Version() { return RELOCUS_VERSION; }

std::filesystem::path PrefixOf(const void* address) {
  return std::filesystem::weakly_canonical(BinaryThatHolds(address)).parent_path().parent_path();
}

const std::filesystem::path& InstallPrefix() { return CurrentPrefix(); }

void SetInstallPrefix(const std::filesystem::path& prefix) { CurrentPrefix() = prefix; }

std::filesystem::path ResourcePath(const std::filesystem::path& name) {
  return InstallPrefix() / "share" / "relocus" / name;
}

}  // namespace relocus::base
