#pragma once

#include <memory>
#include <string>
#include <vector>

class GDALDataset;

namespace relocus::io {

/// Held while GDAL is called. It registers the drivers, and keeps GDAL's messages on this thread
/// from being printed, so that they can go into an Error.
class GdalScope {
 public:
  GdalScope();
  ~GdalScope();
  GdalScope(const GdalScope&) = delete;
  GdalScope& operator=(const GdalScope&) = delete;
};

/// GDAL's last message on this thread.
std::string LastGdalError();

struct DatasetCloser {
  void operator()(GDALDataset* dataset) const;
};
using Dataset = std::unique_ptr<GDALDataset, DatasetCloser>;

/// Opens a dataset for reading, or throws. `flags` is GDAL_OF_VECTOR or GDAL_OF_RASTER.
Dataset OpenDataset(const std::string& name, unsigned flags,
                    const std::vector<std::string>& options = {});

}  // namespace relocus::io
