#include "core/io/gdal.h"

#include <cpl_http.h>
#include <gdal_priv.h>
#include <ogr_srs_api.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <string_view>

#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/base/text.h"

namespace relocus::io {
namespace {

/// Whether the name is an address, or a file that describes data elsewhere.
bool IsRemoteLayer(const std::string& name) {
  constexpr auto kPointers =
      std::to_array<std::string_view>({"OGR_VRT", "VRT", "WCS", "WFS", "WMS", "WMTS"});
  VSIStatBufL status;
  if (!VSIIsLocal(name.c_str()) || VSIStatL(name.c_str(), &status) != 0) return true;
  GDALDriverH driver = GDALIdentifyDriver(name.c_str(), nullptr);
  return driver != nullptr && std::ranges::count(kPointers, GDALGetDriverShortName(driver)) > 0;
}

/// Stands in for GDAL's downloads, which would follow a GeoJSON file's link to its CRS, or a GML
/// file's to its schema.
CPLHTTPResult* RefuseDownload(const char* /*address*/, CSLConstList /*options*/,
                              GDALProgressFunc /*progress*/, void* /*progress_data*/,
                              CPLHTTPFetchWriteFunc /*write*/, void* /*write_data*/,
                              void* /*data*/) {
  auto* result = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
  result->nStatus = 1;
  return result;
}

}  // namespace

GdalScope::GdalScope() {
  static std::once_flag registered;
  std::call_once(registered, [] {
    // A host such as QGIS has chosen its drivers already.
    if (GDALGetDriverCount() > 0) return;
    // conda's PROJ finds its database only through a variable that activation sets.
    const std::filesystem::path data =
        PrefixOf(reinterpret_cast<const void*>(&GDALAllRegister)) / "share" / "proj";
    if (CPLGetConfigOption("PROJ_DATA", nullptr) == nullptr && exists(data / "proj.db"))
      OSRSetPROJSearchPaths(CPLStringList({ToUtf8(data).c_str()}).List());
    // Activation also turns on the download of grids.
    OSRSetPROJEnableNetwork(FALSE);
    GDALAllRegister();
  });
  CPLPushErrorHandler(CPLQuietErrorHandler);
  CPLErrorReset();
}

GdalScope::~GdalScope() { CPLPopErrorHandler(); }

std::string LastGdalError() { return CPLGetLastErrorMsg(); }

void DatasetCloser::operator()(GDALDataset* dataset) const { GDALClose(dataset); }

Dataset OpenDataset(const std::string& name, unsigned flags,
                    const std::vector<std::string>& options) {
  const GdalScope scope;
  const CPLStringList list(options);
  const bool is_offline = !IsRemoteLayer(name);
  if (is_offline) CPLHTTPPushFetchCallback(RefuseDownload, nullptr);
  Dataset dataset(GDALDataset::Open(name.c_str(), flags | GDAL_OF_READONLY | GDAL_OF_VERBOSE_ERROR,
                                    nullptr, list.List()));
  if (is_offline) CPLHTTPPopFetchCallback();
  if (!dataset) throw Error("Cannot open {}: {}", name, LastGdalError());
  return dataset;
}

}  // namespace relocus::io
