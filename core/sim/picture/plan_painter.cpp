#include <opencv2/imgproc.hpp>

#include "core/sim/picture/painters.h"

namespace relocus::sim {
namespace {

using image::Fill;
using image::Grown;
using image::Stroke;

/// Paints a plan as it was printed: washes of tone first, and the line work in ink over them.
class PlanPainter {
 public:
  PlanPainter(Landscape land, Dice& dice)
      : land_(std::move(land)),
        dice_(dice),
        metre_(land_.metre),
        size_(land_.size),
        pen_(dice.OneOf({1, 1, 1, 1.5, 1.5, 2, 3})),
        wash_(size_, 255),
        ink_(land_.Blank()) {}

  PaintedPicture Paint() {
    ChooseWhatIsShown();
    PaintBlocks();
    PaintOpenGround();
    PaintLots();
    PaintRoofs();
    PaintWater();
    PaintStreets();
    PaintRailways();
    LetterStreets();
    PaintOverprint();

    ByteRaster print;
    cv::multiply(wash_, 255 - ink_ * dice_.Uniform(0.35, 1), print, 1.0 / 255);
    Modulate(print, Clouds(size_, dice_.LogUniform(30, 300), dice_.Uniform(0, 0.04), dice_) - 0.08);
    PaintedPicture picture = Finished(print, land_);
    // Whether a filled block counts as a roof is a matter of taste.
    if (has_filled_blocks_ && roof_share_ < 1)
      picture.weights[read::kRoofTheme] = picture.weights[read::kWallTheme] = 0.1F;
    return picture;
  }

 private:
  double Spacing() { return dice_.Uniform(2.5, 7); }

  void ChooseWhatIsShown() {
    if (dice_.Chance(0.3)) {  // An older town has fewer streets.
      const double lost_share = dice_.Uniform(0.1, 0.6);
      std::erase_if(land_.streets, [&](const Street&) { return dice_.Chance(lost_share); });
    }
    streets_ = land_.StreetMask();
    const ByteRaster all_roofs = land_.RoofMask();
    if (dice_.Chance(0.55)) {
      // As surveyed: a street reaches from front to front, so its sides are not parallel.
      const double gap = dice_.Uniform(3, 9) * metre_;
      const ByteRaster built = Grown(Grown(all_roofs, gap), -gap);
      streets_ |= land_.StreetMask(dice_.Uniform(2, 10) * metre_) & Grown(built, 2 * gap);
      streets_ &= ~built;
      streets_ |= land_.StreetMask(-6 * metre_);
    }
    for (int i = dice_.About(land_.Expected(0.02)); i > 0 && !land_.streets.empty(); --i) {
      const Path<PixelSpace>& path = land_.streets[dice_.Below(land_.streets.size())].line.paths[0];
      Fill(streets_,
           Oblong(path[0], Direction(path[1] - path[0]), dice_.Uniform(20, 80) * metre_,
                  dice_.Uniform(20, 50) * metre_),
           255);
    }
    if (dice_.Chance(0.5)) streets_ = image::Blurred(streets_, dice_.Uniform(1, 3)) > 120;
    blocks_ = ~(streets_ | land_.water);

    roof_share_ = dice_.OneOf({0, 0.03, 0.1, 0.4, 1, 1, 1});
    std::erase_if(land_.roofs, [&](const PixelShape& roof) {
      const PixelPoint centre = Centroid(roof);
      const cv::Point pixel(cvFloor(centre.x), cvFloor(centre.y));
      const double fame = Area(roof) > 700 * Square(metre_) ? 5 : 1;
      return !dice_.Chance(fame * roof_share_) ||
             (cv::Rect({}, size_).contains(pixel) && blocks_(pixel) == 0);
    });
  }

  /// A flat tone, or hatching.
  void Shade(const ByteRaster& area, double hatch_chance) {
    if (dice_.Chance(hatch_chance)) {
      ink_.setTo(dice_.Uniform(120, 255), area & Hatching(size_, Spacing(), dice_));
    } else {
      wash_.setTo(dice_.Uniform(70, 235), area);
    }
  }

  void PaintBlocks() {
    has_filled_blocks_ = dice_.Chance(roof_share_ < 1 ? 0.55 : 0.25);
    if (!has_filled_blocks_) return;
    cv::Mat1i labels;
    const int count = cv::connectedComponents(blocks_, labels, 4);
    const double tone = dice_.Uniform(60, 235);
    const double spread = dice_.OneOf({0, 0, 15, 45});
    const double empty_share = dice_.OneOf({0, 0.1, 0.4});
    std::vector<std::uint8_t> tones(count, 255);
    for (int i = 1; i < count; ++i) {
      if (!dice_.Chance(empty_share))
        tones[i] = cv::saturate_cast<std::uint8_t>(tone + dice_.Normal(spread));
    }
    ByteRaster filled(size_);
    std::transform(labels.begin(), labels.end(), filled.begin(), [&](int i) { return tones[i]; });
    if (dice_.Chance(0.45)) {  // Only the frontage is built, round yards and gardens.
      const double depth = dice_.Uniform(6, 22) * metre_;
      FloatRaster reach = Clouds(size_, 20 * metre_, dice_.OneOf({0, 0.3}) * depth, dice_) + depth;
      const ByteRaster yards = image::Depth(~streets_) > reach;
      filled.setTo(dice_.Chance(0.7) ? 255 : dice_.Uniform(170, 250), yards);
      if (dice_.Chance(0.5)) ink_ |= Rim(yards, 1) & blocks_;
      if (dice_.Chance(0.3)) {  // Fronts coloured by class, as on a social survey.
        ByteRaster classes;
        Clouds(size_, 40 * metre_, 70, dice_).convertTo(classes, CV_8U, 1, tone);
        ByteRaster(classes & 0xC0).copyTo(filled, ~yards & blocks_);
      }
    }
    if (dice_.Chance(0.4)) {
      ink_.setTo(dice_.Uniform(130, 255), (filled < 250) & Hatching(size_, Spacing(), dice_));
      if (dice_.Chance(0.6)) return;
    }
    wash_ = filled;
  }

  void PaintOpenGround() {
    ByteRaster symbols = land_.Blank();
    const Vec2 grain = dice_.Heading();
    for (int i = dice_.About(land_.Expected(dice_.OneOf({0, 0, 0.2, 1}))); i > 0; --i) {
      // A field, an orchard, or the beds of a garden.
      const PixelPoint centre = dice_.In(size_);
      const Vec2 along = Direction(grain + dice_.Uniform(0, 0.5) * dice_.Heading());
      const double length = dice_.LogUniform(15, 130) * metre_;
      const double width = dice_.LogUniform(15, 80) * metre_;
      const double step = dice_.Uniform(4, 14);
      const bool is_orchard = dice_.Chance(0.3);
      Fill(symbols, Oblong(centre, along, length, width), 0);
      Stroke(symbols, Oblong(centre, along, length, width), 200, 1);
      for (int row = dice_.Chance(0.6) ? cvFloor(width / step) : 0; row > 0; --row) {
        const PixelPoint middle = centre + (row * step - width / 2) * LeftOf(along);
        const PixelShape line = Segment(middle - length / 2 * along, middle + length / 2 * along);
        Dash(symbols, line, 170, is_orchard ? 3 : 1, is_orchard ? 1 : step, is_orchard ? step : 2);
      }
    }
    if (dice_.Chance(0.3)) {
      const ByteRaster woods = Patches(size_, 90 * metre_, dice_.Uniform(0.05, 0.35), dice_);
      ByteRaster trees = land_.Blank();
      const int radius = 1 + dice_.Below(5);
      for (int i = dice_.About(size_.area() / Square(dice_.Uniform(3, 7) * radius + 3)); i > 0; --i)
        cv::circle(trees, {dice_.Below(size_.width), dice_.Below(size_.height)}, radius, 220);
      symbols |= trees & woods;
      if (dice_.Chance(0.4)) wash_.setTo(dice_.Uniform(150, 235), woods & blocks_);
    }
    if (dice_.Chance(0.12)) {  // Contours.
      ByteRaster heights;
      Clouds(size_, dice_.Uniform(150, 500), dice_.Uniform(1, 5), dice_)
          .convertTo(heights, CV_8U, 1, 128);
      symbols.setTo(dice_.Uniform(70, 180), Rim(heights, 1));
    }
    if (dice_.Chance(0.3)) {
      const double gap = dice_.OneOf({0, 3, 5});
      for (const PixelShape& path : land_.paths) Dash(symbols, path, 170, 1, 5, gap);
    }
    ink_ |= symbols & blocks_;
  }

  /// The lines between lots: the map's own, or else lines and ticks that lead off the streets.
  void PaintLots() {
    if (dice_.Chance(0.45)) return;
    ByteRaster lots = land_.Blank();
    const double strength = dice_.Uniform(110, 255);
    for (const PixelShape& parcel : land_.parcels) Stroke(lots, parcel, strength, 1);
    const double front = dice_.LogUniform(6, 35) * metre_;
    const double depth = dice_.LogUniform(3, 50) * metre_;
    const bool has_backs = dice_.Chance(0.4);
    const bool has_numbers = dice_.Chance(0.4) && front > 12;
    const Lettering lettering(dice_);
    for (const Street& street : land_.streets) {
      if (!land_.parcels.empty() || dice_.Chance(0.15)) continue;
      for (const double side : {-1.0, 1.0}) {
        const double reach = street.width / 2 + depth * dice_.Uniform(0.7, 1.3);
        Walk(
            street.line, size_, [&] { return front * dice_.Uniform(0.5, 1.6); },
            [&](PixelPoint at, Vec2 along) {
              const Vec2 across = side * LeftOf(along);
              const PixelPoint back = at + reach * dice_.Uniform(0.85, 1.15) * across;
              Stroke(lots, Segment(at, back), strength, 1);
              if (has_backs) Stroke(lots, Segment(back, back + front * along), strength, 1);
              if (has_numbers) {
                lettering.Write(lots, Lettering::Number(dice_),
                                at + (street.width / 2 + 6) * across + front / 2 * along, along, 5,
                                220);
              }
            });
      }
    }
    ink_ |= lots & blocks_;
  }

  void PaintRoofs() {
    const ByteRaster roofs = land_.RoofMask();
    const bool is_hollow = dice_.Chance(0.15);
    if (dice_.Chance(0.8)) ink_.setTo(0, roofs);
    if (!is_hollow && dice_.Chance(0.35)) {
      Shade(roofs, 1);
    } else if (!is_hollow) {
      const double tone = dice_.Uniform(20, 225);
      const double spread = dice_.OneOf({0, 0, 15, 35});
      for (const PixelShape& roof : land_.roofs)
        Fill(wash_, roof, std::clamp(tone + dice_.Normal(spread), 0.0, 240.0));
    }
    if (is_hollow || dice_.Chance(0.7)) {
      const double strength = dice_.Uniform(150, 255);
      for (const PixelShape& roof : land_.roofs) Stroke(ink_, roof, strength, std::min(pen_, 2.0));
    }
    if (dice_.Chance(0.2)) ink_ |= Shifted(roofs, 2.5 * dice_.Heading()) & ~roofs;
    const Lettering lettering(dice_);
    const double label_share = dice_.OneOf({0, 0, 0.2, 0.8});
    const double wall_share = dice_.OneOf({0, 0, 0.5});
    for (const PixelShape& roof : land_.roofs) {
      if (Area(roof) < 400) continue;
      const Vec2 along = Direction(roof.paths[0][1] - roof.paths[0][0]);
      if (dice_.Chance(label_share))
        lettering.Write(ink_, Lettering::Number(dice_), Centroid(roof), along, dice_.Uniform(4, 9),
                        230);
      if (dice_.Chance(wall_share)) {  // A stair well or a skylight.
        const double side = 0.3 * std::sqrt(Area(roof));
        Stroke(ink_, Oblong(Centroid(roof), along, side, side * dice_.Uniform(0.3, 1)), 200, 1);
      }
    }
  }

  void PaintWater() {
    const ByteRaster water = land_.water & ~streets_;
    if (cv::countNonZero(water) == 0) return;
    wash_.setTo(255, water);
    ink_.setTo(0, water);
    const int style = dice_.Below(5);
    if (style < 2) Shade(water, 0.25);
    if (style >= 1) {  // Water lines, which follow the shore and fade from it.
      FloatRaster phase;
      const FloatRaster depth = image::Depth(land_.water);
      cv::pow(depth, dice_.Uniform(0.6, 1), phase);
      ByteRaster bands;
      phase.convertTo(bands, CV_8U, 1 / dice_.Uniform(2, 5));
      ink_.setTo(dice_.Uniform(90, 230),
                 Rim(bands, 1) & water & (depth < dice_.LogUniform(8, 300)));
    }
    ink_ |= Rim(water, cvRound(pen_));
  }

  void PaintStreets() {
    const double style = dice_.Uniform(0, 1);
    if (style < 0.05) {  // Single lines, as on a map of small scale.
      const double tone = dice_.Uniform(0, 130);
      for (const Street& street : land_.streets)
        Stroke(wash_, street.line, tone, std::max(3.0, 0.4 * street.width));
      return;
    }
    const ByteRaster open = streets_ & ~land_.RoofMask();
    ink_.setTo(0, open);
    wash_.setTo(style < 0.13 ? dice_.Uniform(120, 230) : 255, open);
    if (style > 0.9) {  // Only the main roads are coloured.
      const double tone = dice_.Uniform(90, 220);
      for (const Street& street : land_.streets) {
        if (dice_.Chance(0.25)) Stroke(wash_, street.line, tone, street.width);
      }
    }
    if (dice_.Chance(0.92) || !has_filled_blocks_) {
      ByteRaster sides = Rim(open, cvRound(pen_));
      if (dice_.Chance(0.2))
        sides &= ~Patches(size_, dice_.LogUniform(4, 60), dice_.Uniform(0.05, 0.3), dice_);
      ink_.setTo(dice_.Uniform(170, 255), sides);
    }
    if (dice_.Chance(0.3)) ink_ |= Shifted(open, dice_.Uniform(1.5, 4) * dice_.Heading()) & ~open;
    if (dice_.Chance(0.2))  // Kerbs.
      ink_.setTo(dice_.Uniform(80, 220), Rim(Grown(open, -dice_.Uniform(1.5, 3.5) * metre_), 1));

    const double avenue_share = dice_.OneOf({0, 0, 0.1, 0.3});
    const double pipe_share = dice_.OneOf({0, 0, 0, 0.1, 0.7});
    for (const Street& street : land_.streets) {
      if (dice_.Chance(pipe_share)) Dash(ink_, street.line, 200, 1, 8, dice_.OneOf({0, 4}));
      if (!dice_.Chance(avenue_share)) continue;
      const double offset = street.width * dice_.Uniform(0.3, 0.7);
      const double step = std::max(6.0, 6 * metre_);
      Walk(
          street.line, size_, [&] { return step; },
          [&](PixelPoint at, Vec2 along) {
            for (const double side : {-offset, offset})
              Stroke(ink_, MakePoint(at + side * LeftOf(along)), 220, 3);
          });
    }
  }

  void PaintRailways() {
    const int style = dice_.Below(4);
    const double width = std::max(3.0, dice_.Uniform(1.5, 3.5) * metre_);
    for (const PixelShape& line : land_.railways) {
      Stroke(ink_, line, 0, 3 * width);
      Stroke(wash_, line, 255, 3 * width);
    }
    for (const PixelShape& line : land_.railways) {
      Stroke(ink_, line, 255, style == 0 ? pen_ : width + 1);
      if (style == 1) Stroke(ink_, line, 0, width - 1);
      if (style == 2) Dash(ink_, line, 0, width - 1, 4 * width, 5 * width);
      if (style != 0 && style != 1) continue;
      Walk(
          line, size_, [&] { return (style == 0 ? 3 : 1.5) * width; },
          [&](PixelPoint at, Vec2 along) {
            const Vec2 tie = (style == 0 ? 0.9 : 0.5) * width * LeftOf(along);
            Stroke(ink_, Segment(at - tie, at + tie), 255, 1);
          });
    }
  }

  void LetterStreets() {
    const Lettering lettering(dice_);
    const double share = dice_.OneOf({0, 0.3, 0.6, 1});
    const double fill = dice_.Uniform(0.3, 0.8);
    const double number_share = dice_.OneOf({0, 0, 0.5});
    for (const Street& street : land_.streets) {
      const double height = std::clamp(fill * street.width, 5.0, 30.0);
      Walk(
          street.line, size_, [&] { return height * dice_.Uniform(9, 22); },
          [&](PixelPoint at, Vec2 along) {
            if (dice_.Chance(share)) {
              lettering.Write(ink_, Lettering::Word(dice_).substr(0, 10), at, along, height, 255);
            } else if (dice_.Chance(number_share)) {
              lettering.Write(ink_, Lettering::Number(dice_), at, LeftOf(along), 6, 220);
            }
          });
    }
  }

  /// Names, grid lines, boundaries, folds and blots, none of which heed the streets.
  void PaintOverprint() {
    const double sheets = size_.area() / Square(512.0);
    const Vec2 level = dice_.Heading();
    for (int i = dice_.About(sheets * dice_.OneOf({0, 2, 6, 16})); i > 0; --i) {
      Lettering(dice_).Write(ink_, Lettering::Word(dice_), dice_.In(size_),
                             dice_.Chance(0.6) ? level : dice_.Heading(),
                             dice_.Chance(0.85) ? dice_.Uniform(6, 16) : dice_.Uniform(16, 55),
                             dice_.Uniform(150, 255));
    }
    const double reach = size_.width + size_.height;
    for (int i = dice_.About(std::sqrt(sheets) * dice_.OneOf({0, 0, 1, 3})); i > 0; --i) {
      const PixelPoint at = dice_.In(size_);
      const Vec2 along = dice_.Chance(0.5) ? level : LeftOf(level);
      const PixelShape line = Segment(at - reach * along, at + reach * along);
      if (dice_.Chance(0.8)) {
        Stroke(ink_, line, dice_.Uniform(90, 255), dice_.OneOf({1, 1, 2, 3}));
      } else {
        Stroke(wash_, line, dice_.Uniform(150, 255), dice_.Uniform(3, 12));
      }
    }
    if (dice_.Chance(0.2)) {
      Dash(ink_, WindingLine(size_, 0.06, dice_), 255, dice_.Uniform(1, 7), dice_.Uniform(1, 12),
           dice_.Uniform(5, 14));
    }
    for (int i = dice_.About(sheets * dice_.OneOf({0, 0, 0, 5, 40})); i > 0; --i)
      Fill(ink_, Oblong(dice_.In(size_), level, dice_.Uniform(2, 16), dice_.Uniform(2, 9)), 255);
  }

  Landscape land_;
  Dice& dice_;
  double metre_;
  cv::Size size_;
  double pen_;  ///< The width of the main lines.
  ByteRaster wash_;
  ByteRaster ink_;
  ByteRaster streets_;
  ByteRaster blocks_;
  double roof_share_ = 1;
  bool has_filled_blocks_ = false;
};

}  // namespace

PaintedPicture PaintPlan(const Scene<PixelSpace>& scene, const PaintOptions& options, Dice& dice) {
  // Small scales exaggerate their streets.
  const double width_m =
      std::max(dice.LogUniform(6, 28), dice.Uniform(3, 7) * options.metres_per_pixel);
  return PlanPainter(
             {scene, options.size, options.metres_per_pixel, width_m, options.invented_share, dice},
             dice)
      .Paint();
}

}  // namespace relocus::sim
