#include "core/train/zone_training.h"

#include "core/areas/search/embedding_index.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/train/zone_network.h"
#include "core/train/zone_pairs.h"

namespace relocus::train {
namespace {

constexpr std::string_view kCheckpointKind = "training checkpoint";
constexpr int kCheckpointVersion = 1;
constexpr std::size_t kMaxValidationPairs = 1000;

using SiteIndexes = std::vector<std::size_t>;

/// The first graphs of the pairs, and then the second ones.
std::vector<areas::NetworkInput> DrawInputs(const ZonePairs& pairs,
                                            std::span<const std::size_t> sites,
                                            const areas::NetworkOptions& network,
                                            std::uint32_t seed) {
  std::vector<areas::NetworkInput> inputs(2 * sites.size());
  ParallelFor(sites.size(), [&](std::size_t i) {
    if (const auto pair = pairs.Draw(sites[i], seed + static_cast<std::uint32_t>(i))) {
      inputs[i] = areas::MakeNetworkInput((*pair)[0], network);
      inputs[sites.size() + i] = areas::MakeNetworkInput((*pair)[1], network);
    }
  });
  std::erase_if(inputs, [](const areas::NetworkInput& input) { return input.rows == 0; });
  return inputs;
}

/// Sites that are close in number are close on the ground, and stay together in runs.
SiteIndexes ShuffledInRuns(SiteIndexes sites, std::size_t run, std::mt19937& random) {
  const std::size_t offset = random() % run;
  std::vector<std::uint32_t> keys(std::ranges::max(sites) / run + 2);
  std::ranges::generate(keys, std::ref(random));
  std::ranges::sort(sites, {},
                    [&](std::size_t site) { return std::pair(keys[(site + offset) / run], site); });
  return sites;
}

SiteIndexes ShuffledSites(const ZonePairs& pairs, std::mt19937& random) {
  SiteIndexes sites(pairs.Count());
  std::iota(sites.begin(), sites.end(), 0);
  std::ranges::shuffle(sites, random);
  return sites;
}

Error TooFewZones() {
  return Error("There are too few zones to learn from. Give a larger map, or smaller zones.");
}

class ZoneTraining {
 public:
  ZoneTraining(const jobs::TrainingOptions& options, const areas::ZoneModel& start,
               const Progress& progress)
      : options_(options),
        pairs_(options.places, options, progress),
        network_(start),
        optimizer_(network_, options.weight_decay) {
    std::mt19937 random(options.zones.seed);
    sites_ = ShuffledSites(pairs_, random);
    if (options.validation_places.empty()) {
      const std::size_t aside = std::clamp<std::size_t>(sites_.size() / 10, 2, kMaxValidationPairs);
      if (sites_.size() < aside + 2) throw TooFewZones();
      validation_ = DrawInputs(pairs_, std::span(sites_).last(aside), options.network, random());
      sites_.resize(sites_.size() - aside);
    } else {
      const ZonePairs others(options.validation_places, options, progress.Silent());
      SiteIndexes sites = ShuffledSites(others, random);
      sites.resize(std::min(sites.size(), kMaxValidationPairs));
      validation_ = DrawInputs(others, sites, options.network, random());
    }
    if (validation_.empty()) throw TooFewZones();
  }

  const jobs::TrainingReport& Report() const { return report_; }

  void RunEpoch(const Progress& progress) {
    const int epoch = static_cast<int>(report_.epochs.size()) + 1;
    const double loss = Learn(epoch, progress);
    report_.Add({epoch, loss, Validate()});
    if (report_.best.epoch == epoch) best_weights_ = TensorsOf(network_);
    WriteCheckpoint();
  }

  void Resume(const nn::TensorFile& checkpoint) {
    if (checkpoint.Get("settings", {-1}) != Settings()) {
      throw Error("{} was made with other maps or settings. Give the same ones, or start anew.",
                  ToUtf8(options_.CheckpointPath()));
    }
    optimizer_.Restore(checkpoint);
    for (const auto& [name, tensor] : TensorsOf(network_)) {
      best_weights_[name] = checkpoint.Get("best." + name, tensor.shape);
    }
    const std::vector<float>& history = checkpoint.Get("history", {-1, 2}).values;
    for (std::size_t i = 0; i < history.size(); i += 2) {
      report_.Add({static_cast<int>(i / 2) + 1, history[i], history[i + 1]});
    }
  }

  void WriteModel() const {
    areas::ZoneModel(options_.network, options_.zones.graph, best_weights_)
        .Save(options_.output, options_.policy.if_exists);
  }

 private:
  /// Returns the mean loss.
  double Learn(int epoch, const Progress& progress) {
    std::seed_seq seed{options_.zones.seed, static_cast<std::uint32_t>(epoch)};
    std::mt19937 random(seed);
    const std::size_t goal = options_.pairs_per_epoch.value_or(static_cast<int>(sites_.size()));
    const std::size_t batch_size = std::min<std::size_t>(options_.batch_size, sites_.size());
    SiteIndexes order;
    std::span<const std::size_t> waiting;
    double sum = 0;
    int steps = 0;
    for (std::size_t done = 0; done < goal; done += batch_size) {
      progress.Update(done, goal);
      if (waiting.size() < batch_size) {
        order = ShuffledInRuns(sites_, options_.neighbours, random);
        waiting = order;
      }
      const auto batch = DrawInputs(pairs_, waiting.first(batch_size), options_.network, random());
      waiting = waiting.subspan(batch_size);
      if (batch.size() < 4) continue;
      sum += optimizer_.Descend(network_.Loss(batch, options_.temperature, random()),
                                options_.LearningRate(epoch));
      ++steps;
    }
    if (steps == 0) throw TooFewZones();
    return sum / steps;
  }

  /// A float, as in a checkpoint, so that a resumed run picks the same best epoch.
  float Validate() const {
    const std::size_t count = validation_.size() / 2;
    const int width = options_.network.dimension;
    const std::vector<float> rows = network_.Embed(validation_);
    const areas::EmbeddingIndex index({rows.begin() + std::ssize(rows) / 2, rows.end()}, width);
    double sum = 0;
    for (std::size_t i = 0; i < count; ++i) {
      sum += areas::AveragePrecision(index.Search(std::span(rows).subspan(i * width, width), 5),
                                     [i](std::size_t zone) { return zone == i; });
    }
    return static_cast<float>(sum / static_cast<double>(count));
  }

  /// What must not change between a stop and a resumption.
  nn::FloatTensor Settings() const {
    const auto listed = [](auto... values) {
      return nn::FloatTensor{{sizeof...(values)}, {static_cast<float>(values)...}};
    };
    const areas::NetworkOptions& network = options_.network;
    const areas::ZoneOptions& zones = options_.zones;
    return listed(pairs_.Count(), validation_.size(), zones.seed, zones.graph.size,
                  zones.graph.edge_rule, network.architecture, network.dimension,
                  network.edge_lengths, network.attention, options_.batch_size,
                  options_.temperature);
  }

  void WriteCheckpoint() const {
    nn::TensorFile file{std::string(kCheckpointKind), kCheckpointVersion, "{}", optimizer_.State()};
    for (const auto& [name, tensor] : best_weights_) file.tensors["best." + name] = tensor;
    file.tensors["settings"] = Settings();
    nn::FloatTensor& history = file.tensors["history"];
    history.shape = {std::ssize(report_.epochs), 2};
    for (const jobs::EpochReport& epoch : report_.epochs) {
      history.values.insert(history.values.end(), {float(epoch.loss), float(epoch.validation_map)});
    }
    file.Write(options_.CheckpointPath(), nn::Precision::kFloat32, io::IfExists::kReplace);
  }

  const jobs::TrainingOptions& options_;
  ZonePairs pairs_;
  ZoneNetwork network_;
  Optimizer optimizer_;
  SiteIndexes sites_;
  std::vector<areas::NetworkInput> validation_;
  jobs::TrainingReport report_;
  nn::NamedTensors best_weights_;
};

}  // namespace

jobs::TrainingReport TrainZoneModel(jobs::TrainingOptions options, const Progress& progress,
                                    const std::function<void(const jobs::EpochReport&)>& on_epoch) {
  constexpr double kReading = 0.05;
  options.Check();
  options.CheckOutputs();
  std::optional<nn::TensorFile> checkpoint;
  if (options.resume) {
    checkpoint =
        nn::TensorFile::Read(options.CheckpointPath(), kCheckpointKind, kCheckpointVersion);
  }
  const areas::ZoneModel start =
      options.start_model.empty()
          ? areas::ZoneModel::Untrained(options.network, options.zones.graph, options.zones.seed)
          : areas::ZoneModel::Load(options.start_model);
  options.network = start.Network();
  ZoneTraining training(options, start, progress.Step(0, kReading));
  if (checkpoint) training.Resume(*checkpoint);
  const Progress learning = progress.Step(kReading, 1);
  const std::vector<jobs::EpochReport>& epochs = training.Report().epochs;
  for (int done = 0; done < options.epochs; ++done) {
    if (done == std::ssize(epochs)) training.RunEpoch(learning.Part(done, options.epochs));
    if (on_epoch) on_epoch(epochs[done]);
  }
  training.WriteModel();
  std::filesystem::remove(options.CheckpointPath());
  return training.Report();
}

}  // namespace relocus::train
