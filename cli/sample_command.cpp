#include <iostream>
#include <memory>

#include "cli/command.h"
#include "core/base/text.h"
#include "core/sim/sample.h"
#include "core/sim/simulated_sketch.h"

namespace relocus::cli {
namespace {

const Command kSample(
    "sample", "Write a made-up town, with photos to locate and a sketch to align",
    [](CLI::App& command) {
      const auto folder = std::make_shared<std::string>();
      command.add_option("FOLDER", *folder, "Where to write it; files that exist are kept")
          ->required();
      command.callback([folder] {
        const sim::Sample sample =
            sim::WriteSample(PathFromUtf8(*folder), TerminalProgress("Writing the sample"));
        const auto [sketch, map] = sim::WriteAlignSample(sample.folder);
        std::cout << std::format(
            "Town:    {}\nScan:    {}\nTracing: {}\nTruth:   {}\nBox:     {}\n"
            "Sketch:  {}\nIts map: {}\n",
            ToUtf8(sample.town), ToUtf8(sample.scan), ToUtf8(sample.tracing), ToUtf8(sample.truth),
            ToUtf8(sample.box), ToUtf8(sketch), ToUtf8(map));
      });
    });

}  // namespace
}  // namespace relocus::cli
