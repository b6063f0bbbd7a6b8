#pragma once

#include <array>
#include <optional>
#include <random>
#include <vector>

#include "core/learn/training_options.h"

namespace relocus {

/// One area at two dates.
using GraphPair = std::array<AreaGraph, 2>;

/// The sites of some places, each of which gives a new pair of graphs whenever it is drawn.
class TrainingPairs {
 public:
  /// Reads the maps. Throws if a place gives no site.
  TrainingPairs(const std::vector<PlaceDates>& places, const TrainingOptions& options,
                const Progress& progress);

  std::size_t Count() const { return sites_.size(); }

  /// Two dates of the site, or two simulated ones, each shifted at random. None if they keep
  /// falling outside the limits on nodes. It may be called from several threads.
  std::optional<GraphPair> Draw(std::size_t site, std::uint32_t seed) const;

 private:
  /// Either a place in some maps, or ready-made graphs of one identity.
  struct TrainingSite {
    LonLat place;
    std::vector<std::size_t> maps;
    std::vector<AreaGraph> graphs;
  };

  void AddMaps(const PlaceDates& dates, const SiteOptions& options, const Progress& progress);
  void AddDatasets(const PlaceDates& dates);
  GraphPair DrawOnce(const TrainingSite& site, std::mt19937& random) const;

  ZoneOptions zones_;
  std::vector<FeatureMap> maps_;
  std::vector<TrainingSite> sites_;
};

}  // namespace relocus
