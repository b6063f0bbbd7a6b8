#include "core/nn/conv_network.h"

#include <oneapi/dnnl/dnnl.hpp>

#include <cassert>
#include <list>
#include <mutex>

namespace relocus::nn {
namespace {

using dnnl::memory;
using Type = memory::data_type;
using Tag = memory::format_tag;

constexpr int kFold = ConvArchitecture::kFold;

/// A convolution with its batch norm folded in.
struct Filters {
  ConvLayer layer;
  bool has_relu = false;
  FloatTensor weights;
  std::vector<float> bias;
};

Filters FiltersOf(const ConvArchitecture& architecture, int index, const TensorFile& file) {
  const bool is_head = index == Count(architecture.layers);
  const ConvLayer layer =
      is_head ? ConvLayer{architecture.HeadChannels(), 1} : architecture.layers[index];
  const std::string name = ConvArchitecture::ConvName(index);
  Filters filters{layer, !is_head && layer.skip == kNone,
                  file.Get(name + ".weight", {layer.channels, architecture.InputChannels(index),
                                              layer.kernel, layer.kernel})};
  if (!filters.has_relu) {
    filters.bias = file.Get(name + ".bias", {layer.channels}).values;
    return filters;
  }
  const auto norm = [&](const char* part, int channel) {
    return file.Get(ConvArchitecture::NormName(index) + part, {layer.channels}).values[channel];
  };
  const std::size_t size = filters.weights.values.size() / layer.channels;
  for (int channel = 0; channel < layer.channels; ++channel) {
    const auto gain =
        static_cast<float>(norm(".weight", channel) / std::sqrt(norm(".running_var", channel) +
                                                                ConvArchitecture::kNormEpsilon));
    for (float& weight : std::span(filters.weights.values).subspan(channel * size, size))
      weight *= gain;
    filters.bias.push_back(norm(".bias", channel) - gain * norm(".running_mean", channel));
  }
  return filters;
}

/// The primitives and buffers for pictures of one size. One thread uses it at a time.
class Plan {
 public:
  Plan(const dnnl::engine& engine, std::span<const Filters> all, int width, int height)
      : width_(width), height_(height), engine_(engine), stream_(engine) {
    const auto has =
        [isa = static_cast<unsigned>(dnnl::get_effective_cpu_isa())](dnnl::cpu_isa wanted) {
          return (isa & static_cast<unsigned>(wanted)) == static_cast<unsigned>(wanted);
        };
    const Type type = has(dnnl::cpu_isa::avx512_core_bf16) ? Type::bf16 : Type::f32;
    input_ = Buffer({1, kFold * kFold, height / kFold, width / kFold}, Type::f32);
    memory x = Buffer(input_.get_desc().get_dims(), type);
    steps_.push_back({dnnl::reorder(input_, x), {{DNNL_ARG_FROM, input_}, {DNNL_ARG_TO, x}}});
    std::vector<memory> outputs;
    for (const Filters& filters : all) {
      x = AddConvolution(x, filters, &filters == &all.back() ? Type::f32 : type);
      if (filters.layer.skip != kNone) x = AddEnlarged(x, outputs[filters.layer.skip]);
      outputs.push_back(x);
    }
    output_ = x;
  }

  bool Fits(int width, int height) const { return width == width_ && height == height_; }
  /// Both have their channels last.
  float* Input() { return static_cast<float*>(input_.get_data_handle()); }
  std::span<const float> Run() {
    for (const auto& [primitive, arguments] : steps_) primitive.execute(stream_, arguments);
    stream_.wait();
    return {static_cast<const float*>(output_.get_data_handle()),
            output_.get_desc().get_size() / sizeof(float)};
  }

 private:
  memory Buffer(const memory::dims& dims, Type type) const {
    return {{dims, type, Tag::nhwc}, engine_};
  }

  memory Reordered(const std::vector<float>& values, const memory::desc& given,
                   const memory::desc& wanted) {
    memory from(given, engine_, const_cast<float*>(values.data()));
    memory to(wanted, engine_);
    dnnl::reorder(from, to).execute(stream_, from, to);
    stream_.wait();
    return to;
  }

  memory AddConvolution(const memory& x, const Filters& filters, Type output_type) {
    const ConvLayer& layer = filters.layer;
    const memory::dims dims = x.get_desc().get_dims();
    const memory y =
        Buffer({1, layer.channels, dims[2] / layer.stride, dims[3] / layer.stride}, output_type);
    dnnl::post_ops after;
    if (filters.has_relu) after.append_eltwise(dnnl::algorithm::eltwise_relu, 0, 0);
    dnnl::primitive_attr attributes;
    attributes.set_post_ops(after);
    // With its own scratch space, a primitive may run on another thread than the one that made it.
    attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
    const memory::desc bias({layer.channels}, Type::f32, Tag::a);
    const memory::dims padding(2, layer.kernel / 2);
    const dnnl::convolution_forward::primitive_desc description(
        engine_, dnnl::prop_kind::forward_inference, dnnl::algorithm::convolution_direct,
        x.get_desc(), {filters.weights.shape, x.get_desc().get_data_type(), Tag::any}, bias,
        y.get_desc(), {layer.stride, layer.stride}, padding, padding, attributes);
    const memory weights =
        Reordered(filters.weights.values, {filters.weights.shape, Type::f32, Tag::oihw},
                  description.weights_desc());
    steps_.push_back({dnnl::convolution_forward(description),
                      {{DNNL_ARG_SRC, x},
                       {DNNL_ARG_WEIGHTS, weights},
                       {DNNL_ARG_BIAS, Reordered(filters.bias, bias, bias)},
                       {DNNL_ARG_SCRATCHPAD, memory(description.scratchpad_desc(), engine_)},
                       {DNNL_ARG_DST, y}}});
    return y;
  }

  /// Adds `x`, enlarged, to `sum` in its place.
  memory AddEnlarged(const memory& x, const memory& sum) {
    dnnl::post_ops after;
    after.append_sum();
    dnnl::primitive_attr attributes;
    attributes.set_post_ops(after);
    steps_.push_back({dnnl::resampling_forward({engine_, dnnl::prop_kind::forward_inference,
                                                dnnl::algorithm::resampling_nearest, x.get_desc(),
                                                sum.get_desc(), attributes}),
                      {{DNNL_ARG_SRC, x}, {DNNL_ARG_DST, sum}}});
    return sum;
  }

  int width_;
  int height_;
  dnnl::engine engine_;
  dnnl::stream stream_;
  memory input_;
  memory output_;
  std::vector<std::pair<dnnl::primitive, std::unordered_map<int, memory>>> steps_;
};

}  // namespace

struct ConvNetwork::State {
  ConvArchitecture architecture;
  std::vector<Filters> filters;
  dnnl::engine engine{dnnl::engine::kind::cpu, 0};
  std::mutex mutex;  ///< Guards the idle plans.
  std::list<Plan> idle;
};

ConvNetwork::ConvNetwork(const ConvArchitecture& architecture, const TensorFile& file)
    : state_(std::make_unique<State>()) {
  state_->architecture = architecture;
  for (int i = 0; i <= Count(architecture.layers); ++i)
    state_->filters.push_back(FiltersOf(architecture, i, file));
}

ConvNetwork::ConvNetwork(ConvNetwork&&) noexcept = default;
ConvNetwork& ConvNetwork::operator=(ConvNetwork&&) noexcept = default;
ConvNetwork::~ConvNetwork() = default;

const ConvArchitecture& ConvNetwork::Architecture() const { return state_->architecture; }

void ConvNetwork::ReleaseBuffers() const {
  const std::scoped_lock lock(state_->mutex);
  state_->idle.clear();
}

std::vector<float> ConvNetwork::Run(std::span<const float> picture, int width, int height) const {
  const ConvArchitecture& architecture = state_->architecture;
  assert(width % architecture.SideStep() == 0 && height % architecture.SideStep() == 0);
  std::list<Plan> taken;
  {
    const std::scoped_lock lock(state_->mutex);
    std::list<Plan>& idle = state_->idle;
    idle.remove_if([&](const Plan& plan) { return !plan.Fits(width, height); });
    if (!idle.empty()) taken.splice(taken.end(), idle, idle.begin());
  }
  Plan& plan = taken.empty() ? taken.emplace_back(state_->engine, state_->filters, width, height)
                             : taken.front();

  // Where a pixel lies in a folded picture of that many planes.
  const auto folded = [width](int x, int y, int planes) {
    return ((y / kFold) * (width / kFold) + x / kFold) * planes * kFold * kFold +
           (y % kFold) * kFold + x % kFold;
  };
  float* input = plan.Input();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) input[folded(x, y, 1)] = picture[y * width + x];
  }
  const std::span<const float> output = plan.Run();

  const int outputs = architecture.outputs;
  std::vector<float> logits(architecture.is_dense ? output.size() : outputs);
  if (architecture.is_dense) {
    for (int y = 0; y < height; ++y) {
      for (int plane = 0; plane < outputs; ++plane) {
        float* row = &logits[(plane * height + y) * width];
        for (int x = 0; x < width; ++x)
          row[x] = output[folded(x, y, outputs) + plane * kFold * kFold];
      }
    }
  } else {
    const float share = static_cast<float>(outputs) / static_cast<float>(output.size());
    for (std::size_t i = 0; i < output.size(); ++i) logits[i % outputs] += share * output[i];
  }
  const std::scoped_lock lock(state_->mutex);
  state_->idle.splice(state_->idle.end(), taken);
  return logits;
}

}  // namespace relocus::nn
