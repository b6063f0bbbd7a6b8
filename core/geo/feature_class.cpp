#include "core/geo/feature_class.h"

#include <algorithm>
#include <array>
#include <string>

#include "core/base/text.h"

namespace relocus::geo {
namespace {

constexpr auto kClassNames = std::to_array<std::string_view>({
    "unknown",    "river",
    "road",       "railway",
    "religious",  "castle",
    "fort",       "tower",
    "arch",       "monument",
    "cemetery",   "sports_ground",
    "building",   "public_building",
    "airport",    "town_hall",
    "station",    "sports_hall",
    "track",      "path",
    "water",      "parcel",
    "place",      "beacon",
    "boma",       "borehole",
    "boundary",   "landmark",
    "marsh",      "mountain",
    "olopololi",  "oltinka",
    "school",     "tree",
    "water_tank",
});
static_assert(kClassNames.size() == kFeatureClassCount);

}  // namespace

std::string_view ClassName(FeatureClass feature_class) {
  return kClassNames.at(static_cast<std::size_t>(feature_class));
}

std::optional<FeatureClass> ClassFromName(std::string_view name) {
  std::string folded = Fold(name);
  std::ranges::replace_if(folded, [](char c) { return c == ' ' || c == '-'; }, '_');
  const auto found = std::ranges::find(kClassNames, folded);
  if (found == kClassNames.end()) return std::nullopt;
  return static_cast<FeatureClass>(found - kClassNames.begin());
}

bool HasRoof(FeatureClass feature_class) {
  using enum FeatureClass;
  constexpr std::array kRoofed = {kBuilding, kReligious, kCastle,     kFort,
                                  kTower,    kArch,      kMonument,   kPublicBuilding,
                                  kTownHall, kStation,   kSportsHall, kSchool};
  return std::ranges::find(kRoofed, feature_class) != kRoofed.end();
}

}  // namespace relocus::geo
