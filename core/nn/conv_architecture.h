#pragma once

#include <span>
#include <string>

#include "core/base/numeric.h"

namespace relocus::nn {

/// One convolution, on the output of the layer before it.
struct ConvLayer {
  int channels = 0;
  int kernel = 3;
  int stride = 1;
  /// If this names an earlier layer, the result is enlarged twofold and added to that layer's
  /// output, as in a U-Net. Otherwise batch norm and a ReLU follow.
  int skip = kNone;
};

/// A fully convolutional network on one grey channel, as training builds it in LibTorch and as
/// ConvNetwork runs it.
///
/// The picture is first folded: each square of 2 × 2 pixels becomes one pixel of 4 channels, which
/// spares the costliest layers. After `layers`, a linear 1 × 1 convolution gives the logits.
struct ConvArchitecture {
  static constexpr int kFold = 2;
  static constexpr double kNormEpsilon = 1e-5;

  std::span<const ConvLayer> layers;
  int outputs = 0;
  /// Whether the logits are unfolded to `outputs` for each pixel. Otherwise they are averaged, to
  /// `outputs` for the whole picture.
  bool is_dense = true;

  /// Sides of pictures are multiples of this.
  int SideStep() const {
    int step = kFold;
    for (const ConvLayer& layer : layers) step *= layer.stride;
    return step;
  }
  int HeadChannels() const { return is_dense ? outputs * kFold * kFold : outputs; }
  int InputChannels(int layer) const {
    return layer == 0 ? kFold * kFold : layers[layer - 1].channels;
  }

  /// The start of the names of a layer's tensors. The head comes after the last layer.
  static std::string ConvName(int layer) { return "conv" + std::to_string(layer); }
  static std::string NormName(int layer) { return "norm" + std::to_string(layer); }
};

}  // namespace relocus::nn
