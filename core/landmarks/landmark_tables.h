#pragma once

#include <vector>

#include "core/landmarks/landmark.h"

namespace relocus::landmarks {

/// The landmarks and line pieces of features, as they are gathered.
struct LandmarkLists {
  ByFamily<std::vector<Landmark>> landmarks;
  std::vector<LinePiece> lines;

  /// Adds what the search uses of a feature whose shape is given in `plane`, which may be nothing.
  void Add(FeatureClass feature_class, const Shape<GroundSpace>& shape, const GridPlane& plane);
  /// Adds touching roofs, given as the parts of one polygon, as one landmark.
  void AddBlock(const Shape<GroundSpace>& block, const GridPlane& plane);
  void Append(const LandmarkLists& other);

 private:
  void AddLine(LineFamily family, const Path<GroundSpace>& path, const GridPlane& plane);

  std::uint8_t line_count_ = 0;
};

/// The arrays of a LandmarkMap, in memory.
struct LandmarkTables {
  /// Sorts the lists into grids, and adds the junctions and each landmark's density.
  explicit LandmarkTables(LandmarkLists lists);

  LandmarkMap Map() const;

  ByFamily<CellTable<Landmark>> landmarks;
  CellTable<LinePiece> lines;
};

/// How likely a landmark is to be marked at all: 1 for a house, less for a shed.
inline float Salience(Family family, const Landmark& landmark) {
  if (family != Family::kRoof || !landmark.HasHarmonics()) return 1;
  if (landmark.is_block != 0) return 0.3F;
  constexpr float kShed = 1.2F;   // 11 square metres
  constexpr float kHouse = 2.0F;  // 55 square metres
  return std::clamp((landmark.LogSize() - kShed) / (kHouse - kShed), 0.1F, 1.0F);
}

/// The radius in metres that holds about ten landmarks of the family in a town.
inline float NeighbourhoodRadius(Family family) {
  constexpr ByFamily<float> kRadii = {{45, 70, 140}};
  return kRadii[family];
}

}  // namespace relocus::landmarks
