#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "core/sketch/inputs.h"
#include "core/sketch/model/alignment.h"

namespace relocus::sim {

/// A made-up map in metres, a simulated sketch of it, and the answer.
///
/// The simulated hand stretches, bends, turns and scales the page. It draws a landmark out of
/// place, too large and out of shape, and only a part of a long line. Parcels keep their shared
/// borders.
struct SimulatedCase {
  Scene<MapSpace> map;
  Scene<DrawingSpace> sketch;
  std::vector<sketch::Pair> truth;
  /// For each feature of the sketch, the shape that it stands for, also if the map lacks that.
  std::vector<Shape<MapSpace>> true_shapes;

  sketch::SketchData Sketch() const;
  sketch::MapData Map() const;
};

/// The sizes and types of the thesis's three data sets.
enum class RuralScene {
  kSixAgainstSeven,
  kThirteenAgainstFifteen,
  kSixteenAgainst106,
};

SimulatedCase SimulateRuralScene(RuralScene scene, std::uint64_t seed);

/// A cadastre of about `blocks` squared times 7 parcels, with its roads. The sketch shows 20 of the
/// parcels and the roads among them, and a well and a claimed boundary that the map lacks.
SimulatedCase SimulateVillage(int blocks, std::uint64_t seed);

/// A ring of roads, lined with side streets and row houses that are all much alike. The sketch
/// shows only some of those, each a little out of place, so which is which often cannot be told.
SimulatedCase SimulateSuburb(std::uint64_t seed);

/// Writes a village to try aligning on, and returns the paths of the sketch and the map. Files that
/// are there already are kept.
std::array<std::filesystem::path, 2> WriteAlignSample(const std::filesystem::path& folder);

}  // namespace relocus::sim
