#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

#include <cerrno>
#include <system_error>

#include "cli/command.h"
#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/base/parallel.h"
#include "core/base/text.h"

namespace relocus::cli {
namespace {

/// Loading OpenCV has started OpenMP, and LLVM's notes that under the process's number, in a file
/// or else in the environment. On a full disk, the program that takes the number over would crash
/// on that.
void RemoveOpenMpRegistration() {
#ifdef __linux__
  const std::string name = std::format("__KMP_REGISTERED_LIB_{}_{}", getpid(), getuid());
  for (const char* folder : {"/dev/shm/", "/tmp/"}) unlink((folder + name).c_str());
  unsetenv(name.c_str());
#endif
}

/// Loading LibTorch takes a quarter of a second, so training is a program of its own.
void RunTrainingProgram(const std::vector<std::string>& given) {
  const std::string program = ToUtf8(InstallPrefix() / "bin" / "relocus-train");
  std::vector<std::string> arguments{program};
  if (std::ranges::none_of(given, [](auto& word) { return word.starts_with("--threads"); })) {
    arguments.push_back(std::format("--threads={}", ThreadCount()));
  }
  arguments.insert(arguments.end(), given.begin(), given.end());
  if (given.empty()) arguments.emplace_back("--help");
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(), [](std::string& s) { return s.data(); });
  RemoveOpenMpRegistration();
  execv(program.c_str(), pointers.data());
  throw Error("Cannot start {}: {}", program, std::generic_category().message(errno));
}

void SetUpTrain(CLI::App& command) {
  command.set_help_flag();
  command.fallthrough(false)->prefix_command();
  command.callback([&command] { RunTrainingProgram(command.remaining()); });
}

const Command kTrain("train", "Train a network; `relocus train --help` lists them", SetUpTrain);

}  // namespace
}  // namespace relocus::cli
