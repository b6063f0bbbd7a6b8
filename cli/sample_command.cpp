#include <iostream>
#include <memory>

#include "cli/command.h"
#include "core/io/sample.h"
#include "core/text.h"

namespace relocus::cli {
namespace {

const Command kSample(
    "sample", "Write a made-up town, with photos of it to locate", [](CLI::App& command) {
      const auto folder = std::make_shared<std::string>();
      command.add_option("FOLDER", *folder, "Where to write it; files that exist are kept")
          ->required();
      command.callback([folder] {
        const Sample sample =
            WriteSample(PathFromUtf8(*folder), TerminalProgress("Writing the sample"));
        std::cout << std::format(
            "Town:    {}\nScan:    {}\nTracing: {}\nTruth:   {}\nBox:     {}\n",
            ToUtf8(sample.town), ToUtf8(sample.scan), ToUtf8(sample.tracing), ToUtf8(sample.truth),
            ToUtf8(sample.box));
      });
    });

}  // namespace
}  // namespace relocus::cli
