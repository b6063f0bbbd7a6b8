#include "core/train/torch_support.h"

#ifndef _WIN32
#include <dlfcn.h>
#endif

#include <ATen/Parallel.h>
#include <omp.h>
#include <torch/cuda.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <cmath>
#include <limits>

#include "core/base/error.h"
#include "core/base/parallel.h"

namespace relocus::train {
namespace {

auto StoredTensors(const torch::nn::Module& network) {
  auto tensors = network.named_parameters();
  for (const auto& buffer : network.named_buffers()) {
    if (buffer->is_floating_point()) tensors.insert(buffer.key(), *buffer);
  }
  return tensors.pairs();
}

/// A copy of the file's tensor, which must have the shape of `like`, on the device of `like`.
torch::Tensor ReadLike(const torch::Tensor& like, const nn::TensorFile& file,
                       const std::string& name) {
  return at::tensor(file.Get(name, like.sizes().vec()).values).view_as(like).to(like.device());
}

}  // namespace

torch::Device PrepareTorch() {
#ifdef __GLIBC__
  // Each step frees and allocates the same large blocks; mapping them anew doubles its time.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
#endif
  // OpenCV, once loaded, lets a team have fewer threads than it asks for, and LibTorch then hangs.
  omp_set_dynamic(0);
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

nn::FloatTensor FromTorch(const torch::Tensor& tensor) {
  const torch::Tensor plain = tensor.detach().to(torch::kCPU, torch::kFloat).contiguous();
  const float* values = plain.data_ptr<float>();
  return {plain.sizes().vec(), {values, values + plain.numel()}};
}

nn::NamedTensors TensorsOf(const torch::nn::Module& network, const std::string& prefix) {
  nn::NamedTensors tensors;
  for (const auto& [name, tensor] : StoredTensors(network))
    tensors[prefix + name] = FromTorch(tensor);
  return tensors;
}

void LoadTensors(torch::nn::Module& network, const nn::TensorFile& file,
                 const std::string& prefix) {
  for (const auto& [name, tensor] : StoredTensors(network))
    tensor.detach().copy_(ReadLike(tensor, file, prefix + name));
}

torch::Tensor UnitRows(const torch::Tensor& rows) {
  const torch::Tensor floats = rows.to(torch::kFloat);
  return floats / floats.norm(2, 1, true).clamp_min(1e-12);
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

Optimizer::Optimizer(torch::nn::Module& network, double weight_decay,
                     const std::map<std::string, double>& rate_factors)
    : network_(network),
      adam_(std::vector<torch::optim::OptimizerParamGroup>(),
            torch::optim::AdamOptions().weight_decay(weight_decay)) {
  for (const auto& [name, parameter] : network.named_parameters().pairs()) {
    adam_.add_param_group(std::vector{parameter});
    const auto factor = rate_factors.find(name.substr(0, name.find('.')));
    rate_factors_.push_back(factor == rate_factors.end() ? 1 : factor->second);
  }
}

double Optimizer::Descend(const torch::Tensor& loss, double learning_rate) {
  const auto value = loss.item<double>();
  if (!std::isfinite(value)) throw Error("Training has diverged. Choose a lower learning rate.");
  for (std::size_t i = 0; i < rate_factors_.size(); ++i)
    adam_.param_groups()[i].options().set_lr(rate_factors_[i] * learning_rate);
  adam_.zero_grad();
  loss.backward();
  adam_.step();
  return value;
}

nn::NamedTensors Optimizer::State() const {
  nn::NamedTensors state = TensorsOf(network_);
  for (const auto& [name, parameter] : network_.named_parameters().pairs()) {
    const auto found = adam_.state().find(parameter.unsafeGetTensorImpl());
    if (found == adam_.state().end()) continue;  // It has had no gradient.
    const auto& moments = static_cast<const torch::optim::AdamParamState&>(*found->second);
    state[name + ".steps"] = {{1}, {static_cast<float>(moments.step())}};
    state[name + ".mean"] = FromTorch(moments.exp_avg());
    state[name + ".square"] = FromTorch(moments.exp_avg_sq());
  }
  return state;
}

void Optimizer::Restore(const nn::TensorFile& state) {
  LoadTensors(network_, state);
  for (const auto& [name, parameter] : network_.named_parameters().pairs()) {
    if (!state.tensors.contains(name + ".steps")) continue;
    auto moments = std::make_unique<torch::optim::AdamParamState>();
    moments->step(std::llround(state.Get(name + ".steps", {1}).values[0]));
    moments->exp_avg(ReadLike(parameter, state, name + ".mean"));
    moments->exp_avg_sq(ReadLike(parameter, state, name + ".square"));
    adam_.state()[parameter.unsafeGetTensorImpl()] = std::move(moments);
  }
}

}  // namespace relocus::train
