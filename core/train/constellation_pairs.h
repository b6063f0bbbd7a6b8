#pragma once

#include "core/archive/archive.h"
#include "core/landmarks/constellation.h"

namespace relocus::train {

/// One constellation, as an archive holds it and as a drawing shows it.
struct ConstellationPair {
  landmarks::ConstellationFeatures stored;
  landmarks::ConstellationFeatures drawn;
};

using ConstellationPairs = landmarks::ByKind<std::vector<ConstellationPair>>;

/// Training pairs from `patch_count` random patches of an archive, each traced by a simulated hand
/// under a slight tilt. A constellation makes a pair if all its members are in the tracing. Where
/// two sources cover a patch, the one is traced and the other stored, so that real change is
/// learned too; elsewhere change is simulated. The result depends on the seed alone.
ConstellationPairs SamplePairs(const archive::Archive& archive, std::size_t patch_count,
                               unsigned seed, const Progress& progress = {});

}  // namespace relocus::train
