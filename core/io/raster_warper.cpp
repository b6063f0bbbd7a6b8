#include "core/io/raster_warper.h"

#include <gdal_priv.h>
#include <gdalwarper.h>

#include <algorithm>
#include <numbers>

#include "core/error.h"
#include "core/parallel.h"
#include "core/text.h"

namespace relocus {
namespace {

/// The output's pixels, and the mapping that fills them.
struct WarpGrid {
  const PixelMapping* mapping = nullptr;
  MapPoint top_left;
  Vec2 step;  ///< Both positive.
  int width = 0;
  int height = 0;
};

WarpGrid PlanGrid(const Scan& scan, const PixelMapping& mapping, double resolution) {
  constexpr int kSteps = 32;
  const Vec2 cell = scan.Bounds().Size() / kSteps;
  Box<MapSpace> bounds;
  std::vector<double> pixel_areas;
  for (int row = 0; row <= kSteps; ++row) {
    for (int column = 0; column <= kSteps; ++column) {
      const PixelPoint pixel{column * cell.x, row * cell.y};
      const auto here = mapping.map_from_pixel(pixel);
      const auto right = mapping.map_from_pixel(pixel + Vec2{1, 0});
      const auto below = mapping.map_from_pixel(pixel + Vec2{0, 1});
      if (!here || !right || !below) continue;
      bounds.Extend(*here);
      pixel_areas.push_back(std::abs(Cross(*right - *here, *below - *here)));
    }
  }
  if (pixel_areas.empty())
    throw Error("The scan lies outside the area of {}.", mapping.crs.Label());
  const auto median = pixel_areas.begin() + std::ssize(pixel_areas) / 2;
  std::ranges::nth_element(pixel_areas, median);

  // In degrees, a pixel is wider than high, so that it is square on the ground.
  const double aspect =
      mapping.crs.IsGeographic()
          ? 1 / std::max(0.01, std::cos(bounds.Centre().y * std::numbers::pi / 180))
          : 1;
  const double side = resolution > 0 ? resolution : std::sqrt(*median / aspect);
  const double width = std::max(1.0, std::ceil(bounds.Size().x / (aspect * side) - 1e-6));
  const double height = std::max(1.0, std::ceil(bounds.Size().y / side - 1e-6));
  const double most = std::max(1e8, 50.0 * scan.Width() * scan.Height());
  if (!(width * height < most)) {
    throw Error(
        "The result would be {:.0f} by {:.0f} pixels. Check the control points, the CRS and the "
        "resolution.",
        width, height);
  }
  return {&mapping,
          {bounds.min.x, bounds.max.y},
          {aspect * side, side},
          static_cast<int>(width),
          static_cast<int>(height)};
}

int TransformForGdal(void* argument, int to_source, int count, double* x, double* y, double* /*z*/,
                     int* success) {
  const WarpGrid& grid = *static_cast<const WarpGrid*>(argument);
  bool all = true;
  for (int i = 0; i < count; ++i) {
    std::optional<PixelPoint> result;
    if (to_source != 0) {
      result = grid.mapping->pixel_from_map(grid.top_left +
                                            Vec2{x[i] * grid.step.x, -y[i] * grid.step.y});
    } else if (const auto place = grid.mapping->map_from_pixel({x[i], y[i]})) {
      result = {(place->x - grid.top_left.x) / grid.step.x,
                (grid.top_left.y - place->y) / grid.step.y};
    }
    success[i] = static_cast<int>(result.has_value());
    all = all && result;
    x[i] = result ? result->x : HUGE_VAL;
    y[i] = result ? result->y : HUGE_VAL;
  }
  return static_cast<int>(all);
}

CPLStringList Compression() {
  return CPLStringList(std::vector<std::string>{"COMPRESS=DEFLATE", "BIGTIFF=IF_SAFER",
                                                std::format("NUM_THREADS={}", ThreadCount())});
}

Dataset CreateGeoTiff(const std::filesystem::path& path, const WarpGrid& grid, GDALDataset& source,
                      int colours) {
  const GDALDataType type = source.GetRasterBand(1)->GetRasterDataType();
  CPLStringList options = Compression();
  options.SetNameValue("TILED", "YES").SetNameValue("ZLEVEL", "1");
  options.SetNameValue("PREDICTOR", GDALDataTypeIsInteger(type) != 0 ? "2" : "1");
  options.SetNameValue("PHOTOMETRIC", colours >= 3 ? "RGB" : "MINISBLACK");
  Dataset target(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
      ToUtf8(path).c_str(), grid.width, grid.height, colours + 1, type, options.List()));
  if (!target) return target;
  std::array<double, 6> transform = {grid.top_left.x, grid.step.x, 0,
                                     grid.top_left.y, 0,           -grid.step.y};
  GDALSetGeoTransform(target.get(), transform.data());
  if (grid.mapping->crs.IsSet()) target->SetProjection(grid.mapping->crs.Wkt().c_str());
  target->GetRasterBand(colours + 1)->SetColorInterpretation(GCI_AlphaBand);
  return target;
}

void PassNoData(GDALDataset& source, GDALWarpOptions& warp) {
  int has_no_data = 0;
  const double no_data = source.GetRasterBand(1)->GetNoDataValue(&has_no_data);
  if (has_no_data == 0) return;
  GDALWarpInitSrcNoDataReal(&warp, no_data);
  warp.papszWarpOptions = CSLSetNameValue(warp.papszWarpOptions, "UNIFIED_SRC_NODATA", "YES");
}

bool WarpToGeoTiff(const Scan& scan, WarpGrid grid, const std::filesystem::path& path,
                   const WarpOptions& options, Progress progress) {
  const Dataset source = scan.OpenPixels();
  const int bands = source->GetRasterCount();
  const bool has_alpha =
      bands > 1 && source->GetRasterBand(bands)->GetColorInterpretation() == GCI_AlphaBand;
  const int colours = has_alpha ? bands - 1 : bands;
  const Dataset target = CreateGeoTiff(path, grid, *source, colours);
  if (!target) return false;

  // The mapping is evaluated at a few points of each row, and interpolated to 1/8 pixel.
  const std::unique_ptr<void, decltype(&GDALDestroyApproxTransformer)> transformer(
      GDALCreateApproxTransformer(TransformForGdal, &grid, 0.125), GDALDestroyApproxTransformer);
  const std::unique_ptr<GDALWarpOptions, decltype(&GDALDestroyWarpOptions)> warp(
      GDALCreateWarpOptions(), GDALDestroyWarpOptions);
  constexpr std::array kKernels = {GRA_NearestNeighbour, GRA_Bilinear, GRA_Cubic};
  warp->hSrcDS = source.get();
  warp->hDstDS = target.get();
  warp->eResampleAlg = kKernels[static_cast<int>(options.resampling)];
  warp->nSrcAlphaBand = has_alpha ? bands : 0;
  warp->nDstAlphaBand = colours + 1;
  warp->dfWarpMemoryLimit = 128 << 20;
  warp->pfnTransformer = GDALApproxTransform;
  warp->pTransformerArg = transformer.get();
  warp->pfnProgress = ReportGdalProgress;
  warp->pProgressArg = &progress;
  GDALWarpInitDefaultBandMapping(warp.get(), colours);
  CPLStringList settings(std::vector<std::string>{
      "INIT_DEST=0", "OPTIMIZE_SIZE=YES", "NUM_THREADS=1", "SAMPLE_GRID=YES", "SOURCE_EXTRA=4"});
  // GDAL takes the larger window of a turned scan for a reduction, and would blur it.
  if (options.resolution == 0) settings.SetNameValue("XSCALE", "1").SetNameValue("YSCALE", "1");
  warp->papszWarpOptions = settings.StealList();
  PassNoData(*source, *warp);

  GDALWarpOperation operation;
  return operation.Initialize(warp.get()) == CE_None &&
         operation.ChunkAndWarpImage(0, 0, grid.width, grid.height) == CE_None &&
         target->Close() == CE_None;
}

bool CopyAsCog(const std::filesystem::path& from, const std::filesystem::path& to,
               Progress progress) {
  const Dataset source = OpenDataset(ToUtf8(from), GDAL_OF_RASTER);
  CPLStringList options = Compression();
  options.SetNameValue("PREDICTOR", "YES").SetNameValue("OVERVIEW_RESAMPLING", "AVERAGE");
  const Dataset copy(GetGDALDriverManager()->GetDriverByName("COG")->CreateCopy(
      ToUtf8(to).c_str(), source.get(), FALSE, options.List(), ReportGdalProgress, &progress));
  return copy && copy->Close() == CE_None;
}

}  // namespace

void WarpScan(const Scan& scan, const PixelMapping& mapping, const std::filesystem::path& output,
              const WarpOptions& options, const Progress& progress) {
  if (!(options.resolution >= 0)) throw Error("The resolution must be positive.");
  CheckOutput(output, options.if_exists, std::span(&scan.Path(), 1));
  const GdalScope scope;
  const WarpGrid grid = PlanGrid(scan, mapping, options.resolution);
  OutputFile file(output, options.if_exists);
  bool written = false;
  if (options.cloud_optimized) {
    const OutputFile plain(output, options.if_exists);
    written = WarpToGeoTiff(scan, grid, plain.TemporaryPath(), options, progress.Step(0, 0.5)) &&
              CopyAsCog(plain.TemporaryPath(), file.TemporaryPath(), progress.Step(0.5, 1));
  } else {
    written = WarpToGeoTiff(scan, grid, file.TemporaryPath(), options, progress);
  }
  progress.ThrowIfCancelled();
  if (!written) throw Error("Cannot write {}: {}", ToUtf8(output), LastGdalError());
  file.Commit();

  // GDAL puts a CRS that GeoTIFF cannot express beside the file; an older one there would win.
  const auto beside = [](std::filesystem::path path) { return path += ".aux.xml"; };
  std::error_code none_written;
  std::filesystem::remove(beside(output), none_written);
  std::filesystem::rename(beside(file.TemporaryPath()), beside(output), none_written);
}

}  // namespace relocus
