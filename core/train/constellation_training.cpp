#include "core/train/constellation_training.h"

#include <torch/nn/modules/activation.h>
#include <torch/nn/modules/container/sequential.h>
#include <torch/nn/modules/linear.h>
#include <torch/utils.h>

#include <algorithm>
#include <numbers>
#include <random>

#include "core/train/torch_support.h"

namespace relocus::train {
namespace {

using landmarks::ConstellationKind;
using landmarks::DescriptorModel;

/// The networks and their batches. All are chosen.
constexpr struct {
  int layers = 3;
  std::int64_t hidden_width = 64;
  /// Features are small and descriptors large. So the first and last layers start with weights so
  /// many times as large, and learn so many times as fast.
  double outer_gain = 4;
  std::size_t min_pairs = 1000;
  std::int64_t pairs_per_cell = 64;  ///< At most.
  std::int64_t cells_per_batch = 3;
  std::int64_t random_pairs_per_batch = 64;
} kRecipe;

nn::NamedTensors RandomNetwork(ConstellationKind kind) {
  nn::NamedTensors tensors;
  std::int64_t inputs = TraitsOf(kind).feature_count;
  for (int layer = 0; layer < kRecipe.layers; ++layer) {
    const bool is_last = layer + 1 == kRecipe.layers;
    const std::int64_t outputs = is_last ? landmarks::kDescriptorSize : kRecipe.hidden_width;
    const double deviation = (layer == 0 || is_last ? kRecipe.outer_gain : 1) / std::sqrt(inputs);
    tensors[DescriptorModel::TensorName(kind, layer, "weight")] =
        FromTorch(deviation * torch::randn({outputs, inputs}));
    tensors[DescriptorModel::TensorName(kind, layer, "bias")] =
        FromTorch(torch::full({outputs}, 0.3));
    inputs = outputs;
  }
  return tensors;
}

/// A perceptron with the sizes that the model's has.
torch::nn::Sequential PerceptronLike(ConstellationKind kind, const nn::NamedTensors& model) {
  torch::nn::Sequential network;
  for (int layer = 0; layer < kRecipe.layers; ++layer) {
    const auto weight = model.find(DescriptorModel::TensorName(kind, layer, "weight"));
    if (weight == model.end())
      throw Error("Only a model with {} layers can be fine-tuned.", kRecipe.layers);
    if (layer > 0) network->push_back(std::format("relu{}", layer), torch::nn::ReLU());
    const std::vector<std::int64_t>& shape = weight->second.shape;
    network->push_back(std::to_string(layer), torch::nn::Linear(shape.at(1), shape.at(0)));
  }
  return network;
}

/// Appends the rows cell by cell, halving them along random directions.
void SplitIntoCells(const torch::Tensor& descriptors, const torch::Tensor& rows,
                    std::vector<torch::Tensor>& cells) {
  const std::int64_t count = rows.size(0);
  if (count <= kRecipe.pairs_per_cell) {
    cells.push_back(rows);
    return;
  }
  // The difference of two members tends to lie along the cell's longest side.
  const torch::Tensor members = descriptors.index_select(0, rows);
  const torch::Tensor ends = members.index_select(0, torch::randint(count, {2}, torch::kLong));
  const torch::Tensor sorted = rows.index_select(0, members.mv(ends[0] - ends[1]).argsort());
  SplitIntoCells(descriptors, sorted.slice(0, 0, count / 2), cells);
  SplitIntoCells(descriptors, sorted.slice(0, count / 2), cells);
}

/// NT-Xent on distances, plus a penalty for descriptors that do not fit in bytes.
torch::Tensor PairLoss(const torch::Tensor& stored, const torch::Tensor& drawn) {
  // A descriptor gets one more axis with this value. Beside it the others are small, so the cosine
  // over a temperature of 1 / kLift² becomes a constant minus half the squared distance.
  constexpr double kLift = 150;
  const auto lifted = [](const torch::Tensor& rows) {
    return UnitRows(torch::constant_pad_nd(rows, {0, 1}, kLift));
  };
  const double limit = 120 / DescriptorModel::kStepsPerUnit;
  return InfoNceLoss(lifted(stored), lifted(drawn), 1 / (kLift * kLift)) +
         torch::relu(stored.abs() - limit).sum(1).mean();
}

nn::NamedTensors TrainNetwork(ConstellationKind kind, std::span<const ConstellationPair> pairs,
                              const nn::TensorFile& start,
                              const ConstellationTrainingOptions& options, torch::Device device,
                              const Progress& progress) {
  const std::int64_t count = std::ssize(pairs);
  const torch::Tensor both = torch::from_blob(const_cast<ConstellationPair*>(pairs.data()),
                                              {count, 2, landmarks::kMaxConstellationFeatures})
                                 .slice(2, 0, TraitsOf(kind).feature_count)
                                 .to(device)
                                 .contiguous();
  const std::string prefix = std::format("{}.", TraitsOf(kind).name);
  torch::nn::Sequential network = PerceptronLike(kind, start.tensors);
  LoadTensors(*network, start, prefix);
  network->to(device);
  Optimizer optimizer(*network, 0, {{"0", kRecipe.outer_gain}, {"2", kRecipe.outer_gain}});
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    std::vector<torch::Tensor> cells;
    {
      const torch::NoGradGuard no_gradients;
      const torch::Tensor descriptors = network->forward(both.select(1, 0)).cpu();
      SplitIntoCells(descriptors, torch::arange(count), cells);
    }
    std::ranges::shuffle(cells, std::mt19937(options.seed + epoch));
    for (std::int64_t first = 0; first + kRecipe.cells_per_batch <= std::ssize(cells);
         first += kRecipe.cells_per_batch) {
      const double done =
          (epoch + static_cast<double>(first) / static_cast<double>(cells.size())) / options.epochs;
      progress.Update(done);
      std::vector<torch::Tensor> parts(cells.begin() + first,
                                       cells.begin() + first + kRecipe.cells_per_batch);
      parts.push_back(torch::randint(count, {kRecipe.random_pairs_per_batch}, torch::kLong));
      const torch::Tensor descriptors =
          network->forward(both.index_select(0, torch::cat(parts).to(device)));
      // The rate rises over the first 2% of the run, and then falls along a cosine.
      const double pace =
          std::min(1.0, 50 * done + 0.01) * (1 + std::cos(std::numbers::pi * done)) / 2;
      optimizer.Descend(PairLoss(descriptors.select(1, 0), descriptors.select(1, 1)),
                        pace * options.learning_rate);
    }
  }
  return TensorsOf(*network, prefix);
}

/// See KindReport. It goes through the model as a search does, bytes and all.
double Recall(const DescriptorModel& model, ConstellationKind kind,
              std::span<const ConstellationPair> pairs, std::size_t held_out) {
  constexpr std::size_t kMaxQueries = 2000;
  const auto embed = [&](std::size_t count, std::size_t stride,
                         landmarks::ConstellationFeatures ConstellationPair::* half) {
    std::vector<landmarks::Descriptor> descriptors(count);
    for (std::size_t i = 0; i < count; ++i)
      descriptors[i] = model.Embed(kind, pairs[i * stride].*half);
    return torch::from_blob(descriptors.data(),
                            {std::ssize(descriptors), landmarks::kDescriptorSize}, torch::kByte)
               .to(torch::kFloat) -
           128;
  };
  const std::size_t stride = 1 + held_out / kMaxQueries;
  const torch::Tensor stored = embed(pairs.size(), 1, &ConstellationPair::stored);
  const torch::Tensor drawn = embed(held_out / stride, stride, &ConstellationPair::drawn);
  const torch::Tensor lengths = stored.square().sum(1);
  double found = 0;
  for (std::int64_t i = 0; i < drawn.size(0); ++i) {
    const torch::Tensor distances = torch::addmv(lengths, stored, drawn[i], 1, -2);
    const auto nearer = (distances < distances[i * static_cast<std::int64_t>(stride)])
                            .count_nonzero()
                            .item<double>();
    if (nearer <= static_cast<double>(pairs.size()) / 10'000) ++found;
  }
  return found / static_cast<double>(drawn.size(0));
}

}  // namespace

DescriptorModel TrainConstellationModel(const ConstellationPairs& pairs,
                                        const ConstellationTrainingOptions& options,
                                        const Progress& progress,
                                        const std::function<void(const KindReport&)>& on_kind) {
  if (options.epochs < 1 || !(options.learning_rate > 0))
    throw Error("The epochs and the learning rate must be positive.");
  const auto is_enough = [](const std::vector<ConstellationPair>& of_kind) {
    return of_kind.size() >= kRecipe.min_pairs;
  };
  if (std::ranges::none_of(pairs, is_enough))
    throw Error("The archive has too few buildings, parcels and roads to train on.");
  if (!options.start && !std::ranges::all_of(pairs, is_enough)) {
    throw Error(
        "Training from nothing needs an archive with buildings, roads and parcels. Fine-tune a "
        "model instead.");
  }
  const torch::Device device = PrepareTorch();
  torch::manual_seed(options.seed);
  nn::TensorFile file{.kind = std::string(DescriptorModel::kFileKind),
                      .version = DescriptorModel::kVersion};
  for (const ConstellationKind kind : landmarks::kConstellationKinds)
    file.tensors.merge(RandomNetwork(kind));
  if (options.start) file = options.start->File();

  const double share = 1.0 / landmarks::kConstellationKinds.size();
  for (const ConstellationKind kind : landmarks::kConstellationKinds) {
    if (!is_enough(pairs[kind])) continue;
    const std::size_t held_out = pairs[kind].size() / 10;
    const Progress step = progress.Step(int(kind) * share, (int(kind) + 1) * share);
    nn::TensorFile trained = file;
    trained.tensors =
        TrainNetwork(kind, std::span(pairs[kind]).subspan(held_out), file, options, device, step);
    trained.tensors.insert(file.tensors.begin(), file.tensors.end());  // The other kinds.
    const auto recall = [&](const DescriptorModel& model) {
      return Recall(model, kind, pairs[kind], held_out);
    };
    const KindReport report{kind, pairs[kind].size(), recall(DescriptorModel::HandMade()),
                            recall(DescriptorModel(file)), recall(DescriptorModel(trained))};
    if (report.recall > report.start_recall) file = std::move(trained);
    on_kind(report);
  }
  return DescriptorModel(std::move(file));
}

}  // namespace relocus::train
