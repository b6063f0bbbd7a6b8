#pragma once

#include <torch/nn/module.h>
#include <torch/optim/adam.h>

#include "core/nn/tensor_file.h"

namespace relocus::train {

/// Sets LibTorch's threads from ThreadCount(). Returns a CUDA device if there is one, else the CPU.
torch::Device PrepareTorch();

nn::FloatTensor FromTorch(const torch::Tensor& tensor);

/// Copies a network's parameters and its buffers, such as the running means of batch norm, each
/// under `prefix` and its name in the module. Counters of whole numbers are left out.
nn::NamedTensors TensorsOf(const torch::nn::Module& network, const std::string& prefix = "");
/// The reverse. Throws if the file lacks a tensor, or has it in another shape.
void LoadTensors(torch::nn::Module& network, const nn::TensorFile& file,
                 const std::string& prefix = "");

/// Scales each row to length 1.
torch::Tensor UnitRows(const torch::Tensor& rows);

/// The contrastive loss InfoNCE. Row i of `first` and row i of `second` describe the same thing,
/// and each of the 2N rows x has to pick its partner x' among all the others:
///
///     loss = mean over x of -log(exp(x · x' / t) / Σ over y ≠ x of exp(x · y / t))
///
/// The lower the temperature t, the more the nearest wrong rows count. On UnitRows this is NT-Xent
/// (GisGCN, equations 4 and 5).
torch::Tensor InfoNceLoss(const torch::Tensor& first, const torch::Tensor& second,
                          double temperature);

/// Adam on a network, which must outlive it and be on its device already.
class Optimizer {
 public:
  /// The parameters of the submodules named in `rate_factors` learn so many times as fast.
  Optimizer(torch::nn::Module& network, double weight_decay,
            const std::map<std::string, double>& rate_factors = {});

  /// One step down the gradient of the loss, whose value it returns. Throws if that is not finite.
  double Descend(const torch::Tensor& loss, double learning_rate);

  /// The network's tensors and Adam's moments: all that is needed to carry on bit for bit.
  /// LibTorch's own archives are not used, since opening one can run code.
  nn::NamedTensors State() const;
  void Restore(const nn::TensorFile& state);

 private:
  torch::nn::Module& network_;
  /// Each parameter is a group of its own, with one of the factors.
  torch::optim::Adam adam_;
  std::vector<double> rate_factors_;
};

}  // namespace relocus::train
