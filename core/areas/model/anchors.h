#pragma once

#include <vector>

#include "core/areas/graph/area_graph.h"

namespace relocus::areas {

/// A complex number whose angle is a whole multiple of that of a direction.
using Harmonic = Complexd;

/// A point of a zone that another map of the place is likely to have too.
struct Anchor {
  enum class Kind : std::uint8_t {
    /// A building or ground that stands alone, or buildings that touch, taken together.
    kBlock,
    /// One building of several that touch.
    kPart,
    /// Where three or more lines meet, or one ends.
    kJunction,
    /// A stretch of line, or the point of one that is nearest to something else.
    kLine,
  };

  /// A line as it leaves a junction: the way to its points at two distances.
  struct Arm {
    Vec2 near;
    Vec2 far;
  };

  Kind kind = Kind::kBlock;
  FeatureClass node_class = FeatureClass::kUnknown;
  GroundPoint position;
  /// Four times the direction of the walls or arms; shorter than 1 where they are not square.
  Harmonic walls;
  /// Twice the direction of the long axis; short for what is not elongated.
  Harmonic axis;
  /// These go by area and second moments, which a porch hardly changes.
  double area = 0;
  double length = 0;
  double width = 0;
  int parts = 1;
  bool is_cut = false;
  /// Whether it crosses the border of the zone, so that the zone may lack some of its block.
  bool is_at_border = false;
  /// The share of the lines here that are tracks.
  double minor = 0;
  /// Anticlockwise.
  std::vector<Arm> arms;
};

/// The blocks, parts and junctions of a graph that has geometry.
std::vector<Anchor> FindAnchors(const AreaGraph& graph);

}  // namespace relocus::areas
