#include "core/train/zone_learner.h"

#include <ATen/CPUGeneratorImpl.h>
#include <torch/csrc/autograd/custom_function.h>
#include <torch/utils.h>

#include "core/train/torch_support.h"

namespace relocus::train {
namespace {

using torch::Tensor;
using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// Training needs only to tell a batch apart, for which this many waves are enough.
constexpr std::int64_t kTrainingWaves = 384;

enum BagMode : std::int64_t { kSum = 0, kMax = 2 };

/// Row i of the result pools the rows members[starts[i]] up to members[starts[i + 1]].
Tensor PoolRows(const Tensor& rows, const Tensor& members, const Tensor& starts, BagMode mode,
                const Tensor& weights = {}) {
  return std::get<0>(
      torch::embedding_bag(rows, members, starts, false, mode, false, weights, true));
}

/// The product with the adjacency matrix. That is symmetric, so the gradient is the same product.
struct Propagation : torch::autograd::Function<Propagation> {
  static Tensor forward(AutogradContext* context, const Tensor& nodes, const Tensor& columns,
                        const Tensor& starts, const Tensor& weights) {
    context->save_for_backward({columns, starts, weights});
    return PoolRows(nodes.detach(), columns, starts, kSum, weights);
  }

  static variable_list backward(AutogradContext* context, const variable_list& gradients) {
    const variable_list saved = context->get_saved_variables();
    return {PoolRows(gradients[0].contiguous(), saved[0], saved[1], kSum, saved[2]), {}, {}, {}};
  }
};

/// The graphs of a batch as one graph of many components.
struct StackedGraphs {
  StackedGraphs(std::span<const areas::NetworkInput> inputs, const torch::TensorOptions& options) {
    std::vector<float> all_features;
    std::vector<float> all_weights;
    std::vector<std::int64_t> all_columns;
    std::vector<std::int64_t> all_starts{0};
    std::vector<std::int64_t> first_rows{0};
    for (const areas::NetworkInput& input : inputs) {
      const std::int64_t first_entry = std::ssize(all_columns);
      all_features.insert(all_features.end(), input.features.begin(), input.features.end());
      all_weights.insert(all_weights.end(), input.weights.begin(), input.weights.end());
      for (const int column : input.columns) all_columns.push_back(first_rows.back() + column);
      for (std::size_t i = 1; i < input.starts.size(); ++i) {
        all_starts.push_back(first_entry + input.starts[i]);
      }
      sizes.push_back(input.rows);
      first_rows.push_back(first_rows.back() + input.rows);
    }
    const torch::TensorOptions indexes = options.dtype(torch::kLong);
    features = at::tensor(all_features).view({first_rows.back(), -1}).to(options);
    weights = at::tensor(all_weights).to(options);
    columns = at::tensor(all_columns).to(indexes);
    starts = at::tensor(all_starts).to(indexes);
    graph_starts = at::tensor(first_rows).to(indexes);
    rows = torch::arange(first_rows.back(), indexes);
  }

  Tensor features, weights, columns, starts, graph_starts, rows;
  std::vector<std::int64_t> sizes;
};

}  // namespace

class ZoneLearner::Network {
 public:
  Network(const areas::ZoneModel& start, const LearnerOptions& options)
      : options_(start.Network()),
        temperature_(options.temperature),

        device_(PrepareTorch()),
        type_(options.allow_bfloat16 && options_.IsGcn() && HasFastBfloat16(device_)
                  ? torch::kBFloat16
                  : torch::kFloat),
        weights_(start.Weights(), device_, options.weight_decay) {}

  TrainableWeights& Weights() { return weights_; }

  double Step(std::span<const areas::NetworkInput> batch, double learning_rate,
              std::uint32_t seed) {
    const std::vector<Tensor> halves = Forward(batch, seed).chunk(2);
    const Tensor loss = InfoNceLoss(halves[0], halves[1], temperature_);
    weights_.Descend(loss, learning_rate);
    return loss.item<double>();
  }

  /// With a seed, the relation network draws new waves, so that it learns codes that suit any.
  Tensor Forward(std::span<const areas::NetworkInput> inputs,
                 std::optional<std::uint32_t> seed) const {
    const StackedGraphs graphs(inputs, torch::device(device_).dtype(type_));
    if (options_.IsGcn()) return UnitRows(RunGcn(graphs));
    const Tensor& waves = weights_["waves.weight"];
    if (!seed) return RunRelations(graphs, waves);
    const auto generator = at::make_generator<at::CPUGeneratorImpl>(*seed);
    return RunRelations(graphs, at::randn({kTrainingWaves, waves.size(1)}, generator).to(device_));
  }

 private:
  Tensor Rectified(const std::string& name, const Tensor& input) const {
    return weights_.Dense(name, input).relu_();
  }

  Tensor RunGcn(const StackedGraphs& graphs) const {
    const auto propagated = [&](const Tensor& nodes) {
      return Propagation::apply(nodes, graphs.columns, graphs.starts, graphs.weights);
    };
    Tensor nodes = Rectified("entry", graphs.features);
    nodes = Rectified("dense1", Rectified("convolution1", propagated(nodes)));
    nodes = Rectified("dense2", Rectified("convolution2", propagated(nodes)));
    if (!options_.attention) {
      return weights_.Dense("exit", PoolRows(nodes, graphs.rows, graphs.graph_starts, kMax));
    }
    std::vector<Tensor> shares = weights_.Dense("gate", nodes).split_with_sizes(graphs.sizes);
    for (Tensor& share : shares) share = share.softmax(0);
    return weights_.Dense(
        "exit", PoolRows(nodes * torch::cat(shares), graphs.rows, graphs.graph_starts, kSum));
  }

  Tensor RunRelations(const StackedGraphs& graphs, const Tensor& waves) const {
    const Tensor hidden = Rectified("hidden2", Rectified("hidden1", graphs.features));
    const Tensor all_codes =
        areas::kRelationCodeScale *
        (weights_.Dense("direct", graphs.features) + weights_.Dense("code", hidden));
    const std::vector<Tensor> codes = all_codes.split_with_sizes(graphs.sizes);
    const std::vector<Tensor> weights = weights_.Dense("gate", hidden)
                                            .clamp_max(areas::kLargestRelationGate)
                                            .exp()
                                            .t()
                                            .split_with_sizes(graphs.sizes, 1);
    // Graph by graph, the phases stay in the processor's cache.
    std::vector<Tensor> sums(codes.size());
    for (std::size_t i = 0; i < codes.size(); ++i) {
      const Tensor phases = codes[i].mm(waves.t());
      sums[i] = torch::cat({weights[i].mm(phases.cos()), weights[i].mm(phases.sin())}, 1);
    }
    const Tensor rows = torch::cat(sums);
    return rows *
           (rows.square().sum(1, true) + areas::kRelationDamping * double(waves.size(0))).rsqrt();
  }

  areas::NetworkOptions options_;
  double temperature_;

  torch::Device device_;
  torch::ScalarType type_;
  TrainableWeights weights_;
};

ZoneLearner::ZoneLearner(const areas::ZoneModel& start, const LearnerOptions& options)
    : network_(std::make_unique<Network>(start, options)) {}

ZoneLearner::~ZoneLearner() = default;

double ZoneLearner::Step(std::span<const areas::NetworkInput> batch, double learning_rate,
                         std::uint32_t seed) {
  return network_->Step(batch, learning_rate, seed);
}

std::vector<float> ZoneLearner::Embed(std::span<const areas::NetworkInput> inputs) const {
  constexpr std::size_t kChunk = 64;
  const torch::NoGradGuard no_gradients;
  std::vector<Tensor> chunks;
  for (std::size_t first = 0; first < inputs.size(); first += kChunk) {
    const auto chunk = inputs.subspan(first, std::min(kChunk, inputs.size() - first));
    chunks.push_back(network_->Forward(chunk, std::nullopt));
  }
  return FromTorch(torch::cat(chunks)).values;
}

nn::NamedTensors ZoneLearner::Weights() const { return network_->Weights().Values(); }

nn::NamedTensors ZoneLearner::State() const { return network_->Weights().State(); }

void ZoneLearner::Restore(const nn::TensorFile& state) { network_->Weights().Restore(state); }

}  // namespace relocus::train
