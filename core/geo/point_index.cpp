#include "core/geo/point_index.h"

#include <numbers>

#include "core/geo/kd_tree.h"

namespace relocus::geo {

PointIndex::PointIndex(std::vector<Complexd> points)
    : points_(std::move(points)), densities_(points_.size()) {
  std::vector<std::array<double, 2>> rows(points_.size());
  std::ranges::transform(points_, rows.begin(), [](Complexd z) { return std::array{X(z), Y(z)}; });
  tree_ = std::make_shared<KdTree<double, 2>>(std::move(rows));
}

std::span<const unsigned> PointIndex::Nearest(Complexd point, int count) const {
  found_.resize(count);
  squares_.resize(count);
  return {found_.data(), tree_->Find({X(point), Y(point)}, found_, squares_)};
}

double PointIndex::Density(int index) const {
  constexpr std::size_t kNeighbours = 24;
  double& density = densities_[index];
  if (density == 0) {
    std::array<unsigned, kNeighbours> found{};
    std::array<double, kNeighbours> squares{};
    const std::size_t count = tree_->Find({X(points_[index]), Y(points_[index])}, found, squares);
    const double squared_radius = count < kNeighbours ? 1 : std::max(squares.back(), 1e-12);
    density = static_cast<double>(count) / (std::numbers::pi * squared_radius);
  }
  return density;
}

void ForEachOverlap(std::span<const Box<DrawingSpace>> boxes,
                    const std::function<void(int, int)>& visit) {
  // Each horizontal band is swept from left to right. A pair is reported in the first band that
  // holds both.
  Box<DrawingSpace> all;
  for (const auto& box : boxes) all.Extend(box);
  const int band_count = 1 + static_cast<int>(std::sqrt(boxes.size()) / 2);
  const double band_height = std::max(all.Size().y / band_count, 1e-300);
  const auto band_of = [&](double y) {
    return std::min(band_count - 1, static_cast<int>((y - all.min.y) / band_height));
  };
  std::vector<std::vector<std::pair<double, int>>> bands(band_count);
  for (int i = 0; i < Count(boxes); ++i) {
    for (int band = band_of(boxes[i].min.y); band <= band_of(boxes[i].max.y); ++band) {
      bands[band].emplace_back(boxes[i].min.x, i);
    }
  }
  for (int band = 0; band < band_count; ++band) {
    auto& members = bands[band];
    std::ranges::sort(members);
    for (auto first = members.begin(); first != members.end(); ++first) {
      const auto& box = boxes[first->second];
      for (auto next = first + 1; next != members.end() && next->first <= box.max.x; ++next) {
        const auto& other = boxes[next->second];
        if (box.Intersects(other) && band_of(std::max(box.min.y, other.min.y)) == band) {
          visit(first->second, next->second);
        }
      }
    }
  }
}

}  // namespace relocus::geo
