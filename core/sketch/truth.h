#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "core/sketch/inputs.h"
#include "core/sketch/model/alignment.h"

namespace relocus::sketch {

/// A feature of the sketch is right if its first counterpart is a true one.
struct Accuracy {
  int right = 0;
  int wrong = 0;
  int missed = 0;  ///< Those that have a true counterpart and are not right.

  double Precision() const { return right / std::max(1.0, 1.0 * right + wrong); }
  double Recall() const { return right / std::max(1.0, 1.0 * right + missed); }
};

/// `found` has one pair for each feature of the sketch that is matched.
Accuracy MeasureAccuracy(std::span<const Pair> found, std::span<const Pair> truth);

/// Each matched feature with its first counterpart.
std::vector<Pair> FirstPairs(const Alignment& alignment);

/// The true pairs in a table with the columns sketch_id and metric_id, or in SketchMapia's
/// alignment.json. Throws if an id is unknown.
std::vector<Pair> ReadTruth(const std::filesystem::path& path, const SketchData& sketch,
                            const MapData& map);

/// The indexes of features by their ids. These throw if there is none.
int SketchFeatureOf(const SketchData& sketch, const std::string& id);
int MapFeatureOf(const MapData& map, const std::string& id);

}  // namespace relocus::sketch
