#include "core/io/tracing.h"

#include "core/error.h"
#include "core/text.h"

namespace relocus {
namespace {

/// A small copy of a scan, for asking whether marks lie on anything.
class Relief {
 public:
  explicit Relief(const Scan& scan)
      : reduction_(std::max(1.0, std::max(scan.Width(), scan.Height()) / 700.0)),
        image_(scan.Render(scan.Bounds(), static_cast<int>(std::ceil(scan.Width() / reduction_)),
                           static_cast<int>(std::ceil(scan.Height() / reduction_)))) {}

  /// By how many standard errors the image under the marks differs from the image at large.
  double Salience(const Scene<PixelSpace>& marks) const {
    std::vector<double> middles;
    std::vector<double> edges;
    for (const Feature<PixelSpace>& mark : marks) {
      if (mark.shape.kind != ShapeKind::kLine) middles.push_back(Grey(Centroid(mark.shape)));
      ForEachEdge(mark.shape, [&](PixelPoint from, PixelPoint to) {
        edges.push_back(Contrast(from + (to - from) / 2));
      });
    }
    return std::max(std::abs(Deviation(middles, &Relief::Grey)),
                    Deviation(edges, &Relief::Contrast));
  }

 private:
  double Grey(PixelPoint point) const {
    const auto x = static_cast<int>(std::clamp(point.x / reduction_, 0.0, image_.width - 1.0));
    const auto y = static_cast<int>(std::clamp(point.y / reduction_, 0.0, image_.height - 1.0));
    const std::uint8_t* pixel = &image_.bytes[4 * (y * image_.width + x)];
    return pixel[0] + pixel[1] + pixel[2];
  }

  double Contrast(PixelPoint point) const {
    const double step = 2 * reduction_;
    const auto [darkest, lightest] =
        std::minmax({Grey(point), Grey(point + Vec2{step, 0}), Grey(point - Vec2{step, 0}),
                     Grey(point + Vec2{0, step}), Grey(point - Vec2{0, step})});
    return lightest - darkest;
  }

  double Deviation(const std::vector<double>& values,
                   double (Relief::*measure)(PixelPoint) const) const {
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (int y = 0; y < image_.height; y += 3) {
      for (int x = 0; x < image_.width; x += 3) {
        const double value = (this->*measure)({x * reduction_, y * reduction_});
        count += 1;
        sum += value;
        squares += value * value;
      }
    }
    double excess = 0;
    for (const double value : values) excess += value - sum / count;
    const double variance = squares / count - std::pow(sum / count, 2);
    return excess / std::sqrt(1 + variance * static_cast<double>(values.size()));
  }

  double reduction_;
  RgbaImage image_;
};

}  // namespace

Tracing TracingOnScan(const Scene<MapSpace>& features, const Scan& scan, TracingAxis axis) {
  if (features.empty())
    throw Error("The tracing of {} has no features.", ToUtf8(scan.Path().filename()));
  const auto read = [&](const GeoTransform& reading) {
    return Transformed(features, [&](MapPoint point) { return reading.ToPixel(point); });
  };
  const auto fits = [&](const Scene<PixelSpace>& marks) {
    const auto is_on_scan = [&](const Feature<PixelSpace>& mark) {
      return scan.Bounds().Contains(Centroid(mark.shape));
    };
    return 4 * std::ranges::count_if(marks, is_on_scan) >= 3 * std::ssize(marks);
  };
  if (axis == TracingAxis::kAutomatic && scan.OldGeoreference() &&
      fits(read(*scan.OldGeoreference())))
    return {read(*scan.OldGeoreference())};
  if (axis != TracingAxis::kDown && fits(read(kRowsNegated))) return {read(kRowsNegated)};

  Scene<PixelSpace> down = read(kRowsAsTheyAre);
  if (!fits(down)) {
    throw Error(
        "The tracing does not lie on {}, which is {} by {} pixels. Trace it over that image, in "
        "its pixels.",
        ToUtf8(scan.Path().filename()), scan.Width(), scan.Height());
  }
  if (axis == TracingAxis::kDown) return {std::move(down)};
  Scene<PixelSpace> up = read({{0, 1, 0, 1.0 * scan.Height(), 0, -1}});
  if (axis == TracingAxis::kUp) return {std::move(up)};

  const Relief relief(scan);
  const double for_down = relief.Salience(down);
  const double for_up = relief.Salience(up);
  const auto wins = [](double one, double other) { return one > 4 && one > 2 * other; };
  if (wins(for_up, for_down)) return {std::move(up)};
  return {std::move(down), !wins(for_down, for_up)};
}

}  // namespace relocus
