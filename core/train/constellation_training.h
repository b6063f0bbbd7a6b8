#pragma once

#include <functional>
#include <optional>

#include "core/base/progress.h"
#include "core/landmarks/descriptor_model.h"
#include "core/train/constellation_pairs.h"

namespace relocus::train {

struct ConstellationTrainingOptions {
  /// The model to fine-tune. Without one the networks start from random weights.
  std::optional<landmarks::DescriptorModel> start;
  int epochs = 10;
  double learning_rate = 0.001;
  unsigned seed = 1;
};

/// How one kind's network does. A tenth of the pairs is held out; the recall is the share of those
/// whose stored half is among the nearest 1 in 10,000 of all stored halves.
struct KindReport {
  landmarks::ConstellationKind kind = landmarks::ConstellationKind::kRoofPair;
  std::size_t pairs = 0;
  double hand_made_recall = 0;
  double start_recall = 0;
  double recall = 0;
};

/// Trains a Siamese network for each kind with the NT-Xent loss.
///
/// An archive holds millions of constellations, so those that a search must tell apart are far
/// more alike than a random batch. Each batch is therefore made of a few cells of a k-d tree on
/// the current descriptors. A network of `start` is kept where there are too few pairs of its
/// kind, or where training does not raise the recall. Throws if no kind has enough pairs, or if
/// one lacks them and there is no `start`.
landmarks::DescriptorModel TrainConstellationModel(
    const ConstellationPairs& pairs, const ConstellationTrainingOptions& options,
    const Progress& progress, const std::function<void(const KindReport&)>& on_kind);

}  // namespace relocus::train
