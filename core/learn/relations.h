#pragma once

#include <vector>

#include "core/graph/area_graph.h"

namespace relocus {

inline constexpr int kRelationWidth = 44;
/// The numbers that the network makes of a relation.
inline constexpr int kRelationCodeWidth = 16;

/// Rows of kRelationWidth numbers, none of which depends on the heading of the zone.
///
/// A row describes two nodes and how they lie to each other. There is one for each node with
/// itself, for each building with the nearest line and with the nearest buildings that are not
/// much smaller than it, and for each two lines that meet. Delaunay edges would serve worse: one
/// new shed replaces several of them, whereas it leaves the houses' relations as they were.
///
/// Models depend on these rows: a change needs a new version of the model file.
std::vector<float> DescribeRelations(const AreaGraph& graph);

/// A matrix of kRelationCodeWidth rows that picks the lasting measures out of a relation, each in
/// units of its usual change between two maps. Training starts from it.
std::vector<float> FirstRelationCoding();

}  // namespace relocus
