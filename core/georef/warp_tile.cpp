#include "core/georef/warp_tile.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace relocus::georef::warping {
namespace {

constexpr int kMaxCells = 32;

/// The pixels along one axis that a position draws on, and their weights.
struct Taps {
  int count = 0;
  std::array<int, 4> index{};
  std::array<double, 4> weight{};
};

Taps TapsAt(double position, int size, Resampling resampling) {
  if (resampling == Resampling::kNearest) return {1, {static_cast<int>(position)}, {1}};
  const double before = std::floor(position - 0.5);
  const double t = position - 0.5 - before;
  const auto at = [&](int offset) {
    return std::clamp(static_cast<int>(before) + offset, 0, size - 1);
  };
  if (resampling == Resampling::kBilinear) return {2, {at(0), at(1)}, {1 - t, t}};
  // Catmull and Rom's cubic.
  return {4,
          {at(-1), at(0), at(1), at(2)},
          {t * (t * (1 - t / 2) - 0.5), 1 + t * t * (1.5 * t - 2.5), t * (0.5 + t * (2 - 1.5 * t)),
           t * t * (t - 1) / 2}};
}

template <class Sample>
Sample Rounded(double value) {
  if constexpr (std::is_integral_v<Sample>)
    value = std::clamp<double>(value + 0.5, 0, std::numeric_limits<Sample>::max());
  return static_cast<Sample>(value);
}

/// Any kernel, with weights by opacity. `at` is in the patch's own pixels.
template <class Sample>
void SampleGenerally(const Patch<Sample>& patch, Vec2 at, Resampling resampling, Sample opaque,
                     Sample* result) {
  const auto opacity = [&](int pixel) {
    return patch.opacity.empty() ? 1 : patch.opacity[pixel] / 255.0;
  };
  const int nearest = static_cast<int>(at.y) * patch.width + static_cast<int>(at.x);
  if (opacity(nearest) == 0) return;
  const Taps columns = TapsAt(at.x, patch.width, resampling);
  const Taps rows = TapsAt(at.y, patch.height, resampling);
  for (int band = 0; band < patch.bands; ++band) {
    double sum = 0;
    double total = 0;
    for (int j = 0; j < rows.count; ++j) {
      for (int i = 0; i < columns.count; ++i) {
        const int pixel = rows.index[j] * patch.width + columns.index[i];
        const double weight = rows.weight[j] * columns.weight[i] * opacity(pixel);
        if (weight != 0) sum += weight * patch.samples[pixel * patch.bands + band];
        total += weight;
      }
    }
    result[band] =
        total > 1e-3 ? Rounded<Sample>(sum / total) : patch.samples[nearest * patch.bands + band];
  }
  result[patch.bands] = Rounded<Sample>(opacity(nearest) * opaque);
}

/// Bilinear sampling of an opaque run in the patch's interior, in fixed point.
template <int kBands, class Sample>
void SampleRunQuickly(const Patch<Sample>& patch, Vec2 start, Vec2 step, int count, Sample opaque,
                      Sample* result) {
  const auto fixed = [](double value) { return static_cast<std::int64_t>(value * 4294967296.0); };
  std::int64_t x = fixed(start.x - 0.5);
  std::int64_t y = fixed(start.y - 0.5);
  const std::int64_t step_x = fixed(step.x);
  const std::int64_t step_y = fixed(step.y);
  const std::int64_t stride = kBands * patch.width;
  const Sample* const samples = patch.samples.data();
  for (int i = 0; i < count; ++i, x += step_x, y += step_y, result += kBands + 1) {
    const Sample* top = samples + (y >> 32) * stride + (x >> 32) * kBands;
    const Sample* bottom = top + stride;
    const auto right = static_cast<std::uint32_t>(x >> 24) & 255;
    const auto down = static_cast<std::uint32_t>(y >> 24) & 255;
    const std::uint32_t both = right * down;
    const std::uint32_t only_right = 256 * right - both;
    const std::uint32_t only_down = 256 * down - both;
    const std::uint32_t neither = 65536 - both - only_right - only_down;
    for (int band = 0; band < kBands; ++band) {
      result[band] = (neither * top[band] + only_right * top[kBands + band] +
                      only_down * bottom[band] + both * bottom[kBands + band] + 32768) >>
                     16;
    }
    result[kBands] = opaque;
  }
}

template <class Sample>
void SampleRun(const Patch<Sample>& patch, Vec2 start, Vec2 step, int count, Resampling resampling,
               Sample opaque, Sample* result) {
  const auto is_inside = [&](int i, double margin) {
    const Vec2 at = start + i * step;
    return at.x >= margin && at.y >= margin && at.x < patch.width - margin &&
           at.y < patch.height - margin;
  };
  int first = 0;
  int last = count;
  const auto sample = [&](int i) {
    if (is_inside(i, 0))
      SampleGenerally(patch, start + i * step, resampling, opaque, result + i * (patch.bands + 1));
  };
  if constexpr (std::is_integral_v<Sample>) {
    if (resampling == Resampling::kBilinear && patch.opacity.empty() &&
        (patch.bands == 1 || patch.bands == 3)) {
      while (first < last && !is_inside(first, 0.51)) sample(first++);
      while (first < last && !is_inside(last - 1, 0.51)) sample(--last);
      if (first == last) return;
      const auto run = patch.bands == 1 ? SampleRunQuickly<1, Sample> : SampleRunQuickly<3, Sample>;
      return run(patch, start + first * step, step, last - first, opaque,
                 result + first * (patch.bands + 1));
    }
  }
  while (first < last) sample(first++);
}

}  // namespace

Mesh::Mesh(const std::function<std::optional<PixelPoint>(Vec2)>& source_of) {
  constexpr double kNone = std::numeric_limits<double>::quiet_NaN();
  do {
    cells_ *= 2;
    nodes_.clear();
    const double side = static_cast<double>(kTileSide) / cells_;
    for (int row = 0; row <= cells_; ++row) {
      for (int column = 0; column <= cells_; ++column) {
        const std::optional<PixelPoint> node = source_of({column * side, row * side});
        nodes_.push_back(node.value_or(PixelPoint{kNone, kNone}));
        if (node) bounds_.Extend(*node);
      }
    }
  } while (cells_ < kMaxCells && !bounds_.IsEmpty() && !IsFineEnough());
}

bool Mesh::IsFineEnough() const {
  // Halving a grid's cells quarters its error, so the grid before this one may miss by more.
  for (int row = 0; row <= cells_; ++row) {
    for (int column = 0; column <= cells_; ++column) {
      const PixelPoint before = Node(column - column % 2, row - row % 2);
      const PixelPoint after = Node(column + column % 2, row + row % 2);
      if (!(Distance(before + (after - before) / 2, Node(column, row)) < 0.3)) return false;
    }
  }
  return true;
}

PixelPoint Mesh::At(int line, int row) const {
  const int side = kTileSide / cells_;
  const PixelPoint above = Node(line, row / side);
  return above + (row % side + 0.5) / side * (Node(line, row / side + 1) - above);
}

template <class Sample>
std::vector<Sample> Resample(const Patch<Sample>& patch, const Mesh& mesh, Resampling resampling,
                             Sample opaque) {
  std::vector<Sample> tile(static_cast<std::size_t>(patch.bands + 1) * kTileSide * kTileSide);
  const Vec2 zoom{patch.width / patch.window.Size().x, patch.height / patch.window.Size().y};
  const auto in_patch = [&](PixelPoint point) {
    return Vec2{(point.x - patch.window.min.x) * zoom.x, (point.y - patch.window.min.y) * zoom.y};
  };
  const int run = kTileSide / mesh.Cells();
  for (int row = 0; row < kTileSide; ++row) {
    for (int cell = 0; cell < mesh.Cells(); ++cell) {
      const Vec2 start = in_patch(mesh.At(cell, row));
      const Vec2 step = (in_patch(mesh.At(cell + 1, row)) - start) / run;
      SampleRun(patch, start + step / 2, step, run, resampling, opaque,
                &tile[(row * kTileSide + cell * run) * (patch.bands + 1)]);
    }
  }
  return tile;
}

template std::vector<std::uint8_t> Resample(const Patch<std::uint8_t>&, const Mesh&, Resampling,
                                            std::uint8_t);
template std::vector<std::uint16_t> Resample(const Patch<std::uint16_t>&, const Mesh&, Resampling,
                                             std::uint16_t);
template std::vector<double> Resample(const Patch<double>&, const Mesh&, Resampling, double);

}  // namespace relocus::georef::warping
