#pragma once

#include <QString>
#include <functional>

#include "core/io/vector/vector_reader.h"
#include "core/jobs/training_options.h"

namespace relocus::ui {

struct TrainingRequest {
  //! The maps of one place. From one alone, change is simulated.
  std::vector<io::FeatureStream> dates;
  jobs::TrainedNetwork network = jobs::TrainedNetwork::kBuiltIn;
  areas::GraphOptions graph;
  //! If these two are unset, the network's defaults hold.
  std::optional<int> epochs;
  std::optional<int> pairsPerEpoch;
  QString output;
  io::OutputPolicy policy;
  //! Whether to carry on from the checkpoint that a stopped run has left beside the output.
  bool resume = false;

  bool hasCheckpoint() const;
};

/**
 * \brief Trains a zone model in relocus-train, so that QGIS never loads LibTorch.
 *
 * It blocks: call it from a task. \a onEpoch is called on that thread. Cancelling ends the process,
 * and keeps its last whole epoch. An error of the process is thrown here.
 */
jobs::TrainingReport runTraining(const TrainingRequest& request, const Progress& progress,
                                 const std::function<void(const jobs::EpochReport&)>& onEpoch = {});

}  // namespace relocus::ui
