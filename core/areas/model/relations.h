#pragma once

#include <vector>

#include "core/areas/graph/area_graph.h"

namespace relocus::areas {

inline constexpr int kRelationWidth = 81;
/// The numbers that the network makes of a relation.
inline constexpr int kRelationCodeWidth = 20;

/// At least one row of kRelationWidth numbers, none of which depends on the heading of the zone.
///
/// A row describes one, two or three anchors and how they lie to each other. A building goes with
/// the nearest buildings that are not much smaller than it, the nearest line and the nearest
/// junction; a junction, with its arms and the nearest junctions. Delaunay edges would serve
/// worse: one new shed replaces several of them, whereas it leaves the houses' rows as they were.
///
/// A length x is given as log(1 + x / k), with k = 10 m for sizes and 40 m for distances, so that
/// its error is about the same whatever its size. A direction a with n-fold symmetry, 4 for walls
/// and 2 for an axis, is given as the cosine and sine of n (a - b), where b is the bearing of the
/// other anchor. That has no jump, and does not depend on which wall is taken as the first.
///
/// Models depend on these rows: a change needs a new version of the model file.
std::vector<float> DescribeRelations(const AreaGraph& graph);

/// A matrix of kRelationCodeWidth rows that picks the lasting measures out of a relation, each in
/// units of its usual change between two maps. Training starts from it.
std::vector<float> FirstRelationCoding();

}  // namespace relocus::areas
