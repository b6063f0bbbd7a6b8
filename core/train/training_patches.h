#pragma once

#include "core/archive/archive.h"
#include "core/train/training_set.h"

namespace relocus::train {

/// Training pairs from `patch_count` random patches of an archive. Where two of its sources cover a
/// patch, the one is traced and the other stored, so that real change is learned too. The result
/// depends on the seed alone.
ConstellationPairs SamplePairs(const archive::Archive& archive, std::size_t patch_count,
                               unsigned seed, const Progress& progress = {});

}  // namespace relocus::train
