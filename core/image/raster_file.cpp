#include "core/image/raster_file.h"

#include <gdal_priv.h>

#include "core/base/numeric.h"
#include "core/base/text.h"

namespace relocus::image {

void WriteGeoTiff(const std::filesystem::path& path, std::span<const ByteRaster> bands,
                  std::span<const char* const> names, GeoTransform transform, const io::Crs& crs,
                  io::IfExists if_exists) {
  const io::GdalScope scope;
  io::OutputFile file(path, if_exists);
  const auto [width, height] = bands[0].size();
  const CPLStringList options{"COMPRESS=DEFLATE", "TILED=YES", "INTERLEAVE=BAND",
                              "PHOTOMETRIC=MINISBLACK"};
  const io::Dataset dataset(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
      ToUtf8(file.TemporaryPath()).c_str(), width, height, Count(bands), GDT_Byte, options.List()));
  bool is_written = dataset &&
                    GDALSetGeoTransform(dataset.get(), transform.terms.data()) == CE_None &&
                    (!crs.IsSet() || dataset->SetProjection(crs.Wkt().c_str()) == CE_None);
  for (int i = 0; i < Count(bands) && is_written; ++i) {
    GDALRasterBand& band = *dataset->GetRasterBand(i + 1);
    band.SetDescription(names[i]);
    is_written = band.RasterIO(GF_Write, 0, 0, width, height, bands[i].data, width, height,
                               GDT_Byte, 1, static_cast<GSpacing>(bands[i].step)) == CE_None;
  }
  if (!is_written || dataset->Close() != CE_None)
    throw Error("Cannot write {}; the disk may be full. {}", ToUtf8(path), io::LastGdalError());
  file.Commit();
}

}  // namespace relocus::image
