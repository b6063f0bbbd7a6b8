#include "core/areas/model/zone_model.h"

#include <Eigen/Core>
#include <random>

#include "core/areas/model/random_fourier_features.h"
#include "core/areas/model/relations.h"
#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/base/text.h"
#include "core/io/file/json.h"
#include "core/nn/dense.h"

namespace relocus::areas {
namespace {

constexpr std::string_view kZoneModelKind = "zone model";
constexpr int kZoneModelVersion = 1;
constexpr int kGcnEntryWidth = 128;
constexpr int kRelationHiddenWidth = 96;

using Activations = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

struct LayerShape {
  std::string name;
  int inputs = 0;
  int outputs = 0;
};

std::vector<LayerShape> LayerShapes(const NetworkOptions& network) {
  const int inputs = network.InputWidth();
  const int width = network.dimension;
  if (!network.IsGcn()) {
    return {{"hidden1", inputs, kRelationHiddenWidth},
            {"hidden2", kRelationHiddenWidth, kRelationHiddenWidth},
            {"direct", inputs, kRelationCodeWidth},
            {"code", kRelationHiddenWidth, kRelationCodeWidth},
            {"gate", kRelationHiddenWidth, 1},
            {"waves", kRelationCodeWidth, width / 2}};
  }
  std::vector<LayerShape> layers{
      {"entry", inputs, kGcnEntryWidth}, {"convolution1", kGcnEntryWidth, width},
      {"dense1", width, width},          {"convolution2", width, width},
      {"dense2", width, width},          {"exit", width, width}};
  if (network.attention) layers.push_back({"gate", width, 1});
  return layers;
}

/// He's scale keeps the signal's size through the layers. The relation network starts as its
/// direct coding alone, with all relations of one weight.
double FirstDeviation(const LayerShape& layer) {
  if (layer.name == "waves") return 1;
  if (layer.name == "code" || layer.name == "gate") return 0;
  return std::sqrt(2.0 / layer.inputs);
}

Activations Propagated(const NetworkInput& input, const Activations& nodes) {
  Activations sums = Activations::Zero(nodes.rows(), nodes.cols());
  for (int row = 0; row < input.rows; ++row) {
    for (int entry = input.starts[row]; entry < input.starts[row + 1]; ++entry) {
      sums.row(row) += input.weights[entry] * nodes.row(input.columns[entry]);
    }
  }
  return sums;
}

/// The column's softmax.
Eigen::RowVectorXf Shares(const Activations& logits) {
  const Eigen::RowVectorXf shares = (logits - logits.maxCoeff()).exp().transpose();
  return shares / shares.sum();
}

std::vector<float> UnitVector(const Eigen::RowVectorXf& vector) {
  const Eigen::RowVectorXf unit = vector.normalized();
  return {unit.begin(), unit.end()};
}

}  // namespace

/// It uses no BLAS: the one that QGIS has loaded shares each small product among threads that spin,
/// which takes many times as long.
class ZoneModel::Layers {
 public:
  Layers(const NetworkOptions& network, nn::NamedTensors weights)
      : file_{.kind = std::string(kZoneModelKind), .tensors = std::move(weights)} {
    for (const auto& [name, inputs, outputs] : LayerShapes(network)) {
      const std::vector<float>& matrix = file_.Get(name + ".weight", {outputs, inputs}).values;
      const std::vector<float>& bias = file_.Get(name + ".bias", {outputs}).values;
      if (name == "waves") {
        waves_.emplace(matrix, bias);
      } else {
        dense_.try_emplace(name, matrix, bias);
      }
    }
  }

  const nn::NamedTensors& Weights() const { return file_.tensors; }

  ZoneDescription RunGcn(const NetworkInput& input, const Activations& features) const {
    Activations nodes = Rectified("entry", features);
    nodes = Rectified("dense1", Rectified("convolution1", Propagated(input, nodes)));
    nodes = Rectified("dense2", Rectified("convolution2", Propagated(input, nodes)));
    Activations pooled = nodes.colwise().maxCoeff();
    if (dense_.contains("gate")) pooled = Shares(Dense("gate", nodes)) * nodes.matrix();
    return {UnitVector(Dense("exit", pooled)), {nodes.data(), nodes.data() + nodes.size()}};
  }

  ZoneDescription RunRelations(const Activations& features) const {
    const Activations hidden = Rectified("hidden2", Rectified("hidden1", features));
    const Activations codes =
        kRelationCodeScale * (Dense("direct", features) + Dense("code", hidden));
    const Eigen::ArrayXf weights = Dense("gate", hidden).min(kLargestRelationGate).exp();
    const float mean_weight = weights.mean();
    const int wave_count = waves_->Count();
    Eigen::RowVectorXf sum = Eigen::RowVectorXf::Zero(2 * wave_count);
    ZoneDescription description;
    for (Eigen::Index row = 0; row < codes.rows(); ++row) {
      waves_->Add(&codes(row, 0), weights[row], {sum.data(), sum.data() + sum.size()});
      if (weights[row] < 0.999F * mean_weight) continue;
      std::ranges::copy_n(&codes(row, 0), codes.cols(), std::back_inserter(description.local));
    }
    sum /= std::sqrt(sum.squaredNorm() + kRelationDamping * static_cast<float>(wave_count));
    description.global.assign(sum.begin(), sum.end());
    return description;
  }

 private:
  Activations Dense(const std::string& name, const Activations& input) const {
    const nn::DenseLayer& layer = dense_.at(name);
    Activations output(input.rows(), layer.PaddedOutputs());
    for (Eigen::Index row = 0; row < input.rows(); ++row)
      layer.Apply(&input(row, 0), &output(row, 0));
    return output.leftCols(layer.Outputs());
  }

  Activations Rectified(const std::string& name, const Activations& input) const {
    return Dense(name, input).max(0.0F);
  }

  nn::TensorFile file_;
  std::map<std::string, nn::DenseLayer> dense_;
  std::optional<RandomFourierFeatures> waves_;
};

ZoneModel::ZoneModel(const NetworkOptions& network, const GraphOptions& graph,
                     nn::NamedTensors weights)
    : network_(network), graph_(graph) {
  network.Check();
  graph.Check();
  layers_ = std::make_shared<Layers>(network, std::move(weights));
}

ZoneModel ZoneModel::Untrained(const NetworkOptions& network, const GraphOptions& graph,
                               std::uint32_t seed) {
  network.Check();
  std::mt19937 random(seed);
  std::normal_distribution<double> normal;
  nn::NamedTensors weights;
  for (const LayerShape& layer : LayerShapes(network)) {
    std::vector<float> values(static_cast<std::size_t>(layer.inputs) * layer.outputs);
    std::ranges::generate(values, [&] { return float(FirstDeviation(layer) * normal(random)); });
    if (layer.name == "direct") {
      values = FirstRelationCoding();
      for (float& value : values) value /= kRelationCodeScale;
    }
    weights[layer.name + ".weight"] = {{layer.outputs, layer.inputs}, std::move(values)};
    weights[layer.name + ".bias"] = {{layer.outputs}, std::vector<float>(layer.outputs)};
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

const nn::NamedTensors& ZoneModel::Weights() const { return layers_->Weights(); }

int ZoneModel::LocalWidth() const {
  return network_.IsGcn() ? network_.dimension : kRelationCodeWidth;
}

ZoneDescription ZoneModel::Describe(const AreaGraph& graph) const {
  const NetworkInput input = MakeNetworkInput(graph, network_);
  const Activations features =
      Activations::Map(input.features.data(), input.rows, network_.InputWidth());
  return network_.IsGcn() ? layers_->RunGcn(input, features) : layers_->RunRelations(features);
}

}  // namespace relocus::areas
