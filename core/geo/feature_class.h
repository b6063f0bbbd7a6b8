#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/base/namespaces.h"

namespace relocus::geo {

/// What a feature is. The values are stored in archives and models: add new ones at the end.
enum class FeatureClass : std::uint8_t {
  kUnknown,
  // The fourteen of the GisGCN paper.
  kRiver,
  kRoad,
  kRailway,
  kReligious,
  kCastle,
  kFort,
  kTower,
  kArch,
  kMonument,
  kCemetery,
  kSportsGround,
  kBuilding,
  kPublicBuilding,
  kAirport,
  // Finer classes, for points of interest and for locating.
  kTownHall,
  kStation,
  kSportsHall,
  kTrack,  ///< A service road or a farm track.
  kPath,
  kWater,
  kParcel,
  kPlace,  ///< The name of a town, village or quarter.
  // The types of the sketch thesis; its "house" is kBuilding.
  kBeacon,
  kBoma,
  kBorehole,
  kBoundary,
  kLandmark,
  kMarsh,
  kMountain,
  kOlopololi,
  kOltinka,
  kSchool,
  kTree,
  kWaterTank,
};

inline constexpr int kFeatureClassCount = static_cast<int>(FeatureClass::kWaterTank) + 1;

/// The name in files and on the command line, such as "town_hall".
std::string_view ClassName(FeatureClass feature_class);

/// The class of that name, whatever its case, and with a space or a hyphen for the underscore.
std::optional<FeatureClass> ClassFromName(std::string_view name);

/// Whether a polygon of this class is the outline of a building.
bool HasRoof(FeatureClass feature_class);

}  // namespace relocus::geo
