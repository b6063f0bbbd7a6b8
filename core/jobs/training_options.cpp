#include "core/jobs/training_options.h"

#include <ranges>

#include "core/areas/graph/zone_sets.h"
#include "core/areas/model/zone_model.h"
#include "core/base/text.h"

namespace relocus::jobs {

TrainingOptions TrainingOptions::For(TrainedNetwork network) {
  TrainingOptions options;
  options.zones.UsePaperProtocol();
  if (network == TrainedNetwork::kBuiltIn) {
    // Chosen: a short run at an eighth of the rate, which keeps what the model has learned.
    options.start_model = areas::ZoneModel::BuiltInPath();
    options.learning_rate = 5e-4;
    options.epochs = 20;
    options.pairs_per_epoch = 1024;
  }
  if (network != TrainedNetwork::kGcn) {
    options.zones.max_nodes = 400;
    return options;
  }
  options.network = areas::NetworkOptions::Paper();
  options.epochs = 200;
  options.batch_size = 64;
  options.neighbours = 1;
  options.temperature = 0.5;
  options.learning_rate = 1e-3;
  options.weight_decay = 1e-5;
  options.milestones = {80, 120};
  options.gamma = 0.05;
  return options;
}

void TrainingOptions::Check() const {
  zones.Check();
  network.Check();
  if (places.empty()) throw Error("Give at least one map to learn from.");
  if (epochs < 1 || batch_size < 2 || neighbours < 1 || pairs_per_epoch.value_or(2) < 2) {
    throw Error("Training needs at least one epoch, and two pairs in each epoch and batch.");
  }
  const bool rates_fit = temperature > 0 && learning_rate > 0 && gamma > 0 && weight_decay >= 0;
  if (!rates_fit) {
    throw Error("The temperature, the learning rate and gamma must be above 0.");
  }
}

void TrainingOptions::CheckOutputs() const {
  io::OutputPolicy all = policy.Protecting({start_model});
  for (const auto* group : {&places, &validation_places}) {
    for (const io::VectorSource& date : std::views::join(*group))
      all = all.Protecting(areas::GraphSource::Of(date).files);
  }
  all.Check({output});
  all.if_exists = io::IfExists::kReplace;
  all.Check({CheckpointPath()});
  if (!resume && policy.if_exists == io::IfExists::kFail && exists(CheckpointPath())) {
    throw Error("{} holds a stopped run. Resume it, or allow it to be overwritten.",
                ToUtf8(CheckpointPath()));
  }
}

double TrainingOptions::LearningRate(int epoch) const {
  const std::vector<int> steps =
      milestones.empty() ? std::vector{(7 * epochs + 9) / 10, (9 * epochs + 9) / 10} : milestones;
  const auto passed = std::ranges::count_if(steps, [epoch](int step) { return epoch > step; });
  return learning_rate * std::pow(gamma, passed);
}

std::filesystem::path TrainingOptions::CheckpointPath() const {
  return std::filesystem::path(output) += ".checkpoint";
}

}  // namespace relocus::jobs
