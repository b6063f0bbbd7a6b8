#include "core/fit/transform.h"

#include <cmath>

namespace relocus::fit {
namespace {

double Depth(const Matrix3& m, Vec2 q) { return m[6] * q.x + m[7] * q.y + m[8]; }

Vec2 Project(const Matrix3& m, Vec2 q) {
  return Vec2{m[0] * q.x + m[1] * q.y + m[2], m[3] * q.x + m[4] * q.y + m[5]} / Depth(m, q);
}

Vec2 Unproject(const Matrix3& m, Vec2 image) {
  return InBasis(m[8] * image - Vec2{m[2], m[5]}, Vec2{m[0], m[3]} - m[6] * image,
                 Vec2{m[1], m[4]} - m[7] * image);
}

}  // namespace

int MinimumPoints(TransformModel model) {
  constexpr std::array kCounts = {2, 3, 4, 3};
  return kCounts[static_cast<int>(model)];
}

Vec2 PlaneMap::Apply(Vec2 point) const {
  const Vec2 q = (point - origin) / unit;
  Vec2 image = Project(matrix, q);
  for (const Knot& knot : knots) {
    const double squared = SquaredNorm(q - knot.position);
    if (squared > 0) image += squared * std::log(squared) / 2 * knot.weight;
  }
  return target_origin + image;
}

Jacobian PlaneMap::JacobianAt(Vec2 point) const {
  const Vec2 q = (point - origin) / unit;
  const Vec2 image = Project(matrix, q);
  const double depth = Depth(matrix, q);
  Vec2 along_x = (Vec2{matrix[0], matrix[3]} - matrix[6] * image) / depth;
  Vec2 along_y = (Vec2{matrix[1], matrix[4]} - matrix[7] * image) / depth;
  for (const Knot& knot : knots) {
    const Vec2 offset = q - knot.position;
    const double squared = SquaredNorm(offset);
    if (squared == 0) continue;
    const Vec2 slope = (std::log(squared) + 1) * knot.weight;
    along_x += offset.x * slope;
    along_y += offset.y * slope;
  }
  return {along_x / unit, along_y / unit};
}

std::optional<Vec2> PlaneMap::Invert(Vec2 image) const {
  const Vec2 q = Unproject(matrix, image - target_origin);
  if (!std::isfinite(q.x + q.y) || Depth(matrix, q) * matrix[8] <= 0) return std::nullopt;
  Vec2 point = origin + unit * q;
  if (knots.empty()) return point;

  // Newton's method from the affine part's answer; a step is halved until it helps.
  Vec2 miss = image - Apply(point);
  for (int iteration = 0; iteration < 50; ++iteration) {
    const Jacobian jacobian = JacobianAt(point);
    Vec2 step = InBasis(miss, jacobian.along_x, jacobian.along_y);
    if (Norm(step) < 1e-7 * unit) return point + step;
    Vec2 next_miss = image - Apply(point + step);
    for (int halvings = 0; !(Norm(next_miss) < Norm(miss)); ++halvings) {
      if (halvings == 12) return std::nullopt;
      step = step / 2;
      next_miss = image - Apply(point + step);
    }
    point += step;
    miss = next_miss;
  }
  return std::nullopt;
}

Jacobian PlaneMap::LinearPart() const {
  return PlaneMap{.unit = unit, .matrix = matrix}.JacobianAt({});
}

std::vector<std::pair<Vec2, Vec2>> PlaneMap::FoldedCells(Vec2 min, Vec2 max) const {
  constexpr int kCells = 48;
  std::vector<std::pair<Vec2, Vec2>> cells;
  if (model < TransformModel::kProjective) return cells;
  const double side = LinearPart().Determinant();
  const Vec2 size = (max - min) / kCells;
  for (int row = 0; row < kCells; ++row) {
    for (int column = 0; column < kCells; ++column) {
      const Vec2 corner = min + Vec2{column * size.x, row * size.y};
      if (!(side * JacobianAt(corner + size / 2).Determinant() > 0)) {
        cells.emplace_back(corner, corner + size);
      }
    }
  }
  return cells;
}

}  // namespace relocus::fit
