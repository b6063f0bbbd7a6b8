#include "core/graph/change.h"

#include <map>
#include <numbers>

#include "core/graph/neighbours.h"
#include "core/graph/rectangle.h"

namespace relocus {
namespace {

class MapMaker {
 public:
  MapMaker(double zone_size, std::mt19937& random) : random_(random) {
    if (Chance(0.2)) blank_beyond_ = Between(-0.1, 0.4) * zone_size;
  }

  Scene<GroundSpace> Draw(Scene<GroundSpace> scene) {
    if (Chance(0.5)) MergeTouching(scene, Between(0, 0.6));
    std::erase_if(scene, [this](const Feature<GroundSpace>& feature) { return Omits(feature); });
    for (Feature<GroundSpace>& feature : scene) {
      if (feature.shape.kind == ShapeKind::kPolygon) Redraw(feature.shape);
      if (feature.shape.kind == ShapeKind::kLine) Bend(feature.shape);
      if (HasRoof(feature.feature_class) && !knows_uses_) {
        feature.feature_class = FeatureClass::kBuilding;
      }
    }
    return scene;
  }

 private:
  double Between(double low, double high) {
    return std::uniform_real_distribution<double>(low, high)(random_);
  }
  bool Chance(double probability) { return Between(0, 1) < probability; }
  double Normal(double deviation) { return deviation * normal_(random_); }
  Vec2 Heading() {
    const double angle = Between(0, 2 * std::numbers::pi);
    return {std::cos(angle), std::sin(angle)};
  }

  /// The parts keep their common wall, which changes neither area, centre nor rectangle.
  void MergeTouching(Scene<GroundSpace>& scene, double probability) {
    std::map<GroundPoint, int> owners;
    DisjointSets blocks(scene.size());
    for (int i = 0; i < std::ssize(scene); ++i) {
      if (!HasRoof(scene[i].feature_class) || scene[i].shape.kind != ShapeKind::kPolygon) continue;
      const bool merges = Chance(probability);
      for (const GroundPoint corner : scene[i].shape.paths[0]) {
        const int owner = owners.try_emplace(corner, i).first->second;
        if (merges) blocks.Join(owner, i);
      }
    }
    for (int i = 0; i < std::ssize(scene); ++i) {
      if (blocks.Find(i) == i) continue;
      std::ranges::move(std::exchange(scene[i].shape.paths, {}),
                        std::back_inserter(scene[blocks.Find(i)].shape.paths));
    }
  }

  bool Omits(const Feature<GroundSpace>& feature) {
    if (feature.shape.IsEmpty()) return true;
    if (feature.feature_class == FeatureClass::kTrack) return Chance(track_loss_);
    if (!HasRoof(feature.feature_class)) return Chance(line_loss_);
    const bool is_blank =
        Dot(feature.shape.paths[0][0] - GroundPoint{}, blank_side_) > blank_beyond_;
    return is_blank || Chance(building_loss_) ||
           (Area(feature.shape) < smallest_area_ && Chance(0.8));
  }

  void Redraw(Shape<GroundSpace>& shape) {
    const TurnedRectangle box = SmallestRectangle(shape);
    if (box.width < 0.5) return;
    if (Chance(squaring_) && Area(shape) > 0.7 * box.length * box.width) shape = box.ToShape();
    // A few buildings are rebuilt or extended, and are far off.
    const double error = Chance(0.08) ? 4 * error_ + 0.5 : error_;
    const double stretch = std::max(0.5, 1 + (2 * eaves_ + Normal(error)) / box.length);
    const double widen = std::max(0.5, 1 + (2 * eaves_ + Normal(error)) / box.width);
    const double turn = Normal(0.6 * error / std::max(box.length, 6.0));
    const Vec2 along = std::cos(turn) * box.axis + std::sin(turn) * Vec2{-box.axis.y, box.axis.x};
    const GroundPoint centre = box.centre + Vec2{Normal(0.8 * error), Normal(0.8 * error)};
    shape = Transformed(shape, [&](GroundPoint point) {
      return centre + stretch * Dot(box.axis, point - box.centre) * along +
             widen * Cross(box.axis, point - box.centre) * Vec2{-along.y, along.x};
    });
  }

  /// One smooth field moves all lines, so that they still meet at their junctions.
  void Bend(Shape<GroundSpace>& shape) const {
    shape = Transformed(shape, [this](GroundPoint point) {
      const Vec2 offset = point - GroundPoint{};
      return point +
             3 * error_ *
                 Vec2{std::sin(Dot(offset, wave_) / 19), std::cos(Cross(offset, wave_) / 23)};
    });
  }

  std::mt19937& random_;
  std::normal_distribution<double> normal_;
  /// In metres.
  double error_ = Chance(0.25) ? 0.05 : Between(0.1, 0.8);
  double eaves_ = Chance(0.6) ? 0 : Between(-0.2, 0.6);
  double smallest_area_ = Chance(0.5) ? 0 : Between(15, 70);
  double building_loss_ = Between(0, 0.5) * Between(0, 1);
  double track_loss_ = Between(0, 0.8);
  double line_loss_ = Chance(0.05) ? 1 : Between(0, 0.15);
  double squaring_ = Chance(0.25) ? Between(0, 0.8) : 0;
  bool knows_uses_ = Chance(0.5);
  Vec2 wave_ = Heading();
  Vec2 blank_side_ = Heading();
  double blank_beyond_ = std::numeric_limits<double>::infinity();
};

}  // namespace

Scene<GroundSpace> SimulateChange(Scene<GroundSpace> scene, double zone_size,
                                  std::mt19937& random) {
  return MapMaker(zone_size, random).Draw(std::move(scene));
}

}  // namespace relocus
