#pragma once

#include <functional>

#include "core/base/progress.h"
#include "core/jobs/training_options.h"

namespace relocus::train {

/// Trains a zone model, and writes that of the epoch with the best validation map@5.
///
/// After each epoch it writes a checkpoint, which it removes at the end. A run that was stopped
/// and resumed gives the same model as one that was not. `on_epoch` hears of each epoch, first of
/// those that a resumed run has behind it.
jobs::TrainingReport TrainZoneModel(
    jobs::TrainingOptions options, const Progress& progress = {},
    const std::function<void(const jobs::EpochReport&)>& on_epoch = {});

}  // namespace relocus::train
