#include "core/train/reader/reader_training.h"

#include <ATen/cpu/Utils.h>

#include "core/image/without_ipp.h"
#include "core/train/reader/conv_module.h"
#include "core/train/torch_support.h"

namespace relocus::train {
namespace {

/// Muon, for weights whose length does not matter. Each filter is kept at a mean length of 1.
class Muon {
 public:
  explicit Muon(std::vector<torch::Tensor> weights) : weights_(std::move(weights)) {
    for (const torch::Tensor& weight : weights_) momenta_.push_back(torch::zeros_like(weight));
  }

  void Step(double learning_rate, torch::ScalarType type) {
    constexpr double kMomentum = 0.9;
    const torch::NoGradGuard no_grad;
    for (std::size_t i = 0; i < weights_.size(); ++i) {
      torch::Tensor& weight = weights_[i];
      momenta_[i].mul_(kMomentum).add_(weight.grad());
      torch::Tensor step = weight.grad().add(momenta_[i], kMomentum).reshape({weight.size(0), -1});
      step = (step / (step.norm() + 1e-12)).to(type);
      // Newton and Schulz's iteration, which brings the singular values near 1.
      for (int round = 0; round < 4; ++round) {
        const torch::Tensor gram = step.mm(step.t());
        step = torch::addmm(step, torch::addmm(gram, gram, gram, -4.775, 2.0315), step, 3.4445);
      }
      weight.mul_(std::sqrt(weight.size(0)) / weight.norm())
          .sub_(step.view(weight.sizes()), learning_rate);
      weight.mutable_grad().reset();
    }
  }

 private:
  std::vector<torch::Tensor> weights_;
  std::vector<torch::Tensor> momenta_;
};

torch::Tensor ToTorch(const cv::Mat& raster) {
  return torch::from_blob(raster.data, {raster.rows, raster.cols},
                          {static_cast<std::int64_t>(raster.step1()), 1},
                          raster.depth() == CV_8U ? torch::kByte : torch::kFloat)
      .clone();
}

torch::Tensor DenseLoss(const torch::Tensor& logits, std::span<const Example> batch) {
  std::vector<torch::Tensor> rasters;
  std::vector<float> all_weights;
  for (const Example& example : batch) {
    for (const image::ByteRaster& theme : example.truth) rasters.push_back(ToTorch(theme));
    all_weights.insert(all_weights.end(), example.weights.begin(), example.weights.end());
  }
  const torch::Tensor truth =
      torch::stack(rasters).view(logits.sizes()).to(logits.options()).div_(255);
  const torch::Tensor weights =
      at::tensor(all_weights).view({logits.size(0), -1}).to(logits.device());
  const auto total = [&](const torch::Tensor& pixels) {
    return (pixels.mean({2, 3}) * weights).mean(0);
  };
  const torch::Tensor found = logits.sigmoid();
  const torch::Tensor entropy = total(torch::softplus(logits) - logits * truth);
  constexpr double kSmoothing = 0.01;
  const torch::Tensor dice =
      1 - (2 * total(found * truth) + kSmoothing) / (total(found) + total(truth) + kSmoothing);
  // Roofs and roads are what pictures are located by.
  const std::vector<float> importance = {1, 0.6F, 1.8F, 0.3F, 0.3F};
  return ((entropy + 0.3 * dice) *
          at::tensor(importance).slice(0, 0, logits.size(1)).to(logits.device()))
      .sum();
}

torch::Tensor SurveyLoss(const torch::Tensor& logits, std::span<const Example> batch) {
  std::vector<std::int64_t> kinds;
  std::vector<float> bins;
  for (const Example& example : batch) {
    kinds.push_back(static_cast<int>(example.kind));
    bins.push_back(static_cast<float>(read::SurveyScales::BinOf(example.metres_per_pixel)));
  }
  const torch::Tensor kind = at::tensor(kinds).to(logits.device());
  const torch::Tensor offsets =
      torch::arange(read::SurveyScales::kBins) - at::tensor(bins).unsqueeze(1);
  const torch::Tensor scale = (-offsets.square()).softmax(1).to(logits.device());
  const torch::Tensor scale_loss =
      -(scale * logits.slice(1, read::kPictureKindCount).log_softmax(1)).sum(1);
  return torch::cross_entropy_loss(logits.slice(1, 0, read::kPictureKindCount), kind, {},
                                   at::Reduction::Mean, -100, 0.02) +
         (scale_loss * (kind != static_cast<int>(read::PictureKind::kBlank))).mean();
}

}  // namespace

void TrainReader(const archive::Archive& maps, std::span<const LabelledFolder> folders,
                 const ReaderTrainingOptions& options, const Progress& progress,
                 const std::function<void(const ReaderCheckpoint&)>& on_checkpoint) {
  constexpr int kReportSteps = 500;
  constexpr double kWarmUpSteps = 100;
  constexpr double kAdamRateFactor = 0.3;

  const torch::Device device = PrepareTorch();
  const torch::ScalarType type =
      device.is_cuda() || at::cpu::is_avx512_bf16_supported() ? torch::kBFloat16 : torch::kFloat;
  at::manual_seed(options.seed);
  const image::WithoutIpp without_ipp;

  const nn::ConvArchitecture architecture = read::ArchitectureOf(options.network);
  ConvModule network(architecture);
  if (options.start) LoadTensors(network, *options.start);
  network.to(device);
  Muon muon(network.NormedWeights());
  torch::optim::Adam adam(network.parameters());  // It skips those whose gradient Muon has taken.

  ExampleSupply supply(options.network, maps, folders, options.seed);
  std::vector<Example> batch(architecture.is_dense ? 8 : 32);
  double loss_sum = 0;
  for (int step = 1, reported = 0; step <= options.steps; ++step) {
    progress.Update(1.0 * step / options.steps);
    std::vector<torch::Tensor> inputs;
    for (Example& example : batch) {
      example = supply.Next();
      inputs.push_back(ToTorch(read::NetworkInput(options.network, example.grey)));
    }
    const torch::Tensor logits =
        network.Forward(torch::stack(inputs).unsqueeze(1).to(device, type));
    const torch::Tensor loss =
        architecture.is_dense ? DenseLoss(logits, batch) : SurveyLoss(logits, batch);
    loss_sum += loss.item<double>();
    if (!std::isfinite(loss_sum))
      throw Error("Training has diverged. Choose a lower learning rate.");
    adam.zero_grad();
    loss.backward();
    const double rate = options.learning_rate *
                        std::min({step / kWarmUpSteps, 1.0, 2 - 2 * (step - 1.0) / options.steps});
    muon.Step(rate, type);
    adam.param_groups()[0].options().set_lr(kAdamRateFactor * rate);
    adam.step();

    if (step % kReportSteps != 0 && step != options.steps) continue;
    on_checkpoint({step,
                   loss_sum / (step - reported),
                   {std::string(read::kNetworkFileKind), read::kNetworkFileVersion, "{}",
                    TensorsOf(network)}});
    reported = step;
    loss_sum = 0;
  }
}

}  // namespace relocus::train
