#include "core/georef/raster_warper.h"

#include <gdal_priv.h>

#include <algorithm>
#include <mutex>

#include "core/base/error.h"
#include "core/base/numeric.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/geo/frame/wgs84.h"
#include "core/georef/warp_tile.h"
#include "core/image/raster.h"

namespace relocus::georef {
namespace {

/// The output's pixels, and the mapping that fills them.
struct WarpGrid {
  const PixelMapping* mapping = nullptr;
  MapPoint top_left;
  Vec2 step;  ///< Both positive.
  int width = 0;
  int height = 0;
};

WarpGrid PlanGrid(const image::Scan& scan, const PixelMapping& mapping, double resolution) {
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

  // In degrees, a pixel is wider than high, so that it is square on the ground.
  const double aspect = mapping.crs.IsGeographic()
                            ? 1 / std::max(0.01, std::cos(bounds.Centre().y * kRadiansPerDegree))
                            : 1;
  const double side = resolution > 0 ? resolution : std::sqrt(Median(pixel_areas) / aspect);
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

CPLStringList Compression() {
  return CPLStringList(std::vector<std::string>{"COMPRESS=DEFLATE", "BIGTIFF=IF_SAFER",
                                                std::format("NUM_THREADS={}", ThreadCount())});
}

io::Dataset CreateGeoTiff(const std::filesystem::path& path, const WarpGrid& grid,
                          GDALDataset& source, int colours) {
  const GDALDataType type = source.GetRasterBand(1)->GetRasterDataType();
  CPLStringList options = Compression();
  options.SetNameValue("TILED", "YES").SetNameValue("ZLEVEL", "1");
  options.SetNameValue("PREDICTOR", GDALDataTypeIsInteger(type) != 0 ? "2" : "1");
  options.SetNameValue("PHOTOMETRIC", colours >= 3 ? "RGB" : "MINISBLACK");
  io::Dataset target(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
      ToUtf8(path).c_str(), grid.width, grid.height, colours + 1, type, options.List()));
  if (!target) return target;
  std::array<double, 6> transform = {grid.top_left.x, grid.step.x, 0,
                                     grid.top_left.y, 0,           -grid.step.y};
  GDALSetGeoTransform(target.get(), transform.data());
  if (grid.mapping->crs.IsSet()) target->SetProjection(grid.mapping->crs.Wkt().c_str());
  target->GetRasterBand(colours + 1)->SetColorInterpretation(GCI_AlphaBand);
  return target;
}

/// Closes a GeoTIFF, and tells whether all of it is on the disk. When GDAL compresses on other
/// threads, a full disk does not show in what its functions return.
bool CloseWhole(GDALDataset& dataset, const std::filesystem::path& path) {
  if (dataset.Close() != CE_None || CPLGetLastErrorType() == CE_Failure) return false;
  const io::Dataset written(GDALDataset::Open(ToUtf8(path).c_str(), GDAL_OF_RASTER));
  if (!written) return false;
  GDALRasterBand& band = *written->GetRasterBand(1);
  const auto number = [&](const std::string& key) {
    const char* text = band.GetMetadataItem(key.c_str(), "TIFF");
    return text != nullptr ? std::stoull(text) : 0;
  };
  const std::uintmax_t file_size = std::filesystem::file_size(path);
  int width = 0;
  int height = 0;
  band.GetBlockSize(&width, &height);
  for (int y = 0; y * height < band.GetYSize(); ++y) {
    for (int x = 0; x * width < band.GetXSize(); ++x) {
      const auto size = number(std::format("BLOCK_SIZE_{}_{}", x, y));
      if (size == 0 || number(std::format("BLOCK_OFFSET_{}_{}", x, y)) + size > file_size)
        return false;
    }
  }
  return true;
}

template <class Sample>
void HideOutside(const Shape<PixelSpace>& edge, warping::Patch<Sample>& patch) {
  image::PrepareOpenCv();
  const Vec2 size = patch.window.Size();
  image::ByteRaster inside(patch.height, patch.width, std::uint8_t{0});
  image::Fill(inside,
              Transformed(edge,
                          [&](PixelPoint pixel) {
                            const Vec2 offset = pixel - patch.window.min;
                            return PixelPoint{offset.x * patch.width / size.x,
                                              offset.y * patch.height / size.y};
                          }),
              255);
  patch.opacity.resize(inside.total(), 255);
  std::ranges::transform(patch.opacity, std::span(inside.data, inside.total()),
                         patch.opacity.begin(), std::bit_and());
}

/// Fills the output tile by tile, on several threads.
///
/// Tiles are taken in the order of the scan's rows that they show. A JPEG, a PNG or a TIFF in
/// strips can only be decoded from the top; this way it is decoded once, however the scan is
/// turned.
template <class Sample>
class TileWarper {
 public:
  TileWarper(const image::Scan& scan, GDALDataset& source, GDALDataset& target,
             const WarpGrid& grid, Resampling resampling)
      : scan_(scan), source_(source), target_(target), grid_(grid), resampling_(resampling) {}

  void Run(const Progress& progress) {
    std::vector<std::pair<double, Vec2>> tiles;
    for (int y = 0; y < grid_.height; y += warping::kTileSide) {
      progress.ThrowIfCancelled();
      for (int x = 0; x < grid_.width; x += warping::kTileSide) {
        const Vec2 corner{1.0 * x, 1.0 * y};
        tiles.emplace_back(SourceOf(corner + Vec2{warping::kTileSide, warping::kTileSide} / 2)
                               .value_or(PixelPoint{})
                               .y,
                           corner);
      }
    }
    std::ranges::stable_sort(tiles, {}, [](const auto& tile) { return tile.first; });
    ParallelFor(tiles.size(), [&](std::size_t i) {
      progress.Update(i, tiles.size());
      Fill(tiles[i].second);
    });
  }

 private:
  static constexpr GDALDataType kType = sizeof(Sample) == 1   ? GDT_Byte
                                        : sizeof(Sample) == 2 ? GDT_UInt16
                                                              : GDT_Float64;
  static constexpr GSpacing kSize = sizeof(Sample);

  std::optional<PixelPoint> SourceOf(Vec2 output) const {
    return grid_.mapping->pixel_from_map(grid_.top_left +
                                         Vec2{output.x * grid_.step.x, -output.y * grid_.step.y});
  }

  void Fill(Vec2 corner) {
    const io::GdalScope scope;
    std::unique_lock lock(reading_);
    const warping::Mesh mesh([&](Vec2 offset) { return SourceOf(corner + offset); });
    if (!mesh.Bounds().Intersects(scan_.Bounds().Grown(-1e-3))) return;
    const warping::Patch<Sample> patch = Read(mesh.Bounds());
    lock.unlock();

    const auto opaque = static_cast<Sample>(source_type_ == GDT_UInt16  ? 65535
                                            : source_type_ == GDT_Int16 ? 32767
                                                                        : 255);
    std::vector<Sample> tile = warping::Resample(patch, mesh, resampling_, opaque);
    const auto x = static_cast<int>(corner.x);
    const auto y = static_cast<int>(corner.y);
    const int width = std::min(warping::kTileSide, grid_.width - x);
    const int height = std::min(warping::kTileSide, grid_.height - y);
    const int bands = patch.bands + 1;
    const std::scoped_lock writing(writing_);
    if (target_.RasterIO(GF_Write, x, y, width, height, tile.data(), width, height, kType, bands,
                         nullptr, bands * kSize, bands * kSize * warping::kTileSide,
                         kSize) != CE_None ||
        CPLGetLastErrorType() == CE_Failure) {
      throw Error("Cannot write the GeoTIFF: {}", io::LastGdalError());
    }
  }

  /// What a tile needs. Where it shows far more pixels than it has, they are averaged first.
  warping::Patch<Sample> Read(const Box<PixelSpace>& shown) const {
    const double reduction = std::max(
        1.0, std::floor(std::max(shown.Size().x, shown.Size().y) / (1.2 * warping::kTileSide)));
    const Box<PixelSpace> wide = shown.Grown(3 * reduction);
    warping::Patch<Sample> patch{
        .window = {{std::floor(std::max(0.0, wide.min.x)), std::floor(std::max(0.0, wide.min.y))},
                   {std::ceil(std::min<double>(scan_.Width(), wide.max.x)),
                    std::ceil(std::min<double>(scan_.Height(), wide.max.y))}},
        .bands = colours_};
    const auto x = static_cast<int>(patch.window.min.x);
    const auto y = static_cast<int>(patch.window.min.y);
    const auto columns = static_cast<int>(patch.window.Size().x);
    const auto rows = static_cast<int>(patch.window.Size().y);
    patch.width = static_cast<int>(std::ceil(columns / reduction));
    patch.height = static_cast<int>(std::ceil(rows / reduction));
    const auto count = static_cast<std::size_t>(patch.width) * patch.height;
    patch.samples.resize(count * colours_);

    GDALRasterIOExtraArg extra;
    INIT_RASTERIO_EXTRA_ARG(extra);
    if (resampling_ != Resampling::kNearest && reduction > 1) extra.eResampleAlg = GRIORA_Average;
    bool is_read = source_.RasterIO(GF_Read, x, y, columns, rows, patch.samples.data(), patch.width,
                                    patch.height, kType, colours_, nullptr, colours_ * kSize,
                                    colours_ * kSize * patch.width, kSize, &extra) == CE_None;
    // With a no-data value each band has its own mask, and a pixel shows if any band does.
    const int flags = source_.GetRasterBand(1)->GetMaskFlags();
    const int masks = flags == GMF_ALL_VALID ? 0 : (flags & GMF_PER_DATASET) != 0 ? 1 : colours_;
    for (int band = 1; band <= masks; ++band) {
      std::vector<std::uint8_t> mask(count);
      is_read = is_read && source_.GetRasterBand(band)->GetMaskBand()->RasterIO(
                               GF_Read, x, y, columns, rows, mask.data(), patch.width, patch.height,
                               GDT_Byte, 0, 0, nullptr) == CE_None;
      patch.opacity.resize(count);
      std::ranges::transform(mask, patch.opacity, patch.opacity.begin(), std::bit_or());
    }
    if (!is_read)
      throw Error("Cannot read {} to its end: {}", ToUtf8(scan_.Path()), io::LastGdalError());
    if (!grid_.mapping->edge.IsEmpty()) HideOutside(grid_.mapping->edge, patch);
    if (std::ranges::all_of(patch.opacity, [](std::uint8_t opacity) { return opacity == 255; }))
      patch.opacity.clear();
    return patch;
  }

  const image::Scan& scan_;
  GDALDataset& source_;
  GDALDataset& target_;
  const WarpGrid& grid_;
  Resampling resampling_;
  int colours_ = target_.GetRasterCount() - 1;
  GDALDataType source_type_ = source_.GetRasterBand(1)->GetRasterDataType();
  std::mutex reading_;  ///< Guards the source and the mapping.
  std::mutex writing_;
};

bool WarpToGeoTiff(const image::Scan& scan, const WarpGrid& grid, const std::filesystem::path& path,
                   const WarpOptions& options, const Progress& progress) {
  const io::Dataset source = scan.OpenPixels();
  const int bands = source->GetRasterCount();
  const bool has_alpha =
      bands > 1 && source->GetRasterBand(bands)->GetColorInterpretation() == GCI_AlphaBand;
  const io::Dataset target = CreateGeoTiff(path, grid, *source, has_alpha ? bands - 1 : bands);
  if (!target) return false;
  const GDALDataType type = source->GetRasterBand(1)->GetRasterDataType();
  if (type == GDT_Byte) {
    TileWarper<std::uint8_t>(scan, *source, *target, grid, options.resampling).Run(progress);
  } else if (type == GDT_UInt16) {
    TileWarper<std::uint16_t>(scan, *source, *target, grid, options.resampling).Run(progress);
  } else {
    TileWarper<double>(scan, *source, *target, grid, options.resampling).Run(progress);
  }
  return CloseWhole(*target, path);
}

bool CopyAsCog(const std::filesystem::path& from, const std::filesystem::path& to,
               Progress progress) {
  const io::Dataset source = io::OpenDataset(ToUtf8(from), GDAL_OF_RASTER);
  CPLStringList options = Compression();
  options.SetNameValue("PREDICTOR", "YES").SetNameValue("OVERVIEW_RESAMPLING", "AVERAGE");
  const io::Dataset copy(GetGDALDriverManager()->GetDriverByName("COG")->CreateCopy(
      ToUtf8(to).c_str(), source.get(), FALSE, options.List(), image::ReportGdalProgress,
      &progress));
  return copy && CloseWhole(*copy, to);
}

}  // namespace

void WarpScan(const image::Scan& scan, const PixelMapping& mapping,
              const std::filesystem::path& output, const WarpOptions& options,
              io::IfExists if_exists, const Progress& progress) {
  if (!(options.resolution >= 0)) throw Error("The resolution must be positive.");
  io::OutputPolicy{if_exists, {scan.Path()}}.Check({output});
  const io::GdalScope scope;
  const WarpGrid grid = PlanGrid(scan, mapping, options.resolution);
  io::OutputFile file(output, if_exists);
  bool written = false;
  if (options.cloud_optimized) {
    const io::OutputFile plain(output, if_exists);
    written = WarpToGeoTiff(scan, grid, plain.TemporaryPath(), options, progress.Step(0, 0.5)) &&
              CopyAsCog(plain.TemporaryPath(), file.TemporaryPath(), progress.Step(0.5, 1));
  } else {
    written = WarpToGeoTiff(scan, grid, file.TemporaryPath(), options, progress);
  }
  progress.ThrowIfCancelled();
  if (!written)
    throw Error("Cannot write {}; the disk may be full. {}", ToUtf8(output), io::LastGdalError());
  file.Commit();
}

}  // namespace relocus::georef
