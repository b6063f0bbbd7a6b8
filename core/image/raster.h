#pragma once

#include <opencv2/core/mat.hpp>

#include "core/geo/shape.h"

// Rasters in memory are OpenCV's matrices. OpenCV puts whole numbers at the middles of pixels,
// and PixelSpace at their corners; the functions here take the latter.

namespace relocus::image {

/// Grey values, a mask of 0 and 255, or probabilities in 255ths.
using ByteRaster = cv::Mat1b;
using FloatRaster = cv::Mat1f;

/// Call it before work on rasters. It takes some milliseconds once, which other commands are
/// spared.
void PrepareOpenCv();

/// Paints the pixels that a polygon covers or touches.
void Fill(ByteRaster& raster, const Shape<PixelSpace>& polygon, double value);

/// Paints a line, a polygon's outline, or a disc at each point. The width is in pixels, and is
/// rounded to at least 1.
void Stroke(ByteRaster& raster, const Shape<PixelSpace>& shape, double value, double width);

/// A Gaussian blur, with its standard deviation in pixels.
cv::Mat Blurred(const cv::Mat& raster, double sigma);

/// By averaging where it shrinks, and bilinearly where it grows.
cv::Mat Resized(const cv::Mat& raster, cv::Size size);

/// For each pixel of a mask, the distance to the nearest pixel that is not set.
FloatRaster Depth(const ByteRaster& mask);

/// The mask with a margin added, or with a negative one taken off.
ByteRaster Grown(const ByteRaster& mask, double margin);

/// The middle lines of a mask, one pixel wide and connected as the mask is (Guo and Hall, 1989).
ByteRaster Thinned(const ByteRaster& mask);

}  // namespace relocus::image
