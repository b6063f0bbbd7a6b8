#include "core/areas/model/zone_model.h"

#include <Eigen/Core>
#include <numbers>
#include <random>

#include "core/areas/model/zone_layers.h"
#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/base/text.h"
#include "core/base/vectorize.h"
#include "core/io/file/json.h"
#include "core/nn/dense.h"

namespace relocus::areas {
namespace {

constexpr std::string_view kZoneModelKind = "zone model";
constexpr int kZoneModelVersion = 1;

using Activations = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// It uses no BLAS: the one that QGIS has loaded shares each small product among threads that spin,
/// which takes many times as long.
struct RowLayer : nn::DenseLayer {
  using DenseLayer::DenseLayer;

  Activations operator()(const Activations& input) const {
    Activations output(input.rows(), PaddedOutputs());
    for (Eigen::Index row = 0; row < input.rows(); ++row) Apply(&input(row, 0), &output(row, 0));
    return output.leftCols(Outputs());
  }
  Activations Rectified(const Activations& input) const { return (*this)(input).max(0.0F); }
};

ZoneDescription RunGcn(const GcnLayers<RowLayer>& layers, const NetworkInput& input,
                       const Activations& features) {
  const Activations nodes = layers.Nodes(features, [&](const Activations& rows) {
    Activations sums = Activations::Zero(rows.rows(), rows.cols());
    for (int row = 0; row < input.rows; ++row) {
      for (int entry = input.starts[row]; entry < input.starts[row + 1]; ++entry)
        sums.row(row) += input.weights[entry] * rows.row(input.columns[entry]);
    }
    return sums;
  });
  Activations pooled = nodes.colwise().maxCoeff();
  if (layers.gate) {
    const Activations logits = (*layers.gate)(nodes);
    const Eigen::RowVectorXf shares = (logits - logits.maxCoeff()).exp().transpose();
    pooled = shares / shares.sum() * nodes.matrix();
  }
  const Eigen::RowVectorXf unit = layers.exit(pooled).matrix().normalized();
  return {{unit.begin(), unit.end()}, {nodes.data(), nodes.data() + nodes.size()}};
}

/// Adds weight × cos and weight × sin of each phase. Eigen's sine and cosine would take longer than
/// all the rest of describing a zone, since they cannot choose the processor's widest vectors.
RELOCUS_VECTORIZE void AddFourierFeatures(const float* __restrict phases, int count, float weight,
                                          float* __restrict cosines, float* __restrict sines) {
  constexpr float kPi = std::numbers::pi_v<float>;
  // Adding and subtracting this rounds a float to a whole number.
  constexpr float kRounder = 3 << 22;
  for (int k = 0; k < count; ++k) {
    const float turns = phases[k] * (0.5F / kPi);
    // Half the angle is within a quarter turn, where these Taylor series are right to 4e-6.
    const float half = (turns - ((turns + kRounder) - kRounder)) * kPi;
    const float x = half * half;
    const float sine =
        half * (1 + x * (-1.0F / 6 + x * (1.0F / 120 + x * (-1.0F / 5040 + x * (1.0F / 362880)))));
    const float cosine =
        1 + x * (-0.5F +
                 x * (1.0F / 24 + x * (-1.0F / 720 + x * (1.0F / 40320 + x * (-1.0F / 3628800)))));
    cosines[k] += weight * (2 * cosine * cosine - 1);
    sines[k] += weight * 2 * sine * cosine;
  }
}

ZoneDescription RunRelations(const RelationLayers<RowLayer>& layers, const Activations& features) {
  const auto [codes, gates] = layers.Encode(features);
  const Eigen::ArrayXf weights = gates.min(layers.kMaxGate).exp();
  const float mean_weight = weights.mean();
  const int count = layers.frequencies.Outputs();
  Eigen::RowVectorXf phases(layers.frequencies.PaddedOutputs());
  Eigen::RowVectorXf sum = Eigen::RowVectorXf::Zero(2 * count);
  ZoneDescription description;
  for (Eigen::Index row = 0; row < codes.rows(); ++row) {
    layers.frequencies.Apply(&codes(row, 0), phases.data());
    AddFourierFeatures(phases.data(), count, weights[row], sum.data(), sum.data() + count);
    if (weights[row] < 0.999F * mean_weight) continue;
    std::ranges::copy_n(&codes(row, 0), codes.cols(), std::back_inserter(description.local));
  }
  sum /= std::sqrt(sum.squaredNorm() + layers.kDamping * static_cast<float>(count));
  description.global.assign(sum.begin(), sum.end());
  return description;
}

}  // namespace

struct ZoneModel::Layers {
  nn::TensorFile file;
  std::optional<GcnLayers<RowLayer>> gcn;
  std::optional<RelationLayers<RowLayer>> relations;
};

ZoneModel::ZoneModel(const NetworkOptions& network, const GraphOptions& graph,
                     nn::NamedTensors weights)
    : network_(network), graph_(graph) {
  network.Check();
  graph.Check();
  Layers layers{{.kind = std::string(kZoneModelKind), .tensors = std::move(weights)}};
  const auto read = [&file = layers.file](const LayerShape& layer) {
    return RowLayer(file.Get(layer.name + ".weight", {layer.outputs, layer.inputs}).values,
                    file.Get(layer.name + ".bias", {layer.outputs}).values);
  };
  if (network.IsGcn()) {
    layers.gcn.emplace(network, read);
  } else {
    layers.relations.emplace(network, read);
  }
  layers_ = std::make_shared<Layers>(std::move(layers));
}

ZoneModel ZoneModel::Untrained(const NetworkOptions& network, const GraphOptions& graph,
                               std::uint32_t seed) {
  network.Check();
  std::mt19937 random(seed);
  std::normal_distribution<double> normal;
  nn::NamedTensors weights;
  const auto draw = [&](const LayerShape& layer) {
    std::vector<float> values(static_cast<std::size_t>(layer.inputs) * layer.outputs);
    std::ranges::generate(values, [&] { return float(layer.deviation * normal(random)); });
    weights[layer.name + ".bias"] = {{layer.outputs}, std::vector<float>(layer.outputs)};
    return &(weights[layer.name + ".weight"] = {{layer.outputs, layer.inputs}, std::move(values)});
  };
  if (network.IsGcn()) {
    const GcnLayers<nn::FloatTensor*> layers(network, draw);
  } else {
    const RelationLayers<nn::FloatTensor*> layers(network, draw);
    std::ranges::transform(FirstRelationCoding(), layers.direct->values.begin(),
                           [&](float value) { return value / layers.kCodeScale; });
  }
  return {network, graph, std::move(weights)};
}

std::filesystem::path ZoneModel::BuiltInPath() { return ResourcePath("models/zones.model"); }

ZoneModel ZoneModel::Load(const std::filesystem::path& path) {
  if (path.empty()) return Load(BuiltInPath());
  nn::TensorFile file = nn::TensorFile::Read(path, kZoneModelKind, kZoneModelVersion);
  try {
    const auto metadata = nlohmann::json::parse(file.metadata);
    const NetworkOptions network{
        metadata.at("network") == "gcn" ? Architecture::kGcn : Architecture::kRelations,
        io::WholeNumber(metadata.at("dimension")), metadata.at("edge_lengths"),
        metadata.at("attention")};
    const GraphOptions graph{metadata.at("zone_size"), metadata.at("edges") == "rng"
                                                           ? EdgeRule::kRelativeNeighbourhood
                                                           : EdgeRule::kDelaunay};
    ZoneModel model(network, graph, std::move(file.tensors));
    model.checksum_ = file.checksum;
    return model;
  } catch (const nlohmann::json::exception&) {
    throw Error("{} is damaged or incomplete.", ToUtf8(path));
  }
}

void ZoneModel::Save(const std::filesystem::path& path, io::IfExists if_exists) const {
  const nlohmann::json metadata{
      {"network", network_.IsGcn() ? "gcn" : "relations"},
      {"dimension", network_.dimension},
      {"edge_lengths", network_.edge_lengths},
      {"attention", network_.attention},
      {"zone_size", graph_.size},
      {"edges", graph_.edge_rule == EdgeRule::kDelaunay ? "delaunay" : "rng"}};
  nn::TensorFile{std::string(kZoneModelKind), kZoneModelVersion, metadata.dump(), Weights()}.Write(
      path, nn::Precision::kFloat16, if_exists);
}

const nn::NamedTensors& ZoneModel::Weights() const { return layers_->file.tensors; }

int ZoneModel::LocalWidth() const {
  return network_.IsGcn() ? network_.dimension : kRelationCodeWidth;
}

ZoneDescription ZoneModel::Describe(const AreaGraph& graph) const {
  const NetworkInput input = MakeNetworkInput(graph, network_);
  const Activations features =
      Activations::Map(input.features.data(), input.rows, network_.InputWidth());
  return layers_->gcn ? RunGcn(*layers_->gcn, input, features)
                      : RunRelations(*layers_->relations, features);
}

}  // namespace relocus::areas
