#include "core/train/zone_network.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/cpu/Utils.h>
#include <torch/csrc/autograd/custom_function.h>
#include <torch/utils.h>

namespace relocus::train {
namespace {

using torch::Tensor;
using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// Training needs only to tell a batch apart, for which this many are enough. Chosen.
constexpr std::int64_t kTrainingFrequencies = 384;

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

Tensor RunGcn(const areas::GcnLayers<LinearLayer>& layers, const StackedGraphs& graphs) {
  const Tensor nodes = layers.Nodes(graphs.features, [&](const Tensor& rows) {
    return Propagation::apply(rows, graphs.columns, graphs.starts, graphs.weights);
  });
  if (!layers.gate) return layers.exit(PoolRows(nodes, graphs.rows, graphs.graph_starts, kMax));
  std::vector<Tensor> shares = (*layers.gate)(nodes).split_with_sizes(graphs.sizes);
  for (Tensor& share : shares) share = share.softmax(0);
  return layers.exit(PoolRows(nodes * torch::cat(shares), graphs.rows, graphs.graph_starts, kSum));
}

Tensor RunRelations(const areas::RelationLayers<LinearLayer>& layers, const StackedGraphs& graphs,
                    const Tensor& frequencies) {
  const auto [all_codes, gates] = layers.Encode(graphs.features);
  const std::vector<Tensor> codes = all_codes.split_with_sizes(graphs.sizes);
  const std::vector<Tensor> weights =
      gates.clamp_max(layers.kMaxGate).exp().t().split_with_sizes(graphs.sizes, 1);
  // Graph by graph, the phases stay in the processor's cache.
  std::vector<Tensor> sums(codes.size());
  for (std::size_t i = 0; i < codes.size(); ++i) {
    const Tensor phases = codes[i].mm(frequencies.t());
    sums[i] = torch::cat({weights[i].mm(phases.cos()), weights[i].mm(phases.sin())}, 1);
  }
  const Tensor rows = torch::cat(sums);
  return rows *
         (rows.square().sum(1, true) + layers.kDamping * double(frequencies.size(0))).rsqrt();
}

}  // namespace

ZoneNetwork::ZoneNetwork(const areas::ZoneModel& start, bool allow_bfloat16)
    : options_(PrepareTorch()) {
  const auto add = [this](const areas::LayerShape& layer) {
    return LinearLayer{register_module(layer.name, torch::nn::Linear(layer.inputs, layer.outputs))};
  };
  if (start.Network().IsGcn()) {
    gcn_.emplace(start.Network(), add);
  } else {
    relations_.emplace(start.Network(), add);
  }
  LoadTensors(*this, {.tensors = start.Weights()});
  to(options_.device());
  const bool is_fast = options_.device().is_cpu() && at::cpu::is_avx512_bf16_supported();
  options_ = options_.dtype(gcn_ && allow_bfloat16 && is_fast ? torch::kBFloat16 : torch::kFloat);
}

Tensor ZoneNetwork::Forward(std::span<const areas::NetworkInput> inputs,
                            std::optional<std::uint32_t> seed) const {
  const StackedGraphs graphs(inputs, options_);
  if (gcn_) return UnitRows(RunGcn(*gcn_, graphs));
  if (!seed) return RunRelations(*relations_, graphs, relations_->frequencies.linear->weight);
  const auto generator = at::make_generator<at::CPUGeneratorImpl>(*seed);
  const Tensor drawn = at::randn({kTrainingFrequencies, areas::kRelationCodeWidth}, generator);
  return RunRelations(*relations_, graphs, drawn.to(options_));
}

Tensor ZoneNetwork::Loss(std::span<const areas::NetworkInput> batch, double temperature,
                         std::uint32_t seed) const {
  const std::vector<Tensor> halves = Forward(batch, seed).chunk(2);
  return InfoNceLoss(halves[0], halves[1], temperature);
}

std::vector<float> ZoneNetwork::Embed(std::span<const areas::NetworkInput> inputs) const {
  constexpr std::size_t kChunk = 64;
  const torch::NoGradGuard no_gradients;
  std::vector<Tensor> chunks;
  for (std::size_t first = 0; first < inputs.size(); first += kChunk) {
    const auto chunk = inputs.subspan(first, std::min(kChunk, inputs.size() - first));
    chunks.push_back(Forward(chunk, std::nullopt));
  }
  return FromTorch(torch::cat(chunks)).values;
}

}  // namespace relocus::train
