#include "core/image/contours.h"

#include <opencv2/imgproc.hpp>

#include "core/geo/geos.h"
#include "core/geo/line_network.h"

namespace relocus::image {
namespace {

PixelPoint MiddleOf(cv::Point pixel) { return {pixel.x + 0.5, pixel.y + 0.5}; }

/// The pixels of a thinned mask, as a graph.
class Skeleton {
 public:
  explicit Skeleton(const ByteRaster& thin) {
    cv::copyMakeBorder(thin, pixels_, 1, 1, 1, 1, cv::BORDER_CONSTANT);
  }

  /// The chains of pixels between those that have other than two neighbours, and the rings.
  std::vector<LineNetwork::Line> Chains() {
    std::vector<cv::Point> all;
    cv::findNonZero(pixels_, all);
    std::vector<LineNetwork::Line> chains;
    for (const bool takes_rings : {false, true}) {
      for (const cv::Point start : all) {
        const Neighbours first = NeighboursOf(start);
        if (takes_rings ? first.count != 2 || pixels_(start) == kPassed : first.count == 2)
          continue;
        pixels_(start) = kPassed;
        for (int i = 0; i < first.count; ++i) {
          // A chain of one step is taken from the end that comes first.
          if (pixels_(first.at[i]) != kPassed) chains.push_back({0, 0, Follow(start, first.at[i])});
        }
      }
    }
    return chains;
  }

 private:
  static constexpr std::uint8_t kPassed = 1;

  struct Neighbours {
    std::array<cv::Point, 8> at;
    int count = 0;
  };

  /// A diagonal neighbour counts only if it cannot be reached round the corner.
  Neighbours NeighboursOf(cv::Point pixel) const {
    Neighbours found;
    for (int dy = -1; dy <= 1; ++dy) {
      for (int dx = -1; dx <= 1; ++dx) {
        if ((dx == 0 && dy == 0) || pixels_(pixel.y + dy, pixel.x + dx) == 0) continue;
        if (dx != 0 && dy != 0 &&
            (pixels_(pixel.y + dy, pixel.x) != 0 || pixels_(pixel.y, pixel.x + dx) != 0))
          continue;
        found.at[found.count++] = pixel + cv::Point(dx, dy);
      }
    }
    return found;
  }

  Polyline Follow(cv::Point start, cv::Point next) {
    Polyline chain;
    const auto add = [&](cv::Point pixel) {
      chain.Add(ToComplexd(MiddleOf(pixel - cv::Point(1, 1))));
    };
    add(start);
    for (cv::Point last = start;;) {
      add(next);
      const Neighbours around = NeighboursOf(next);
      if (around.count != 2 || next == start) return chain;
      pixels_(next) = kPassed;
      last = std::exchange(next, around.at[around.at[0] == last ? 1 : 0]);
    }
  }

  ByteRaster pixels_;
};

Shape<PixelSpace> SimpleLine(const Polyline& curve, double tolerance) {
  Path<PixelSpace> path;
  path.reserve(curve.Points().size());
  for (const Complexd point : curve.Points()) path.push_back(ToPoint<PixelSpace>(point));
  return Simplified(MakeLine(std::move(path)), tolerance);
}

/// The network without the short streets that lead nowhere.
LineNetwork Pruned(const LineNetwork& network, double min_spur) {
  std::vector<LineNetwork::Line> kept;
  for (const Street& street : network.streets) {
    const bool is_loose = network.Degree(street.ends[0]) == 1 ||
                          network.Degree(street.ends[1]) == 1 || street.ends[0] == street.ends[1];
    if (!is_loose || street.curve.Length() >= min_spur) kept.push_back({0, 0, street.curve});
  }
  return LineNetwork(kept);
}

/// The ring, with each side moved to its right.
Path<PixelSpace> Widened(const Path<PixelSpace>& ring, double margin) {
  Path<PixelSpace> wide;
  const std::size_t count = ring.size() - 1;
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 before = -LeftOf(Direction(ring[i] - ring[(i + count - 1) % count]));
    const Vec2 after = -LeftOf(Direction(ring[i + 1] - ring[i]));
    wide.push_back(ring[i] + margin / std::max(0.5, 1 + Dot(before, after)) * (before + after));
  }
  wide.push_back(wide.front());
  return wide;
}

}  // namespace

std::vector<Shape<PixelSpace>> MiddleLines(const ByteRaster& mask, double min_spur,
                                           double max_gap) {
  constexpr double kTolerance = 1.5;
  const LineNetwork network = Pruned(LineNetwork(Skeleton(Thinned(mask)).Chains()), min_spur);
  std::vector<Shape<PixelSpace>> lines;
  ByteRaster drawn(mask.size(), 0);
  for (const Street& street : network.streets) {
    lines.push_back(SimpleLine(street.curve, kTolerance));
    Stroke(drawn, lines.back(), 255, 2);
  }
  for (const Junction& junction : network.junctions) {
    if (junction.arms.size() != 1) continue;
    const Arm arm = junction.arms[0];
    // The last pixels of a thinned line tend to curl.
    const auto at = [&](double arc) {
      return ToPoint<PixelSpace>(network.At(arm, std::min(1.0, arc / network.Length(arm))));
    };
    const Vec2 along = Direction(at(2) - at(2 + min_spur));
    const PixelPoint end = ToPoint<PixelSpace>(junction.at);
    for (int step = 4; step < max_gap; ++step) {
      const PixelPoint ahead = end + step * along;
      const cv::Point pixel(cvFloor(ahead.x), cvFloor(ahead.y));
      if (!cv::Rect({}, drawn.size()).contains(pixel)) break;
      if (drawn(pixel) < 128) continue;
      Path<PixelSpace>& path = lines[arm.street].paths[0];
      path.insert(arm.end == 0 ? path.begin() : path.end(), ahead + along);
      break;
    }
  }
  return lines;
}

std::vector<Shape<PixelSpace>> Outlines(const ByteRaster& mask, double min_area, double margin,
                                        double tolerance) {
  std::vector<std::vector<cv::Point>> contours;
  std::vector<cv::Vec4i> links;  // The next, the last, the first hole, and the outer ring.
  cv::findContours(mask, contours, links, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
  const auto add = [&](Shape<PixelSpace>& polygon, int index) {
    if (cv::contourArea(contours[index]) < min_area) return;
    std::vector<cv::Point> corners;
    cv::approxPolyDP(contours[index], corners, tolerance, true);
    if (corners.size() < 3) return;
    Path<PixelSpace> ring;
    std::ranges::transform(corners, std::back_inserter(ring), MiddleOf);
    AddRing(polygon, std::move(ring), !polygon.IsEmpty());
    // A contour runs through the middles of the outermost pixels.
    polygon.paths.back() = Widened(polygon.paths.back(), margin + 0.5);
  };
  std::vector<Shape<PixelSpace>> polygons;
  for (int i = 0; i < Count(contours); ++i) {
    if (links[i][3] != kNone) continue;
    Shape<PixelSpace> polygon{ShapeKind::kPolygon, {}};
    add(polygon, i);
    if (polygon.IsEmpty()) continue;
    for (int hole = links[i][2]; hole != kNone; hole = links[hole][0]) add(polygon, hole);
    Repair(polygon);
    if (!polygon.IsEmpty()) polygons.push_back(std::move(polygon));
  }
  return polygons;
}

}  // namespace relocus::image
