#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/areas/graph/zones.h"
#include "core/areas/model/network_input.h"
#include "core/io/file/output_file.h"

namespace relocus::jobs {

/// Maps or TUDatasets of one place, one for each date. From one map alone, change is simulated.
using PlaceDates = std::vector<io::VectorSource>;

/// What is trained. Each has defaults of its own; see TrainingOptions::For.
enum class TrainedNetwork { kBuiltIn, kRelations, kGcn };

inline constexpr auto kTrainedNetworkChoices = std::to_array<Choice<TrainedNetwork>>(
    {{TrainedNetwork::kBuiltIn, "built-in", TrLater("Improve the built-in model")},
     {TrainedNetwork::kRelations, "relations", TrLater("A new relation network")},
     {TrainedNetwork::kGcn, "gcn", TrLater("A new GisGCN network")}});

struct TrainingOptions {
  std::vector<PlaceDates> places;
  /// If there are none, a tenth of the sites of `places` is set aside.
  std::vector<PlaceDates> validation_places;
  areas::SiteOptions sites{.method = areas::SiteOptions::Method::kGrid, .min_features = 4};
  areas::ZoneOptions zones;
  areas::NetworkOptions network;
  /// If not empty: a model to improve, whose network takes the place of `network`.
  std::filesystem::path start_model;

  int epochs = 30;
  /// If unset, each site serves once in each epoch.
  std::optional<int> pairs_per_epoch;
  int batch_size = 128;
  /// A batch is made of runs of so many neighbouring sites, which are hard to tell apart.
  int neighbours = 8;
  double temperature = 0.05;
  double learning_rate = 4e-3;
  double weight_decay = 0;
  /// After each of these epochs, the learning rate is multiplied by `gamma`. If there are none,
  /// that happens after 70% and 90% of the epochs.
  std::vector<int> milestones;
  double gamma = 0.3;

  std::filesystem::path output;
  io::OutputPolicy policy;
  /// Whether to carry on from the checkpoint beside the output.
  bool resume = false;

  /// The defaults for a network. The GCN's are those of the paper's section 5.5.
  static TrainingOptions For(TrainedNetwork network);
  /// Throws if an option is out of range.
  void Check() const;
  /// Throws if the model or the checkpoint may not be written.
  void CheckOutputs() const;
  /// Epochs count from 1.
  double LearningRate(int epoch) const;
  std::filesystem::path CheckpointPath() const;
};

struct EpochReport {
  int epoch = 0;
  /// The mean over its batches.
  double loss = 0;
  /// map@5 among the validation zones.
  double validation_map = 0;
};

struct TrainingReport {
  std::vector<EpochReport> epochs;
  /// The epoch with the highest validation_map, whose weights the model has.
  EpochReport best;

  void Add(const EpochReport& epoch) {
    epochs.push_back(epoch);
    if (epoch.validation_map >= best.validation_map) best = epoch;
  }
};

/// How training on an archive's own maps changed the model by which scans are located.
struct FineTuningReport {
  /// The shares of traced constellations that are retrieved, averaged over their kinds.
  double before = 0;
  double after = 0;
  int kinds = 0;

  void Add(double kind_before, double kind_after) {
    ++kinds;
    before += (kind_before - before) / kinds;
    after += (kind_after - after) / kinds;
  }
  /// Only then is the archive described anew.
  bool IsBetter() const { return after > before; }
};

}  // namespace relocus::jobs
