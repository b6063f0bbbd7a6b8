#include "core/read/picture/raster_map.h"

#include "core/base/text.h"
#include "core/geo/frame/local_frame.h"
#include "core/geo/geos.h"
#include "core/io/vector/map_feed.h"
#include "core/read/picture/reading.h"

namespace relocus::read {
namespace {

/// The side of a window on the ground, and by how much it overlaps the next.
constexpr double kWindowM = 2500;
constexpr double kMarginM = 100;
/// Outside these, in metres for a pixel, the CRS is wrong or no road can be seen.
constexpr double kFinestM = 0.005;
constexpr double kCoarsestM = 20;

/// The marks of a window. `is_whole` says that it is all of the raster, and so may have a collar.
Scene<PixelSpace> MarksIn(const image::Scan& raster, const Box<PixelSpace>& window, Vec2 steps,
                          bool is_whole, const Progress& progress) {
  image::GreyPicture picture =
      image::ReadGrey(raster, window, kMaxHeldPixels, progress.Step(0, 0.3));
  // Pixels in degrees are not square on the ground.
  const Vec2 extent{picture.window.Size().x * steps.x, picture.window.Size().y * steps.y};
  const double metres = std::max(extent.x / picture.grey.cols, extent.y / picture.grey.rows);
  picture.grey = image::Resized(
      picture.grey, {cvCeil(extent.x / metres - 0.01), cvCeil(extent.y / metres - 0.01)});

  Survey survey = Surveyed(Reader::Shipped(), picture, progress.Step(0.3, 0.4));
  if (survey.Kind() == PictureKind::kBlank) return {};
  if (!is_whole)
    survey.inside = picture.opaque.empty() ? image::ByteRaster(1, 1, 255) : picture.opaque;
  // A map is read once and searched often, so even a large one is read finely.
  constexpr double kCoarsestReadingM = 1;
  Approach approach = ApproachAt(picture, survey.Kind(), metres);
  if (approach.metres_per_pixel > kCoarsestReadingM && metres < kCoarsestReadingM)
    approach = {approach.kind, metres / kCoarsestReadingM, kCoarsestReadingM};
  return MarksOf(ReadPicture(Reader::Shipped(), picture, survey, approach, progress.Step(0.4, 1)));
}

io::ReadReport ReadRaster(const std::filesystem::path& path, const io::Crs& given,
                          const FeatureSink<LonLatSpace>& sink, const Progress& progress) {
  const image::Scan raster(path);
  if (!raster.OldGeoreference())
    throw Error("{} has no georeference, so it cannot serve as a map. Georeference it first.",
                ToUtf8(path));
  const io::Crs crs = given.IsSet() ? given : raster.OldCrs();
  if (!crs.IsSet())
    throw Error("{} names no coordinate reference system. Give it one.", ToUtf8(path))
        .With(Remedy::kSetCrs);
  const io::Projection projection(crs);
  const Vec2 steps = GroundSteps(raster, projection);
  const bool is_legible =
      std::min(steps.x, steps.y) > kFinestM && std::max(steps.x, steps.y) < kCoarsestM;
  if (!is_legible) {
    throw Error(
        "A pixel of {} covers {:.3g} m in {}, and no roads or roofs can be read at that scale.",
        ToUtf8(path), std::max(steps.x, steps.y), crs.Label())
        .With(Remedy::kSetCrs);
  }

  const int columns = std::max(1, cvRound(raster.Width() * steps.x / kWindowM));
  const int rows = std::max(1, cvRound(raster.Height() * steps.y / kWindowM));
  const auto corner = [&](int column, int row) {
    return PixelPoint{std::round(1.0 * column * raster.Width() / columns),
                      std::round(1.0 * row * raster.Height() / rows)};
  };
  io::MapFeed feed(ToUtf8(path), sink);
  io::ReadReport report;
  for (int i = 0; i < columns * rows; ++i) {
    const Box<PixelSpace> own{corner(i % columns, i / columns),
                              corner(i % columns + 1, i / columns + 1)};
    const Box<PixelSpace> window =
        own.Grown(std::ceil(kMarginM / std::min(steps.x, steps.y))).Within(raster.Bounds());
    for (Feature<PixelSpace>& mark :
         MarksIn(raster, window, steps, columns * rows == 1, progress.Part(i, columns * rows))) {
      // A roof stays whole, in the window that has its middle.
      if (!HasRoof(mark.feature_class)) mark.shape = Clipped(mark.shape, own);
      if (mark.shape.IsEmpty() ||
          (HasRoof(mark.feature_class) && !own.Contains(Centroid(mark.shape))))
        continue;
      mark.id = std::to_string(++report.read);
      feed.Add(Transformed(
                   mark, [&](PixelPoint pixel) { return raster.OldGeoreference()->ToMap(pixel); }),
               projection);
    }
  }
  if (report.read == 0) throw Error("No roads or roofs could be read in {}.", ToUtf8(path));
  return feed.Finish(report);
}

}  // namespace

io::FeatureStream StreamOfRaster(std::filesystem::path path, io::Crs crs) {
  return std::bind_front(ReadRaster, std::move(path), std::move(crs));
}

Vec2 GroundSteps(const image::Scan& raster, const io::Projection& projection) {
  const auto place = [&](Vec2 step) {
    return projection.ToLonLat(raster.OldGeoreference()->ToMap(raster.Bounds().Centre() + step));
  };
  return {GroundDistance(place({}), place({1, 0})), GroundDistance(place({}), place({0, 1}))};
}

}  // namespace relocus::read
