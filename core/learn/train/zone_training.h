#pragma once

#include <functional>

#include "core/learn/training_options.h"
#include "core/progress.h"

namespace relocus {

/// Trains a zone model, and writes that of the epoch with the best validation map@5.
///
/// After each epoch it writes a checkpoint, which it removes at the end. A run that was stopped
/// and resumed gives the same model as one that was not. `on_epoch` hears of each epoch, first of
/// those that a resumed run has behind it.
TrainingReport TrainZoneModel(TrainingOptions options, const Progress& progress = {},
                              const std::function<void(const EpochReport&)>& on_epoch = {});

}  // namespace relocus
