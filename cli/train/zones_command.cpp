#include <iostream>

#include "cli/zone_options.h"
#include "core/base/text.h"
#include "core/train/zone_training.h"

namespace relocus::cli {
namespace {

struct TrainZonesArguments {
  ZoneArguments zones;
  std::string output;
  std::string start_model;
  std::vector<std::string> maps;
  std::vector<std::vector<std::string>> places;
  std::vector<std::vector<std::string>> validation_places;
  jobs::TrainedNetwork network = jobs::TrainedNetwork::kRelations;
  std::optional<int> dimension;
  std::optional<int> epochs;
  std::optional<int> pairs;
  std::optional<int> batch_size;
  std::optional<double> temperature;
  std::optional<double> learning_rate;
  std::optional<double> gamma;
  std::vector<int> milestones;
  bool edge_lengths = false;
  bool attention = false;
  bool resume = false;
  io::OutputPolicy policy;
  bool json = false;
};

std::vector<jobs::PlaceDates> PlacesFrom(const std::vector<std::vector<std::string>>& names,
                                         const ZoneArguments& zones) {
  std::vector<jobs::PlaceDates> places;
  for (const std::vector<std::string>& dates : names) {
    jobs::PlaceDates& place = places.emplace_back();
    for (const std::string& name : dates) place.push_back(zones.Source(name));
  }
  return places;
}

jobs::TrainingOptions TrainingFrom(const TrainZonesArguments& arguments) {
  jobs::TrainingOptions options = jobs::TrainingOptions::For(arguments.network);
  arguments.zones.Apply(options.sites, options.zones);
  options.places = PlacesFrom(arguments.places, arguments.zones);
  for (const std::string& map : arguments.maps) {
    options.places.push_back({arguments.zones.Source(map)});
  }
  options.validation_places = PlacesFrom(arguments.validation_places, arguments.zones);
  options.network.dimension = arguments.dimension.value_or(options.network.dimension);
  options.network.edge_lengths = arguments.edge_lengths;
  options.network.attention = arguments.attention;
  options.epochs = arguments.epochs.value_or(options.epochs);
  if (arguments.pairs) options.pairs_per_epoch = arguments.pairs;
  options.batch_size = arguments.batch_size.value_or(options.batch_size);
  options.temperature = arguments.temperature.value_or(options.temperature);
  options.learning_rate = arguments.learning_rate.value_or(options.learning_rate);
  options.gamma = arguments.gamma.value_or(options.gamma);
  if (!arguments.milestones.empty()) options.milestones = arguments.milestones;
  if (!arguments.start_model.empty()) options.start_model = PathFromUtf8(arguments.start_model);
  options.output = PathFromUtf8(arguments.output);
  options.policy = arguments.policy.Protecting(arguments.zones.Files());
  options.resume = arguments.resume;
  return options;
}

void PrintEpoch(bool as_json, int epochs, const jobs::EpochReport& epoch) {
  if (as_json) {
    PrintJson({{"epoch", epoch.epoch},
               {"epochs", epochs},
               {"loss", epoch.loss},
               {"map", epoch.validation_map}});
    return;
  }
  std::cout << std::format("\repoch {} of {}: loss {:.4f}, validation map@5 {:.3f}\n", epoch.epoch,
                           epochs, epoch.loss, epoch.validation_map)
            << std::flush;
}

void RunTrainZones(const TrainZonesArguments& arguments) {
  const jobs::TrainingOptions options = TrainingFrom(arguments);
  try {
    const jobs::TrainingReport report =
        train::TrainZoneModel(options, TerminalProgress("Training"),
                              std::bind_front(PrintEpoch, arguments.json, options.epochs));
    if (arguments.json) return;
    std::cout << std::format("Wrote the model of epoch {} to {}\n", report.best.epoch,
                             arguments.output);
  } catch (const Cancelled&) {
    if (exists(options.CheckpointPath()))
      std::cerr << "Add --resume to carry on from the last epoch.\n";
    throw;
  }
}

void SetUpTrainZones(CLI::App& command) {
  const auto arguments = std::make_shared<TrainZonesArguments>();
  command.add_option("MAP", arguments->maps, "Maps of one date each, in which change is simulated");
  command.add_option("-o,--output", arguments->output, "The model to write")->required();
  command.add_option("--dates", arguments->places,
                     "Maps or TUDatasets of one place at several dates; repeat for each place");
  command.add_option("--validate", arguments->validation_places,
                     "Likewise, to choose the best epoch (default: a tenth of the zones)");
  AddChoice(command, "--network", jobs::kTrainedNetworkChoices, arguments->network,
            "The built-in model to improve, a new one of its kind, or the paper's GCN");
  command.add_option("--start", arguments->start_model,
                     "A model to improve, in place of a new one");
  command.add_option("--dimension", arguments->dimension, "Of a descriptor (2048; GCN 512)");
  command.add_flag("--edge-lengths", arguments->edge_lengths, "Give the GCN the edges' lengths");
  command.add_flag("--attention", arguments->attention, "Pool the GCN's nodes by attention");
  command.add_option("--epochs", arguments->epochs, "How many (30; built-in 20; GCN 200)");
  command.add_option("--pairs", arguments->pairs, "In an epoch (one for each zone; built-in 1024)");
  command.add_option("--batch", arguments->batch_size, "Pairs in a step (128; GCN 64)");
  command.add_option("--temperature", arguments->temperature, "Of the loss (0.05; GCN 0.5)");
  command.add_option("--learning-rate", arguments->learning_rate,
                     "At first (0.004; built-in 0.0005; GCN 0.001)");
  command
      .add_option("--milestones", arguments->milestones,
                  "Epochs after which it falls (70% and 90% of them; GCN 80,120)")
      ->delimiter(',')
      ->allow_extra_args(false);
  command.add_option("--gamma", arguments->gamma, "The factor of that fall (0.3; GCN 0.05)");
  command.add_flag("--resume", arguments->resume, "Carry on where a stopped run left off");
  AddOverwrite(command, arguments->policy, "Replace an existing model or stopped run");
  command.add_flag("--json", arguments->json, "Print one line of JSON for each epoch");
  arguments->zones.AddTo(command);
  command.callback([arguments] { RunTrainZones(*arguments); });
}

const Command kTrainZones("zones", "Train a model that recognises areas", SetUpTrainZones);

}  // namespace
}  // namespace relocus::cli
