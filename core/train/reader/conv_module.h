#pragma once

#include <torch/nn/module.h>
#include <torch/nn/modules/batchnorm.h>
#include <torch/nn/modules/conv.h>

#include "core/nn/conv_architecture.h"

namespace relocus::train {

/// A ConvArchitecture in LibTorch.
class ConvModule : public torch::nn::Module {
 public:
  explicit ConvModule(const nn::ConvArchitecture& architecture);

  /// From pictures [N, 1, H, W] to logits [N, outputs, H, W], or [N, outputs] if it is not dense.
  /// The layers compute in the pictures' number type.
  torch::Tensor Forward(const torch::Tensor& pictures);

  /// The weights of the convolutions that batch norm follows, whose length does not matter.
  std::vector<torch::Tensor> NormedWeights() const;

 private:
  nn::ConvArchitecture architecture_;
  std::vector<torch::nn::Conv2d> convolutions_;
  std::vector<torch::nn::BatchNorm2d> norms_;  ///< Empty beside a layer that has none.
};

}  // namespace relocus::train
