#pragma once

#include "core/sim/picture/landscape.h"

// Pictures of a vector map, each in a style of its own that the dice choose. The reader learns from
// them, and verdicts are calibrated on them. Every number in a painter is chosen by eye, to span
// the styles that such pictures have and go somewhat beyond them.

namespace relocus::sim {

struct PaintOptions {
  cv::Size size;
  double metres_per_pixel = 1;
  /// The chance of a river or coast that the map lacks, and again of a railway.
  double invented_share = 0;
  /// Real photos of open country. If there are any, a painted photo may use them as its ground.
  std::span<const ByteRaster> grounds;
};

/// A town plan, cadastral sheet, insurance atlas, topographic map or street map. The scene is in
/// the picture's pixels.
PaintedPicture PaintPlan(const Scene<PixelSpace>& scene, const PaintOptions& options, Dice& dice);

/// An aerial photo, with gardens, fields, trees, cars, pitched roofs, leaning walls and shadows.
PaintedPicture PaintPhoto(const Scene<PixelSpace>& scene, const PaintOptions& options, Dice& dice);

/// White roads on black, with the gaps and blots that a program or a person leaves.
PaintedPicture PaintMask(const Scene<PixelSpace>& scene, const PaintOptions& options, Dice& dice);

}  // namespace relocus::sim
