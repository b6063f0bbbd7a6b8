#include "core/read/picture/reader.h"

#include <opencv2/core.hpp>

#include "core/base/installation.h"
#include "core/base/parallel.h"
#include "core/image/without_ipp.h"

namespace relocus::read {
namespace {

using image::ByteRaster;

/// How one side of a picture is cut into equal tiles.
struct Tiling {
  static constexpr int kMaxSide = 704;
  /// A tile's answer is not used this near to an edge that it shares with another.
  static constexpr int kMargin = 32;

  Tiling(int picture_length, int side_step)
      : length(picture_length),
        count(std::max(1, cvCeil((length - 2.0 * kMargin) / (kMaxSide - 2 * kMargin)))),
        side(side_step * cvCeil((length + 2.0 * kMargin * (count - 1)) / (count * side_step))) {}

  int Start(int tile) const { return tile * (side - 2 * kMargin); }
  cv::Range Read(int tile) const { return {Start(tile), std::min(length, Start(tile) + side)}; }
  cv::Range Kept(int tile) const {
    return {tile == 0 ? 0 : Start(tile) + kMargin,
            tile + 1 == count ? length : Start(tile + 1) + kMargin};
  }

  int length;
  int count;
  int side;
};

std::vector<float> Logits(const nn::ConvNetwork& runner, Network network, const ByteRaster& grey,
                          cv::Size size) {
  const image::WithoutIpp without_ipp;
  ByteRaster padded;
  cv::copyMakeBorder(grey, padded, 0, size.height - grey.rows, 0, size.width - grey.cols,
                     cv::BORDER_REFLECT | cv::BORDER_ISOLATED);
  const image::FloatRaster input = NetworkInput(network, padded);
  return runner.Run({input[0], input.total()}, size.width, size.height);
}

/// The logistic function, through a table.
void ToProbabilities(const image::FloatRaster& logits, ByteRaster probabilities) {
  constexpr double kSteps = 16;
  const image::WithoutIpp without_ipp;
  static const ByteRaster kTable = [] {
    ByteRaster table(1, 256);
    for (int i = 0; i < 256; ++i)
      table(i) = cv::saturate_cast<std::uint8_t>(255 * Logistic((i - 128) / kSteps));
    return table;
  }();
  logits.convertTo(probabilities, CV_8U, kSteps, 128);
  cv::LUT(probabilities, kTable, probabilities);
}

}  // namespace

Reader::Reader(const std::filesystem::path& folder) {
  image::PrepareOpenCv();
  for (const Choice<Network>& choice : kNetworkChoices) {
    networks_.emplace_back(ArchitectureOf(choice.value),
                           nn::TensorFile::Read(folder / (std::string(choice.key) + ".model"),
                                                kNetworkFileKind, kNetworkFileVersion));
  }
}

const Reader& Reader::Shipped() {
  static const Reader kShipped(ResourcePath("models/reader"));
  return kShipped;
}

std::vector<float> Reader::Classify(Network network, const ByteRaster& grey) const {
  return Logits(networks_[static_cast<int>(network)], network, grey, {kSurveySide, kSurveySide});
}

std::vector<ByteRaster> Reader::Segment(Network network, const ByteRaster& grey,
                                        const ByteRaster& wanted, const Progress& progress) const {
  const nn::ConvNetwork& runner = networks_[static_cast<int>(network)];
  const Tiling columns(grey.cols, runner.Architecture().SideStep());
  const Tiling rows(grey.rows, runner.Architecture().SideStep());
  std::vector<ByteRaster> planes(runner.Architecture().outputs);
  for (ByteRaster& plane : planes) plane = ByteRaster(grey.size(), 0);

  const std::size_t count = static_cast<std::size_t>(columns.count) * rows.count;
  const auto run_tile = [&](std::size_t tile) {
    progress.Update(tile, count);
    const int column = static_cast<int>(tile) % columns.count;
    const int row = static_cast<int>(tile) / columns.count;
    const cv::Range xs = columns.Kept(column);
    const cv::Range ys = rows.Kept(row);
    const auto scaled = [](cv::Range range, double factor, int limit) {
      return cv::Range(cvFloor(range.start * factor), std::min(limit, cvCeil(range.end * factor)));
    };
    if (!wanted.empty() &&
        cv::countNonZero(wanted(scaled(ys, 1.0 * wanted.rows / grey.rows, wanted.rows),
                                scaled(xs, 1.0 * wanted.cols / grey.cols, wanted.cols))) == 0) {
      return;
    }
    const cv::Size size(columns.side, rows.side);
    std::vector<float> logits =
        Logits(runner, network, grey(rows.Read(row), columns.Read(column)), size);
    for (std::size_t i = 0; i < planes.size(); ++i) {
      const image::FloatRaster plane(size.height, size.width, &logits[i * size.area()]);
      ToProbabilities(plane(ys - rows.Start(row), xs - columns.Start(column)), planes[i](ys, xs));
    }
  };
  // A tile takes about 100 MB while it runs.
  constexpr std::size_t kMostAtOnce = 6;
  ParallelFor(std::min(count, kMostAtOnce), [&](std::size_t first) {
    for (std::size_t tile = first; tile < count; tile += kMostAtOnce) run_tile(tile);
  });
  runner.ReleaseBuffers();
  return planes;
}

}  // namespace relocus::read
