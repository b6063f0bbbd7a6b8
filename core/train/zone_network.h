#pragma once

#include <torch/nn/modules/linear.h>

#include <span>

#include "core/areas/model/zone_layers.h"
#include "core/areas/model/zone_model.h"
#include "core/train/torch_support.h"

namespace relocus::train {

/// A torch::nn::Linear that multiplies in the type of its input, while its weights stay floats.
struct LinearLayer {
  torch::Tensor operator()(const torch::Tensor& rows) const {
    return torch::linear(rows, linear->weight.to(rows.dtype()), linear->bias.to(rows.dtype()));
  }
  torch::Tensor Rectified(const torch::Tensor& rows) const { return (*this)(rows).relu_(); }

  torch::nn::Linear linear;
};

/// A ZoneModel's network in LibTorch, as both branches of a Siamese pair.
///
/// The graphs of a batch are not padded to one size. Their rows are stacked, so that a dense layer
/// is one product; convolution and pooling are weighted sums over lists of rows.
class ZoneNetwork : public torch::nn::Module {
 public:
  /// If it is allowed, the GCN multiplies in bfloat16 where the processor is faster at that.
  explicit ZoneNetwork(const areas::ZoneModel& start, bool allow_bfloat16 = true);

  /// InfoNceLoss of a batch whose two halves show the same areas in the same order. From the seed
  /// the relation network draws new Fourier frequencies, so that it learns codes that suit any.
  torch::Tensor Loss(std::span<const areas::NetworkInput> batch, double temperature,
                     std::uint32_t seed = 0) const;

  /// The global descriptors, row by row.
  std::vector<float> Embed(std::span<const areas::NetworkInput> inputs) const;

 private:
  torch::Tensor Forward(std::span<const areas::NetworkInput> inputs,
                        std::optional<std::uint32_t> seed) const;

  torch::TensorOptions options_;
  std::optional<areas::GcnLayers<LinearLayer>> gcn_;
  std::optional<areas::RelationLayers<LinearLayer>> relations_;
};

}  // namespace relocus::train
