#include "core/read/picture/survey.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

#include "core/base/parallel.h"

namespace relocus::read {
namespace {

using image::ByteRaster;

constexpr int kBlank = static_cast<int>(PictureKind::kBlank);
constexpr int kBinsPerLevel = static_cast<int>(SurveyScales::kBinsPerOctave);

/// The picture in a thumbnail, without specks and small holes, which are likelier to be misread
/// than real. If it would be only a scrap of the scan, the network has failed, and all is taken.
ByteRaster FindInside(const Reader& reader, const ByteRaster& small) {
  constexpr int kEnlargement = 4;
  constexpr double kLeastPartShare = 0.05;
  constexpr double kLeastHoleShare = 0.02;
  constexpr double kLeastShare = 0.2;

  const ByteRaster thumbnail = image::Resized(small, {kSheetSide, kSheetSide});
  ByteRaster inside = image::Resized(reader.Segment(Network::kSheet, thumbnail)[0],
                                     thumbnail.size() * kEnlargement) > 127;
  const auto area = static_cast<double>(inside.total());
  std::vector<std::vector<cv::Point>> rings;
  cv::findContours(inside, rings, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
  for (int i = 0; i < Count(rings); ++i) {
    const double hole_area = cv::contourArea(rings[i], true);
    if (hole_area > 0 ? hole_area < kLeastHoleShare * area : -hole_area < kLeastPartShare * area)
      cv::drawContours(inside, rings, i, hole_area > 0 ? 255 : 0, cv::FILLED);
  }
  if (cv::countNonZero(inside) < kLeastShare * area) inside.setTo(255);

  return inside;
}

struct Patch {
  ByteRaster grey;
  int level = 0;
  /// The probabilities of the kinds, and of the bins of scale.
  std::vector<float> kinds;
  std::vector<float> scales;
};

/// Adds patches of one level, spread evenly over the inside. Those of one tone say nothing.
void AddPatches(const ByteRaster& grey, int level, const ByteRaster& inside,
                std::vector<Patch>& patches) {
  constexpr int kMaxPatches = 20;
  constexpr int kMaxTries = 80;
  constexpr Vec2 kStep{0.7548776662, 0.5698402910};  // Of Roberts's low-discrepancy sequence.

  const cv::Size size(std::min(kSurveySide, grey.cols), std::min(kSurveySide, grey.rows));
  const int wanted = std::min(kMaxPatches, cvCeil(1.0 * grey.size().area() / size.area()));
  for (int i = 0, count = 0; i < kMaxTries && count < wanted; ++i) {
    const cv::Point corner(cvFloor(std::fmod(0.5 + i * kStep.x, 1) * (grey.cols - size.width)),
                           cvFloor(std::fmod(0.5 + i * kStep.y, 1) * (grey.rows - size.height)));
    const cv::Point middle = corner + cv::Point(size / 2);
    if (inside(middle.y * inside.rows / grey.rows, middle.x * inside.cols / grey.cols) == 0)
      continue;
    const ByteRaster patch = grey(cv::Rect(corner, size));
    if (cv::countNonZero(patch != patch(0, 0)) == 0) continue;
    patches.push_back({patch, level});
    ++count;
  }
}

std::vector<float> Softmax(std::span<const float> logits) {
  std::vector<float> shares;
  const float highest = std::ranges::max(logits);
  for (const float logit : logits) shares.push_back(std::exp(logit - highest));
  const float sum = std::reduce(shares.begin(), shares.end());
  for (float& share : shares) share /= sum;
  return shares;
}

/// How well a patch can be judged in that bin of scale. Chosen.
double Legibility(double bin) {
  return std::exp(-Square(std::log(SurveyScales::MetresOf(bin) / 1.1) / 0.8) / 2);
}

/// The bin of scale on level 0 that agrees best with the patches. It may lie beyond the network's.
double BestBin(std::span<const Patch> patches, int levels) {
  constexpr double kStrayShare = 0.02;
  const int first = -kBinsPerLevel * levels;
  std::vector<double> scores(SurveyScales::kBins - first);
  for (const Patch& patch : patches) {
    double legibility = 0;
    for (int own = 0; own < SurveyScales::kBins; ++own)
      legibility += patch.scales[own] * Legibility(own);
    for (int bin = first; bin < SurveyScales::kBins; ++bin) {
      const int seen = std::clamp(bin + kBinsPerLevel * patch.level, 0, SurveyScales::kBins - 1);
      scores[bin - first] +=
          (1 - patch.kinds[kBlank]) * legibility * std::log(kStrayShare + patch.scales[seen]);
    }
  }
  const auto best = std::ranges::max_element(scores);
  if (best == scores.begin() || best + 1 == scores.end())
    return first + static_cast<double>(best - scores.begin());
  const double offset = (best[1] - best[-1]) / (2 * (2 * best[0] - best[-1] - best[1]) + 1e-9);
  return first + static_cast<double>(best - scores.begin()) + offset;
}

}  // namespace

Survey Surveyed(const Reader& reader, const image::GreyPicture& picture, const Progress& progress) {
  constexpr int kLeastSide = 3 * kSurveySide / 4;
  std::vector<ByteRaster> pyramid = {picture.grey};
  while (std::min(pyramid.back().cols, pyramid.back().rows) >= 2 * kLeastSide) {
    const cv::Size half = pyramid.back().size() / 2;
    pyramid.emplace_back(image::Resized(pyramid.back()(cv::Rect({}, half * 2)), half));
  }
  Survey survey{FindInside(reader, pyramid[std::max(0, Count(pyramid) - 3)])};

  std::vector<Patch> patches;
  for (int level = 0; level < Count(pyramid); ++level)
    AddPatches(pyramid[level], level, survey.inside, patches);
  ParallelFor(patches.size(), [&](std::size_t i) {
    progress.Update(i, patches.size());
    const std::vector<float> logits = reader.Classify(Network::kSurvey, patches[i].grey);
    patches[i].kinds = Softmax(std::span(logits).first(kPictureKindCount));
    patches[i].scales = Softmax(std::span(logits).subspan(kPictureKindCount));
  });

  const double bin = BestBin(patches, Count(pyramid));
  survey.metres_per_pixel = SurveyScales::MetresOf(bin);
  // A picture is blank only if hardly any patch shows something.
  constexpr double kBlankDiscount = 0.03;
  survey.kinds[kBlank] = 1e-30;
  for (const Patch& patch : patches) {
    for (int kind = 0; kind < kPictureKindCount; ++kind)
      survey.kinds[kind] += Legibility(bin + kBinsPerLevel * patch.level) * patch.kinds[kind] *
                            (kind == kBlank ? kBlankDiscount : 1);
  }
  const double sum = std::reduce(survey.kinds.begin(), survey.kinds.end());
  for (double& share : survey.kinds) share /= sum;

  // Only a plan has legends within it; in a photo such a hole is a lake. A mask has no edge to see.
  if (survey.Kind() == PictureKind::kPhoto || survey.Kind() == PictureKind::kNegative) {
    std::vector<std::vector<cv::Point>> rings;
    cv::findContours(survey.inside, rings, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    cv::drawContours(survey.inside, rings, -1, 255, cv::FILLED);
  } else if (survey.Kind() != PictureKind::kPlan) {
    survey.inside.setTo(255);
  }
  if (!picture.opaque.empty())
    survey.inside &= image::Resized(picture.opaque, survey.inside.size()) > 250;
  return survey;
}

}  // namespace relocus::read
