#pragma once

#include <functional>
#include <string>

#include "core/image/raster.h"
#include "core/sim/picture/dice.h"

// What the painters of plans, photos and sheets share. All lengths are in pixels.

namespace relocus::sim {

using image::ByteRaster;
using image::FloatRaster;
using PixelShape = Shape<PixelSpace>;

/// Smooth noise round 0, whose bumps are about `grain` wide.
FloatRaster Clouds(cv::Size size, double grain, double sigma, Dice& dice);

/// A mask of irregular patches that cover about a share of it.
ByteRaster Patches(cv::Size size, double grain, double share, Dice& dice);

/// A mask of parallel lines, crossed lines or stipple.
ByteRaster Hatching(cv::Size size, double spacing, Dice& dice);

/// The rim of a mask, half inside it and half outside.
ByteRaster Rim(const ByteRaster& mask, int width);

ByteRaster Shifted(const ByteRaster& mask, Vec2 shift);
PixelShape Shifted(const PixelShape& shape, Vec2 shift);

/// A rectangle round a centre. `along` has length 1.
PixelShape Oblong(PixelPoint centre, Vec2 along, double length, double width);

PixelShape Segment(PixelPoint from, PixelPoint to);

/// A line that winds through a point, and leaves a raster of that size at both ends.
PixelShape WindingLine(cv::Size size, double curvature, Dice& dice);

/// Calls `visit(point, direction)` at steps along a line, where it is on or near the raster.
void Walk(const PixelShape& line, cv::Size size, const std::function<double()>& step,
          const std::function<void(PixelPoint, Vec2)>& visit);

void Dash(ByteRaster& raster, const PixelShape& line, double value, double width, double dash,
          double gap);

/// Lettering in one of the faces of an engraver, a printer or a clerk.
class Lettering {
 public:
  explicit Lettering(Dice& dice);

  static std::string Word(Dice& dice);
  static std::string Number(Dice& dice);

  /// Mixes `value` into the raster. The text is centred, and runs along a direction of length 1.
  void Write(ByteRaster& raster, const std::string& text, PixelPoint centre, Vec2 along,
             double height, double value) const;

 private:
  int face_;
  double boldness_;
};

/// Mixes a tone into a raster by a mask in 255ths.
void Blend(ByteRaster& raster, const ByteRaster& mask, double value);

/// Multiplies each pixel by 1 plus its share.
void Modulate(ByteRaster& raster, const FloatRaster& shares);

}  // namespace relocus::sim
