#include <gdal_priv.h>
#include <gdal_utils.h>

#include "core/base/text.h"
#include "core/georef/raster_warper.h"
#include "tests/support/support.h"

using namespace relocus;
using namespace relocus::test;

namespace {

constexpr int kWidth = 400;
constexpr int kHeight = 300;

/// Turned by 37 degrees, with pixels of 2 m.
constexpr image::GeoTransform kMapFromPixel{{5e5, 1.6, 1.2, 52e5, 1.2, -1.6}};

/// A TIFF of ripples about ten pixels long, so that a tenth of a pixel shows in its levels.
void WriteRipples(const std::filesystem::path& path, GDALDataType type, int bands) {
  const io::Dataset image(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
      ToUtf8(path).c_str(), kWidth, kHeight, bands, type, nullptr));
  std::array terms = kMapFromPixel.terms;
  GDALSetGeoTransform(image.get(), terms.data());
  std::vector<float> levels;
  for (int band = 0; band < bands; ++band) {
    for (int y = 0; y < kHeight; ++y) {
      for (int x = 0; x < kWidth; ++x)
        levels.push_back(128 + 50 * std::sin(0.7 * x + band) + 50 * std::sin(0.5 * y));
    }
  }
  std::ignore = image->RasterIO(GF_Write, 0, 0, kWidth, kHeight, levels.data(), kWidth, kHeight,
                                GDT_Float32, bands, nullptr, 0, 0, 0);
}

std::vector<float> Levels(GDALDataset& image, int band) {
  const int width = image.GetRasterXSize();
  const int height = image.GetRasterYSize();
  std::vector<float> levels(static_cast<std::size_t>(width) * height);
  std::ignore = image.GetRasterBand(band)->RasterIO(GF_Read, 0, 0, width, height, levels.data(),
                                                    width, height, GDT_Float32, 0, 0, nullptr);
  return levels;
}

/// What gdalwarp makes of the source on the grid of `like`, with no approximation.
io::Dataset WarpedByGdal(GDALDataset& source, GDALDataset& like, const char* kernel) {
  io::Dataset target(GetGDALDriverManager()->GetDriverByName("MEM")->Create(
      "", like.GetRasterXSize(), like.GetRasterYSize(), like.GetRasterCount(),
      like.GetRasterBand(1)->GetRasterDataType(), nullptr));
  std::array<double, 6> terms{};
  GDALGetGeoTransform(&like, terms.data());
  GDALSetGeoTransform(target.get(), terms.data());
  // Left alone, GDAL would guess a scale from the turned bounds, and widen its kernel.
  CPLStringList arguments(std::vector<std::string>{"-r", kernel, "-et", "0", "-dstalpha", "-wo",
                                                   "XSCALE=1", "-wo", "YSCALE=1"});
  GDALWarpAppOptions* options = GDALWarpAppOptionsNew(arguments.List(), nullptr);
  GDALDatasetH input = &source;
  GDALWarp(nullptr, target.get(), 1, &input, options, nullptr);
  GDALWarpAppOptionsFree(options);
  return target;
}

}  // namespace

class WarpTest : public QObject {
  Q_OBJECT

 private slots:
  void givesThePixelsThatGdalGives() {
    using enum georef::Resampling;
    const Scratch scratch;
    const io::GdalScope scope;
    const georef::PixelMapping mapping{{},
                                       [](PixelPoint pixel) { return kMapFromPixel.ToMap(pixel); },
                                       [](MapPoint point) { return kMapFromPixel.ToPixel(point); }};
    for (const auto& [type, bands] : {std::pair(GDT_Byte, 3), {GDT_UInt16, 1}, {GDT_Float32, 1}}) {
      const std::filesystem::path path = scratch / std::format("{}.tif", GDALGetDataTypeName(type));
      WriteRipples(path, type, bands);
      const image::Scan scan(path);
      for (const auto& [resampling, name] :
           {std::pair(kNearest, "near"), {kBilinear, "bilinear"}, {kCubic, "cubic"}}) {
        const std::filesystem::path output = scratch / std::format("{}-{}.tif", name, int{type});
        georef::WarpScan(scan, mapping, output, {.resolution = 1.7, .resampling = resampling});
        const io::Dataset ours = io::OpenDataset(ToUtf8(output), GDAL_OF_RASTER);
        const io::Dataset gdals = WarpedByGdal(*scan.OpenPixels(), *ours, name);
        const image::GeoTransform grid = *image::Scan(output).OldGeoreference();
        const std::vector<float> alpha = Levels(*ours, bands + 1);
        const std::vector<float> gdals_alpha = Levels(*gdals, bands + 1);
        for (int band = 1; band <= bands; ++band) {
          const std::vector<float> levels = Levels(*ours, band);
          const std::vector<float> gdals_levels = Levels(*gdals, band);
          int compared = 0;
          int wrong = 0;
          for (std::size_t i = 0; i < levels.size(); ++i) {
            const auto [row, column] = std::div(static_cast<int>(i), ours->GetRasterXSize());
            const PixelPoint from = kMapFromPixel.ToPixel(grid.ToMap({column + 0.5, row + 0.5}));
            // Rounding may put a centre on the border of two pixels into either.
            if (std::abs(std::remainder(from.x, 1)) < 1e-4 ||
                std::abs(std::remainder(from.y, 1)) < 1e-4)
              continue;
            wrong += (alpha[i] > 0) != (gdals_alpha[i] > 0);
            // Where a kernel reaches past the edge, GDAL takes a smaller one.
            if (!scan.Bounds().Grown(-2).Contains(from)) continue;
            ++compared;
            wrong += std::abs(levels[i] - gdals_levels[i]) > (type == GDT_Float32 ? 0.01 : 1);
          }
          QVERIFY2(compared > kWidth * kHeight && wrong == 0,
                   std::format("{}: {} of {}", ToUtf8(output), wrong, compared).c_str());
        }
      }
    }
  }
};

QTEST_GUILESS_MAIN(WarpTest)
#include "warp_test.moc"
