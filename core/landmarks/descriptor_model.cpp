#include "core/landmarks/descriptor_model.h"

#include <algorithm>
#include <utility>

#include "core/base/error.h"
#include "core/base/installation.h"

namespace relocus::landmarks {
namespace {

struct PickedFeature {
  int index;
  float error;
};

std::vector<PickedFeature> HandPicked(ConstellationKind kind) {
  switch (kind) {
    case ConstellationKind::kRoofPoints:
      return {{0, 0.04F}, {1, 0.04F}, {2, 0.04F}, {3, 0.04F}, {4, 0.04F}, {5, 0.04F}};
    case ConstellationKind::kJunctions:
      return {{0, 0.03F},  {1, 0.03F},  {5, 0.15F},  {6, 0.15F}, {12, 0.15F},
              {13, 0.15F}, {19, 0.15F}, {20, 0.15F}, {7, 0.3F},  {8, 0.3F}};
    case ConstellationKind::kJunctionRoof:
      return {{3, 0.15F}, {4, 0.15F}, {5, 0.3F},  {6, 0.3F},  {1, 0.15F},
              {7, 0.12F}, {8, 0.14F}, {9, 0.14F}, {12, 0.3F}, {13, 0.3F}};
    default:
      return {{0, 0.1F}, {1, 0.14F}, {2, 0.14F}, {5, 0.3F},  {6, 0.3F},
              {7, 0.1F}, {8, 0.14F}, {9, 0.14F}, {12, 0.3F}, {13, 0.3F}};
  }
}

}  // namespace

DescriptorModel::DescriptorModel(nn::TensorFile file) : file_(std::move(file)) {
  for (const ConstellationKind kind : kConstellationKinds) {
    std::int64_t width = TraitsOf(kind).feature_count;
    for (int layer = 0; file_.tensors.contains(TensorName(kind, layer, "bias")); ++layer) {
      const nn::FloatTensor& weight = file_.Get(TensorName(kind, layer, "weight"), {-1, width});
      width = weight.shape[0];
      if (width < 1 || width > kMaxWidth)
        throw Error("A layer of the model has the wrong width: {}.", width);
      networks_[kind].emplace_back(weight.values,
                                   file_.Get(TensorName(kind, layer, "bias"), {width}).values);
    }
    if (width != kDescriptorSize)
      throw Error("The model has no whole network for {}.", TraitsOf(kind).name);
  }
}

DescriptorModel DescriptorModel::Read(const std::filesystem::path& path) {
  return DescriptorModel(nn::TensorFile::Read(path, kFileKind, kVersion));
}

DescriptorModel DescriptorModel::Shipped() {
  return Read(ResourcePath("models/constellations.model"));
}

DescriptorModel DescriptorModel::HandMade() {
  nn::TensorFile file{.kind = std::string(kFileKind), .version = kVersion};
  for (const ConstellationKind kind : kConstellationKinds) {
    const int inputs = TraitsOf(kind).feature_count;
    std::vector<float> weights(kDescriptorSize * inputs);
    int row = 0;
    for (const auto [index, error] : HandPicked(kind)) weights[row++ * inputs + index] = 1 / error;
    file.tensors[TensorName(kind, 0, "weight")] = {{kDescriptorSize, inputs}, weights};
    file.tensors[TensorName(kind, 0, "bias")] = {{kDescriptorSize},
                                                 std::vector<float>(kDescriptorSize)};
  }
  return DescriptorModel(std::move(file));
}

std::string DescriptorModel::TensorName(ConstellationKind kind, int layer, std::string_view part) {
  return std::format("{}.{}.{}", TraitsOf(kind).name, layer, part);
}

Descriptor DescriptorModel::Embed(ConstellationKind kind,
                                  const ConstellationFeatures& features) const {
  std::array<std::array<float, kMaxWidth>, 2> buffers;
  const float* input = features.data();
  const std::vector<nn::DenseLayer>& layers = networks_[kind];
  for (std::size_t i = 0; i < layers.size(); ++i) {
    float* output = buffers[i % 2].data();
    layers[i].Apply(input, output);
    if (i + 1 < layers.size()) {
      std::transform(output, output + layers[i].Outputs(), output,
                     [](float x) { return std::max(x, 0.0F); });
    }
    input = output;
  }
  Descriptor descriptor;
  for (int i = 0; i < kDescriptorSize; ++i) {
    descriptor[i] = static_cast<std::uint8_t>(
        std::min(255.0F, std::max(0.0F, 128.5F + kStepsPerUnit * input[i])));
  }
  return descriptor;
}

}  // namespace relocus::landmarks
