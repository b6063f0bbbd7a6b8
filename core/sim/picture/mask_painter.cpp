#include "core/sim/picture/painters.h"

namespace relocus::sim {

PaintedPicture PaintMask(const Scene<PixelSpace>& scene, const PaintOptions& options, Dice& dice) {
  // The plan of a whole city draws fewer streets than there are, and draws them wider.
  const double width_m = std::max(dice.LogUniform(6, 26),
                                  std::min(45.0, dice.Uniform(1.5, 10) * options.metres_per_pixel));
  Landscape land(scene, options.size, options.metres_per_pixel, width_m, 0, dice);
  land.roofs.clear();
  land.railways.clear();
  land.water = land.Blank();
  const double lost_share = dice.Uniform(0, 0.25 + 0.012 * width_m);
  std::erase_if(land.streets, [&](const Street&) { return dice.Chance(lost_share); });

  ByteRaster mask = land.StreetMask();
  if (dice.Chance(0.7)) {
    mask &= ~Patches(land.size, 3 * width_m * land.metre, dice.Uniform(0, 0.12), dice);
    mask |= Patches(land.size, 4 * width_m * land.metre, dice.LogUniform(0.001, 0.04), dice);
    Modulate(mask = image::Blurred(mask, 0.25 * width_m * land.metre),
             Clouds(land.size, std::max(2.0, width_m * land.metre), dice.Uniform(0, 0.25), dice));
    mask = mask > 110;
  }
  return Finished(mask, land);
}

}  // namespace relocus::sim
