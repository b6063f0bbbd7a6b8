#include "core/geo/point_index.h"

#include <nanoflann.hpp>
#include <numbers>

namespace relocus::inline geo {

struct PointIndex::Tree {
  using Metric = nanoflann::L2_Simple_Adaptor<double, Tree, double, unsigned>;

  explicit Tree(std::vector<Complexd> all)
      : points(std::move(all)), densities(points.size()), search(2, *this) {}

  // The interface that nanoflann reads.
  std::size_t kdtree_get_point_count() const { return points.size(); }
  double kdtree_get_pt(std::size_t index, std::size_t axis) const {
    return axis == 0 ? points[index].real() : points[index].imag();
  }
  template <class Bounds>
  bool kdtree_get_bbox(Bounds& /*bounds*/) const {
    return false;
  }

  std::size_t Find(Complexd point, std::span<unsigned> indexes, double* squared_distances) const {
    const std::array query{point.real(), point.imag()};
    if (points.empty() || indexes.empty()) return 0;
    return search.knnSearch(query.data(), indexes.size(), indexes.data(), squared_distances);
  }

  std::vector<Complexd> points;
  std::vector<double> densities;  ///< 0 until asked for.
  std::vector<unsigned> found;
  std::vector<double> squares;
  nanoflann::KDTreeSingleIndexAdaptor<Metric, Tree, 2, unsigned> search;
};

PointIndex::PointIndex(std::vector<Complexd> points)
    : tree_(std::make_unique<Tree>(std::move(points))) {}
PointIndex::PointIndex(PointIndex&& other) noexcept = default;
PointIndex::~PointIndex() = default;

int PointIndex::Size() const { return Count(tree_->points); }
Complexd PointIndex::operator[](int index) const { return tree_->points[index]; }

std::span<const unsigned> PointIndex::Nearest(Complexd point, int count) const {
  tree_->found.resize(count);
  tree_->squares.resize(count);
  return {tree_->found.data(), tree_->Find(point, tree_->found, tree_->squares.data())};
}

double PointIndex::Density(int index) const {
  constexpr std::size_t kNeighbourhood = 24;
  double& density = tree_->densities[index];
  if (density == 0) {
    std::array<unsigned, kNeighbourhood> found{};
    std::array<double, kNeighbourhood> squares{};
    const std::size_t count = tree_->Find(tree_->points[index], found, squares.data());
    // A set with fewer points is spread over the page, whose radius is 1.
    const double squared_radius = count < kNeighbourhood ? 1 : std::max(squares.back(), 1e-12);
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

}  // namespace relocus::inline geo
