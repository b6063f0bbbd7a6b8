#include <iostream>

#include "cli/command.h"
#include "core/base/text.h"
#include "core/train/constellation_training.h"

namespace relocus::cli {
namespace {

struct TrainConstellationsArguments {
  std::string archive;
  std::string output;
  std::string start;
  std::size_t patches = 1500;
  train::ConstellationTrainingOptions options;
  bool from_nothing = false;
  bool hand_made = false;
  io::OutputPolicy policy;
  bool json = false;
};

void PrintKind(bool as_json, const train::KindReport& report) {
  const std::string_view name = landmarks::TraitsOf(report.kind).name;
  if (as_json) {
    PrintJson({{"kind", name},
               {"pairs", report.pairs},
               {"hand_made", report.hand_made_recall},
               {"before", report.start_recall},
               {"after", report.recall}});
    return;
  }
  std::cout << std::format(
                   "\r{}; pairs: {}; recall {:.3f} hand-made, {:.3f} before, {:.3f} after\n", name,
                   report.pairs, report.hand_made_recall, report.start_recall, report.recall)
            << std::flush;
}

landmarks::DescriptorModel TrainedModel(TrainConstellationsArguments arguments) {
  if (!arguments.from_nothing) {
    arguments.options.start = arguments.start.empty()
                                  ? landmarks::DescriptorModel::Shipped()
                                  : landmarks::DescriptorModel::Read(PathFromUtf8(arguments.start));
  }
  const Progress progress = TerminalProgress("Training");
  const train::ConstellationPairs pairs =
      train::SamplePairs(archive::Archive::Open(PathFromUtf8(arguments.archive)), arguments.patches,
                         arguments.options.seed, progress.Step(0, 0.2));
  return train::TrainConstellationModel(pairs, arguments.options, progress.Step(0.2, 1),
                                        std::bind_front(PrintKind, arguments.json));
}

void RunTrainConstellations(const TrainConstellationsArguments& arguments) {
  if (arguments.archive.empty() && !arguments.hand_made) throw CLI::RequiredError("ARCHIVE");
  const std::filesystem::path output = PathFromUtf8(arguments.output);
  arguments.policy.Protecting({PathFromUtf8(arguments.start), PathFromUtf8(arguments.archive)})
      .Check({output});
  const landmarks::DescriptorModel model =
      arguments.hand_made ? landmarks::DescriptorModel::HandMade() : TrainedModel(arguments);
  model.File().Write(output, nn::Precision::kFloat16, arguments.policy.if_exists);
}

void SetUpTrainConstellations(CLI::App& command) {
  const auto arguments = std::make_shared<TrainConstellationsArguments>();
  command.add_option("ARCHIVE", arguments->archive, "The archive whose maps are learned from");
  command
      .add_option("-o,--output", arguments->output,
                  "The model to write, for `relocus index --model`")
      ->required();
  CLI::Option* start = command.add_option("--start", arguments->start,
                                          "The model to fine-tune (default: the shipped one)");
  command.add_flag("--from-nothing", arguments->from_nothing, "Start from random weights")
      ->excludes(start);
  command.add_flag("--hand-made", arguments->hand_made,
                   "Write the untrained descriptors, to compare with");
  command.add_option("--patches", arguments->patches, "How many patches of the maps to trace")
      ->capture_default_str();
  command.add_option("--epochs", arguments->options.epochs, "Passes through their pairs")
      ->capture_default_str();
  command.add_option("--learning-rate", arguments->options.learning_rate, "At its peak")
      ->capture_default_str();
  command.add_option("--seed", arguments->options.seed, "Of all random choices")
      ->capture_default_str();
  AddOverwrite(command, arguments->policy, "Replace an existing model");
  command.add_flag("--json", arguments->json,
                   "Print one line of JSON for each kind of constellation");
  command.callback([arguments] { RunTrainConstellations(*arguments); });
}

const Command kTrainConstellations("constellations", "Train the model by which scans are located",
                                   SetUpTrainConstellations);

}  // namespace
}  // namespace relocus::cli
