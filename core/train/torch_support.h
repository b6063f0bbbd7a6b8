#pragma once

#include <torch/optim/adam.h>
#include <torch/types.h>

#include <map>
#include <string>

#include "core/nn/tensor_file.h"

namespace relocus::train {

/// Sets LibTorch's threads from ThreadCount(). Returns a CUDA device if there is one, else the CPU.
torch::Device PrepareTorch();

/// Whether the device multiplies faster in bfloat16 than in float.
bool HasFastBfloat16(torch::Device device);

/// Copies.
torch::Tensor ToTorch(const nn::FloatTensor& tensor);
nn::FloatTensor FromTorch(const torch::Tensor& tensor);

/// The normalised temperature-scaled cross entropy (GisGCN, equations 4 and 5).
///
/// Row i of `first` and row i of `second` describe the same thing. Each of the 2N rows has to pick
/// its partner among all the others, by a softmax of cosine similarity over the temperature.
torch::Tensor NtXentLoss(const torch::Tensor& first, const torch::Tensor& second,
                         double temperature);

/// Its two steps: scaling each row to length 1, and the loss on the plain products of rows.
torch::Tensor UnitRows(const torch::Tensor& rows);
torch::Tensor InfoNceLoss(const torch::Tensor& first, const torch::Tensor& second,
                          double temperature);

/// A network's weights while Adam trains them. The network is any function of them.
class TrainableWeights {
 public:
  TrainableWeights(const nn::NamedTensors& weights, torch::Device device, double weight_decay);

  const torch::Tensor& operator[](const std::string& name) const { return weights_.at(name); }

  /// input × NAME.weightᵀ + NAME.bias, in the input's type. The bias is optional.
  torch::Tensor Dense(const std::string& name, const torch::Tensor& input) const;

  /// One step down the gradient of the loss. Throws if the loss is not finite.
  void Descend(const torch::Tensor& loss, double learning_rate);

  nn::NamedTensors Values() const;

  /// The weights and Adam's moments: all that is needed to carry on later.
  nn::NamedTensors State() const;
  void Restore(const nn::TensorFile& state);

 private:
  std::map<std::string, torch::Tensor> weights_;
  torch::optim::Adam adam_;
};

}  // namespace relocus::train
