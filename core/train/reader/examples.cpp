#include "core/train/reader/examples.h"

#include "core/sim/picture/painters.h"
#include "core/sim/picture/view.h"
#include "core/sim/picture/wear.h"

namespace relocus::train {
namespace {

using image::ByteRaster;
using read::Network;
using read::PictureKind;

/// How the examples are mixed. All are chosen.
constexpr struct {
  int theme_side = 160;
  int painting_margin = 80;  ///< By which a painting is larger than its crops.
  std::size_t kept_paintings = 300;
  double crops_per_painting = 8;
  double sheets_per_painting = 80;  ///< There, the mount is what is learned.
  double real_photo_share = 0.6;
  double real_plan_share = 0.06;
  double invented_share = 0.12;
  double covered_share = 0.1;
} kMix;

}  // namespace

ExampleSupply::ExampleSupply(Network network, archive::Archive maps,
                             std::span<const LabelledFolder> folders, std::uint64_t seed)
    : network_(network),
      maps_(std::move(maps)),
      photos_(folders, false),
      plans_(folders, true),
      dice_(seed) {}

Example ExampleSupply::Next() {
  if (network_ == Network::kSurvey) return SurveyExample();
  if (network_ == Network::kSheet) return SheetExample();
  return ThemeExample(network_ == Network::kPhoto ? PictureKind::kPhoto : PictureKind::kPlan);
}

double ExampleSupply::RandomScale(PictureKind kind) {
  if (network_ == Network::kSurvey)
    return dice_.LogUniform(kind == PictureKind::kMask ? 0.4 : 0.2, 8);
  if (network_ == Network::kSheet) return dice_.LogUniform(1, 9);
  if (kind == PictureKind::kPhoto)
    return std::sqrt(dice_.LogUniform(0.45, 2.6) * dice_.LogUniform(0.45, 2.6));
  return std::sqrt(dice_.LogUniform(0.35, 4.5) * dice_.LogUniform(0.35, 4.5));
}

ExampleSupply::Painting ExampleSupply::Paint(PictureKind kind, int side) {
  const sim::PaintOptions options{
      {side, side}, RandomScale(kind), kMix.invented_share, photos_.Grounds()};
  Scene<PixelSpace> scene;
  // Many maps have roads far beyond their roofs.
  for (int attempt = 0, roofs = 0; attempt < 3 && roofs < 10; ++attempt) {
    scene =
        sim::SceneIn(maps_, sim::RandomView(maps_, options.size, options.metres_per_pixel, dice_));
    roofs = static_cast<int>(
        std::ranges::count_if(scene, HasRoof, &Feature<PixelSpace>::feature_class));
  }
  const auto paint = kind == PictureKind::kPhoto  ? sim::PaintPhoto
                     : kind == PictureKind::kPlan ? sim::PaintPlan
                                                  : sim::PaintMask;
  return {paint(scene, options, dice_), options.metres_per_pixel};
}

ExampleSupply::Painting ExampleSupply::Draw(PictureKind kind, int side) {
  const LabelledPictures& real = kind == PictureKind::kPhoto ? photos_ : plans_;
  const double real_share =
      kind == PictureKind::kPhoto ? kMix.real_photo_share : kMix.real_plan_share;
  Painting drawn;
  if (kind != PictureKind::kMask && !real.IsEmpty() && dice_.Chance(real_share)) {
    drawn.metres_per_pixel = RandomScale(kind);
    drawn.picture = real.Crop({side, side}, drawn.metres_per_pixel, dice_);
    return drawn;
  }
  std::vector<Painting>& kept = paintings_[static_cast<int>(kind)];
  if (kept.size() < kMix.kept_paintings) {
    drawn = kept.emplace_back(Paint(kind, side + kMix.painting_margin));
  } else {
    Painting& chosen = kept[dice_.Below(kept.size())];
    if (dice_.Chance(
            1 / (network_ == Network::kSheet ? kMix.sheets_per_painting : kMix.crops_per_painting)))
      chosen = Paint(kind, side + kMix.painting_margin);
    drawn = chosen;
  }
  const cv::Rect window(dice_.Below(kMix.painting_margin), dice_.Below(kMix.painting_margin), side,
                        side);
  const bool is_transposed = dice_.Chance(0.5);
  const int flip = dice_.Below(3) - 1;
  const auto crop = [&](ByteRaster& raster) {
    ByteRaster flipped;
    cv::flip(raster(window), flipped, flip);
    raster = is_transposed ? ByteRaster(flipped.t()) : flipped;
  };
  crop(drawn.picture.grey);
  std::ranges::for_each(drawn.picture.truth, crop);
  return drawn;
}

Example ExampleSupply::ThemeExample(PictureKind kind) {
  sim::PaintedPicture picture = Draw(kind, kMix.theme_side).picture;
  if (dice_.Chance(kMix.covered_share)) sim::CoverSide(picture, dice_);
  Example example{sim::Worn(picture.grey, dice_),
                  {picture.truth.begin(), picture.truth.end()},
                  {picture.weights.begin(), picture.weights.end()}};
  if (kind == PictureKind::kPlan && dice_.Chance(0.04))  // Scanned in black and white.
    example.grey = picture.grey > cv::mean(picture.grey)[0] - dice_.Uniform(8, 30);
  return example;
}

Example ExampleSupply::SurveyExample() {
  Example example;
  example.kind =
      static_cast<PictureKind>(dice_.OneOf({0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 2, 2, 3, 3, 4}));
  const bool is_photo =
      example.kind == PictureKind::kPhoto || example.kind == PictureKind::kNegative;
  if (example.kind == PictureKind::kBlank) {
    const cv::Size size(read::kSurveySide, read::kSurveySide);
    sim::PaintedPicture blank{ByteRaster(size, static_cast<std::uint8_t>(dice_.Below(256)))};
    blank.truth.fill(ByteRaster(size, 0));
    if (dice_.Chance(0.7)) sim::CoverSide(blank, dice_);
    example.grey = dice_.Chance(0.7) ? sim::Worn(blank.grey, dice_) : blank.grey;
    return example;
  }
  Painting drawn = Draw(is_photo ? PictureKind::kPhoto : example.kind, read::kSurveySide);
  example.metres_per_pixel = drawn.metres_per_pixel;
  const bool is_clean = dice_.Chance(example.kind == PictureKind::kMask ? 0.8 : 0.15);
  example.grey = is_clean ? drawn.picture.grey : sim::Worn(drawn.picture.grey, dice_);
  if (example.kind == PictureKind::kNegative ||
      (example.kind == PictureKind::kMask && dice_.Chance(0.25)))
    example.grey = 255 - example.grey;
  return example;
}

Example ExampleSupply::SheetExample() {
  constexpr int kSide = 2 * read::kSheetSide;
  const PictureKind kind = dice_.Chance(0.5)   ? PictureKind::kPhoto
                           : dice_.Chance(0.9) ? PictureKind::kPlan
                                               : PictureKind::kMask;
  ByteRaster picture = Draw(kind, kSide).picture.grey;
  if (kind != PictureKind::kMask) picture = sim::Worn(picture, dice_);
  sim::Sheet sheet{picture, ByteRaster(picture.size(), 255)};
  if (kind == PictureKind::kPhoto) sheet = sim::MountPhoto(picture, dice_);
  if (kind == PictureKind::kPlan) sheet = sim::MountPlan(picture, dice_);
  const cv::Size size(read::kSheetSide, read::kSheetSide);
  Example example{image::Resized(sheet.grey, size), {image::Resized(sheet.inside, size)}, {1}};
  if (dice_.Chance(0.3)) example.grey = sim::Worn(example.grey, dice_);
  if (dice_.Chance(0.1)) example.grey = 255 - example.grey;
  return example;
}

}  // namespace relocus::train
