#pragma once

#include "core/geo/shape.h"

namespace relocus::geo {

/// The complex moments of a polygon's area. With z the offset from the centre as a complex number,
/// each is a mean over the area, so a turn by the angle t multiplies that of order k by exp(ikt).
struct Moments {
  double area = 0;
  /// The mean of |z|². A rectangle with sides l and w has (l² + w²) / 12.
  double spread = 0;
  /// The mean of z² over the spread: 0 for a disc or a square, of length 1 for a needle, and at
  /// twice the angle of the long axis.
  Complexd elongation;
  /// The mean of z³ over the spread to the power 1.5: 0 for what a half turn leaves the same.
  Complexd skewness;
};

/// The moments about `centre`, which is usually the Centroid. They are exact sums over the signed
/// triangles from the centre to each edge, so holes and several parts need no special care. All
/// are 0 for a shape with no area.
template <class Space>
Moments MomentsAbout(const Shape<Space>& shape, Point<Space> centre) {
  Moments sum;
  ForEachEdge(shape, [&](Point<Space> from, Point<Space> to) {
    const Complexd a = ToComplexd(from - centre);
    const Complexd b = ToComplexd(to - centre);
    const double area = Cross(a, b) / 2;
    sum.area += area;
    sum.spread += area * (SquaredNorm(a) + Dot(a, b) + SquaredNorm(b));
    sum.elongation += area * (a * a + a * b + b * b);
    sum.skewness += area * (a + b) * (a * a + b * b);
  });
  if (shape.kind != ShapeKind::kPolygon || sum.area <= 0 || sum.spread <= 0) return {};
  const double spread = sum.spread / (6 * sum.area);
  return {sum.area, spread, sum.elongation / sum.spread,
          sum.skewness / (10 * sum.area * spread * std::sqrt(spread))};
}

/// The mean of the fourth power of the edges' directions, where an edge counts as
/// `weight(its length)`. It has length 1 if all corners are right angles, and lies at four times
/// the angle of the walls.
template <class Space, class Weight>
Complexd WallHarmonic(const Shape<Space>& shape, Weight weight) {
  Complexd sum;
  double total = 0;
  ForEachEdge(shape, [&](Point<Space> from, Point<Space> to) {
    const Complexd direction = Direction(ToComplexd(to - from));
    const Complexd twice = direction * direction;
    sum += weight(Distance(from, to)) * twice * twice;
    total += weight(Distance(from, to));
  });
  return total > 0 ? sum / total : 0;
}

}  // namespace relocus::geo
