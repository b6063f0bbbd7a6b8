#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/geo/feature.h"
#include "core/geo/frame/mercator.h"

// A feature as an archive stores it. Numbers are of variable length, 7 bits a byte, and vertices
// are steps on the grid of mercator.h; docs/formats.md has the layout.

namespace relocus::archive {

/// Appends the record of a feature that is not empty, and returns its bounds.
GridBox AppendRecord(const Feature<LonLatSpace>& feature, std::string& bytes);

/// The head of a record, which is enough to pass over it.
struct RecordHead {
  FeatureClass feature_class = FeatureClass::kUnknown;
  ShapeKind kind = ShapeKind::kPoint;
  GridBox bounds;
  std::string_view rest;
  std::string_view whole;  ///< The head and the rest.
};

/// Takes the first record off `bytes`. This and ReadFeature give none for a damaged record.
std::optional<RecordHead> TakeRecord(std::string_view& bytes);
std::optional<Feature<GroundSpace>> ReadFeature(const RecordHead& head, const GridPlane& plane);

/// Brings a feature that was read into a plane back to the Earth.
Feature<LonLatSpace> ToLonLat(const GridPlane& plane, const Feature<GroundSpace>& feature);

}  // namespace relocus::archive
