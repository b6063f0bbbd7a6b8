#include "core/sketch/plane.h"

#include <nanoflann.hpp>

#include <numbers>

namespace relocus::sketch {

Curve::Curve(const Path<DrawingSpace>& path) {
  for (const DrawingPoint point : path) Add(ToComplex(point));
}

void Curve::Add(Complex point) {
  if (!points_.empty() && point == points_.back()) return;
  arcs_.push_back(points_.empty() ? 0 : Length() + Abs(point - points_.back()));
  points_.push_back(point);
}

void Curve::Add(const Curve& other, double from, double to) {
  Add(other.At(from));
  const int count = Count(other.points_);
  for (int i = 0; i < count; ++i) {
    const int vertex = from < to ? i : count - 1 - i;
    const double fraction = other.FractionOfVertex(vertex);
    if ((fraction - from) * (to - fraction) > 0) Add(other.points_[vertex]);
  }
  Add(other.At(to));
}

Complex Curve::At(double fraction) const {
  const double arc = fraction * Length();
  if (arc <= 0) return points_.front();
  if (arc >= Length()) return points_.back();
  const auto next = std::ranges::upper_bound(arcs_, arc) - arcs_.begin();
  const double share = (arc - arcs_[next - 1]) / (arcs_[next] - arcs_[next - 1]);
  return points_[next - 1] + share * (points_[next] - points_[next - 1]);
}

Curve::Foot Curve::Nearest(Complex point) const {
  Complex offset = point - points_[0];
  double arc = 0;
  for (std::size_t i = 1; i < points_.size(); ++i) {
    const Complex along = points_[i] - points_[i - 1];
    const Complex from_start = point - points_[i - 1];
    const double share = std::clamp(Inner(from_start, along) / std::norm(along), 0.0, 1.0);
    if (const Complex gap = from_start - share * along; std::norm(gap) < std::norm(offset)) {
      offset = gap;
      arc = std::lerp(arcs_[i - 1], arcs_[i], share);
    }
  }
  const double fraction = arc / std::max(Length(), 1e-300);
  return {Abs(offset), fraction, Outer(Tangent(fraction), offset) > 0};
}

struct PointIndex::Tree {
  using Metric = nanoflann::L2_Simple_Adaptor<double, Tree, double, unsigned>;

  explicit Tree(std::vector<Complex> all)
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

  std::size_t Find(Complex point, std::span<unsigned> indexes, double* squared_distances) const {
    const std::array query{point.real(), point.imag()};
    if (points.empty() || indexes.empty()) return 0;
    return search.knnSearch(query.data(), indexes.size(), indexes.data(), squared_distances);
  }

  std::vector<Complex> points;
  std::vector<double> densities;  ///< 0 until asked for.
  std::vector<unsigned> found;
  std::vector<double> squares;
  nanoflann::KDTreeSingleIndexAdaptor<Metric, Tree, 2, unsigned> search;
};

PointIndex::PointIndex(std::vector<Complex> points)
    : tree_(std::make_unique<Tree>(std::move(points))) {}
PointIndex::PointIndex(PointIndex&& other) noexcept = default;
PointIndex::~PointIndex() = default;

int PointIndex::Size() const { return Count(tree_->points); }
Complex PointIndex::operator[](int index) const { return tree_->points[index]; }

std::span<const unsigned> PointIndex::Nearest(Complex point, int count) const {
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

DrawingPoint MiddleOf(const Shape<DrawingSpace>& shape) {
  return shape.kind == ShapeKind::kLine ? ToPoint(Curve(shape.paths[0]).At(0.5)) : Centroid(shape);
}

bool Encloses(const Shape<DrawingSpace>& polygon, DrawingPoint point) {
  if (polygon.kind != ShapeKind::kPolygon) return false;
  bool is_inside = false;
  ForEachEdge(polygon, [&](DrawingPoint a, DrawingPoint b) {
    if ((a.y > point.y) != (b.y > point.y) && (Cross(b - a, point - a) > 0) == (b.y > a.y)) {
      is_inside = !is_inside;
    }
  });
  return is_inside;
}

DrawingPoint NearestOnOutline(const Shape<DrawingSpace>& shape, DrawingPoint point) {
  DrawingPoint nearest = shape.paths[0][0];
  const auto consider = [&](DrawingPoint other) {
    if (Dot(other - point, other - point) < Dot(nearest - point, nearest - point)) nearest = other;
  };
  for (const auto& path : shape.paths) consider(path[0]);
  ForEachEdge(shape,
              [&](DrawingPoint a, DrawingPoint b) { consider(NearestOnSegment(point, a, b)); });
  return nearest;
}

}  // namespace relocus::sketch
