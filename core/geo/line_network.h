#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/geo/polyline.h"

namespace relocus::geo {

/// The part of a street that one feature supplies, as fractions of the street's length.
struct Stretch {
  int feature = kNone;
  double from = 0;
  double to = 1;
};

/// An edge of the network, from junction to junction. It may be a river or a fence as well.
struct Street {
  std::array<int, 2> ends{};
  Polyline curve;
  std::vector<Stretch> stretches;
};

/// A half-edge: a street as it is seen from one of its ends.
struct Arm {
  int street = kNone;
  int end = 0;  ///< The end that it leaves from.

  Arm Reversed() const { return {street, 1 - end}; }
  int Index() const { return 2 * street + end; }
  friend bool operator==(Arm, Arm) = default;
};

/// A node of the network: a place where streets meet, or where one ends.
struct Junction {
  Complexd at;  ///< The mean of the ends of its arms.
  std::vector<Arm> arms;
};

/// How inexactly lines may meet. Distances are in the unit of the lines.
struct Snapping {
  /// An end meets every other line within this distance, and junctions that lie within it of each
  /// other along a line are one.
  double tolerance = 0;
  /// The tolerance is at most this share of the median length of the lines.
  double relative_tolerance = 1;
  /// An end may miss or overshoot its nearest line by this much, but by at most a quarter of the
  /// length of its own line, since a short line is drawn with more care.
  double max_gap = 0;
};

/// The graph that lines form, however they were divided into features.
///
/// It is built in three steps. Noding finds the places at which lines meet, and groups those that
/// are one junction by union-find. The lines are then cut there. Last, the pieces are merged
/// wherever just two of one type meet. A ring that meets nothing keeps one junction with two arms.
///
/// With no Snapping, lines meet only at vertices that are exactly equal, as in a surveyed map,
/// where a bridge crosses a road without meeting it. The streets then keep the exact vertices.
/// With it, different lines meet wherever they cross or nearly touch, as those of a drawing do, and
/// an overshoot is dropped. No vertex moves, so the ends at a junction may lie a little apart.
/// The time is near to linear in the number of vertices and crossings.
struct LineNetwork {
  struct Line {
    int feature = kNone;
    int type = 0;
    Polyline curve;  ///< At least one vertex, all finite.
  };

  LineNetwork() = default;
  explicit LineNetwork(const std::vector<Line>& lines, std::optional<Snapping> snapping = {});

  int Start(Arm arm) const { return streets[arm.street].ends[arm.end]; }
  int End(Arm arm) const { return Start(arm.Reversed()); }
  int Degree(int junction) const { return Count(junctions[junction].arms); }
  double Length(Arm arm) const { return streets[arm.street].curve.Length(); }
  Complexd At(Arm arm, double fraction) const {
    return streets[arm.street].curve.At(arm.end == 0 ? fraction : 1 - fraction);
  }
  /// The unit vector from the start of the arm to its point at three tenths of its length.
  Complexd Heading(Arm arm) const { return headings[arm.Index()]; }

  std::vector<Junction> junctions;
  std::vector<Street> streets;
  std::vector<Complexd> headings;  ///< By Arm::Index.
};

}  // namespace relocus::geo
