#include "core/train/reader/conv_module.h"

namespace relocus::train {

using nn::ConvArchitecture;

ConvModule::ConvModule(const ConvArchitecture& architecture) : architecture_(architecture) {
  const int count = Count(architecture.layers);
  for (int i = 0; i <= count; ++i) {
    const nn::ConvLayer layer =
        i < count ? architecture.layers[i] : nn::ConvLayer{architecture.HeadChannels(), 1};
    const bool is_normed = i < count && layer.skip == kNone;
    const auto options =
        torch::nn::Conv2dOptions(architecture.InputChannels(i), layer.channels, layer.kernel)
            .stride(layer.stride)
            .padding(layer.kernel / 2)
            .bias(!is_normed);
    convolutions_.emplace_back(
        register_module(ConvArchitecture::ConvName(i), torch::nn::Conv2d(options)));
    norms_.emplace_back(nullptr);
    if (is_normed) {
      const auto norm = torch::nn::BatchNorm2dOptions(layer.channels)
                            .eps(ConvArchitecture::kNormEpsilon)
                            .momentum(0.05);
      norms_.back() = register_module(ConvArchitecture::NormName(i), torch::nn::BatchNorm2d(norm));
    }
  }
}

torch::Tensor ConvModule::Forward(const torch::Tensor& pictures) {
  const auto convolve = [&](int i, const torch::Tensor& x) {
    const torch::nn::Conv2d& layer = convolutions_[i];
    const std::int64_t padding = layer->weight.size(2) / 2;
    return torch::conv2d(
        x, layer->weight.to(x.dtype(), false, false, torch::MemoryFormat::ChannelsLast),
        layer->bias.defined() ? layer->bias.to(x.dtype()) : layer->bias, layer->options.stride(),
        padding);
  };
  torch::Tensor x = torch::pixel_unshuffle(pictures, ConvArchitecture::kFold)
                        .contiguous(torch::MemoryFormat::ChannelsLast);
  std::vector<torch::Tensor> outputs;
  for (int i = 0; i < Count(architecture_.layers); ++i) {
    x = convolve(i, x);
    if (const int skip = architecture_.layers[i].skip; skip == kNone) {
      x = norms_[i](x).relu_();
    } else {
      x = torch::upsample_nearest2d(x, outputs[skip].sizes().slice(2)) + outputs[skip];
    }
    outputs.push_back(x);
  }
  x = convolve(Count(architecture_.layers), x);
  return architecture_.is_dense
             ? torch::pixel_shuffle(x.contiguous(), ConvArchitecture::kFold).to(torch::kFloat)
             : x.to(torch::kFloat).mean({2, 3});
}

std::vector<torch::Tensor> ConvModule::NormedWeights() const {
  std::vector<torch::Tensor> weights;
  for (std::size_t i = 0; i < norms_.size(); ++i) {
    if (!norms_[i].is_empty()) weights.push_back(convolutions_[i]->weight);
  }
  return weights;
}

}  // namespace relocus::train
