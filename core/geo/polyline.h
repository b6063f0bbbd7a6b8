#pragma once

#include <vector>

#include "core/base/numeric.h"
#include "core/geo/shape.h"

namespace relocus::geo {

/// A line whose points are addressed by their arc, the distance along it from its start, or by the
/// fraction of its length that this is. Only Add may be called while it has no vertex.
class Polyline {
 public:
  /// The foot of the perpendicular from a point to the line.
  struct Foot {
    double distance = 0;  ///< From the point.
    double fraction = 0;
    bool is_left = false;  ///< Whether the point lies to the left of the line.
  };

  Polyline() = default;
  template <class Space = DrawingSpace>
  explicit Polyline(const Path<Space>& path) {
    points_.reserve(path.size());
    arcs_.reserve(path.size());
    for (const Point<Space> point : path) Add(ToComplexd(point));
  }

  /// Appends a vertex, unless it repeats the last one.
  void Add(Complexd point);
  /// Appends the part of another line between two arcs, backwards if `from` is the greater.
  void AddArcs(const Polyline& other, double from, double to);
  /// The same between two fractions.
  void Add(const Polyline& other, double from, double to) {
    AddArcs(other, from * other.Length(), to * other.Length());
  }

  const std::vector<Complexd>& Points() const { return points_; }
  double Length() const { return arcs_.back(); }
  double ArcOfVertex(int vertex) const { return arcs_[vertex]; }
  double FractionOfVertex(int vertex) const { return arcs_[vertex] / std::max(Length(), 1e-300); }
  /// The arc of a vertex gives exactly that vertex, and one beyond an end gives the end.
  Complexd AtArc(double arc) const;
  Complexd At(double fraction) const { return AtArc(fraction * Length()); }
  /// The direction around a fraction, of any length.
  Complexd Tangent(double fraction) const { return At(fraction + 0.02) - At(fraction - 0.02); }
  Foot Nearest(Complexd point) const;

 private:
  std::vector<Complexd> points_;
  std::vector<double> arcs_;
};

}  // namespace relocus::geo
