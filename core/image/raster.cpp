#include "core/image/raster.h"

#include <opencv2/imgproc.hpp>

#include <array>

#include <mutex>
#include <vector>

namespace relocus::image {
namespace {

constexpr int kFractionBits = 4;

std::vector<std::vector<cv::Point>> FixedPoint(const Shape<PixelSpace>& shape) {
  const auto fixed = [](double coordinate) {
    constexpr double kLimit = 1e6;
    return cvRound((std::clamp(coordinate, -kLimit, kLimit) - 0.5) * (1 << kFractionBits));
  };
  std::vector<std::vector<cv::Point>> paths;
  for (const Path<PixelSpace>& path : shape.paths) {
    std::vector<cv::Point>& points = paths.emplace_back();
    points.reserve(path.size());
    for (const PixelPoint point : path) points.emplace_back(fixed(point.x), fixed(point.y));
  }
  return paths;
}

/// Whether thinning takes a pixel away, by its eight neighbours clockwise from the north.
constexpr bool IsPeeled(unsigned neighbours, bool is_odd_pass) {
  const auto at = [neighbours](int i) { return ((neighbours >> (i % 8)) & 1U) != 0; };
  int crossings = 0;
  int pairs_before = 0;
  int pairs_after = 0;
  for (int i = 0; i < 8; i += 2) {
    crossings += !at(i) && (at(i + 1) || at(i + 2)) ? 1 : 0;
    pairs_before += at(i + 7) || at(i) ? 1 : 0;
    pairs_after += at(i) || at(i + 1) ? 1 : 0;
  }
  const int pairs = std::min(pairs_before, pairs_after);
  const int side = is_odd_pass ? 0 : 4;
  const bool is_kept_side = (at(side) || at(side + 1) || !at(side + 3)) && at(side + 2);
  return crossings == 1 && pairs >= 2 && pairs <= 3 && !is_kept_side;
}

}  // namespace

void PrepareOpenCv() {
  static std::once_flag once;
  // Work is shared out by ParallelFor. OpenCV's own threads would only compete with those.
  std::call_once(once, cv::setNumThreads, 0);
}

void Fill(ByteRaster& raster, const Shape<PixelSpace>& polygon, double value) {
  cv::fillPoly(raster, FixedPoint(polygon), value, cv::LINE_8, kFractionBits);
}

void Stroke(ByteRaster& raster, const Shape<PixelSpace>& shape, double value, double width) {
  if (shape.kind == ShapeKind::kPoint) {
    for (const std::vector<cv::Point>& point : FixedPoint(shape)) {
      cv::circle(raster, point[0], cvRound(width / 2 * (1 << kFractionBits)), value, cv::FILLED,
                 cv::LINE_8, kFractionBits);
    }
    return;
  }
  // OpenCV draws a thick line a pixel wider than it is asked to.
  const int thickness = width < 2 ? 1 : std::max(2, cvRound(width - 1));
  cv::polylines(raster, FixedPoint(shape), false, value, thickness,
                thickness <= 2 && width >= 1.3 ? cv::LINE_AA : cv::LINE_8, kFractionBits);
}

cv::Mat Blurred(const cv::Mat& raster, double sigma) {
  cv::Mat blurred;
  cv::GaussianBlur(raster, blurred, {}, sigma);
  return blurred;
}

cv::Mat Resized(const cv::Mat& raster, cv::Size size) {
  cv::Mat resized;
  cv::resize(raster, resized, size, 0, 0,
             size.width < raster.cols ? cv::INTER_AREA : cv::INTER_LINEAR);
  return resized;
}

FloatRaster Depth(const ByteRaster& mask) {
  FloatRaster depth;
  cv::distanceTransform(mask, depth, cv::DIST_L2, cv::DIST_MASK_5);
  return depth;
}

ByteRaster Grown(const ByteRaster& mask, double margin) {
  return margin < 0 ? Depth(mask) > -margin : Depth(mask == 0) <= margin;
}

ByteRaster Thinned(const ByteRaster& mask) {
  static constexpr auto kPeeled = [] {
    std::array<std::array<bool, 256>, 2> table{};
    for (unsigned neighbours = 0; neighbours < 256; ++neighbours) {
      table[0][neighbours] = IsPeeled(neighbours, false);
      table[1][neighbours] = IsPeeled(neighbours, true);
    }
    return table;
  }();

  ByteRaster padded;
  cv::copyMakeBorder(mask > 0, padded, 1, 1, 1, 1, cv::BORDER_CONSTANT);
  const std::ptrdiff_t row = padded.cols;
  const std::array<std::ptrdiff_t, 8> steps = {-row, 1 - row, 1,  row + 1,
                                               row,  row - 1, -1, -1 - row};
  std::vector<std::uint8_t*> pixels;
  for (std::uint8_t* pixel = padded.data; pixel != padded.dataend; ++pixel) {
    if (*pixel != 0) pixels.push_back(pixel);
  }
  std::vector<std::uint8_t*> peeled;
  for (int pass = 0, idle_passes = 0; idle_passes < 2; ++pass) {
    peeled.clear();
    std::erase_if(pixels, [&](std::uint8_t* pixel) {
      unsigned neighbours = 0;
      for (unsigned i = 0; i < 8; ++i) neighbours |= pixel[steps[i]] & (1U << i);
      if (!kPeeled[pass % 2][neighbours]) return false;
      peeled.push_back(pixel);
      return true;
    });
    for (std::uint8_t* pixel : peeled) *pixel = 0;
    idle_passes = peeled.empty() ? idle_passes + 1 : 0;
  }
  return padded(cv::Rect(1, 1, mask.cols, mask.rows)).clone();
}

}  // namespace relocus::image
