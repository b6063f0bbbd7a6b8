#include <iostream>

#include "cli/command.h"
#include "core/base/text.h"
#include "core/train/reader/reader_training.h"

namespace relocus::cli {
namespace {

/// The folder, the metres for a pixel, what is labelled, and the weight.
using FolderArgument = std::tuple<std::string, double, std::string, double>;

struct TrainReaderArguments {
  std::string archive;
  std::string output;
  std::string start;
  std::vector<FolderArgument> photos;
  std::vector<FolderArgument> plans;
  train::ReaderTrainingOptions options;
  io::OutputPolicy policy;
};

void RunTrainReader(TrainReaderArguments arguments) {
  const std::filesystem::path output = PathFromUtf8(arguments.output);
  arguments.policy.Protecting({PathFromUtf8(arguments.start), PathFromUtf8(arguments.archive)})
      .Check({output});
  if (!arguments.start.empty()) {
    arguments.options.start = nn::TensorFile::Read(
        PathFromUtf8(arguments.start), read::kNetworkFileKind, read::kNetworkFileVersion);
  }
  std::vector<train::LabelledFolder> folders;
  for (const bool is_plan : {false, true}) {
    for (const auto& [path, metres, labels, weight] : is_plan ? arguments.plans : arguments.photos)
      folders.push_back(
          {PathFromUtf8(path), is_plan, metres, ValueOf(train::kLabelsChoices, labels), weight});
  }
  train::TrainReader(
      archive::Archive::Open(PathFromUtf8(arguments.archive)), folders, arguments.options,
      TerminalProgress("Training"), [&](const train::ReaderCheckpoint& checkpoint) {
        checkpoint.file.Write(output, nn::Precision::kFloat16, io::IfExists::kReplace);
        std::cout << std::format("\rstep {}: loss {:.4f}\n", checkpoint.step, checkpoint.loss)
                  << std::flush;
      });
}

void AddFolders(CLI::App& command, const std::string& name, std::vector<FolderArgument>& folders,
                const std::string& what) {
  command
      .add_option(name, folders,
                  "Real " + what + ", each NAME.jpg with a mask NAME.png; repeat it for more")
      ->type_name("FOLDER METRES both|roofs|roads WEIGHT")
      ->allow_extra_args(false)
      ->check(CLI::Validator(CLI::ExistingDirectory).application_index(0).description(""))
      ->check(CLI::Validator(CLI::PositiveNumber).application_index(1).description(""))
      ->check(IsKeyOf(train::kLabelsChoices).application_index(2).description(""))
      ->check(CLI::Validator(CLI::PositiveNumber).application_index(3).description(""));
}

void SetUpTrainReader(CLI::App& command) {
  const auto arguments = std::make_shared<TrainReaderArguments>();
  AddChoice(command, "NETWORK", read::kNetworkChoices, arguments->options.network,
            "Which of the reader's networks to train")
      ->required();
  command
      .add_option("ARCHIVE", arguments->archive, "The archive whose maps are painted as pictures")
      ->required();
  command
      .add_option("-o,--output", arguments->output,
                  "The network to write; it is renewed every 500 steps")
      ->required();
  AddFolders(command, "--photos", arguments->photos, "photos");
  AddFolders(command, "--plans", arguments->plans, "plans");
  command.add_option("--start", arguments->start,
                     "The network to go on from (default: random weights)");
  command.add_option("--steps", arguments->options.steps, "How many batches to learn from")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  command.add_option("--learning-rate", arguments->options.learning_rate, "At its peak")
      ->capture_default_str();
  command.add_option("--seed", arguments->options.seed, "Of all random choices")
      ->capture_default_str();
  AddOverwrite(command, arguments->policy, "Replace an existing network");
  command.callback([arguments] { RunTrainReader(*arguments); });
}

const Command kTrainReader("reader", "Train a network by which pictures are read",
                           SetUpTrainReader);

}  // namespace
}  // namespace relocus::cli
