#include "core/geo/polyline.h"

namespace relocus::inline geo {

Polyline::Polyline(const Path<DrawingSpace>& path) {
  for (const DrawingPoint point : path) Add(ToComplexd(point));
}

void Polyline::Add(Complexd point) {
  if (!points_.empty() && point == points_.back()) return;
  arcs_.push_back(points_.empty() ? 0 : Length() + Norm(point - points_.back()));
  points_.push_back(point);
}

void Polyline::Add(const Polyline& other, double from, double to) {
  Add(other.At(from));
  const int count = Count(other.points_);
  for (int i = 0; i < count; ++i) {
    const int vertex = from < to ? i : count - 1 - i;
    const double fraction = other.FractionOfVertex(vertex);
    if ((fraction - from) * (to - fraction) > 0) Add(other.points_[vertex]);
  }
  Add(other.At(to));
}

Complexd Polyline::At(double fraction) const {
  const double arc = fraction * Length();
  if (arc <= 0) return points_.front();
  if (arc >= Length()) return points_.back();
  const auto next = std::ranges::upper_bound(arcs_, arc) - arcs_.begin();
  const double share = (arc - arcs_[next - 1]) / (arcs_[next] - arcs_[next - 1]);
  return points_[next - 1] + share * (points_[next] - points_[next - 1]);
}

Polyline::Foot Polyline::Nearest(Complexd point) const {
  Complexd offset = point - points_[0];
  double arc = 0;
  for (std::size_t i = 1; i < points_.size(); ++i) {
    const Complexd along = points_[i] - points_[i - 1];
    const Complexd from_start = point - points_[i - 1];
    const double share = std::clamp(Dot(from_start, along) / std::norm(along), 0.0, 1.0);
    if (const Complexd gap = from_start - share * along; std::norm(gap) < std::norm(offset)) {
      offset = gap;
      arc = std::lerp(arcs_[i - 1], arcs_[i], share);
    }
  }
  const double fraction = arc / std::max(Length(), 1e-300);
  return {Norm(offset), fraction, Cross(Tangent(fraction), offset) > 0};
}

}  // namespace relocus::inline geo
