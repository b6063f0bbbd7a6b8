#include "core/read/tracing.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/geo/repeats.h"

namespace relocus::read {
namespace {

/// A small copy of a scan, for asking whether marks lie on anything.
class Relief {
 public:
  explicit Relief(const image::Scan& scan)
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
  image::RgbaImage image_;
};

Scene<PixelSpace> MarksUnder(const image::GeoTransform& reading, const Scene<MapSpace>& features) {
  return Transformed(features, [&](MapPoint point) { return reading.ToPixel(point); });
}

bool LieOn(const image::Scan& scan, const Scene<PixelSpace>& marks) {
  const auto is_on_scan = [&](const Feature<PixelSpace>& mark) {
    return scan.Bounds().Contains(Centroid(mark.shape));
  };
  // The search knows no scale, so it would find a tracing in fractions or degrees too, and then
  // spread the scan over a continent.
  const bool is_speck = marks.size() > 2 && Norm(Bounds(marks).Size()) < image::kMinMarkedPixels;
  return !is_speck && 4 * std::ranges::count_if(marks, is_on_scan) >= 3 * std::ssize(marks);
}

/// None unless the features were traced over the scan where its earlier georeference put it.
std::optional<Scene<PixelSpace>> MarksOverOldPlace(const io::VectorData& data,
                                                   const image::Scan& scan) {
  if (!scan.OldGeoreference()) return std::nullopt;
  Scene<PixelSpace> marks = MarksUnder(*scan.OldGeoreference(), data.features);
  if (LieOn(scan, marks)) return marks;
  try {
    io::VectorData converted = data;
    converted.ConvertTo(scan.OldCrs());
    marks = MarksUnder(*scan.OldGeoreference(), converted.features);
  } catch (const Error&) {
    return std::nullopt;  // The numbers are pixels, saved with some CRS.
  }
  return LieOn(scan, marks) ? std::optional(std::move(marks)) : std::nullopt;
}

Scene<PixelSpace> MarksOfPaper(const io::VectorData& data, const image::Scan& scan) {
  const Box<MapSpace>& paper = data.paper;
  const Vec2 step{paper.Size().x / scan.Width(), paper.Size().y / scan.Height()};
  // Editors differ in whether they turn an image as its orientation says.
  if (std::abs(step.x / step.y - 1) > 0.02 || scan.Orientation() != 1) {
    throw Error(
        "The drawing does not say where {} lies under it. Trace an upright copy of the scan, and "
        "keep that image in the drawing.",
        ToUtf8(scan.Path().filename()));
  }
  return MarksUnder({{paper.min.x, step.x, 0, paper.max.y, 0, -step.y}}, data.features);
}

Tracing ReadMarks(const io::VectorData& data, const image::Scan& scan, TracingAxis axis) {
  if (!data.paper.IsEmpty()) return {MarksOfPaper(data, scan)};
  if (axis == TracingAxis::kAutomatic) {
    if (auto marks = MarksOverOldPlace(data, scan)) return {std::move(*marks)};
  }
  const auto read = [&](const image::GeoTransform& reading) {
    return MarksUnder(reading, data.features);
  };
  if (axis != TracingAxis::kDown && LieOn(scan, read(image::kRowsNegated)))
    return {read(image::kRowsNegated)};

  Scene<PixelSpace> down = read(image::kRowsAsTheyAre);
  if (!LieOn(scan, down)) {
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

}  // namespace

Tracing TracingOnScan(const io::VectorData& data, const image::Scan& scan, TracingAxis axis) {
  if (data.features.empty())
    throw Error("The tracing of {} has no features.", ToUtf8(scan.Path().filename()));
  Tracing tracing = ReadMarks(data, scan, axis);
  tracing.report = data.report;
  tracing.report.repeated += DropRepeats(tracing.marks);
  if (tracing.is_axis_guessed) {
    tracing.report.assumptions.push_back(
        {"axis_guessed",
         Tr("Nothing tells which way the tracing's y runs. It is taken to run down."),
         {},
         Remedy::kSetTracingAxis});
  }
  return tracing;
}

}  // namespace relocus::read
