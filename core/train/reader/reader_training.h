#pragma once

#include <functional>
#include <optional>

#include "core/base/progress.h"
#include "core/nn/tensor_file.h"
#include "core/train/reader/examples.h"

namespace relocus::train {

struct ReaderTrainingOptions {
  read::Network network = read::Network::kPhoto;
  /// The network to go on from. Without one it starts from random weights.
  std::optional<nn::TensorFile> start;
  int steps = 20000;
  /// The share by which a step changes a layer's weights, before it falls to 0 in the second half.
  double learning_rate = 0.012;
  unsigned seed = 1;
};

/// The network so far, and its mean loss since the last report.
struct ReaderCheckpoint {
  int step = 0;
  double loss = 0;
  nn::TensorFile file;
};

/// Trains one of the reader's networks, and reports it every 500 steps and at the end.
///
/// A dense network learns by cross-entropy plus the Dice loss, which keeps thin and rare themes
/// from being outweighed. Convolutions are stepped by Muon (Jordan and others, 2024), which evens
/// out the singular values of the momentum, and all else by Adam. The layers compute in bfloat16
/// where the processor has it.
void TrainReader(const archive::Archive& maps, std::span<const LabelledFolder> folders,
                 const ReaderTrainingOptions& options, const Progress& progress,
                 const std::function<void(const ReaderCheckpoint&)>& on_checkpoint);

}  // namespace relocus::train
