#include "core/locate/picture/sweep.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

#include "core/base/parallel.h"
#include "core/image/without_ipp.h"

namespace relocus::locate {
namespace {

using image::FloatRaster;

// In coarse pixels.
constexpr int kRadius = 20;
constexpr int kBlockSide = 192;
constexpr int kUsedSide = kBlockSide - 2 * kRadius;

constexpr int kHeadings = 84;
constexpr std::size_t kPeaksPerTurn = 3;

double CoarsePixel(const PictureFields& fields) {
  constexpr double kLargestRadius = 120;  // In cells.
  return std::clamp(0.5 * std::sqrt(fields.InsideArea()), 1.0 * kRadius, kLargestRadius) / kRadius;
}

/// Keeps the detail of about a street block, and evens out its strength from place to place.
FloatRaster BandPassed(const FloatRaster& raster) {
  const FloatRaster detail = image::Blurred(raster, 0.7) - image::Blurred(raster, 2.5);
  FloatRaster strength;
  cv::sqrBoxFilter(detail, strength, CV_32F, {kRadius, kRadius});
  cv::sqrt(cv::abs(strength) + Square(0.03), strength);
  return detail / strength;
}

FloatRaster Spectrum(const FloatRaster& raster) {
  FloatRaster padded;
  cv::copyMakeBorder(raster, padded, 0, kBlockSide - raster.rows, 0, kBlockSide - raster.cols,
                     cv::BORDER_CONSTANT);
  cv::dft(padded, padded, 0, raster.rows);
  return padded;
}

}  // namespace

Sweep::Sweep(const PictureFields& fields, const MapLines& map, Complexd centre)
    : map_(map), centre_(centre), pixel_(CoarsePixel(fields)), turns_(2 * kHeadings) {
  // The disc with a margin, at twice the coarse detail so that turning it blurs little.
  constexpr int kSide = 4 * kRadius + 9;
  constexpr double kMiddle = (kSide - 1) / 2.0;
  Spectra patches;
  for (const Cue cue : {kRoadCue, kRoofCue}) {
    const int side = cvRound(kSide * pixel_ / 2);
    FloatRaster patch;
    cv::warpAffine(fields.Plain(cue), patch,
                   cv::Matx23d(1, 0, side / 2.0 - centre.real(), 0, 1, side / 2.0 - centre.imag()),
                   {side, side});
    patches[cue] = image::Blurred(image::Resized(patch, {kSide, kSide}), 0.6);
  }
  image::ByteRaster outside(2 * kRadius + 1, 2 * kRadius + 1, 255);
  cv::circle(outside, {kRadius, kRadius}, kRadius, 0, cv::FILLED);
  ParallelFor(turns_.size(), [&](std::size_t i) {
    const image::WithoutIpp without_ipp;
    const Complexd unit =
        std::polar(1.0, 2 * std::numbers::pi * static_cast<double>(i) / kHeadings);
    const LinearMap turn = i < kHeadings ? LinearMap{0, unit} : LinearMap{unit, 0};
    const Complexd east = 2.0 * turn(1);
    const Complexd north = 2.0 * turn({0, 1});
    const Complexd origin = Complexd(kMiddle, kMiddle) - 1.0 * kRadius * (east + north);
    turns_[i].cells_from_map = turn;
    for (const Cue cue : {kRoadCue, kRoofCue}) {
      FloatRaster disc;
      cv::warpAffine(patches[cue], disc,
                     cv::Matx23d(east.real(), north.real(), origin.real(), east.imag(),
                                 north.imag(), origin.imag()),
                     outside.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
      turns_[i].spectra[cue] = Spectrum(BandPassed(disc).setTo(0, outside));
    }
  });
}

double Sweep::BlockSide(const PictureFields& fields) { return kUsedSide * CoarsePixel(fields); }

std::vector<Complexd> Sweep::DiscsOf(const PictureFields& fields, std::size_t count) {
  const double pixel = CoarsePixel(fields);
  const cv::Size size(cvCeil(fields.Size().width / pixel), cvCeil(fields.Size().height / pixel));
  FloatRaster wealth(size, 0);
  for (const Cue cue : {kRoadCue, kRoofCue})
    wealth += cv::abs(BandPassed(image::Resized(fields.Plain(cue), size)));
  cv::GaussianBlur(wealth, wealth, {}, kRadius / 2.0, 0, cv::BORDER_CONSTANT);
  const int apart =
      std::max(kRadius, cvRound(0.6 * std::sqrt(size.area() / static_cast<double>(count))));
  std::vector<Complexd> centres;
  for (double first = 0; centres.size() < count;) {
    double most = 0;
    cv::Point at;
    cv::minMaxLoc(wealth, nullptr, &most, nullptr, &at);
    first = std::max(first, most);
    if (most <= 0.7 * first) break;
    centres.emplace_back((at.x + 0.5) * fields.Size().width / size.width,
                         (at.y + 0.5) * fields.Size().height / size.height);
    cv::circle(wealth, at, apart, 0, cv::FILLED);
  }
  return centres;
}

Sweep::Spectra Sweep::SpectraOf(const Block& block) const {
  const GridPlane plane(block.centre);
  const auto pixel_m = static_cast<float>(pixel_ * block.metres_per_cell);
  const float radius = 0.71F * kBlockSide * pixel_m;
  const auto splat = [&](FloatRaster& raster, Complexf metres, float amount) {
    const Complexf at = metres / pixel_m + Complexf(kBlockSide / 2.0F, kBlockSide / 2.0F);
    const cv::Point corner(cvFloor(at.real()), cvFloor(at.imag()));
    if (!cv::Rect(0, 0, kBlockSide - 1, kBlockSide - 1).contains(corner)) return;
    const float x = at.real() - static_cast<float>(corner.x);
    const float y = at.imag() - static_cast<float>(corner.y);
    raster(corner) += amount * (1 - x) * (1 - y);
    raster(corner + cv::Point(1, 0)) += amount * x * (1 - y);
    raster(corner + cv::Point(0, 1)) += amount * (1 - x) * y;
    raster(corner + cv::Point(1, 1)) += amount * x * y;
  };
  Spectra spectra;
  for (const Cue cue : {kRoadCue, kRoofCue}) {
    std::vector<MapLine> lines;
    for (const std::uint32_t source : map_.SourcesNear(block.centre, radius))
      map_.Gather(cue, source, plane, {}, radius, lines);
    if (lines.empty()) continue;
    // A road is a band, and a roof is taken as a band inside each of its walls.
    constexpr float kBandM = 5;
    FloatRaster raster(kBlockSide, kBlockSide, 0.0F);
    for (const MapLine& line : lines) {
      const float length = 2 * Norm(line.half);
      const Complexf middle =
          line.middle + (cue == kRoofCue ? Complexf(0, kBandM / 2) * Direction(line.half) : 0);
      const int count = cvCeil(length / pixel_m);
      for (int i = 0; i < count; ++i) {
        splat(raster,
              middle + (static_cast<float>(2 * i + 1) / static_cast<float>(count) - 1) * line.half,
              line.weight * kBandM * length / (static_cast<float>(count) * Square(pixel_m)));
      }
    }
    spectra[cue] = Spectrum(BandPassed(cv::min(raster, 1)));
  }
  return spectra;
}

std::vector<Seed> Sweep::Run(std::span<const Block> blocks, std::size_t count,
                             const Progress& progress) const {
  using Peak = std::pair<double, Seed>;
  std::vector<Peak> peaks;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    progress.Update(index, blocks.size());
    const Block& block = blocks[index];
    const Spectra spectra = SpectraOf(block);
    const auto cues = std::ranges::count(spectra, false, &FloatRaster::empty);
    if (cues == 0) continue;
    const auto correlate = [&](std::size_t i, std::vector<Peak>& found) {
      const image::WithoutIpp without_ipp;
      FloatRaster scores(kBlockSide, kBlockSide, 0.0F);
      FloatRaster product;
      for (const Cue cue : {kRoadCue, kRoofCue}) {
        if (spectra[cue].empty()) continue;
        cv::mulSpectrums(spectra[cue], turns_[i].spectra[cue], product, 0, true);
        scores += product;
      }
      cv::idft(scores, scores, cv::DFT_REAL_OUTPUT, kUsedSide);
      FloatRaster used = scores(cv::Rect(0, 0, kUsedSide, kUsedSide));
      const LinearMap& turn = turns_[i].cells_from_map;
      for (std::size_t peak = 0; peak < kPeaksPerTurn; ++peak) {
        double score = 0;
        cv::Point at;
        cv::minMaxLoc(used, nullptr, &score, nullptr, &at);
        cv::circle(used, at, 3, 0, cv::FILLED);
        const Complexd metres = pixel_ * block.metres_per_cell *
                                Complexd(at.x - kUsedSide / 2.0, at.y - kUsedSide / 2.0);
        found.emplace_back(
            score / std::sqrt(cues),
            Seed{GridPlane(GridPlane(block.centre).ToGrid(Complexf(metres))),
                 centre_,
                 {turn.turn / block.metres_per_cell, turn.stretch / block.metres_per_cell}});
      }
    };
    std::ranges::move(ParallelCollect<Peak>(turns_.size(), correlate, 12),
                      std::back_inserter(peaks));
    std::ranges::stable_sort(peaks, std::greater(), &Peak::first);
    peaks.resize(std::min(count, peaks.size()));
  }
  std::vector<Seed> seeds;
  seeds.reserve(peaks.size());
  for (const Peak& peak : peaks) seeds.push_back(peak.second);
  return seeds;
}

}  // namespace relocus::locate
