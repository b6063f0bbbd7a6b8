#include "core/geo/polyline.h"

#include <cassert>

namespace relocus::geo {

void Polyline::Add(Complexd point) {
  if (!points_.empty() && point == points_.back()) return;
  arcs_.push_back(points_.empty() ? 0 : Length() + Norm(point - points_.back()));
  points_.push_back(point);
}

void Polyline::AddArcs(const Polyline& other, double from, double to) {
  const std::vector<double>& arcs = other.arcs_;
  const auto first = std::ranges::upper_bound(arcs, std::min(from, to)) - arcs.begin();
  const auto last = std::ranges::lower_bound(arcs, std::max(from, to)) - arcs.begin();
  if (points_.empty()) {
    points_.reserve(last - first + 2);
    arcs_.reserve(last - first + 2);
  }
  Add(other.AtArc(from));
  for (auto i = first; i < last; ++i) Add(other.points_[from < to ? i : first + last - 1 - i]);
  Add(other.AtArc(to));
}

Complexd Polyline::AtArc(double arc) const {
  assert(!points_.empty());
  if (!(arc > 0)) return points_.front();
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
    const double share = NearestShare(from_start, along);
    if (const Complexd gap = from_start - share * along; std::norm(gap) < std::norm(offset)) {
      offset = gap;
      arc = std::lerp(arcs_[i - 1], arcs_[i], share);
    }
  }
  const double fraction = arc / std::max(Length(), 1e-300);
  return {Norm(offset), fraction, Cross(Tangent(fraction), offset) > 0};
}

}  // namespace relocus::geo
