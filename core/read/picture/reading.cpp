#include "core/read/picture/reading.h"

#include <opencv2/imgproc.hpp>

#include "core/base/parallel.h"
#include "core/geo/geos.h"
#include "core/image/contours.h"

namespace relocus::read {
namespace {

using image::ByteRaster;

/// In what detail pictures are read. All are chosen.
constexpr struct {
  /// A small picture is read finely, since it must be located by its roofs, and a large one
  /// coarsely, since its roads will do. In metres for a pixel.
  double finest = 0.7;
  double coarsest = 1.4;
  double usual_side = 1500;  ///< In pixels; between the two, the scale is set to give this.
  double mask_coarsest = 4;
  double max_zoom = 3;
  /// Further ways are tried until they have cost this many pixels in all.
  double pixel_budget = 4e6;
  double least_kind_share = 0.12;
} kDetail;

/// The band along the middle of a mask's roads. They are the tone that covers less.
ByteRaster RoadsOfMask(const ByteRaster& grey, double metres_per_pixel) {
  ByteRaster roads;
  cv::threshold(grey, roads, 0, 255, cv::THRESH_OTSU);
  if (cv::countNonZero(roads) > grey.size().area() / 2) roads = ~roads;
  const ByteRaster middle = image::Thinned(image::Blurred(roads, 1) > 110);
  const int width = 2 * cvRound((BandWidth(metres_per_pixel) - 1) / 2) + 1;
  ByteRaster band;
  cv::dilate(middle, band, cv::getStructuringElement(cv::MORPH_ELLIPSE, {width, width}));
  return cv::max(band, ByteRaster(roads / 5));
}

std::optional<Theme> ThemeOf(const Feature<PixelSpace>& mark) {
  using enum FeatureClass;
  const FeatureClass kind = mark.feature_class;
  if (mark.shape.kind == ShapeKind::kLine) {
    if (kind == kRailway) return kRailwayTheme;
    return kind == kRoad || kind == kTrack || kind == kUnknown ? std::optional(kRoadTheme)
                                                               : std::nullopt;
  }
  if (kind == kWater) return kWaterTheme;
  return HasRoof(kind) || kind == kUnknown ? std::optional(kRoofTheme) : std::nullopt;
}

/// Paints the marks, each wider by a margin in pixels. The themes' earlier rasters stay as they
/// are.
void Paint(Reading& reading, const Scene<PixelSpace>& marks, double value, double margin) {
  constexpr double kClickedRoofM = 9;
  if (marks.empty()) return;
  for (ByteRaster& theme : reading.themes) theme = theme.clone();
  const double metres = reading.approach.metres_per_pixel;
  for (const Feature<PixelSpace>& mark : marks) {
    const std::optional<Theme> theme = ThemeOf(mark);
    if (!theme) continue;
    const auto shape =
        Transformed(mark.shape, [&](PixelPoint pixel) { return reading.FromScan(pixel); });
    if (shape.kind != ShapeKind::kPolygon) {
      image::Stroke(reading.themes[*theme], shape, value,
                    2 * margin + (shape.kind == ShapeKind::kLine ? BandWidth(metres)
                                                                 : kClickedRoofM / metres));
      continue;
    }
    image::Fill(reading.themes[*theme], shape, value);
    if (margin > 0) image::Stroke(reading.themes[*theme], shape, value, 2 * margin);
    if (*theme == kRoofTheme)
      image::Stroke(reading.themes[kWallTheme], shape, value, 2 + 2 * margin);
  }
}

Approach Limited(const image::GreyPicture& picture, Approach approach) {
  const double most =
      std::min(kDetail.max_zoom, std::sqrt(kMaxReadPixels / picture.grey.size().area()));
  const double zoom = std::min(approach.zoom, most);
  return {approach.kind, zoom, approach.metres_per_pixel * approach.zoom / zoom};
}

}  // namespace

Approach ApproachAt(const image::GreyPicture& picture, PictureKind kind, double metres_per_pixel) {
  const double side_m = std::sqrt(picture.grey.size().area()) * metres_per_pixel;
  const double metres =
      std::clamp(side_m / kDetail.usual_side, kDetail.finest,
                 kind == PictureKind::kMask ? kDetail.mask_coarsest : kDetail.coarsest);
  return Limited(picture, {kind, metres_per_pixel / metres, metres});
}

std::vector<Approach> ApproachesTo(const image::GreyPicture& picture, const Survey& survey) {
  if (survey.Kind() == PictureKind::kBlank) return {};
  const Approach first = ApproachAt(picture, survey.Kind(), survey.metres_per_pixel);
  std::vector<Approach> approaches = {first};
  double pixels = 0;
  const auto add = [&](PictureKind kind, double factor, bool is_needed) {
    const Approach approach =
        Limited(picture, {kind, first.zoom * factor, first.metres_per_pixel / std::sqrt(factor)});
    const double cost = Square(approach.zoom) * picture.grey.size().area();
    if (!is_needed && pixels + cost > kDetail.pixel_budget) return;
    pixels += cost;
    approaches.push_back(approach);
  };
  const auto is_likely = [&](PictureKind kind) {
    return survey.kinds[static_cast<int>(kind)] > kDetail.least_kind_share;
  };
  // The kind that a picture is most easily taken for, however sure the survey is.
  const bool is_photo = first.kind == PictureKind::kPhoto;
  const PictureKind other =
      is_photo || first.kind == PictureKind::kMask ? PictureKind::kPlan : PictureKind::kPhoto;
  for (const PictureKind kind :
       {PictureKind::kPhoto, PictureKind::kNegative, PictureKind::kPlan, PictureKind::kMask}) {
    if (kind != first.kind && is_likely(kind)) add(kind, 1, true);
  }
  if (!is_likely(other) && !is_photo) add(other, 1, first.kind == PictureKind::kNegative);
  for (const double factor : {0.6, 1.6}) add(first.kind, factor, false);
  if (first.kind == PictureKind::kPlan) add(first.kind, 0.36, false);
  if (!is_likely(other) && is_photo) add(other, 1, false);
  return approaches;
}

Reading ReadPicture(const Reader& reader, const image::GreyPicture& picture, const Survey& survey,
                    const Approach& approach, const Progress& progress) {
  constexpr int kLeastSide = 8;
  const cv::Size size(std::max(kLeastSide, cvRound(approach.zoom * picture.grey.cols)),
                      std::max(kLeastSide, cvRound(approach.zoom * picture.grey.rows)));
  ByteRaster grey = image::Resized(picture.grey, size);
  Reading reading{approach, picture.window, {}, image::Resized(survey.inside, size) > 127};
  if (approach.kind == PictureKind::kMask) {
    for (ByteRaster& theme : reading.themes) theme = ByteRaster(size, 0);
    reading.themes[kRoadTheme] = RoadsOfMask(grey, approach.metres_per_pixel);
  } else {
    if (approach.kind == PictureKind::kNegative) grey = ~grey;
    const Network network = approach.kind == PictureKind::kPlan ? Network::kPlan : Network::kPhoto;
    std::ranges::copy(reader.Segment(network, grey, survey.inside, progress),
                      reading.themes.begin());
  }
  for (ByteRaster& theme : reading.themes) theme &= reading.inside;
  return reading;
}

void Draw(Reading& reading, const Scene<PixelSpace>& marks) { Paint(reading, marks, 255, 0); }

void Erase(Reading& reading, const Scene<PixelSpace>& marks) { Paint(reading, marks, 0, 2); }

Scene<PixelSpace> MarksOf(const Reading& reading) {
  const double metre = 1 / reading.approach.metres_per_pixel;
  const Themes& themes = reading.themes;
  const auto lines = [&](Theme theme, double level) {
    return image::MiddleLines(image::Blurred(themes[theme], 1) > level, std::max(8.0, 16 * metre),
                              std::max(8.0, 18 * metre));
  };
  const auto shapes_of = [&](FeatureClass feature_class) {
    if (feature_class == FeatureClass::kRoad) return lines(kRoadTheme, 70);
    if (feature_class == FeatureClass::kRailway) return lines(kRailwayTheme, 127);
    if (feature_class == FeatureClass::kWater)
      return image::Outlines(themes[kWaterTheme] > 127, 500 * Square(metre), 0, 2);
    // Taking the walls away parts roofs that touch, and costs each a margin.
    return image::Outlines(themes[kRoofTheme] - themes[kWallTheme] * 0.8 > 85,
                           std::max(6.0, 12 * Square(metre)), 0.6, 1);
  };
  constexpr std::array kClasses = {FeatureClass::kRoad, FeatureClass::kBuilding,
                                   FeatureClass::kRailway, FeatureClass::kWater};
  const auto add = [&](std::size_t i, Scene<PixelSpace>& marks) {
    for (const Shape<PixelSpace>& shape : shapes_of(kClasses[i])) {
      marks.push_back(
          {.type = std::string(ClassName(kClasses[i])),
           .feature_class = kClasses[i],
           .shape = Transformed(shape, [&](PixelPoint point) { return reading.ToScan(point); })});
    }
  };
  Scene<PixelSpace> marks = ParallelCollect<Feature<PixelSpace>>(kClasses.size(), add, 1);
  for (std::size_t i = 0; i < marks.size(); ++i) marks[i].id = "read-" + std::to_string(i + 1);
  return marks;
}

Shape<PixelSpace> EdgeOf(const image::GreyPicture& picture, const Survey& survey) {
  constexpr double kFullShare = 0.995;
  const ByteRaster& inside = survey.inside;
  Shape<PixelSpace> edge{ShapeKind::kPolygon, {}};
  if (cv::countNonZero(inside) > kFullShare * inside.size().area()) return edge;
  for (const Shape<PixelSpace>& part : image::Outlines(inside, 100, 0, 1.5)) {
    const auto on_scan =
        Transformed(part, [&](PixelPoint point) { return picture.ToScan(point, inside.size()); });
    std::ranges::copy(Clipped(on_scan, picture.window).paths, std::back_inserter(edge.paths));
  }
  return edge;
}

}  // namespace relocus::read
