#pragma once

#include <cstdint>
#include <string>
#include <unordered_set>

#include "core/io/crs.h"
#include "core/io/vector/feature_mapper.h"

namespace relocus::io {

/// The last step of a FeatureStream, whether GDAL or QGIS reads it: it converts features to WGS 84,
/// leaves out repeats, and notices a wrong CRS by where they land and by the size of their roofs.
/// Each part of a building or parcel becomes a feature, so that a dissolved layer reads like any
/// other.
class MapFeed {
 public:
  /// The sink must outlive the object.
  MapFeed(std::string source_name, const FeatureSink<LonLatSpace>& sink)
      : source_name_(std::move(source_name)), sink_(sink) {}

  void Add(Feature<MapSpace>&& feature, const Projection& projection);

  /// Brings the mapper's report up to date. Throws if most features do not fit their CRS.
  ReadReport Finish(ReadReport report) const;

 private:
  std::string source_name_;
  const FeatureSink<LonLatSpace>& sink_;
  std::unordered_set<std::uint64_t> seen_;
  std::size_t repeated_ = 0;
  std::size_t out_of_range_ = 0;
  std::size_t roofs_ = 0;
  std::size_t absurd_roofs_ = 0;
  std::string misfit_;  ///< The CRS under which some feature made no sense.
};

}  // namespace relocus::io
