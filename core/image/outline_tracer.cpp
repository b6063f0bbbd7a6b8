#include "core/image/outline_tracer.h"

#include <geos_c.h>

#include <algorithm>

#include "core/base/numeric.h"
#include "core/geo/geos.h"

namespace relocus::image {
namespace {

/// The numbers that decide an outline. All were chosen. Squareness is the share of its smallest
/// rectangle that a shape fills.
constexpr struct {
  /// How far a colour may differ from the seed's, in levels of 255; each is tried in turn.
  std::array<int, 3> tolerances = {36, 24, 16};
  std::size_t min_pixels = 30;
  /// The perimeter over the root of the area; a square has 4.
  double max_perimeter = 16;
  double min_squareness = 0.35;
  /// An outline that is squarer than this becomes its rectangle.
  double rectangle_squareness = 0.88;
  /// A stricter flood is preferred only if it has less than this share of the area.
  double max_tighter_share = 0.65;
} kTuning;

struct Cell {
  int x = 0;
  int y = 0;
  friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend bool operator==(Cell, Cell) = default;
};

/// Right, down, left, up.
constexpr std::array<Cell, 4> kCellSteps = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> bits =
      std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height);

  bool Has(Cell c) const { return c.x >= 0 && c.y >= 0 && c.x < width && c.y < height; }
  bool At(Cell c) const { return Has(c) && bits[c.y * width + c.x] != 0; }
  void Set(Cell c, bool value) { bits[c.y * width + c.x] = static_cast<std::uint8_t>(value); }
};

/// The cells of a square round `centre`, nearest first.
std::vector<Cell> Around(Cell centre, int radius) {
  std::vector<Cell> cells;
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) cells.push_back(centre + Cell{x, y});
  }
  std::ranges::stable_sort(cells, {},
                           [&](Cell c) { return std::hypot(c.x - centre.x, c.y - centre.y); });
  return cells;
}

/// The pixels whose colour is near the median colour round the seed.
Bitmap SimilarPixels(const RgbaImage& image, Cell seed, int tolerance) {
  Bitmap similar{image.width, image.height};
  std::ranges::fill(similar.bits, 1);
  for (int channel = 0; channel < 3; ++channel) {
    std::vector<double> levels;
    for (const Cell c : Around(seed, 4)) {
      if (similar.Has(c)) levels.push_back(image.bytes[4 * (c.y * image.width + c.x) + channel]);
    }
    const auto usual = static_cast<int>(Median(levels));
    for (std::size_t i = 0; i < similar.bits.size(); ++i) {
      if (std::abs(image.bytes[4 * i + channel] - usual) > tolerance) similar.bits[i] = 0;
    }
  }
  return similar;
}

Bitmap Eroded(const Bitmap& open) {
  Bitmap result = open;
  for (int y = 0; y < open.height; ++y) {
    for (int x = 0; x < open.width; ++x) {
      if (open.At({x, y})) continue;
      for (const Cell step : kCellSteps) {
        if (open.Has(step + Cell{x, y})) result.Set(step + Cell{x, y}, false);
      }
    }
  }
  return result;
}

/// The open cells that connect to the seed; none if they reach the edge or are a mere speck.
std::optional<Bitmap> Flood(const Bitmap& open, Cell seed) {
  const std::vector<Cell> near = Around(seed, 5);
  const auto start = std::ranges::find_if(near, [&](Cell c) { return open.At(c); });
  if (start == near.end()) return std::nullopt;
  Bitmap region{open.width, open.height};
  std::vector<Cell> cells = {*start};
  region.Set(*start, true);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const Cell step : kCellSteps) {
      const Cell next = cells[i] + step;
      if (!open.Has(next)) return std::nullopt;
      if (!open.At(next) || region.At(next)) continue;
      region.Set(next, true);
      cells.push_back(next);
    }
  }
  return cells.size() >= kTuning.min_pixels ? std::optional(std::move(region)) : std::nullopt;
}

/// Walks along the pixels' edges with the region on the right hand.
Path<PixelSpace> OuterRing(const Bitmap& region) {
  const auto first = static_cast<int>(std::ranges::find(region.bits, 1) - region.bits.begin());
  const Cell start{first % region.width, first / region.width};
  // For each heading, the pixel ahead of a corner and to the right.
  constexpr std::array<Cell, 4> kAheadRight = {{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
  Path<PixelSpace> ring;
  Cell corner = start;
  int heading = 0;
  do {
    ring.push_back({1.0 * corner.x, 1.0 * corner.y});
    corner = corner + kCellSteps[heading];
    const int left = (heading + 3) % 4;
    if (!region.At(corner + kAheadRight[heading])) {
      heading = (heading + 1) % 4;
    } else if (region.At(corner + kAheadRight[left])) {
      heading = left;
    }
  } while (corner != start);
  return ring;
}

Shape<PixelSpace> WithoutHoles(const GeosGeometry& geometry) {
  Shape<PixelSpace> polygon = FromGeos<PixelSpace>(geometry.get(), ShapeKind::kPolygon);
  std::erase_if(polygon.paths, [](const Path<PixelSpace>& path) { return SignedArea(path) < 0; });
  return polygon;
}

struct Outline {
  Shape<PixelSpace> shape;
  double squareness = 0;
};

/// Fills notches, grows the ring by `margin` to the middle of the ink, and straightens it.
Outline Tidied(Path<PixelSpace> ring, double margin) {
  auto* const geos = GeosContext();
  const auto grow = [&](const GeosGeometry& geometry, double width) {
    return OwnGeos(GEOSBufferWithStyle_r(geos, geometry.get(), width, 4, GEOSBUF_CAP_ROUND,
                                         GEOSBUF_JOIN_ROUND, 0));
  };
  const double size = std::sqrt(std::abs(SignedArea(ring)));
  const Shape<PixelSpace> raw = MakePolygon(std::move(ring));
  // A flood that has crept along streets or through grain is no outline, and is slow to buffer.
  if (Length(raw) > kTuning.max_perimeter * size) return {};
  const double notch = std::clamp(0.15 * size, 3.0, 12.0);
  const GeosGeometry smooth =
      OwnGeos(GEOSTopologyPreserveSimplify_r(geos, ToGeos(raw).get(), std::max(1.0, notch / 4)));
  const GeosGeometry closed = grow(grow(smooth, notch), margin - notch);

  const GeosGeometry straight =
      OwnGeos(GEOSTopologyPreserveSimplify_r(geos, closed.get(), std::max(2.0, 0.04 * size)));
  const Shape<PixelSpace> rectangle =
      WithoutHoles(OwnGeos(GEOSMinimumRotatedRectangle_r(geos, straight.get())));
  const double squareness = Area(WithoutHoles(closed)) / Area(rectangle);
  return {squareness > kTuning.rectangle_squareness ? rectangle : WithoutHoles(straight),
          squareness};
}

Outline OutlineRound(const RgbaImage& image, Cell seed) {
  Outline best;
  for (const int tolerance : kTuning.tolerances) {
    Bitmap open = SimilarPixels(image, seed, tolerance);
    for (int erosion = 0; erosion < (best.shape.IsEmpty() ? 3 : 2);
         ++erosion, open = Eroded(open)) {
      const std::optional<Bitmap> region = Flood(open, seed);
      if (!region) continue;
      Outline outline = Tidied(OuterRing(*region), erosion + 0.75);
      const bool is_tighter = Area(outline.shape) < kTuning.max_tighter_share * Area(best.shape) &&
                              outline.squareness > std::min(0.8, best.squareness + 0.05);
      if (best.shape.IsEmpty() ? outline.squareness > kTuning.min_squareness : is_tighter)
        best = std::move(outline);
    }
  }
  return best;
}

}  // namespace

std::optional<Shape<PixelSpace>> TraceOutline(const Scan& scan, PixelPoint point, double reach) {
  if (!scan.Bounds().Grown(-1).Contains(point)) return std::nullopt;
  // Reading a wide window takes seconds, and most outlines are far smaller.
  if (reach > 2000) {
    if (auto near = TraceOutline(scan, point, reach / 4)) return near;
  }
  const Box<PixelSpace> window{
      {std::max(0.0, std::floor(point.x - reach)), std::max(0.0, std::floor(point.y - reach))},
      {std::min<double>(scan.Width(), std::ceil(point.x + reach)),
       std::min<double>(scan.Height(), std::ceil(point.y + reach))}};
  const double reduction = std::max(1.0, reach / 600);
  const RgbaImage image =
      scan.Render(window, static_cast<int>(std::ceil(window.Size().x / reduction)),
                  static_cast<int>(std::ceil(window.Size().y / reduction)));
  const Vec2 cell{window.Size().x / image.width, window.Size().y / image.height};
  const Cell seed{static_cast<int>((point.x - window.min.x) / cell.x),
                  static_cast<int>((point.y - window.min.y) / cell.y)};

  const Shape<PixelSpace> outline = OutlineRound(image, seed).shape;
  if (outline.IsEmpty()) return std::nullopt;
  return Transformed(outline,
                     [&](PixelPoint p) { return window.min + Vec2{p.x * cell.x, p.y * cell.y}; });
}

}  // namespace relocus::image
