#pragma once

#include "core/archive/archive.h"
#include "core/read/picture/picture_kind.h"
#include "core/sim/picture/view.h"
#include "core/sim/picture/wear.h"

namespace relocus::sim {

/// How a made-up scan is to be made.
struct PictureRecipe {
  read::PictureKind kind = read::PictureKind::kPhoto;
  /// The share by which the scale differs between the middle and the rim.
  double tilt = 0;
  /// The height of the smooth bends, in metres.
  double bend_m = 0;
  /// Whether the map is changed first, as SimulateChange does.
  bool is_changed = false;
  /// Whether it may get a border or a collar.
  bool is_mounted = false;
};

/// A made-up scan, with its true place.
struct PracticePicture : Sheet {
  /// A grid of pixels, and where they lie.
  std::vector<std::pair<PixelPoint, LonLat>> checks;
};

/// Paints a view of one of the archive's sources in a random style, and wears it.
PracticePicture MakePracticePicture(const archive::Archive& archive, const View& view,
                                    const PictureRecipe& recipe, Dice& dice);

}  // namespace relocus::sim
