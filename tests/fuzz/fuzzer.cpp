// relocus-fuzz HARNESS CORPUS [libFuzzer's options]. scripts/fuzz builds and runs it.

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <fstream>
#include <iostream>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "tests/fuzz/harness.h"

extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv,
                                   int (*run)(const std::uint8_t* data, std::size_t size));

namespace {

relocus::fuzz::Harness chosen;

int RunInput(const std::uint8_t* data, std::size_t size) try {
  chosen.run({reinterpret_cast<const char*>(data), size});
  return 0;
} catch (const relocus::Error&) {
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  const auto all = relocus::fuzz::AllHarnesses();
  const auto* found =
      std::ranges::find(all, argc > 2 ? argv[1] : "", &relocus::fuzz::Harness::name);
  if (found == all.end()) {
    std::cerr << "Give the name of a harness, and a folder or a file of inputs.\n";
    return 2;
  }
  chosen = *found;
  if (const std::filesystem::path corpus = argv[2]; is_directory(corpus)) {
    for (const std::string& seed : chosen.seeds())
      std::ofstream(corpus / relocus::Digest(seed), std::ios::binary) << seed;
  }
  relocus::SetThreadCount(1);
  // At the limit on CPU time, libFuzzer is asked to stop and to print its totals.
  std::signal(SIGXCPU, [](int) { std::raise(SIGUSR1); });
  argv[1] = argv[0];
  --argc;
  ++argv;
  return LLVMFuzzerRunDriver(&argc, &argv, RunInput);
}
