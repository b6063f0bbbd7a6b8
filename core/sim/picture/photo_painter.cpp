#include <opencv2/imgproc.hpp>

#include "core/sim/picture/painters.h"

namespace relocus::sim {
namespace {

using image::Fill;
using image::Stroke;

/// Paints a photo from the ground up. Beside the tones it keeps the height of each pixel, from
/// which the shadows are cast at the end.
class PhotoPainter {
 public:
  PhotoPainter(Landscape land, Dice& dice)
      : land_(std::move(land)),
        dice_(dice),
        metre_(land_.metre),
        size_(land_.size),
        sun_(dice.Heading()),
        roofs_(land_.RoofMask()),
        heights_(land_.Blank()) {
    const cv::Size coarse(cvCeil(size_.width / (12 * metre_)),
                          cvCeil(size_.height / (12 * metre_)));
    built_share_ = image::Resized(image::Blurred(image::Resized(roofs_, coarse), 2), size_);
  }

  PaintedPicture Paint(std::span<const ByteRaster> grounds) {
    PaintCountry(grounds);
    PaintYards();
    PaintWater();
    PaintRailways();
    PaintStreets();
    PaintTrees();
    PaintBuildings();
    CastShadows();
    Modulate(tones_, Clouds(size_, 3, dice_.Uniform(0.01, 0.07), dice_));
    return Finished(tones_, land_);
  }

 private:
  static constexpr double kHeightUnits = 4;  ///< In a metre.

  int At(const ByteRaster& raster, PixelPoint point) const {
    return raster(std::clamp(cvFloor(point.y), 0, size_.height - 1),
                  std::clamp(cvFloor(point.x), 0, size_.width - 1));
  }
  double BuiltShare(PixelPoint point) const { return At(built_share_, point) / 255.0; }
  static Vec2 Along(const PixelShape& shape) {
    Vec2 longest;
    ForEachEdge(shape, [&](PixelPoint a, PixelPoint b) {
      if (SquaredNorm(b - a) > SquaredNorm(longest)) longest = b - a;
    });
    return Direction(longest);
  }

  void PaintCountry(std::span<const ByteRaster> grounds) {
    if (!grounds.empty() && dice_.Chance(0.6)) {
      const Vec2 axis = dice_.Uniform(0.6, 1.2) / metre_ * dice_.Heading();
      cv::warpAffine(grounds[dice_.Below(grounds.size())], tones_,
                     cv::Matx23d(axis.x, -axis.y, dice_.Uniform(0, 400), axis.y, axis.x,
                                 dice_.Uniform(0, 400)),
                     size_, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REFLECT);
      return;
    }
    const double tone = dice_.Uniform(70, 150);
    tones_ = ByteRaster(size_, static_cast<std::uint8_t>(tone));
    const Vec2 grain = dice_.Heading();
    const double field = dice_.LogUniform(25, 140) * metre_;
    for (int i = dice_.About(3 * size_.area() / Square(field)); i > 0; --i) {
      const Vec2 along =
          Direction((dice_.Chance(0.7) ? grain : LeftOf(grain)) + 0.15 * dice_.Heading());
      Fill(tones_,
           Oblong(dice_.In(size_), along, field * dice_.Uniform(1, 3),
                  field * dice_.LogUniform(0.2, 1)),
           tone + dice_.Normal(25));
    }
    Modulate(tones_, Clouds(size_, 25 * metre_, 0.07, dice_) +
                         Clouds(size_, std::max(2.0, 4 * metre_), 0.05, dice_));
  }

  /// Gardens, sheds, drives and hedges round the houses, and paving where they stand close.
  void PaintYards() {
    const double paving = dice_.Uniform(80, 180);
    Blend(tones_, (built_share_ - dice_.Uniform(30, 70)) * 6, paving);
    const double garden = dice_.Uniform(60, 130);
    const double spread = dice_.Uniform(12, 40);
    for (const PixelShape& roof : land_.roofs) {
      const Vec2 along = Along(roof);
      for (int i = 0; i < 4; ++i) {
        const PixelPoint at = Centroid(roof) + dice_.Uniform(4, 22) * metre_ * dice_.Heading();
        const double side = (i < 2 ? 22 : 7) * metre_;
        const PixelShape plot =
            Oblong(at, along, side * dice_.Uniform(0.3, 1), side * dice_.Uniform(0.3, 1));
        Fill(tones_, plot,
             (dice_.Chance(2 * BuiltShare(at)) ? paving : garden) + dice_.Normal(spread));
        if (i < 2 && dice_.Chance(0.3)) Stroke(tones_, plot, dice_.Uniform(30, 170), 0.7 * metre_);
      }
    }
    if (dice_.Chance(0.6)) {
      for (const PixelShape& path : land_.paths)
        Stroke(tones_, path, paving + dice_.Normal(20), dice_.Uniform(1, 2.5) * metre_);
    }
  }

  void PaintWater() {
    if (cv::countNonZero(land_.water) == 0) return;
    ByteRaster surface(size_,
                       static_cast<std::uint8_t>(dice_.Chance(0.75) ? dice_.Uniform(25, 90)
                                                                    : dice_.Uniform(90, 190)));
    Modulate(surface, Clouds(size_, 60 * metre_, 0.06, dice_));
    surface.copyTo(tones_, land_.water);
    if (dice_.Chance(0.5))
      tones_.setTo(dice_.Uniform(40, 200), Rim(land_.water, cvCeil(1.5 * metre_)));
  }

  void PaintRailways() {
    const double ballast = dice_.Uniform(70, 160);
    for (const PixelShape& line : land_.railways)
      Stroke(tones_, line, ballast + dice_.Normal(8), 7 * metre_);
    const double track = ballast * dice_.Uniform(0.55, 0.85);
    for (const PixelShape& line : land_.railways) {
      Stroke(tones_, line, track + dice_.Normal(6), 2 * metre_);
      if (dice_.Chance(0.05))
        Dash(tones_, line, dice_.Uniform(30, 220), 3 * metre_, 14 * metre_, 4 * metre_);
    }
  }

  void PaintStreets() {
    // Before asphalt, roads were the brightest thing in a photo.
    const double tone = dice_.Chance(0.6) ? dice_.Uniform(140, 225) : dice_.Uniform(65, 140);
    if (dice_.Chance(0.6)) {
      const ByteRaster pavement =
          land_.StreetMask(dice_.Uniform(2, 8) * metre_) & (built_share_ > 25);
      tones_.setTo(std::max(tone + dice_.Normal(25), 110.0), pavement);
    }
    const double spread = dice_.Uniform(2, 14);
    for (const Street& street : land_.streets)
      Stroke(tones_, street.line, tone + dice_.Normal(spread), street.width);
    const double traffic = dice_.OneOf({0, 0.03, 0.3, 0.8});
    for (const Street& street : land_.streets) {
      if (dice_.Chance(traffic / 2))
        Dash(tones_, street.line, tone + 45, 1, 3 * metre_, 4 * metre_);
      Walk(
          street.line, size_, [&] { return 3 * metre_; },
          [&](PixelPoint at, Vec2 along) {
            if (!dice_.Chance(traffic * std::min(1.0, 0.05 + 3 * BuiltShare(at)))) return;
            const double side = dice_.OneOf({-0.42, -0.42, -0.15, 0.42, 0.42}) * street.width;
            Fill(tones_, Oblong(at + side * LeftOf(along), along, 3.8 * metre_, 1.3 * metre_),
                 dice_.Uniform(20, 250));
          });
    }
  }

  void PaintTrees() {
    const double tone = dice_.Uniform(40, 105);
    const double crown = dice_.Uniform(4, 10) * metre_;
    ByteRaster crowns = land_.Blank();
    const auto plant = [&](PixelPoint at) {
      const double width = crown * dice_.LogUniform(0.5, 1.5);
      const double own = tone + dice_.Normal(9);
      Stroke(tones_, MakePoint(at), 0.7 * own, width);
      Stroke(tones_, MakePoint(at + 0.12 * width * sun_), own, 0.75 * width);
      Stroke(tones_, MakePoint(at + 0.2 * width * sun_), 1.2 * own, 0.4 * width);
      Stroke(heights_, MakePoint(at), kHeightUnits * 1.1 * width / metre_, width);
      Stroke(crowns, MakePoint(at), 255, width);
    };
    const ByteRaster bare = land_.StreetMask() | land_.water;
    const ByteRaster woods =
        Patches(size_, 130 * metre_, dice_.OneOf({0.01, 0.1, 0.3, 0.7}), dice_);
    const double scattered = dice_.LogUniform(0.01, 0.25);
    for (int i = dice_.About(2 * size_.area() / Square(crown)); i > 0; --i) {
      const PixelPoint at = dice_.In(size_);
      const double built = BuiltShare(at);
      const double share = built < 0.06 && At(woods, at) > 0 ? 1
                           : built > 0.02                    ? scattered
                                                             : 0.1 * scattered;
      if (At(bare, at) == 0 && dice_.Chance(share)) plant(at);
    }
    const double avenue_share = dice_.OneOf({0, 0.1, 0.3});
    for (const Street& street : land_.streets) {
      if (!dice_.Chance(avenue_share)) continue;
      Walk(
          street.line, size_, [&] { return 1.1 * crown; },
          [&](PixelPoint at, Vec2 along) {
            for (const double side : {-0.6, 0.6}) plant(at + side * street.width * LeftOf(along));
          });
    }
    FloatRaster leaves = Clouds(size_, std::max(2.0, 1.5 * metre_), 0.16, dice_);
    Modulate(tones_, leaves.setTo(0, crowns == 0));
  }

  void PaintBuildings() {
    const double storeys = dice_.Uniform(8, 40);
    // Away from the middle of a frame, a roof lies beside its footprint.
    const Vec2 lean = dice_.OneOf({0, 0.08, 0.15, 0.3}) * metre_ * dice_.Heading();
    const double wall = Dot(lean, sun_) < 0 ? dice_.Uniform(120, 230) : dice_.Uniform(30, 90);
    const double tone = dice_.Uniform(75, 190);
    const double spread = dice_.Uniform(12, 45);
    const double flat_share = dice_.OneOf({0.05, 0.3, 0.8});

    std::vector<std::pair<double, const PixelShape*>> by_height;
    by_height.reserve(land_.roofs.size());
    for (const PixelShape& roof : land_.roofs) {
      const double tallest = 4 + storeys * BuiltShare(Centroid(roof));
      by_height.emplace_back(
          std::min(0.9 * std::sqrt(Area(roof)) / metre_, tallest * dice_.LogUniform(0.6, 1.6)),
          &roof);
    }
    std::ranges::sort(by_height);
    ByteRaster pitched = land_.Blank();
    ByteRaster tops = land_.Blank();
    const double ridge_share = dice_.Uniform(0.3, 1);
    for (const auto& [height, footprint] : by_height) {
      for (int step = 0, steps = cvFloor(height * Norm(lean) / 1.5); step < steps; ++step)
        Fill(tones_, Shifted(*footprint, height * step / steps * lean), wall);
      const PixelShape roof = Shifted(*footprint, height * lean);
      Fill(tones_, roof, std::clamp(tone + dice_.Normal(spread), 35.0, 250.0));
      Fill(heights_, roof, std::min(255.0, kHeightUnits * height));
      Fill(tops, roof, 255);
      const bool is_flat = dice_.Chance(flat_share);
      Fill(pitched, roof, is_flat ? 0 : 255);
      if (dice_.Chance(ridge_share)) Stroke(pitched, roof, 0, 1);
      if (is_flat && dice_.Chance(0.5)) Stroke(tones_, roof, tone + dice_.Normal(50), 1);
    }
    // A hipped roof rises with the distance from its eaves.
    const FloatRaster rise = cv::min(image::Depth(pitched > 127), dice_.Uniform(5, 9) * metre_);
    FloatRaster east;
    FloatRaster south;
    cv::Sobel(rise, east, CV_32F, 1, 0, 3, 1.0 / 8);
    cv::Sobel(rise, south, CV_32F, 0, 1, 3, 1.0 / 8);
    FloatRaster shading = -dice_.Uniform(0.1, 0.45) * (sun_.x * east + sun_.y * south);
    shading += Clouds(size_, std::max(2.0, 1.6 * metre_), dice_.Uniform(0.02, 0.16), dice_);
    Modulate(tones_, shading.setTo(0, tops == 0));
  }

  void CastShadows() {
    const double length = dice_.LogUniform(0.25, 1.7) * metre_;  // Of a metre's shadow.
    // The height below which a pixel is shaded, found in steps that double.
    ByteRaster ceiling = heights_.clone();
    for (int step = 2; step < 20 * length; step *= 2)
      ceiling = cv::max(ceiling,
                        ByteRaster(Shifted(ceiling, -step * sun_) - kHeightUnits * step / length));
    FloatRaster shade;
    image::Blurred(ceiling > heights_ + 2, 0.8)
        .convertTo(shade, CV_32F, -dice_.Uniform(0.15, 0.8) / 255);
    Modulate(tones_, shade);
  }

  Landscape land_;
  Dice& dice_;
  double metre_;
  cv::Size size_;
  Vec2 sun_;  ///< Towards it.
  ByteRaster roofs_;
  ByteRaster heights_;
  ByteRaster built_share_;
  ByteRaster tones_;
};

}  // namespace

PaintedPicture PaintPhoto(const Scene<PixelSpace>& scene, const PaintOptions& options, Dice& dice) {
  const double width_m = dice.Uniform(4.5, 10);
  return PhotoPainter(
             {scene, options.size, options.metres_per_pixel, width_m, options.invented_share, dice},
             dice)
      .Paint(options.grounds);
}

}  // namespace relocus::sim
