#include "core/train/torch_support.h"

#ifndef _WIN32
#include <dlfcn.h>
#endif

#include <ATen/Parallel.h>
#include <ATen/cpu/Utils.h>
#include <torch/cuda.h>
#include <torch/utils.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <cmath>
#include <limits>

#include "core/base/error.h"
#include "core/base/parallel.h"

namespace relocus::train {
namespace {

std::map<std::string, torch::Tensor> ToParameters(const nn::NamedTensors& weights,
                                                  torch::Device device) {
  std::map<std::string, torch::Tensor> parameters;
  for (const auto& [name, tensor] : weights) {
    parameters[name] = ToTorch(tensor).to(device).requires_grad_();
  }
  return parameters;
}

std::vector<torch::Tensor> ParameterList(const std::map<std::string, torch::Tensor>& weights) {
  std::vector<torch::Tensor> list;
  list.reserve(weights.size());
  for (const auto& [name, tensor] : weights) list.push_back(tensor);
  return list;
}

}  // namespace

torch::Device PrepareTorch() {
#ifdef __GLIBC__
  // Each step frees and allocates the same large blocks; mapping them anew doubles its time.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
#endif
  at::set_num_threads(ThreadCount());
#ifndef _WIN32
  // An OpenBLAS with threads of its own, as Debian's, and LibTorch's threads spin against each
  // other.
  const auto kind = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "openblas_get_parallel"));
  const auto set = reinterpret_cast<void (*)(int)>(dlsym(RTLD_DEFAULT, "openblas_set_num_threads"));
  constexpr int kOwnThreads = 1;
  if (kind != nullptr && set != nullptr && kind() == kOwnThreads) set(1);
#endif
  return torch::cuda::is_available() ? torch::kCUDA : torch::kCPU;
}

bool HasFastBfloat16(torch::Device device) {
  return device.is_cpu() && at::cpu::is_avx512_bf16_supported();
}

torch::Tensor ToTorch(const nn::FloatTensor& tensor) {
  torch::Tensor result = torch::empty(tensor.shape);
  std::ranges::copy(tensor.values, result.data_ptr<float>());
  return result;
}

nn::FloatTensor FromTorch(const torch::Tensor& tensor) {
  const torch::Tensor plain = tensor.detach().to(torch::kCPU, torch::kFloat).contiguous();
  const float* values = plain.data_ptr<float>();
  return {plain.sizes().vec(), {values, values + plain.numel()}};
}

torch::Tensor UnitRows(const torch::Tensor& rows) {
  const torch::Tensor floats = rows.to(torch::kFloat);
  return floats / floats.norm(2, 1, true).clamp_min(1e-12);
}

torch::Tensor NtXentLoss(const torch::Tensor& first, const torch::Tensor& second,
                         double temperature) {
  return InfoNceLoss(UnitRows(first), UnitRows(second), temperature);
}

torch::Tensor InfoNceLoss(const torch::Tensor& first, const torch::Tensor& second,
                          double temperature) {
  const std::int64_t count = first.size(0);
  const torch::Tensor rows = torch::cat({first, second});
  torch::Tensor logits = rows.mm(rows.t()) / temperature;
  logits.fill_diagonal_(-std::numeric_limits<float>::infinity());

  const torch::Tensor partners =
      torch::arange(2 * count, rows.options().dtype(torch::kLong)).roll(count);
  return torch::cross_entropy_loss(logits, partners);
}

TrainableWeights::TrainableWeights(const nn::NamedTensors& weights, torch::Device device,
                                   double weight_decay)
    : weights_(ToParameters(weights, device)),
      adam_(ParameterList(weights_), torch::optim::AdamOptions().weight_decay(weight_decay)) {}

torch::Tensor TrainableWeights::Dense(const std::string& name, const torch::Tensor& input) const {
  const auto type = input.scalar_type();
  const auto bias = weights_.find(name + ".bias");
  return torch::linear(input, weights_.at(name + ".weight").to(type),
                       bias == weights_.end() ? torch::Tensor() : bias->second.to(type));
}

void TrainableWeights::Descend(const torch::Tensor& loss, double learning_rate) {
  if (!std::isfinite(loss.item<double>())) {
    throw Error("Training has diverged. Choose a lower learning rate.");
  }
  adam_.param_groups()[0].options().set_lr(learning_rate);
  adam_.zero_grad();
  loss.backward();
  adam_.step();
}

nn::NamedTensors TrainableWeights::Values() const {
  nn::NamedTensors values;
  for (const auto& [name, tensor] : weights_) values[name] = FromTorch(tensor);
  return values;
}

nn::NamedTensors TrainableWeights::State() const {
  nn::NamedTensors state = Values();
  for (const auto& [name, tensor] : weights_) {
    const auto found = adam_.state().find(tensor.unsafeGetTensorImpl());
    if (found == adam_.state().end()) continue;
    const auto& moments = static_cast<const torch::optim::AdamParamState&>(*found->second);
    state[name + ".steps"] = {{1}, {static_cast<float>(moments.step())}};
    state[name + ".mean"] = FromTorch(moments.exp_avg());
    state[name + ".square"] = FromTorch(moments.exp_avg_sq());
  }
  return state;
}

void TrainableWeights::Restore(const nn::TensorFile& state) {
  const torch::NoGradGuard no_gradients;
  for (const auto& [name, tensor] : weights_) {
    const auto load = [&](const std::string& suffix) {
      return ToTorch(state.Get(name + suffix, tensor.sizes().vec())).to(tensor.device());
    };
    tensor.copy_(load(""));
    if (!state.tensors.contains(name + ".steps")) continue;
    auto moments = std::make_unique<torch::optim::AdamParamState>();
    moments->step(std::llround(state.Get(name + ".steps", {1}).values[0]));
    moments->exp_avg(load(".mean"));
    moments->exp_avg_sq(load(".square"));
    adam_.state()[tensor.unsafeGetTensorImpl()] = std::move(moments);
  }
}

}  // namespace relocus::train
