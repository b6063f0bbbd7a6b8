#pragma once

#include <vector>

#include "core/base/numeric.h"
#include "core/geo/shape.h"

namespace relocus {
inline namespace geo {

/// A line that is addressed by the fraction of its length.
class Polyline {
 public:
  struct Foot {
    double distance = 0;
    double fraction = 0;
    bool is_left = false;
  };

  Polyline() = default;
  explicit Polyline(const Path<DrawingSpace>& path);

  void Add(Complexd point);
  /// Adds the part of another curve between two fractions, backwards if `from` is the greater.
  void Add(const Polyline& other, double from, double to);

  const std::vector<Complexd>& Points() const { return points_; }
  double Length() const { return arcs_.back(); }
  double FractionOfVertex(int vertex) const { return arcs_[vertex] / std::max(Length(), 1e-300); }
  Complexd At(double fraction) const;
  /// The direction around a fraction, of any length.
  Complexd Tangent(double fraction) const { return At(fraction + 0.02) - At(fraction - 0.02); }
  /// Where the curve comes nearest to a point, and on which side the point lies.
  Foot Nearest(Complexd point) const;

 private:
  std::vector<Complexd> points_;
  std::vector<double> arcs_;
};

}  // namespace geo
}  // namespace relocus
