#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/geo/point.h"
#include "core/georef/raster_warper.h"

/// The arithmetic of WarpScan, on one square tile of its output at a time.
namespace relocus::georef::warping {

inline constexpr int kTileSide = 256;

/// Where in the scan a tile's pixels come from: a grid of exact answers, interpolated between.
class Mesh {
 public:
  /// Takes a position in the tile. The grid is refined until it is true to a tenth of a pixel.
  explicit Mesh(const std::function<std::optional<PixelPoint>(Vec2)>& source_of);

  const Box<PixelSpace>& Bounds() const { return bounds_; }
  int Cells() const { return cells_; }
  /// The position on an upright line of the grid, at the middle of a row; NaN if there is none.
  PixelPoint At(int line, int row) const;

 private:
  PixelPoint Node(int column, int row) const { return nodes_[row * (cells_ + 1) + column]; }
  bool IsFineEnough() const;

  int cells_ = 1;
  std::vector<PixelPoint> nodes_;
  Box<PixelSpace> bounds_;
};

/// A window of the scan, perhaps reduced, with the bands of each pixel together.
template <class Sample>
struct Patch {
  Box<PixelSpace> window;
  int width = 0;
  int height = 0;
  int bands = 0;
  std::vector<Sample> samples;
  /// From 0 to 255 for each pixel; empty if all are opaque.
  std::vector<std::uint8_t> opacity;
};

/// The tile's pixels, each with its bands and then an alpha that runs up to `opaque`. Transparent
/// pixels of the patch lend no colour to their neighbours. It exists for 8 and 16 bits and double.
template <class Sample>
std::vector<Sample> Resample(const Patch<Sample>& patch, const Mesh& mesh, Resampling resampling,
                             Sample opaque);

}  // namespace relocus::georef::warping
