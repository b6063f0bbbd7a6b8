#include "core/locate/picture/picture_fields.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

#include "core/base/parallel.h"
#include "core/base/vectorize.h"

namespace relocus::locate {
namespace {

using image::FloatRaster;
using Field = cv::Mat_<std::int8_t>;

/// All are chosen.
constexpr struct {
  /// In cells: about how far a line of the map may lie from what the picture shows.
  double road_blur = 1.5;
  double roof_blur = 1;
  double wall_blur = 0.8;
  /// They bring a clear line to about 100, of the 127 that a field can hold.
  double road_gain = 250;
  double roof_gain = 200;
  double wall_gain = 150;
  double roof_shuns_road = 0.5;
} kFields;

/// In a whole turn. A road looks the same from both ends, and needs half as many.
constexpr int kDirections = 16;
/// The side in cells of the squares for which it is known whether they show anything.
constexpr int kBusySide = 16;
/// So many spots can be summed in 16 bits.
constexpr std::size_t kSpotsPerSum = 250;

/// The derivatives of a blurred raster, each scaled by the blur so that they are comparable.
struct Derivatives {
  Derivatives(const FloatRaster& raster, double sigma, bool is_second) {
    const FloatRaster blurred = image::Blurred(raster, sigma);
    const int order = is_second ? 2 : 1;
    const double scale = is_second ? Square(sigma) / 4 : sigma / 8;
    cv::Sobel(blurred, x, CV_32F, order, 0, 3, scale);
    cv::Sobel(blurred, y, CV_32F, 0, order, 3, scale);
    if (is_second) cv::Sobel(blurred, xy, CV_32F, 1, 1, 3, scale);
  }

  FloatRaster x;
  FloatRaster y;
  FloatRaster xy;
};

struct Term {
  const FloatRaster* raster;
  double factor;
};

/// The terms of the ridge strength across a normal.
std::vector<Term> Ridge(const Derivatives& second, Complexd normal, double gain) {
  return {{&second.x, -gain * Square(normal.real())},
          {&second.y, -gain * Square(normal.imag())},
          {&second.xy, -2 * gain * normal.real() * normal.imag()}};
}

RELOCUS_VECTORIZE void SumRow(std::span<const Term> terms, int y, std::span<float> sums,
                              std::int8_t* row) {
  std::ranges::fill(sums, 128.5F);
  for (const Term& term : terms) {
    const float* values = (*term.raster)[y];
    const auto factor = static_cast<float>(term.factor);
    for (std::size_t x = 0; x < sums.size(); ++x) sums[x] += factor * values[x];
  }
  for (std::size_t x = 0; x < sums.size(); ++x)
    row[x] = static_cast<std::int8_t>(std::clamp(static_cast<int>(sums[x]), 1, 255) - 128);
}

Field Sum(std::span<const Term> terms) {
  const cv::Size size = terms[0].raster->size();
  Field field(size + cv::Size(PictureFields::kSide, PictureFields::kSide), 0);
  std::vector<float> sums(size.width);
  for (int y = 0; y < size.height; ++y)
    SumRow(terms, y, sums, field[y + PictureFields::kReach] + PictureFields::kReach);
  return field;
}

RELOCUS_VECTORIZE void AddWindows(std::span<const std::int8_t* const> corners, std::size_t stride,
                                  PictureFields::Surface& surface) {
  constexpr int kSide = PictureFields::kSide;
  for (int y = 0; y < kSide; ++y) {
    std::array<std::int16_t, kSide> sums{};
    for (const std::int8_t* corner : corners) {
      const std::int8_t* row = corner + y * stride;
#pragma omp simd
      for (int x = 0; x < kSide; ++x) sums[x] = static_cast<std::int16_t>(sums[x] + row[x]);
    }
    for (int x = 0; x < kSide; ++x) surface[y * kSide + x] += sums[x];
  }
}

}  // namespace

PictureFields::PictureFields(const read::Reading& reading) {
  const cv::Size size(cvCeil(reading.Size().width / kPixelsPerCell),
                      cvCeil(reading.Size().height / kPixelsPerCell));
  const auto reduced = [&](const image::ByteRaster& theme) {
    image::ByteRaster even;
    cv::copyMakeBorder(theme, even, 0, theme.rows % 2, 0, theme.cols % 2, cv::BORDER_REPLICATE);
    return image::Resized(even, size);
  };
  const auto shares_of = [&](const image::ByteRaster& theme) {
    FloatRaster shares;
    reduced(theme).convertTo(shares, CV_32F, 1.0 / 255);
    return shares;
  };
  inside_ = reduced(reading.inside) > 127;
  inside_area_ = cv::countNonZero(inside_);
  const read::Themes& themes = reading.themes;
  shares_[kRoadCue] = shares_of(cv::max(themes[read::kRoadTheme], themes[read::kRailwayTheme]));
  // A plan with bare blocks, or a mask, can still be laid on a map of roofs: they shun its roads.
  shares_[kRoofCue] =
      shares_of(themes[read::kRoofTheme]) - kFields.roof_shuns_road * shares_[kRoadCue];

  const Derivatives roads(shares_[kRoadCue], kFields.road_blur, true);
  const Derivatives roofs(shares_[kRoofCue], kFields.roof_blur, false);
  const Derivatives walls(shares_of(themes[read::kWallTheme]), kFields.wall_blur, true);
  fields_[kRoadCue].resize(kDirections / 2);
  fields_[kRoofCue].resize(kDirections);
  ParallelFor(kDirections, [&](std::size_t i) {
    const Complexd direction =
        std::polar(1.0, 2 * std::numbers::pi * static_cast<double>(i) / kDirections);
    if (i < kDirections / 2)
      fields_[kRoadCue][i] = Sum(Ridge(roads, direction * Complexd(0, 1), kFields.road_gain));
    std::vector<Term> terms = Ridge(walls, direction, kFields.wall_gain);
    terms.push_back({&roofs.x, -kFields.roof_gain * direction.real()});
    terms.push_back({&roofs.y, -kFields.roof_gain * direction.imag()});
    fields_[kRoofCue][i] = Sum(terms);
  });
  for (const Cue cue : {kRoadCue, kRoofCue}) {
    const FloatRaster coarse = image::Resized(
        cv::abs(shares_[cue]), {size.width / kBusySide + 1, size.height / kBusySide + 1});
    cv::dilate(coarse > 0.01, busy_[cue], cv::Mat());
  }
}

bool PictureFields::IsInside(Complexf at) const {
  return at.real() >= 0 && at.imag() >= 0 && at.real() < static_cast<float>(inside_.cols) &&
         at.imag() < static_cast<float>(inside_.rows) &&
         inside_(static_cast<int>(at.imag()), static_cast<int>(at.real())) != 0;
}

bool PictureFields::Shows(Cue cue, Complexf at) const {
  const cv::Point square(cvFloor(at.real() / kBusySide), cvFloor(at.imag() / kBusySide));
  return cv::Rect({}, busy_[cue].size()).contains(square) && busy_[cue](square) != 0;
}

FloatRaster PictureFields::Plain(Cue cue) const { return shares_[cue]; }

PictureFields::Surface PictureFields::Correlate(Cue cue, std::span<const Spot> spots) const {
  const std::vector<Field>& fields = fields_[cue];
  std::vector<const std::int8_t*> corners;
  corners.reserve(spots.size());
  for (const Spot& spot : spots) {
    const int direction = cvRound(cv::fastAtan2(spot.direction.imag(), spot.direction.real()) *
                                  (kDirections / 360.0F));
    corners.push_back(fields[direction % fields.size()][static_cast<int>(spot.at.imag())] +
                      static_cast<int>(spot.at.real()));
  }
  Surface surface{};
  for (std::size_t begin = 0; begin < corners.size(); begin += kSpotsPerSum)
    AddWindows(std::span(corners).subspan(begin, std::min(kSpotsPerSum, corners.size() - begin)),
               fields[0].step, surface);
  return surface;
}

}  // namespace relocus::locate
