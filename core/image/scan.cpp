#include "core/image/scan.h"

#include <gdal_priv.h>
#include <gdal_utils.h>
#include <tiffio.h>

#include <fstream>
#include <set>

#include "core/base/error.h"
#include "core/base/text.h"

namespace relocus::image {
namespace {

/// The narrowest of gray, rgb and rgba that holds the palette.
const char* Expansion(const GDALColorTable& palette, bool has_no_data) {
  bool is_grey = true;
  for (int i = 0; i < palette.GetColorEntryCount(); ++i) {
    const GDALColorEntry& colour = *palette.GetColorEntry(i);
    if (has_no_data || colour.c4 < 255) return "rgba";
    is_grey = is_grey && colour.c1 == colour.c2 && colour.c2 == colour.c3;
  }
  return is_grey ? "gray" : "rgb";
}

/// Options of gdal_translate that give plain levels or colours; none if the band has those.
std::vector<std::string> OptionsToExpand(GDALRasterBand& band) {
  if (const GDALColorTable* palette = band.GetColorTable())
    return {"-a_nodata", "none", "-expand", Expansion(*palette, band.GetMaskFlags() == GMF_NODATA)};
  const char* bits = band.GetMetadataItem("NBITS", "IMAGE_STRUCTURE");
  const long depth = bits == nullptr ? 8 : std::strtol(bits, nullptr, 10);
  if (depth < 1 || depth >= 8 || band.GetMaskFlags() == GMF_NODATA) return {};
  return {"-scale", "0", std::to_string((1 << depth) - 1), "0", "255"};
}

long ReadTiffOrientation(const std::filesystem::path& path) {
  const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
      TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
  const auto keep_quiet = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
  TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keep_quiet, nullptr);
  TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep_quiet, nullptr);
#ifdef _WIN32
  TIFF* tiff = TIFFOpenWExt(path.c_str(), "rmO", options.get());
#else
  TIFF* tiff = TIFFOpenExt(path.c_str(), "rmO", options.get());
#endif
  std::uint16_t orientation = 1;
  if (tiff != nullptr) {
    TIFFGetField(tiff, TIFFTAG_ORIENTATION, &orientation);
    TIFFClose(tiff);
  }
  return orientation;
}

int ReadOrientation(GDALDataset& dataset, const std::filesystem::path& path) {
  long orientation =
      std::string_view(dataset.GetDriverName()) == "GTiff" ? ReadTiffOrientation(path) : 1;
  for (const char* domain : {"EXIF", ""}) {
    if (const char* value = dataset.GetMetadataItem("EXIF_Orientation", domain))
      orientation = std::strtol(value, nullptr, 10);
  }
  return orientation >= 1 && orientation <= 8 ? static_cast<int>(orientation) : 1;
}

/// As QGIS shows the image: by its transform, else by its ground control points.
std::optional<GeoTransform> ReadOldGeoreference(GDALDataset& dataset) {
  GeoTransform transform;
  if (GDALGetGeoTransform(&dataset, transform.terms.data()) == CE_None &&
      transform.terms != kRowsAsTheyAre.terms) {
    return transform;
  }
  const bool has_fit = GDALGCPsToGeoTransform(dataset.GetGCPCount(), dataset.GetGCPs(),
                                              transform.terms.data(), TRUE) != 0;
  return has_fit ? std::optional(transform) : std::nullopt;
}

}  // namespace

Scan::Scan(std::filesystem::path path) : path_(std::move(path)) {
  const io::GdalScope scope;
  const io::Dataset dataset = io::OpenDataset(ToUtf8(path_), GDAL_OF_RASTER);
  if (dataset->GetRasterCount() == 0) throw Error("{} holds no image.", ToUtf8(path_));
  width_ = dataset->GetRasterXSize();
  height_ = dataset->GetRasterYSize();
  orientation_ = ReadOrientation(*dataset, path_);
  old_georeference_ = ReadOldGeoreference(*dataset);
  pixels_ = OpenPixels();
}

io::Crs Scan::OldCrs() const {
  const io::GdalScope scope;
  const io::Dataset dataset = io::OpenDataset(ToUtf8(path_), GDAL_OF_RASTER);
  const OGRSpatialReference* reference = dataset->GetSpatialRef();
  return io::Crs::FromOgr(reference == nullptr ? dataset->GetGCPSpatialRef() : reference);
}

io::Dataset Scan::OpenPixels() const {
  const io::GdalScope scope;
  io::Dataset dataset = io::OpenDataset(ToUtf8(path_), GDAL_OF_RASTER);
  CPLStringList arguments(OptionsToExpand(*dataset->GetRasterBand(1)));
  if (arguments.empty()) return dataset;
  arguments.AddString("-of").AddString("VRT");
  GDALTranslateOptions* options = GDALTranslateOptionsNew(arguments.List(), nullptr);
  io::Dataset expanded(GDALDataset::FromHandle(GDALTranslate("", dataset.get(), options, nullptr)));
  GDALTranslateOptionsFree(options);
  if (!expanded) throw Error("Cannot open {}: {}", ToUtf8(path_), io::LastGdalError());
  dataset.release()->ReleaseRef();  // The expanded dataset holds the last reference.
  for (GDALRasterBand* band : expanded->GetBands())
    band->SetMetadataItem("NBITS", nullptr, "IMAGE_STRUCTURE");
  return expanded;
}

std::string Scan::Fingerprint() const {
  constexpr std::streamoff kPart = 65536;
  std::ifstream stream(path_, std::ios::binary | std::ios::ate);
  const std::streamoff size = std::max<std::streamoff>(stream.tellg(), 0);
  const std::streamoff length = std::min(size, kPart);
  std::string ends(2 * length, '\0');
  stream.seekg(0).read(ends.data(), length);
  stream.seekg(size - length).read(ends.data() + length, length);
  return std::format("{}x{}-{}-{}", width_, height_, size, Digest(ends));
}

std::pair<double, double> Scan::DisplayRange() const {
  if (!display_range_) {
    std::array<double, 2> range = {0, 255};
    GDALRasterBand& band = *pixels_->GetRasterBand(1);
    if (band.GetRasterDataType() != GDT_Byte ||
        band.GetMetadataItem("NBITS", "IMAGE_STRUCTURE") != nullptr) {
      band.ComputeRasterMinMax(TRUE, range.data());
    }
    display_range_.emplace(range[0], range[1] > range[0] ? range[1] : range[0] + 1);
  }
  return *display_range_;
}

RgbaImage Scan::Render(const Box<PixelSpace>& window, int width, int height,
                       const Progress& progress) const {
  const std::scoped_lock lock(mutex_);
  const io::GdalScope scope;
  progress.ThrowIfCancelled();
  const auto count = static_cast<std::size_t>(width) * height;
  RgbaImage image{width, height, std::vector<std::uint8_t>(4 * count, 255)};
  const auto x = static_cast<int>(window.min.x);
  const auto y = static_cast<int>(window.min.y);
  const auto columns = static_cast<int>(window.Size().x);
  const auto rows = static_cast<int>(window.Size().y);

  GDALRasterIOExtraArg extra;
  INIT_RASTERIO_EXTRA_ARG(extra);
  extra.eResampleAlg = GRIORA_Average;
  extra.pfnProgress = ReportGdalProgress;
  Progress reporter = progress;
  extra.pProgressData = &reporter;
  const auto check = [&](CPLErr result) {
    progress.ThrowIfCancelled();
    if (result != CE_None)
      throw Error("Cannot read {} to its end: {}", ToUtf8(path_), io::LastGdalError());
  };

  const int bands = pixels_->GetRasterCount() >= 3 ? 3 : 1;
  const auto [low, high] = DisplayRange();
  if (low == 0 && high == 255) {
    check(pixels_->RasterIO(GF_Read, x, y, columns, rows, image.bytes.data(), width, height,
                            GDT_Byte, bands, nullptr, 4, 4L * width, 1, &extra));
  } else {
    std::vector<float> samples(bands * count);
    check(pixels_->RasterIO(GF_Read, x, y, columns, rows, samples.data(), width, height,
                            GDT_Float32, bands, nullptr, 0, 0, 0, &extra));
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const double level = 255 * (samples[i] - low) / (high - low);
      image.bytes[4 * (i % count) + i / count] =
          static_cast<std::uint8_t>(level > 0 ? std::min(level, 255.0) : 0);
    }
  }
  if (bands == 1) {
    for (std::size_t i = 0; i < 4 * count; i += 4)
      image.bytes[i + 1] = image.bytes[i + 2] = image.bytes[i];
  }
  GDALRasterBand& first = *pixels_->GetRasterBand(1);
  if (first.GetMaskFlags() != GMF_ALL_VALID) {
    check(first.GetMaskBand()->RasterIO(GF_Read, x, y, columns, rows, &image.bytes[3], width,
                                        height, GDT_Byte, 4, 4L * width, nullptr));
  }
  return image;
}

void Scan::DropCachedPixels() const {
  const std::scoped_lock lock(mutex_);
  // Band by band, since a JPEG whose whole dataset is flushed starts again from its top.
  for (GDALRasterBand* band : pixels_->GetBands()) band->DropCache();
}

bool HasScanExtension(const std::filesystem::path& path) {
  static const std::set<std::string> kExtensions = {".tif", ".tiff", ".jpg",  ".jpeg", ".png",
                                                    ".jp2", ".j2k",  ".webp", ".bmp",  ".pdf"};
  return kExtensions.contains(Fold(ToUtf8(path.extension())));
}

bool IsPicture(const std::filesystem::path& path) {
  const io::GdalScope scope;
  const std::string name = ToUtf8(path);
  std::error_code absent;
  const bool may_be_raster =
      HasScanExtension(path) ||
      (is_regular_file(path, absent) &&
       GDALIdentifyDriverEx(name.c_str(), GDAL_OF_RASTER, nullptr, nullptr) != nullptr);
  if (!may_be_raster) return false;
  const io::Dataset vectors(GDALDataset::Open(name.c_str(), GDAL_OF_VECTOR));
  return !vectors || vectors->GetLayerCount() == 0;
}

int ReportGdalProgress(double fraction, const char* /*message*/, void* progress) {
  try {
    static_cast<const Progress*>(progress)->Update(std::clamp(fraction, 0.0, 1.0));
    return TRUE;
  } catch (const Cancelled&) {
    return FALSE;
  }
}

}  // namespace relocus::image
