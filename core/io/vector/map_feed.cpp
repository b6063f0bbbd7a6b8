#include "core/io/vector/map_feed.h"

#include "core/base/error.h"
#include "core/geo/repeats.h"

namespace relocus::io {
namespace {

/// From south to north, a roof is between a millimetre and three kilometres long.
constexpr double kMinRoofDegrees = 1e-8;
constexpr double kMaxRoofDegrees = 0.03;

}  // namespace

void MapFeed::Add(Feature<MapSpace>&& feature, const Projection& projection) {
  if (!seen_.insert(RepeatKey(feature)).second) {
    ++repeated_;
    return;
  }
  Shape<LonLatSpace> shape = projection.ToLonLat(feature.shape);
  if (shape.kind == ShapeKind::kPolygon && !shape.IsEmpty() && HasRoof(feature.feature_class)) {
    const auto [south, north] = std::ranges::minmax(shape.paths[0], {}, &LonLat::y);
    ++roofs_;
    if (north.y - south.y < kMinRoofDegrees || north.y - south.y > kMaxRoofDegrees) {
      ++absurd_roofs_;
      shape = {};
    }
  }
  if (shape.IsEmpty()) {
    ++out_of_range_;
    misfit_ = projection.MapCrs().Label();
    return;
  }
  const bool may_be_dissolved = feature.feature_class == FeatureClass::kBuilding ||
                                feature.feature_class == FeatureClass::kParcel;
  if (may_be_dissolved && shape.paths.size() > 1) {
    for (Shape<LonLatSpace>& part : Parts(shape))
      sink_({feature.id, feature.name, feature.type, feature.feature_class, std::move(part)});
    return;
  }
  sink_({std::move(feature.id), std::move(feature.name), std::move(feature.type),
         feature.feature_class, std::move(shape)});
}

ReadReport MapFeed::Finish(ReadReport report) const {
  report.repeated = repeated_;
  report.out_of_range = out_of_range_;
  report.read -= repeated_ + out_of_range_;
  if (out_of_range_ > report.read || 2 * absurd_roofs_ > roofs_) {
    throw Error(
        "The coordinates of {} do not fit {}. Give it its true coordinate reference system.",
        source_name_, misfit_)
        .With(Remedy::kSetCrs);
  }
  return report;
}

}  // namespace relocus::io
