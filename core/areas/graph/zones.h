#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <vector>

#include "core/areas/graph/area_graph.h"
#include "core/areas/graph/feature_map.h"
#include "core/areas/graph/sites.h"

namespace relocus::areas {

/// The square round a site, at one date.
struct Zone {
  /// Zones of one identity are the same area.
  int identity = 0;
  std::string name;
  /// The origin of the graph's coordinates.
  LonLat centre;
  AreaGraph graph;
};

/// A map with fewer points of interest has them by accident, and they do not cover it. Chosen.
inline constexpr std::size_t kMinSitesByClass = 10;

/// How sites are chosen in a map.
struct SiteOptions {
  enum class Method : std::uint8_t {
    /// By class; or on a grid, if the map has fewer than kMinSitesByClass.
    kClassesOrGrid,
    kClasses,
    kGrid,
    kGiven,
  };

  Method method = Method::kClassesOrGrid;
  std::vector<FeatureClass> classes{kInterestClasses.begin(), kInterestClasses.end()};
  /// In metres; by default the size of a zone.
  std::optional<double> grid_step;
  /// The features that a cell of the grid must hold.
  int min_features = 1;
  std::vector<PointOfInterest> given;
};

struct ZoneOptions {
  GraphOptions graph;
  /// Each site moves by up to so many metres along each axis, the same at all dates.
  double site_shift = 0;
  /// Each zone moves by up to this share of its size along each axis, anew at each date.
  double date_shift = 0;
  /// Zones with fewer or more nodes are left out.
  int min_nodes = 1;
  int max_nodes = std::numeric_limits<int>::max();
  std::uint32_t seed = 1;

  /// Sets the shifts (10 m, 20%) and limits (3 to 150 nodes) of the paper's section 4.
  void UsePaperProtocol();
  /// Throws if an option is out of range.
  void Check() const;
  bool Accepts(const AreaGraph& candidate) const;
};

std::vector<PointOfInterest> ChooseSites(const FeatureMap& map, const SiteOptions& options,
                                         double zone_size);

/// The place moved by up to `reach` metres along each axis.
LonLat ShiftedAtRandom(LonLat place, double reach, std::mt19937& random);

AreaGraph GraphAt(const SceneSource& scenes, LonLat centre, const GraphOptions& options);

/// The zones round the sites, in their order. Give each date of a place its own number, so that
/// their shifts differ.
std::vector<Zone> BuildZones(const SceneSource& scenes, std::span<const PointOfInterest> sites,
                             const ZoneOptions& options, int date = 0,
                             const Progress& progress = {});

}  // namespace relocus::areas
