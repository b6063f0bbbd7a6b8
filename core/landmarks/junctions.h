#pragma once

#include <vector>

#include "core/landmarks/landmark.h"

namespace relocus::landmarks {

/// The places from which three or more roads lead away.
///
/// Only the geometry counts, not where the lines were cut or whether they share a vertex: a road
/// that stops up to 5 m short of another, or overshoots it, still meets it, and meetings within
/// 9 m are one. The arms are the roads that leave a circle of 18 m round it.
///
/// Each junction is found from the pieces near it alone, so no LineNetwork of a whole archive is
/// built. Archives store these junctions and queries must find the same, so the rule is fixed.
std::vector<Landmark> FindJunctions(const CellGrid<LinePiece>& lines);

}  // namespace relocus::landmarks
