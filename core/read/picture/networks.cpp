#include "core/read/picture/networks.h"

#include <opencv2/imgproc.hpp>

namespace relocus::read {
namespace {

constexpr auto kThemeLayers = std::to_array<nn::ConvLayer>({
    {32},
    {48, 3, 2},
    {48},
    {96, 3, 2},
    {96},
    {128, 3, 2},
    {128},
    {128},
    {128},
    {96, 1, 1, 4},
    {96},
    {48, 1, 1, 2},
    {48},
    {32, 1, 1, 0},
    {32},
});

constexpr auto kSheetLayers = std::to_array<nn::ConvLayer>({
    {16},
    {32, 3, 2},
    {32},
    {48, 3, 2},
    {48},
    {64, 3, 2},
    {64},
    {64, 3, 2},
    {64},
    {64},
    {64, 1, 1, 6},
    {64},
    {48, 1, 1, 4},
    {48},
    {32, 1, 1, 2},
    {32},
    {16, 1, 1, 0},
    {16},
});

constexpr auto kSurveyLayers = std::to_array<nn::ConvLayer>(
    {{16}, {32, 3, 2}, {32}, {64, 3, 2}, {64}, {96, 3, 2}, {96}, {128, 3, 2}});

}  // namespace

nn::ConvArchitecture ArchitectureOf(Network network) {
  if (network == Network::kSurvey)
    return {kSurveyLayers, kPictureKindCount + SurveyScales::kBins, false};
  if (network == Network::kSheet) return {kSheetLayers, 1};
  return {kThemeLayers, kThemeCount};
}

image::FloatRaster NetworkInput(Network network, const image::ByteRaster& grey) {
  // In grey levels. It keeps the grain of a blank area from being raised to full contrast.
  constexpr float kLeastDeviation = 2.5F;
  constexpr int kWindow = 97;

  image::FloatRaster input;
  if (network == Network::kSheet) {
    grey.convertTo(input, CV_32F, 1.0 / 64, -2);
    return input;
  }
  image::FloatRaster mean;
  image::FloatRaster variance;
  cv::boxFilter(grey, mean, CV_32F, {kWindow, kWindow});
  cv::sqrBoxFilter(grey, variance, CV_32F, {kWindow, kWindow});
  input.create(grey.size());
  for (int y = 0; y < grey.rows; ++y) {
    const std::uint8_t* values = grey[y];
    const float* means = mean[y];
    const float* squares = variance[y];
    float* row = input[y];
    for (int x = 0, end = grey.cols; x < end; ++x) {
      const float deviation = std::sqrt(std::abs(squares[x] - Square(means[x])));
      row[x] = (static_cast<float>(values[x]) - means[x]) / (deviation + kLeastDeviation);
    }
  }
  return input;
}

}  // namespace relocus::read
