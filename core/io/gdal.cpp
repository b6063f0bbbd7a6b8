#include "core/io/gdal.h"

#include <gdal_priv.h>
#include <ogr_srs_api.h>

#include <mutex>

#include "core/error.h"

namespace relocus {

GdalScope::GdalScope() {
  static std::once_flag registered;
  std::call_once(registered, [] {
    // A host such as QGIS has chosen its drivers already.
    if (GDALGetDriverCount() > 0) return;
    // conda's PROJ finds its database only through a variable that activation sets.
    if (CPLGetConfigOption("PROJ_DATA", nullptr) == nullptr)
      OSRSetPROJSearchPaths(CPLStringList({RELOCUS_PROJ_DATA}).List());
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
  Dataset dataset(GDALDataset::Open(name.c_str(), flags | GDAL_OF_READONLY | GDAL_OF_VERBOSE_ERROR,
                                    nullptr, list.List()));
  if (!dataset) throw Error("Cannot open {}: {}", name, LastGdalError());
  return dataset;
}

}  // namespace relocus
