#pragma once

#include <span>
#include <vector>

#include "core/geo/feature.h"
#include "core/read/picture/networks.h"
#include "core/sim/picture/brushes.h"

namespace relocus::sim {

/// Pictures are painted this many times too large, and then reduced.
inline constexpr int kOversampling = 2;

struct Street {
  PixelShape line;
  double width = 0;
};

/// What a made-up picture shows, in oversampled pixels. A painter drops what its style leaves out,
/// so that the truth holds only what can be seen.
struct Landscape {
  cv::Size size;
  double metre = 1;  ///< In oversampled pixels.
  std::vector<Street> streets;
  std::vector<PixelShape> paths;  ///< These are no roads to the reader.
  std::vector<PixelShape> railways;
  std::vector<PixelShape> roofs;
  std::vector<PixelShape> parcels;
  ByteRaster water;

  /// Takes a scene in the pixels of the finished picture. A street is `street_width_m` wide, more
  /// or less. With `invented_share` each, a river or a coast and a railway are cut through the
  /// scene, since real ones are too rare to learn from.
  Landscape(const Scene<PixelSpace>& scene, cv::Size picture_size, double metres_per_pixel,
            double street_width_m, double invented_share, Dice& dice);

  ByteRaster Blank() const { return {size, 0}; }
  /// The area of the streets, each wider by `extra`.
  ByteRaster StreetMask(double extra = 0) const;
  ByteRaster RoofMask() const;
  /// A mean for the whole raster, of something of which a hectare has `per_hectare`.
  double Expected(double per_hectare) const {
    return per_hectare * size.area() / Square(100 * metre);
  }
};

/// A made-up picture, and what is truly in it.
struct PaintedPicture {
  ByteRaster grey;
  read::Themes truth;
  /// How far the truth of each theme can be relied on, from 0 to 1.
  std::array<float, read::kThemeCount> weights = {1, 1, 1, 1, 1};
};

/// Reduces a painting of the landscape, and draws its truth.
PaintedPicture Finished(const ByteRaster& painting, const Landscape& landscape);

}  // namespace relocus::sim
