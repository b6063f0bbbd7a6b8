#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/geo/point.h"

namespace relocus::sketch {

/// A bend sampled over a scan. Warping asks for millions of points, and a spline is slow.
class PaperGrid {
 public:
  /// The function takes shares of the scan's width and height.
  PaperGrid(Vec2 pixels, const std::function<MapPoint(Vec2)>& place) : cell_(pixels / kCells) {
    for (int row = 0; row <= kCells; ++row) {
      for (int column = 0; column <= kCells; ++column)
        nodes_.push_back(place(Vec2{1.0 * column, 1.0 * row} / kCells));
    }
  }

  MapPoint ToMap(PixelPoint pixel) const {
    const Vec2 at{pixel.x / cell_.x, pixel.y / cell_.y};
    const int column = static_cast<int>(std::clamp(at.x, 0.0, kCells - 1.0));
    const int row = static_cast<int>(std::clamp(at.y, 0.0, kCells - 1.0));
    const auto along = [&](int line) {
      const MapPoint* left = &nodes_[line * (kCells + 1) + column];
      return left[0] + (at.x - column) * (left[1] - left[0]);
    };
    return along(row) + (at.y - row) * (along(row + 1) - along(row));
  }

  /// By Newton's method, in steps short enough not to be thrown off by a local bulge.
  std::optional<PixelPoint> ToPixel(MapPoint goal) const {
    constexpr int kMaxSteps = 40;
    constexpr double kNudge = 0.01;
    PixelPoint pixel = PixelPoint{} + (kCells / 2.0) * cell_;
    for (int i = 0; i < kMaxSteps; ++i) {
      const MapPoint here = ToMap(pixel);
      const Vec2 across = ToMap(pixel + Vec2{kNudge, 0}) - here;
      const Vec2 down = ToMap(pixel + Vec2{0, kNudge}) - here;
      const Vec2 step = kNudge * InBasis(goal - here, across, down);
      if (!std::isfinite(Norm(step))) break;
      if (Norm(step) < kNudge) return pixel + step;
      pixel = pixel + std::min(1.0, kCells * Norm(cell_) / (4 + i) / Norm(step)) * step;
    }
    return std::nullopt;
  }

 private:
  static constexpr int kCells = 80;

  Vec2 cell_;
  std::vector<MapPoint> nodes_;
};

}  // namespace relocus::sketch
