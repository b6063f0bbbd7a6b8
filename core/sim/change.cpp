#include "core/sim/change.h"

#include <numbers>
#include <utility>

#include "core/geo/blocks.h"
#include "core/geo/rectangle.h"

namespace relocus::sim {
namespace {

/// Draws one kind of map, and applies it. All its numbers were chosen.
class ChangeSimulator {
 public:
  ChangeSimulator(double zone_size, std::mt19937& random) : random_(random) {
    if (Chance(0.1)) blank_beyond_ = Between(-0.1, 0.4) * zone_size;
    // A map that has just been begun has the roads, and little else.
    if (Chance(0.12)) {
      smallest_area_ = Between(100, 1000);
      small_loss_ = Between(0.85, 1);
      track_loss_ = Between(0.4, 1);
      line_loss_ = Between(0, 0.2);
    }
  }

  Scene<GroundSpace> Draw(Scene<GroundSpace> scene) {
    std::erase_if(scene, [this](const Feature<GroundSpace>& feature) { return Omits(feature); });
    std::vector<const Feature<GroundSpace>*> features;
    for (Feature<GroundSpace>& feature : scene) {
      features.push_back(&feature);
      if (feature.shape.kind == ShapeKind::kLine) Bend(feature.shape, line_error_);
      if (HasRoof(feature.feature_class) && !knows_uses_) {
        feature.feature_class = FeatureClass::kBuilding;
      }
    }
    for (const std::vector<int>& block : TouchingBlocks(features)) RedrawBlock(block, scene);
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

  bool Omits(const Feature<GroundSpace>& feature) {
    if (feature.shape.IsEmpty()) return true;
    if (feature.feature_class == FeatureClass::kTrack) return Chance(track_loss_);
    if (!HasRoof(feature.feature_class)) return Chance(line_loss_);
    const bool is_blank =
        Dot(feature.shape.paths[0][0] - GroundPoint{}, blank_side_) > blank_beyond_;
    return is_blank || Chance(building_loss_) ||
           (Area(feature.shape) < smallest_area_ && Chance(small_loss_));
  }

  void RedrawBlock(const std::vector<int>& block, Scene<GroundSpace>& scene) {
    if (Chance(copying_)) return;
    Shape<GroundSpace> whole{ShapeKind::kPolygon, {}};
    for (const int i : block)
      std::ranges::copy(scene[i].shape.paths, std::back_inserter(whole.paths));
    const TurnedRectangle box = SmallestRectangle(whole);
    if (box.width < 0.5) return;
    // Merged parts keep their common wall, which changes neither area, centre nor rectangle.
    if (block.size() == 1 || Chance(merging_)) {
      const bool is_squared = Chance(squaring_) && Area(whole) > 0.7 * box.length * box.width;
      for (const int i : block) scene[i].shape.paths.clear();
      scene[block[0]].shape = is_squared ? box.ToShape() : whole;
    }
    // A few buildings are rebuilt or extended, and are far off.
    const double error = Chance(0.12) ? 2 * error_ + 0.7 : error_;
    const double stretch = std::max(0.5, 1 + (2 * eaves_ + Normal(2 * error)) / box.length);
    const double widen = std::max(0.5, 1 + (2 * eaves_ + Normal(1.5 * error)) / box.width);
    const double turn = Normal(0.9 * error / std::max(box.length, 6.0));
    const Vec2 along = std::cos(turn) * box.axis + std::sin(turn) * LeftOf(box.axis);
    const GroundPoint centre = box.centre + Vec2{Normal(0.6 * error), Normal(0.6 * error)};
    for (const int i : block) {
      scene[i].shape = Transformed(scene[i].shape, [&](GroundPoint point) {
        return centre + stretch * Dot(box.axis, point - box.centre) * along +
               widen * Cross(box.axis, point - box.centre) * LeftOf(along);
      });
      Bend(scene[i].shape, 0.4 * error_);
    }
  }

  /// One smooth field moves all vertices, so that what met still meets.
  void Bend(Shape<GroundSpace>& shape, double metres) const {
    shape = Transformed(shape, [&](GroundPoint point) {
      const Vec2 offset = point - GroundPoint{};
      return point +
             metres * Vec2{std::sin(Dot(offset, wave_) / 19), std::cos(Cross(offset, wave_) / 23)};
    });
  }

  std::mt19937& random_;
  std::normal_distribution<double> normal_;
  // In metres and square metres.
  double error_ = Between(0.15, 0.8);
  double line_error_ = Chance(0.4) ? 0 : Between(0.3, 2);
  double eaves_ = Chance(0.6) ? 0 : Between(-0.2, 0.6);
  double smallest_area_ = Chance(0.5) ? 0 : Between(15, 80);
  // Probabilities.
  double copying_ = Chance(0.3) ? Between(0.3, 1) : 0;
  double building_loss_ = Between(0, 0.5) * Between(0, 1);
  double small_loss_ = 0.85;
  double track_loss_ = Between(0, 0.8);
  double line_loss_ = Chance(0.07) ? 1 : Between(0, 0.15);
  double merging_ = Chance(0.5) ? Between(0.3, 1) : 0;
  double squaring_ = Chance(0.25) ? Between(0, 0.8) : 0;
  bool knows_uses_ = Chance(0.5);
  Vec2 wave_ = Heading();
  Vec2 blank_side_ = Heading();
  double blank_beyond_ = std::numeric_limits<double>::infinity();
};

}  // namespace

Scene<GroundSpace> SimulateChange(Scene<GroundSpace> scene, double zone_size,
                                  std::mt19937& random) {
  return ChangeSimulator(zone_size, random).Draw(std::move(scene));
}

}  // namespace relocus::sim
