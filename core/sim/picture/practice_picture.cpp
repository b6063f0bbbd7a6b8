#include "core/sim/picture/practice_picture.h"

#include "core/sim/change.h"
#include "core/sim/picture/painters.h"

namespace relocus::sim {

PracticePicture MakePracticePicture(const archive::Archive& archive, const View& view,
                                    const PictureRecipe& recipe, Dice& dice) {
  using enum read::PictureKind;
  const double metres = Norm(view.right);
  const double radius = metres * std::hypot(view.size.width, view.size.height) / 2;
  const Vec2 tilt = recipe.tilt / radius * dice.Heading();
  struct Wave {
    Vec2 number;
    Vec2 height;
    double phase;
  };
  std::array<Wave, 4> waves{};
  for (Wave& wave : waves)
    wave = {dice.Uniform(1, 4) / radius * dice.Heading(), recipe.bend_m / 2 * dice.Heading(),
            dice.Uniform(0, 7)};
  const auto to_pixel = [&](GroundPoint point) {
    const Vec2 at = point - GroundPoint{};
    Vec2 seen = at / std::max(0.3, 1 + Dot(tilt, at));
    for (const Wave& wave : waves)
      seen += std::sin(Dot(wave.number, at) + wave.phase) * wave.height;
    return view.ToPixel(GroundPoint{} + seen);
  };

  Scene<GroundSpace> ground =
      archive.FeaturesIn(view.source, view.frame, Box<GroundSpace>{{}, {}}.Grown(1.1 * radius));
  if (recipe.is_changed) {
    std::mt19937 random(dice.Below(1U << 30));
    ground = SimulateChange(std::move(ground), 2 * radius, random);
  }
  const auto paint = recipe.kind == kPlan   ? PaintPlan
                     : recipe.kind == kMask ? PaintMask
                                            : PaintPhoto;
  ByteRaster grey = paint(Transformed(ground, to_pixel), {view.size, metres}, dice).grey;
  if (recipe.kind != kMask) grey = Worn(grey, dice);

  PracticePicture picture{{grey, ByteRaster(grey.size(), 255)}};
  if (recipe.is_mounted && recipe.kind != kMask)
    picture = {recipe.kind == kPlan ? MountPlan(grey, dice) : MountPhoto(grey, dice)};
  if (recipe.kind == kNegative) picture.grey = ~picture.grey;
  for (const double x : {0.25, 0.5, 0.75}) {
    for (const double y : {0.25, 0.5, 0.75}) {
      const GroundPoint point = view.ToGround({x * view.size.width, y * view.size.height});
      picture.checks.emplace_back(to_pixel(point), view.frame.ToLonLat(point));
    }
  }
  return picture;
}

}  // namespace relocus::sim
