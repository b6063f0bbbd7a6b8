#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/choice.h"
#include "core/geo/point.h"

namespace relocus::fit {

/// The kinds of transform, simplest first.
enum class TransformModel { kSimilarity, kAffine, kProjective, kThinPlateSpline };

inline constexpr std::array kTransformModels = {
    TransformModel::kSimilarity, TransformModel::kAffine, TransformModel::kProjective,
    TransformModel::kThinPlateSpline};

/// No model stands for the automatic choice among them.
inline constexpr auto kModelChoices = std::to_array<Choice<std::optional<TransformModel>>>(
    {{std::nullopt, "auto", TrLater("Automatic fit")},
     {TransformModel::kSimilarity, "similarity", TrLater("Similarity")},
     {TransformModel::kAffine, "affine", TrLater("Affine")},
     {TransformModel::kProjective, "projective", TrLater("Projective")},
     {TransformModel::kThinPlateSpline, "tps", TrLater("Thin-plate spline")}});

inline std::string_view ModelName(std::optional<TransformModel> model) {
  return KeyOf(kModelChoices, model);
}

/// The number of points that determine the model.
int MinimumPoints(TransformModel model);

/// Where a unit step along x and along y leads.
struct Jacobian {
  Vec2 along_x;
  Vec2 along_y;

  /// The factor by which areas grow; negative for a mirror image.
  double Determinant() const { return Cross(along_x, along_y); }
};

/// A homography, row by row.
using Matrix3 = std::array<double, 9>;

/// A map of the plane on bare numbers. Use it through Transform, which adds the spaces.
///
/// A point is first taken to q = (p - origin) / unit, which keeps the sums well conditioned. Its
/// image is `target_origin` plus the homography of q plus, for each knot, the knot's weight times
/// r² log r, where r is the distance of q from the knot.
struct PlaneMap {
  struct Knot {
    Vec2 position;
    Vec2 weight;
  };

  TransformModel model = TransformModel::kSimilarity;
  Vec2 origin;
  double unit = 1;
  Vec2 target_origin;
  Matrix3 matrix = {1, 0, 0, 0, 1, 0, 0, 0, 1};
  std::vector<Knot> knots;

  Vec2 Apply(Vec2 point) const;
  Jacobian JacobianAt(Vec2 point) const;
  std::optional<Vec2> Invert(Vec2 image) const;
  Jacobian LinearPart() const;
  std::vector<std::pair<Vec2, Vec2>> FoldedCells(Vec2 min, Vec2 max) const;
};

/// Leads from one space to another; name it for that, as in `map_from_pixel`. It can be given to
/// Transformed(), and used from several threads. The default is the identity.
template <class To, class From>
class Transform {
 public:
  Transform() = default;
  explicit Transform(PlaneMap map) : map_(std::move(map)) {}
  explicit Transform(const Matrix3& homography)
      : map_{.model = TransformModel::kProjective, .matrix = homography} {}

  TransformModel Model() const { return map_.model; }

  Point<To> operator()(Point<From> point) const {
    return Point<To>{} + map_.Apply({point.x, point.y});
  }

  /// The point that leads to `image`; none beyond the horizon or where a fold hides it. A spline
  /// is inverted by Newton's method, so a round trip is exact.
  std::optional<Point<From>> Inverse(Point<To> image) const {
    const std::optional<Vec2> point = map_.Invert({image.x, image.y});
    return point ? std::optional(Point<From>{} + *point) : std::nullopt;
  }

  Jacobian JacobianAt(Point<From> point) const { return map_.JacobianAt({point.x, point.y}); }

  /// Whether it turns anticlockwise into clockwise, amid the points that it was fitted to.
  bool IsMirrored() const { return map_.JacobianAt(map_.origin).Determinant() < 0; }

  /// The Jacobian amid the points that it was fitted to, without a spline's bends.
  Jacobian LinearPart() const { return map_.LinearPart(); }

  /// The cells of a 48 by 48 grid over `domain` in which the transform turns the plane over.
  std::vector<Box<From>> Folds(const Box<From>& domain) const {
    std::vector<Box<From>> folds;
    constexpr Point<From> kZero;
    for (const auto& [min, max] : map_.FoldedCells(domain.min - kZero, domain.max - kZero)) {
      folds.push_back({kZero + min, kZero + max});
    }
    return folds;
  }

 private:
  PlaneMap map_;
};

}  // namespace relocus::fit
