#pragma once

#include "core/archive/archive.h"
#include "core/sim/picture/dice.h"

namespace relocus::sim {

/// Where a made-up picture is taken: from straight above, at any heading.
struct View {
  std::size_t source = 0;
  LocalFrame frame;  ///< Its origin is the middle of the picture.
  cv::Size size;
  Vec2 right;  ///< The step on the ground from one column to the next, in metres.

  PixelPoint ToPixel(GroundPoint point) const {
    const Vec2 steps = InBasis(point - GroundPoint{}, right, -LeftOf(right));
    return {size.width / 2.0 + steps.x, size.height / 2.0 + steps.y};
  }
  GroundPoint ToGround(PixelPoint pixel) const {
    return GroundPoint{} + (pixel.x - size.width / 2.0) * right -
           (pixel.y - size.height / 2.0) * LeftOf(right);
  }
};

/// A view near a landmark of one of the archive's sources. Small sources get more than their share.
/// Throws if no source has a landmark of the family.
View RandomView(const archive::Archive& archive, cv::Size size, double metres_per_pixel, Dice& dice,
                landmarks::Family family = landmarks::Family::kJunction);

/// What the view's source holds there, in the picture's pixels.
Scene<PixelSpace> SceneIn(const archive::Archive& archive, const View& view);

}  // namespace relocus::sim
