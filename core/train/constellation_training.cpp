#include "core/train/constellation_training.h"

#include <torch/utils.h>

#include <algorithm>
#include <numbers>

#include "core/train/torch_support.h"

namespace relocus::train {
namespace {

constexpr std::int64_t kHiddenWidth = 64;
constexpr int kLayerCount = 3;
constexpr std::size_t kLeastPairs = 1000;
constexpr std::int64_t kCellSize = 64;
constexpr std::int64_t kCellsPerBatch = 3;
constexpr std::int64_t kRandomPerBatch = 64;
/// A descriptor gets one more axis with this value. Beside it the others are small, so the cosine
/// of NT-Xent at a temperature of 1 / kLift^2 becomes minus half the squared distance.
constexpr double kLift = 150;

/// Features are small and descriptors large. Adam moves every weight at one pace, so the first and
/// last layers' weights are kept divided by these while they train.
float GainOf(int layer) { return layer == 0 || layer == kLayerCount - 1 ? 4 : 1; }

nn::NamedTensors Scaled(landmarks::ConstellationKind kind, const nn::NamedTensors& tensors,
                        int power) {
  nn::NamedTensors scaled;
  for (int layer = 0; layer < kLayerCount; ++layer) {
    for (const std::string_view part : {"weight", "bias"}) {
      const std::string name = landmarks::DescriptorModel::TensorName(kind, layer, part);
      if (!tensors.contains(name))
        throw Error("Only a model with {} layers can be fine-tuned.", kLayerCount);
      for (float& value : (scaled[name] = tensors.at(name)).values)
        value *= std::pow(GainOf(layer), power);
    }
  }
  return scaled;
}

nn::NamedTensors RandomNetwork(landmarks::ConstellationKind kind) {
  nn::NamedTensors tensors;
  std::int64_t inputs = landmarks::TraitsOf(kind).feature_count;
  for (int layer = 0; layer < kLayerCount; ++layer) {
    const std::int64_t outputs =
        layer + 1 < kLayerCount ? kHiddenWidth : landmarks::kDescriptorSize;
    const double deviation = GainOf(layer) / std::sqrt(inputs);
    tensors[landmarks::DescriptorModel::TensorName(kind, layer, "weight")] =
        FromTorch(deviation * torch::randn({outputs, inputs}));
    tensors[landmarks::DescriptorModel::TensorName(kind, layer, "bias")] =
        FromTorch(torch::full({outputs}, 0.3));
    inputs = outputs;
  }
  return tensors;
}

torch::Tensor Forward(landmarks::ConstellationKind kind, const TrainableWeights& weights,
                      torch::Tensor rows) {
  for (int layer = 0; layer < kLayerCount; ++layer) {
    if (layer > 0) rows = torch::relu(rows);
    rows = GainOf(layer) *
           weights.Dense(std::format("{}.{}", landmarks::TraitsOf(kind).name, layer), rows);
  }
  return rows;
}

/// Appends the rows cell by cell, halving them along random directions.
void SplitIntoCells(const torch::Tensor& descriptors, const torch::Tensor& rows,
                    std::vector<torch::Tensor>& cells) {
  const std::int64_t count = rows.size(0);
  if (count <= kCellSize) {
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

torch::Tensor PairLoss(const torch::Tensor& stored, const torch::Tensor& drawn) {
  const auto lifted = [](const torch::Tensor& rows) {
    return torch::constant_pad_nd(rows, {0, 1}, kLift);
  };
  const double limit = 120 / landmarks::DescriptorModel::kStepsPerUnit;  // What a byte holds.
  return NtXentLoss(lifted(stored), lifted(drawn), 1 / (kLift * kLift)) +
         torch::relu(stored.abs() - limit).sum(1).mean();
}

nn::NamedTensors TrainNetwork(landmarks::ConstellationKind kind,
                              std::span<const ConstellationPair> pairs,
                              const nn::NamedTensors& start,
                              const ConstellationTrainingOptions& options, torch::Device device,
                              const Progress& progress) {
  const std::int64_t count = std::ssize(pairs);
  const torch::Tensor both = torch::from_blob(const_cast<ConstellationPair*>(pairs.data()),
                                              {count, 2, landmarks::kMaxConstellationFeatures})
                                 .slice(2, 0, landmarks::TraitsOf(kind).feature_count)
                                 .to(device)
                                 .contiguous();
  TrainableWeights weights(Scaled(kind, start, -1), device, 0);
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    std::vector<torch::Tensor> cells;
    {
      const torch::NoGradGuard no_gradients;
      const torch::Tensor descriptors = Forward(kind, weights, both.select(1, 0)).cpu();
      SplitIntoCells(descriptors, torch::arange(count), cells);
    }
    std::ranges::shuffle(cells, std::mt19937(options.seed + epoch));
    for (std::int64_t first = 0; first + kCellsPerBatch <= std::ssize(cells);
         first += kCellsPerBatch) {
      const double done =
          (epoch + static_cast<double>(first) / static_cast<double>(cells.size())) / options.epochs;
      progress.Update(done);
      std::vector<torch::Tensor> parts(cells.begin() + first,
                                       cells.begin() + first + kCellsPerBatch);
      parts.push_back(torch::randint(count, {kRandomPerBatch}, torch::kLong));
      const torch::Tensor descriptors =
          Forward(kind, weights, both.index_select(0, torch::cat(parts).to(device)));
      const double pace =
          std::min(1.0, 50 * done + 0.01) * (1 + std::cos(std::numbers::pi * done)) / 2;
      weights.Descend(PairLoss(descriptors.select(1, 0), descriptors.select(1, 1)),
                      pace * options.learning_rate);
    }
  }
  return Scaled(kind, weights.Values(), 1);
}

/// See KindReport. It goes through the model as a search does, bytes and all.
double Recall(const landmarks::DescriptorModel& model, landmarks::ConstellationKind kind,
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

landmarks::DescriptorModel TrainConstellationModel(
    const ConstellationPairs& pairs, const ConstellationTrainingOptions& options,
    const Progress& progress, const std::function<void(const KindReport&)>& on_kind) {
  if (options.epochs < 1 || !(options.learning_rate > 0))
    throw Error("The epochs and the learning rate must be positive.");
  const auto is_enough = [](const std::vector<ConstellationPair>& of_kind) {
    return of_kind.size() >= kLeastPairs;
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
  nn::TensorFile file{.kind = std::string(landmarks::DescriptorModel::kFileKind),
                      .version = landmarks::DescriptorModel::kVersion};
  for (const landmarks::ConstellationKind kind : landmarks::kConstellationKinds)
    file.tensors.merge(RandomNetwork(kind));
  if (options.start) file = options.start->File();

  for (std::size_t i = 0; i < landmarks::kConstellationKinds.size(); ++i) {
    const landmarks::ConstellationKind kind = landmarks::kConstellationKinds[i];
    if (!is_enough(pairs[kind])) continue;
    const std::size_t held_out = pairs[kind].size() / 10;
    const Progress step =
        progress.Step(static_cast<double>(i) / landmarks::kConstellationKinds.size(),
                      static_cast<double>(i + 1) / landmarks::kConstellationKinds.size());
    nn::TensorFile trained = file;
    for (auto& [name, tensor] : TrainNetwork(kind, std::span(pairs[kind]).subspan(held_out),
                                             file.tensors, options, device, step)) {
      trained.tensors[name] = std::move(tensor);
    }
    const auto recall = [&](const landmarks::DescriptorModel& model) {
      return Recall(model, kind, pairs[kind], held_out);
    };
    const KindReport report{
        kind, pairs[kind].size(), recall(landmarks::DescriptorModel::HandMade()),
        recall(landmarks::DescriptorModel(file)), recall(landmarks::DescriptorModel(trained))};
    if (report.recall > report.start_recall) file = std::move(trained);
    on_kind(report);
  }
  return landmarks::DescriptorModel(std::move(file));
}

}  // namespace relocus::train
