#include "core/sim/picture/brushes.h"

#include <opencv2/imgproc.hpp>

namespace relocus::sim {

FloatRaster Clouds(cv::Size size, double grain, double sigma, Dice& dice) {
  const cv::Size coarse(cvCeil(size.width / grain) + 1, cvCeil(size.height / grain) + 1);
  FloatRaster clouds;
  cv::resize(dice.Noise(coarse, sigma), clouds, size, 0, 0, cv::INTER_CUBIC);
  return clouds;
}

ByteRaster Patches(cv::Size size, double grain, double share, Dice& dice) {
  // The logistic distribution stands in for the normal one.
  const double level = 0.53 * std::log((1 - share + 1e-6) / (share + 1e-6));
  return Clouds(size, grain, 1, dice) + Clouds(size, grain / 4, 0.2, dice) > level;
}

ByteRaster Hatching(cv::Size size, double spacing, Dice& dice) {
  ByteRaster mask(size, 0);
  if (dice.Chance(0.2))
    return Clouds(size, std::max(1.5, spacing / 2), 1, dice) > dice.Uniform(0.4, 1.3);
  const double reach = size.width + size.height;
  const double width = dice.Uniform(0.2, 0.5) * spacing;
  Vec2 along = dice.Heading();
  for (int set = dice.Chance(0.2) ? 2 : 1; set > 0; --set, along = LeftOf(along)) {
    for (int i = -cvCeil(reach / spacing); i * spacing < reach; ++i) {
      const PixelPoint middle = PixelPoint{} + i * spacing * LeftOf(along);
      image::Stroke(mask, Segment(middle - reach * along, middle + reach * along), 255, width);
    }
  }
  return mask;
}

ByteRaster Rim(const ByteRaster& mask, int width) {
  ByteRaster rim;
  cv::morphologyEx(mask, rim, cv::MORPH_GRADIENT,
                   cv::getStructuringElement(width > 1 ? cv::MORPH_ELLIPSE : cv::MORPH_RECT,
                                             {width + 1, width + 1}));
  return rim;
}

ByteRaster Shifted(const ByteRaster& mask, Vec2 shift) {
  ByteRaster shifted(mask.size(), 0);
  const cv::Point step(cvRound(shift.x), cvRound(shift.y));
  const cv::Rect whole({}, mask.size());
  const cv::Rect kept = whole & (whole + step);
  if (!kept.empty()) mask(kept - step).copyTo(shifted(kept));
  return shifted;
}

PixelShape Shifted(const PixelShape& shape, Vec2 shift) {
  return Transformed(shape, [shift](PixelPoint point) { return point + shift; });
}

PixelShape Oblong(PixelPoint centre, Vec2 along, double length, double width) {
  const Vec2 a = length / 2 * along;
  const Vec2 b = width / 2 * LeftOf(along);
  return MakePolygon<PixelSpace>({centre - a - b, centre + a - b, centre + a + b, centre - a + b});
}

PixelShape Segment(PixelPoint from, PixelPoint to) { return MakeLine<PixelSpace>({from, to}); }

PixelShape WindingLine(cv::Size size, double curvature, Dice& dice) {
  constexpr int kSteps = 40;
  const double step = 0.8 * (size.width + size.height) / kSteps;
  const PixelPoint start = dice.In(size);
  Vec2 first = dice.Heading();
  Path<PixelSpace> path = {start};
  for (int half = 0; half < 2; ++half, first = -first) {
    std::ranges::reverse(path);
    Vec2 along = first;
    double turn = 0;
    for (int i = 0; i < kSteps; ++i) {
      turn = 0.85 * turn + dice.Normal(curvature);
      along = Direction(along + turn * LeftOf(along));
      path.push_back(path.back() + step * along);
    }
  }
  return MakeLine(std::move(path));
}

void Walk(const PixelShape& line, cv::Size size, const std::function<double()>& step,
          const std::function<void(PixelPoint, Vec2)>& visit) {
  const Box<PixelSpace> near = Box<PixelSpace>{{}, {1.0 * size.width, 1.0 * size.height}}.Grown(40);
  double ahead = step() / 2;
  ForEachEdge(line, [&](PixelPoint from, PixelPoint to) {
    if (!near.Intersects(Box<PixelSpace>::Of(from, to))) return;
    const double length = Distance(from, to);
    const Vec2 along = Direction(to - from);
    while (ahead < length) {
      if (near.Contains(from + ahead * along)) visit(from + ahead * along, along);
      ahead += std::max(step(), 1.0);
    }
    ahead -= length;
  });
}

void Dash(ByteRaster& raster, const PixelShape& line, double value, double width, double dash,
          double gap) {
  Walk(
      line, raster.size(), [&] { return dash + gap; },
      [&](PixelPoint at, Vec2 along) {
        image::Stroke(raster, Segment(at - dash / 2 * along, at + dash / 2 * along), value, width);
      });
}

Lettering::Lettering(Dice& dice)
    : face_(static_cast<int>(
                dice.OneOf({cv::FONT_HERSHEY_SIMPLEX, cv::FONT_HERSHEY_DUPLEX,
                            cv::FONT_HERSHEY_COMPLEX, cv::FONT_HERSHEY_COMPLEX,
                            cv::FONT_HERSHEY_TRIPLEX, cv::FONT_HERSHEY_SCRIPT_COMPLEX})) |
            (dice.Chance(0.4) ? cv::FONT_ITALIC : 0)),
      boldness_(dice.Uniform(0.03, 0.13)) {}

std::string Lettering::Word(Dice& dice) {
  const bool is_capitals = dice.Chance(0.5);
  const bool is_spaced = dice.Chance(0.2);
  std::string word;
  for (int i = 0, length = 3 + dice.Below(12); i < length; ++i) {
    const std::string_view letters = i % 2 == 1 ? "aeeiou " : "bcdfghllmnprrssttv";
    const char letter = letters[dice.Below(letters.size())];
    word +=
        letter != ' ' && (is_capitals || i == 0) ? static_cast<char>(letter - 'a' + 'A') : letter;
    if (is_spaced) word += ' ';
  }
  return word;
}

std::string Lettering::Number(Dice& dice) {
  return std::to_string(static_cast<int>(dice.LogUniform(1, 999)));
}

void Lettering::Write(ByteRaster& raster, const std::string& text, PixelPoint centre, Vec2 along,
                      double height, double value) const {
  constexpr double kCapitalHeight = 21;  // Of the Hershey faces, at scale 1.
  const double scale = height / kCapitalHeight;
  const int thickness = std::max(1, cvRound(boldness_ * height));
  const int width = cv::getTextSize(text, face_, scale, thickness, nullptr).width + 4;
  ByteRaster letters(cvCeil(2 * height) + 2, width, std::uint8_t{0});
  cv::putText(letters, text, {2, cvRound(1.5 * height)}, face_, scale, 255, thickness, cv::LINE_AA);

  const Box<PixelSpace> box = Bounds(Oblong(centre, along, letters.cols, letters.rows));
  const cv::Rect window = cv::Rect(cv::Point(cvFloor(box.min.x), cvFloor(box.min.y)),
                                   cv::Point(cvCeil(box.max.x), cvCeil(box.max.y))) &
                          cv::Rect({}, raster.size());
  if (window.empty()) return;
  const PixelPoint origin =
      centre - letters.cols / 2.0 * along - letters.rows / 2.0 * LeftOf(along);
  ByteRaster turned;
  cv::warpAffine(
      letters, turned,
      cv::Matx23d(along.x, -along.y, origin.x - window.x, along.y, along.x, origin.y - window.y),
      window.size());
  ByteRaster part = raster(window);
  Blend(part, turned, value);
}

void Blend(ByteRaster& raster, const ByteRaster& mask, double value) {
  const int tone = cv::saturate_cast<std::uint8_t>(value);
  for (int y = 0; y < raster.rows; ++y) {
    std::uint8_t* row = raster[y];
    const std::uint8_t* shares = mask[y];
    for (int x = 0, end = raster.cols; x < end; ++x)
      row[x] = static_cast<std::uint8_t>((row[x] * (255 - shares[x]) + tone * shares[x]) / 255);
  }
}

void Modulate(ByteRaster& raster, const FloatRaster& shares) {
  FloatRaster values;
  raster.convertTo(values, CV_32F);
  FloatRaster(values.mul(shares + 1)).convertTo(raster, CV_8U);
}

}  // namespace relocus::sim
