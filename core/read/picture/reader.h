#pragma once

#include <filesystem>

#include "core/base/progress.h"
#include "core/nn/conv_network.h"
#include "core/read/picture/networks.h"

namespace relocus::read {

/// The four networks by which pictures are read. An object may be used from several threads.
class Reader {
 public:
  /// The folder has survey.model, sheet.model, photo.model and plan.model.
  explicit Reader(const std::filesystem::path& folder);
  /// The one that is installed. It is loaded on first use.
  static const Reader& Shipped();

  /// The logits of a network that is not dense.
  std::vector<float> Classify(Network network, const image::ByteRaster& grey) const;

  /// The probabilities of a dense network, in 255ths, for a picture of any size. It runs in tiles
  /// that overlap. If `wanted` is given, at any size, tiles that lie outside it are left at 0.
  std::vector<image::ByteRaster> Segment(Network network, const image::ByteRaster& grey,
                                         const image::ByteRaster& wanted = {},
                                         const Progress& progress = {}) const;

 private:
  std::vector<nn::ConvNetwork> networks_;
};

}  // namespace relocus::read
