#include "core/sim/picture/wear.h"

#include <opencv2/imgproc.hpp>

namespace relocus::sim {
namespace {

using image::Fill;
using image::Stroke;

constexpr Vec2 kRight{1, 0};

/// The tone of the paper, which is near the brightest of a plan.
double PaperTone(const ByteRaster& plan) {
  cv::Scalar mean;
  cv::Scalar deviation;
  cv::meanStdDev(plan, mean, deviation);
  return cv::mean(plan, plan > mean[0] + 0.3 * deviation[0] - 1)[0];
}

/// Lines of text that fill a rectangle.
void WriteLines(ByteRaster& raster, PixelPoint centre, Vec2 along, Vec2 extent, double height,
                double tone, Dice& dice) {
  const Lettering lettering(dice);
  const int rows = std::max(1, cvFloor(extent.y / (1.9 * height)));
  for (int row = 0; row < rows; ++row) {
    std::string text;
    const auto length = static_cast<std::size_t>(extent.x / height * dice.Uniform(0.5, 1));
    while (text.size() < length) text += Lettering::Word(dice) + ' ';
    lettering.Write(raster, text.substr(0, length + 1),
                    centre + (row - (rows - 1) / 2.0) * 1.9 * height * LeftOf(along), along, height,
                    tone);
  }
}

/// A sheet of the picture's size on which the picture is cut to a polygon.
Sheet Cut(const ByteRaster& picture, const PixelShape& outline, double tone) {
  Sheet sheet{ByteRaster(picture.size(), cv::saturate_cast<std::uint8_t>(tone)),
              ByteRaster(picture.size(), 0)};
  Fill(sheet.inside, outline, 255);
  picture.copyTo(sheet.grey, sheet.inside);
  return sheet;
}

/// As a program leaves a picture that it has turned or clipped.
Sheet OnFill(const ByteRaster& picture, Dice& dice) {
  const PixelPoint centre{picture.cols / 2.0, picture.rows / 2.0};
  const Vec2 along = dice.Heading();
  const double shrink = dice.Uniform(0.9, 1.2) / (std::abs(along.x) + std::abs(along.y));
  return Cut(
      picture,
      Oblong(centre, along, shrink * picture.cols, shrink * picture.rows * dice.Uniform(0.6, 1)),
      dice.OneOf({0, 255, 255, dice.Uniform(0, 255)}));
}

/// A rectangle within margins of up to a share of the sheet, a little askew.
PixelShape Frame(cv::Size size, double margin, Dice& dice) {
  const auto side = [&] { return dice.Chance(0.1) ? -0.02 : margin * dice.LogUniform(0.1, 1); };
  const Box<PixelSpace> box{{side() * size.width, side() * size.height},
                            {(1 - side()) * size.width, (1 - side()) * size.height}};
  return Oblong(box.Centre(), Direction(Vec2{1, dice.Normal(0.008)}), box.Size().x, box.Size().y);
}

/// Titles, numbers or dials along the sides of a frame, outside it.
void Annotate(Sheet& sheet, const PixelShape& frame, double tone, double dial_share, Dice& dice) {
  const double unit = std::max(sheet.grey.cols, sheet.grey.rows) / 100.0;
  ByteRaster marked = sheet.grey.clone();
  ForEachEdge(frame, [&](PixelPoint from, PixelPoint to) {
    const Vec2 along = Direction(to - from);
    const bool has_dials = dice.Chance(dial_share);
    for (int i = dice.Below(has_dials ? 6 : 3); i > 0; --i) {
      const double height = dice.Uniform(1, has_dials ? 7 : 3.5) * unit;
      const PixelPoint at =
          from + dice.Uniform(0.1, 0.9) * (to - from) - (unit + 0.7 * height) * LeftOf(along);
      if (has_dials) {
        Stroke(marked, MakePoint(at), dice.Uniform(60, 255), height);
        Stroke(marked, Segment(at, at + height / 2 * dice.Heading()), 20, 1);
      } else {
        Lettering(dice).Write(marked, Lettering::Word(dice), at, along, height, tone);
      }
    }
  });
  marked.copyTo(sheet.grey, sheet.inside == 0);
}

/// The scanner's lid or table, seen beside the sheet.
void ShowTable(Sheet& sheet, Dice& dice) {
  if (dice.Chance(0.6)) return;
  const ByteRaster table = ~Cut(sheet.grey, Frame(sheet.grey.size(), 0.03, dice), 0).inside;
  sheet.grey.setTo(dice.OneOf({5, 40, 250, 255}), table);
  sheet.inside.setTo(0, table);
}

}  // namespace

ByteRaster Worn(const ByteRaster& grey, Dice& dice) {
  FloatRaster tones;
  grey.convertTo(tones, CV_32F, 1.0 / 255);
  if (dice.Chance(0.3)) tones = cv::min(tones * dice.Uniform(1, 1.5), 1);  // Burnt out.
  cv::pow(tones, dice.LogUniform(0.5, 2), tones);
  if (dice.Chance(0.7)) tones = image::Blurred(tones, dice.LogUniform(0.3, 1.3));
  if (dice.Chance(0.2)) tones += dice.Uniform(0.3, 1.2) * (tones - image::Blurred(tones, 1.5));
  tones = tones.mul(1 + Clouds(grey.size(), dice.Uniform(60, 250), dice.Uniform(0, 0.1), dice));
  const double contrast = dice.Chance(0.6) ? dice.Uniform(0.7, 1) : dice.Uniform(0.18, 0.7);
  tones += Clouds(grey.size(), dice.OneOf({1, 1, 1.6}), dice.LogUniform(0.002, 0.035), dice);
  ByteRaster worn;
  tones.convertTo(worn, CV_8U, 255 * contrast, dice.Uniform(0, 255 * (1 - contrast)));
  return worn;
}

void CoverSide(PaintedPicture& picture, Dice& dice) {
  const cv::Size size = picture.grey.size();
  const Vec2 along = dice.Chance(0.6) ? kRight : dice.Heading();
  const double reach = size.width + size.height;
  const PixelPoint edge = dice.In(size);
  const double paper = PaperTone(picture.grey);
  const double tone = dice.OneOf({0, 15, 255, paper, paper});
  const PixelShape cover = Oblong(edge + reach / 2 * LeftOf(along), along, 2 * reach, reach);
  Fill(picture.grey, cover, tone);
  for (ByteRaster& theme : picture.truth) Fill(theme, cover, 0);
  const double ink = tone < 100 ? dice.Uniform(120, 255) : dice.Uniform(0, 0.6 * tone);
  double offset = 0;
  for (int rule = dice.Below(4); rule > 0; --rule, offset += dice.Uniform(3, 16)) {
    const PixelPoint at = edge + offset * LeftOf(along);
    Stroke(picture.grey, Segment(at - reach * along, at + reach * along), ink,
           dice.LogUniform(1, 5));
  }
  if (dice.Chance(0.6)) {
    const Vec2 extent{dice.Uniform(60, 300), dice.Uniform(20, 150)};
    WriteLines(picture.grey, edge + (offset + 10 + extent.y / 2) * LeftOf(along), along, extent,
               dice.LogUniform(4, 25), ink, dice);
  }
}

Sheet MountPhoto(const ByteRaster& photo, Dice& dice) {
  const cv::Size size = photo.size();
  const double style = dice.Uniform(0, 1);
  if (style < 0.15) return {photo.clone(), ByteRaster(size, 255)};
  if (style < 0.35) return OnFill(photo, dice);

  // A lens darkens the corners.
  FloatRaster falloff(size);
  const double strength = dice.Uniform(0, 1.5);
  const Vec2 middle{dice.Uniform(0.3, 0.7), dice.Uniform(0.3, 0.7)};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const double radius_squared =
          SquaredNorm(Vec2{1.0 * x / size.width, 1.0 * y / size.height} - middle);
      falloff(y, x) = static_cast<float>(std::exp(-2 * strength * radius_squared) - 1);
    }
  }
  ByteRaster exposed = photo.clone();
  Modulate(exposed, falloff);

  const double tone = style < 0.85 ? dice.Uniform(0, 22) : dice.Uniform(190, 255);
  const PixelShape frame = Frame(size, 0.16, dice);
  Sheet sheet = Cut(exposed, frame, tone);
  const double unit = std::max(size.width, size.height) / 100.0;
  const double corner = dice.OneOf({0, 6, 10, 16}) * unit;
  const double notch = dice.OneOf({0, 2, 4, 6}) * unit;
  const bool is_round = dice.Chance(0.5);
  const auto bite = [&](PixelPoint at, double width) {
    if (width > 0 && is_round) Stroke(sheet.inside, MakePoint(at), 0, width);
    if (width > 0 && !is_round)
      Fill(sheet.inside, Oblong(at, Direction(Vec2{1, 1}), 0.8 * width, 0.8 * width), 0);
  };
  ForEachEdge(frame, [&](PixelPoint from, PixelPoint to) {
    bite(from, corner);
    bite(from + (to - from) / 2, notch);
  });
  sheet.grey.setTo(tone, sheet.inside == 0);
  Annotate(sheet, frame, tone < 100 ? dice.Uniform(90, 255) : 40, tone < 100 ? 0.3 : 0, dice);
  ShowTable(sheet, dice);
  return sheet;
}

Sheet MountPlan(const ByteRaster& plan, Dice& dice) {
  const cv::Size size = plan.size();
  const double style = dice.Uniform(0, 1);
  if (style < 0.2) return {plan.clone(), ByteRaster(size, 255)};
  if (style < 0.35) return OnFill(plan, dice);

  const double paper = PaperTone(plan);
  const double ink = dice.Uniform(0, 0.7) * paper;
  const double unit = std::max(size.width, size.height) / 100.0;
  const PixelShape frame = Frame(size, 0.14, dice);
  Sheet sheet = Cut(plan, frame, paper);
  if (dice.Chance(0.85)) {
    Stroke(sheet.grey, frame, ink, 1);
    if (dice.Chance(0.6)) {
      const Box<PixelSpace> outer = Bounds(frame).Grown(dice.Uniform(0.5, 2.5) * unit);
      Stroke(sheet.grey, MakePolygon(outer), ink, dice.Uniform(0.2, 0.9) * unit);
    }
  }
  Annotate(sheet, frame, ink, 0, dice);
  for (int i = static_cast<int>(dice.OneOf({0, 0, 1, 2})); i > 0; --i) {
    const Vec2 extent{dice.Uniform(0.12, 0.35) * size.width, dice.Uniform(0.1, 0.45) * size.height};
    const PixelPoint corner = frame.paths[0][dice.Below(4)];
    const Vec2 inwards = Centroid(frame) - corner;
    const PixelPoint centre = corner + Vec2{std::copysign(extent.x / 2, inwards.x),
                                            std::copysign(extent.y / 2, inwards.y)};
    const PixelShape legend = Oblong(centre, kRight, extent.x, extent.y);
    Fill(sheet.grey, legend, paper);
    Fill(sheet.inside, legend, 0);
    if (dice.Chance(0.6)) Stroke(sheet.grey, legend, ink, 1);
    WriteLines(sheet.grey, centre, kRight, 0.9 * extent, dice.LogUniform(0.7, 3) * unit, ink, dice);
  }
  ShowTable(sheet, dice);
  return sheet;
}

}  // namespace relocus::sim
