#include "core/jobs/training_options.h"

#include "core/base/error.h"

namespace relocus::jobs {

TrainingOptions TrainingOptions::For(areas::Architecture architecture) {
  TrainingOptions options;
  options.zones.UsePaperProtocol();
  if (architecture == areas::Architecture::kRelations) {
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
