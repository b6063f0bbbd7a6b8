#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/geo/feature.h"
#include "core/io/vector/vector_reader.h"

namespace relocus::areas {

/// A site: the place that a zone is built round.
struct PointOfInterest {
  LonLat place;
  std::string name;
};

/// The paper's points of interest (section 4.2).
inline constexpr std::array kInterestClasses = {
    FeatureClass::kReligious, FeatureClass::kMonument,     FeatureClass::kArch,
    FeatureClass::kTower,     FeatureClass::kCastle,       FeatureClass::kFort,
    FeatureClass::kTownHall,  FeatureClass::kSportsGround, FeatureClass::kSportsHall,
    FeatureClass::kStation,   FeatureClass::kAirport};

/// The centre of a feature, with its name.
PointOfInterest SiteOf(const Feature<LonLatSpace>& feature);

/// The centre of each feature of these classes, from west to east.
std::vector<PointOfInterest> SitesByClass(const Scene<LonLatSpace>& features,
                                          std::span<const FeatureClass> classes);

/// The centre of each feature of a layer, or each row of a CSV file. A table needs columns such as
/// lon and lat, x and y, or WKT; with no CRS given, it has to be in degrees.
std::vector<PointOfInterest> ReadSites(const io::VectorSource& source);

/// Finds the cells of a square grid in which features lie.
///
/// There is one grid of each step for the whole Earth, made of rows along the parallels, so the
/// cells of two maps of one place coincide.
class SiteGrid {
 public:
  /// The step is in metres.
  explicit SiteGrid(double step);

  /// Counts the feature in each cell that holds one of its vertices.
  void Add(const Feature<LonLatSpace>& feature);

  /// The centres of the cells that hold so many features, row by row from the south.
  std::vector<PointOfInterest> Sites(int min_features = 1) const;

 private:
  using Cell = std::pair<int, int>;

  double ColumnWidth(int row) const;

  double step_;
  double row_height_;
  std::map<Cell, int> counts_;
};

/// The share of a square zone that the zone of the same size about another place covers.
double ZoneOverlap(LonLat a, LonLat b, double size);

/// A number from 0 up for each site. Sites whose zones overlap by more than half get the same one,
/// and so, by union-find, do chains of them (section 4.2).
std::vector<int> SiteIdentities(std::span<const PointOfInterest> sites, double size);

}  // namespace relocus::areas
