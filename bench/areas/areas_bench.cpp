// areas_bench PAIRS MAP...
// Times graph building, search and an epoch of training on one thread. The epoch is run on stacked
// graphs, as Relocus does, and on graphs padded to 150 nodes, as the paper does.

#include <ctime>
#include <format>
#include <iostream>

#include "core/areas/graph/zones.h"
#include "core/areas/search/zone_search.h"
#include "core/base/parallel.h"
#include "core/jobs/training_options.h"
#include "core/train/zone_network.h"

using namespace relocus;

namespace {

constexpr std::size_t kSearchedZones = 12000;
constexpr int kPaddedNodes = 150;

double CpuSeconds(const std::function<void()>& work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The GCN on dense tensors of one size.
torch::Tensor PaddedLoss(const areas::GcnLayers<train::LinearLayer>& layers,
                         std::span<const areas::NetworkInput> batch,
                         const jobs::TrainingOptions& options) {
  const int width = options.network.InputWidth();
  torch::Tensor features = torch::zeros({std::ssize(batch), kPaddedNodes, width});
  torch::Tensor adjacency = torch::zeros({std::ssize(batch), kPaddedNodes, kPaddedNodes});
  torch::Tensor mask = torch::zeros({std::ssize(batch), kPaddedNodes, 1});
  auto entries = adjacency.accessor<float, 3>();
  for (int i = 0; i < std::ssize(batch); ++i) {
    const areas::NetworkInput& input = batch[i];
    std::ranges::copy(input.features, features[i].data_ptr<float>());
    std::fill_n(mask[i].data_ptr<float>(), input.rows, 1);
    for (int row = 0; row < input.rows; ++row) {
      for (int entry = input.starts[row]; entry < input.starts[row + 1]; ++entry) {
        entries[i][row][input.columns[entry]] = input.weights[entry];
      }
    }
  }
  const torch::Tensor nodes =
      layers.Nodes(features, [&](const torch::Tensor& rows) { return adjacency.bmm(rows); });
  const auto halves = train::UnitRows(layers.exit(std::get<0>((nodes * mask).max(1)))).chunk(2);
  return train::InfoNceLoss(halves[0], halves[1], options.temperature);
}

void TimeTraining(const std::vector<areas::Zone>& zones, int pairs) {
  const jobs::TrainingOptions options = jobs::TrainingOptions::For(jobs::TrainedNetwork::kGcn);
  const areas::ZoneModel start = areas::ZoneModel::Untrained(options.network, {}, 1);
  torch::nn::Module padded;
  const areas::GcnLayers<train::LinearLayer> layers(
      options.network, [&](const areas::LayerShape& layer) {
        return train::LinearLayer{
            padded.register_module(layer.name, torch::nn::Linear(layer.inputs, layer.outputs))};
      });
  train::LoadTensors(padded, {.tensors = start.Weights()});
  train::ZoneNetwork in_float(start, false);
  train::ZoneNetwork by_default(start);
  std::array<train::Optimizer, 3> optimizers{{{padded, options.weight_decay},
                                              {in_float, options.weight_decay},
                                              {by_default, options.weight_decay}}};
  std::mt19937 random(1);
  std::array<double, 3> seconds{};
  std::array<double, 3> losses{};
  for (int done = 0; done < pairs; done += options.batch_size) {
    std::vector<areas::NetworkInput> batch(
        2 * static_cast<std::size_t>(std::min(options.batch_size, pairs - done)));
    for (areas::NetworkInput& input : batch) {
      input = areas::MakeNetworkInput(zones[random() % zones.size()].graph, options.network);
    }
    const auto time = [&](std::size_t i, const std::function<torch::Tensor()>& loss) {
      seconds[i] +=
          CpuSeconds([&] { losses[i] = optimizers[i].Descend(loss(), options.learning_rate); });
    };
    time(0, [&] { return PaddedLoss(layers, batch, options); });
    time(1, [&] { return in_float.Loss(batch, options.temperature); });
    time(2, [&] { return by_default.Loss(batch, options.temperature); });
  }
  const std::array names{"padded, float", "stacked, float", "stacked, default"};
  for (std::size_t i = 0; i < names.size(); ++i) {
    std::cout << std::format("{} pairs, {}: {:.1f} s, {:.1f} times as fast, last loss {:.3f}\n",
                             pairs, names[i], seconds[i], seconds[0] / seconds[i], losses[i]);
  }
}

void TimeSearch(const std::vector<areas::Zone>& zones) {
  constexpr std::size_t kQueries = 1000;
  areas::ZoneDatabase database{kSearchedZones, [&](std::size_t i) {
                                 return std::shared_ptr<const areas::AreaGraph>(
                                     std::shared_ptr<void>(), &zones[i % zones.size()].graph);
                               }};
  database.model = areas::ZoneModel::Load();
  const int dimension = database.model->Network().dimension;
  std::vector<float> rows;
  const double describing = CpuSeconds([&] { rows = database.Embed(); });
  const areas::EmbeddingIndex index(rows, dimension);
  const double searching = CpuSeconds([&] {
    for (std::size_t i = 0; i < kQueries; ++i) {
      index.Search(std::span(rows).subspan(i * (kSearchedZones / kQueries) * dimension, dimension),
                   5);
    }
  });
  std::cout << std::format("describing a zone: {:.2f} ms\nsearching {} zones: {:.2f} ms\n",
                           1000 * describing / kSearchedZones, kSearchedZones,
                           1000 * searching / kQueries);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3) {
    std::cerr << "Usage: areas_bench PAIRS MAP...\n";
    return 2;
  }
  SetThreadCount(1);
  areas::ZoneOptions options;
  options.UsePaperProtocol();
  std::vector<areas::Zone> zones;
  double seconds = 0;
  double built = 0;
  for (const char* name : std::span(argv + 2, argv + argc)) {
    const areas::FeatureMap map = areas::FeatureMap::Read(io::StreamOf({name}));
    const std::vector<areas::PointOfInterest> sites =
        areas::ChooseSites(map, {.method = areas::SiteOptions::Method::kGrid}, options.graph.size);
    built += static_cast<double>(sites.size());
    seconds += CpuSeconds([&] {
      std::ranges::move(areas::BuildZones(map.Scenes(), sites, options), std::back_inserter(zones));
    });
  }
  double nodes = 0;
  for (const areas::Zone& zone : zones) nodes += static_cast<double>(zone.graph.nodes.size());
  std::cout << std::format("{} zones of {:.1f} nodes\nbuilding a graph: {:.2f} ms\n", zones.size(),
                           nodes / static_cast<double>(zones.size()), 1000 * seconds / built);
  TimeSearch(zones);
  TimeTraining(zones, std::stoi(argv[1]));
}
