#include "core/sketch/qualitative/calculi.h"

#include <numbers>

#include "core/geo/geos.h"

namespace relocus::sketch {
namespace {

constexpr double kTolerance = 0.04;  // A share of the smaller shape; chosen.
constexpr int kOutlineSamples = 64;

/// Points at even steps along a shape's outline, or its points.
std::vector<DrawingPoint> OutlineSamples(const PageShape& shape, int count) {
  std::vector<DrawingPoint> samples;
  const double length = std::max(Length(shape), 1e-300);
  for (const auto& path : shape.paths) {
    const Polyline curve(path);
    const int own = std::max(1, static_cast<int>(std::lround(count * curve.Length() / length)));
    for (int i = 0; i < own; ++i) samples.push_back(ToPoint(curve.At((i + 0.5) / own)));
  }
  return samples;
}

/// How much of one outline lies well inside another shape, well outside it, and on its border.
struct OutlineShares {
  bool enters = false;
  bool leaves = false;
  double on_border = 0;  ///< A length.
};

OutlineShares SharesOf(const PageShape& shape, const PageShape& other, double tolerance) {
  OutlineShares shares;
  const std::vector<DrawingPoint> samples = OutlineSamples(shape, kOutlineSamples);
  const double step = Length(shape) / Count(samples);
  for (const DrawingPoint point : samples) {
    if (DistanceToOutline(other, point) <= tolerance) {
      shares.on_border += step;
    } else {
      (Encloses(other, point) ? shares.enters : shares.leaves) = true;
    }
  }
  return shares;
}

double Rcc8Distance(Rcc8 a, Rcc8 b) {
  // Steps in the graph of neighbours: dc - ec - po, then tpp - ntpp on either side of eq.
  constexpr std::array<std::array<int, 8>, 8> kSteps = {{{0, 1, 2, 3, 3, 4, 3, 4},
                                                         {1, 0, 1, 2, 2, 3, 2, 3},
                                                         {2, 1, 0, 1, 1, 2, 1, 2},
                                                         {3, 2, 1, 0, 1, 1, 1, 1},
                                                         {3, 2, 1, 1, 0, 1, 2, 2},
                                                         {4, 3, 2, 1, 1, 0, 2, 2},
                                                         {3, 2, 1, 1, 2, 2, 0, 1},
                                                         {4, 3, 2, 1, 2, 2, 1, 0}}};
  return kSteps.at(static_cast<int>(a) - 1).at(static_cast<int>(b) - 1) / 4.0;
}

}  // namespace

std::string_view CalculusName(Calculus calculus) {
  constexpr std::array<std::string_view, kCalculusCount> kNames = {
      "rcc8",      "rcc11",    "distance", "left_right",
      "adjacency", "starvars", "ordering", "connectivity"};
  return kNames.at(static_cast<int>(calculus));
}

double Gap(const PageShape& a, const PageShape& b) {
  return Encloses(a, b.paths[0][0]) || Encloses(b, a.paths[0][0]) ? 0 : OutlineGap(a, b);
}

Rcc11 Rcc11Of(const PageShape& a, const PageShape& b) {
  using enum Rcc11;
  if (a.kind != ShapeKind::kPolygon || b.kind != ShapeKind::kPolygon) return kVoid;
  const double tolerance = kTolerance * 4 * std::min(Area(a) / Length(a), Area(b) / Length(b));
  if (!Bounds(a).Grown(tolerance).Intersects(Bounds(b))) return kDc;
  const OutlineShares first = SharesOf(a, b, tolerance);
  const OutlineShares second = SharesOf(b, a, tolerance);
  const bool touches = OutlineGap(a, b) <= tolerance;
  const bool is_line = (Length(a) < Length(b) ? first : second).on_border > 5 * tolerance;
  if (!first.leaves && !second.leaves) return kEq;
  if (!first.leaves && first.enters) return !touches ? kNtpp : is_line ? kTppLine : kTppPoint;
  if (!second.leaves && second.enters) return !touches ? kNtppi : is_line ? kTppiLine : kTppiPoint;
  if (first.enters || second.enters) return kPo;
  return !touches ? kDc : is_line ? kEcLine : kEcPoint;
}

Rcc8 ToRcc8(Rcc11 relation) {
  using enum Rcc8;
  constexpr std::array kCoarser = {kVoid, kDc,  kEc,   kEc,   kPo,   kEq,
                                   kTpp,  kTpp, kNtpp, kTppi, kTppi, kNtppi};
  return kCoarser.at(static_cast<int>(relation));
}

Side SideOf(const Polyline& line, const PageShape& shape) {
  const std::vector<DrawingPoint> samples = OutlineSamples(shape, 12);
  const auto left = std::ranges::count_if(
      samples, [&](DrawingPoint point) { return line.Nearest(ToComplexd(point)).is_left; });
  const double share = static_cast<double>(left) / Count(samples);
  return share > 0.7 ? Side::kLeft : share < 0.3 ? Side::kRight : Side::kCrosses;
}

bool AreConnected(const PageShape& a, const PageShape& b) {
  const double tolerance = kTolerance * std::min(Length(a), Length(b));
  return Bounds(a).Grown(tolerance).Intersects(Bounds(b)) && OutlineGap(a, b) <= tolerance;
}

Interval IntervalAlong(const Polyline& line, const PageShape& shape) {
  Interval interval{1, 0};
  for (const auto& path : shape.paths) {
    for (const DrawingPoint point : path) {
      const double fraction = line.Nearest(ToComplexd(point)).fraction;
      interval = {std::min(interval[0], fraction), std::max(interval[1], fraction)};
    }
  }
  return interval;
}

Ordering OrderingOf(Interval a, Interval b) {
  const double tolerance = 3 * kTolerance * std::min(a[1] - a[0], b[1] - b[0]);
  if (std::min(a[1], b[1]) - std::max(a[0], b[0]) < tolerance) return Ordering::kNext;
  const bool is_during = a[0] >= b[0] - tolerance && a[1] <= b[1] + tolerance;
  const bool contains = b[0] >= a[0] - tolerance && b[1] <= a[1] + tolerance;
  if (is_during) return contains ? Ordering::kEquals : Ordering::kDuring;
  return contains ? Ordering::kContains : Ordering::kOverlaps;
}

std::uint8_t SectorsOf(Complexd centre, Complexd ahead, const PageShape& shape) {
  unsigned sectors = 0;
  for (const DrawingPoint point : OutlineSamples(shape, 16)) {
    const double angle = std::arg((ToComplexd(point) - centre) * std::conj(ahead));
    sectors |= 1U << (std::lround(angle / (std::numbers::pi / 2) + 4) % 4);
  }
  return static_cast<std::uint8_t>(sectors);
}

double LabelDistance(Calculus calculus, int a, int b) {
  if (a == b) return 0;
  switch (calculus) {
    case Calculus::kRcc8:
      return Rcc8Distance(static_cast<Rcc8>(a), static_cast<Rcc8>(b));
    case Calculus::kRcc11:
      return std::max(0.125,
                      Rcc8Distance(ToRcc8(static_cast<Rcc11>(a)), ToRcc8(static_cast<Rcc11>(b))));
    case Calculus::kDistance:
      return std::abs(a - b) / 3.0;
    case Calculus::kLeftRight:
      return std::abs(a - b) / 2.0;
    case Calculus::kStarVars: {
      const int beside = (a << 1 | a >> 3 | a >> 1 | a << 3) & 0b1111;
      return (a & b) != 0 ? 0.125 : (beside & b) != 0 ? 0.5 : 1;
    }
    case Calculus::kOrdering:
      return std::min(std::abs(std::min(a, 4) - std::min(b, 4)) / 3.0 + 0.125, 1.0);
    case Calculus::kAdjacency:
      return 0.5;
    case Calculus::kConnectivity:
      return 1;
  }
  return 1;
}

}  // namespace relocus::sketch
