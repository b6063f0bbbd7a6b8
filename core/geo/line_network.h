#pragma once

#include <array>
#include <vector>

#include "core/geo/polyline.h"

namespace relocus {
inline namespace geo {

/// The part of a street that one feature supplies, as fractions of the street's length.
struct Stretch {
  int feature = kNone;
  double from = 0;
  double to = 1;
};

/// A line from junction to junction. It may be a river or a fence as well as a road.
struct Street {
  std::array<int, 2> ends{};
  Polyline curve;
  std::vector<Stretch> stretches;
};

/// A street as it is seen from one of its ends.
struct Arm {
  int street = kNone;
  int end = 0;  ///< The end that it leaves from.

  Arm Reversed() const { return {street, 1 - end}; }
  int Index() const { return 2 * street + end; }
  friend bool operator==(Arm, Arm) = default;
};

/// A place where streets meet, or where one ends.
struct Junction {
  Complexd at;
  std::vector<Arm> arms;
};

/// The network that lines form, however they were cut into features: lines are split where they
/// cross or nearly touch, and joined where two of one type merely continue each other.
struct LineNetwork {
  struct Line {
    int feature = kNone;
    int type = 0;
    Polyline curve;
  };

  LineNetwork() = default;
  /// A hand may miss or overshoot a junction by up to `shake`.
  LineNetwork(const std::vector<Line>& lines, double shake);

  int Start(Arm arm) const { return streets[arm.street].ends[arm.end]; }
  int End(Arm arm) const { return Start(arm.Reversed()); }
  int Degree(int junction) const { return Count(junctions[junction].arms); }
  double Length(Arm arm) const { return streets[arm.street].curve.Length(); }
  Complexd At(Arm arm, double fraction) const {
    return streets[arm.street].curve.At(arm.end == 0 ? fraction : 1 - fraction);
  }
  /// The unit vector in which the arm sets out.
  Complexd Heading(Arm arm) const { return headings[arm.Index()]; }

  std::vector<Junction> junctions;
  std::vector<Street> streets;
  std::vector<Complexd> headings;
};

}  // namespace geo
}  // namespace relocus
