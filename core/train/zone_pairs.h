#pragma once

#include <array>
#include <optional>
#include <random>
#include <vector>

#include "core/jobs/training_options.h"

namespace relocus::train {

/// One area at two dates.
using GraphPair = std::array<areas::AreaGraph, 2>;

/// The sites of some places, each of which gives a new pair of graphs whenever it is drawn.
class ZonePairs {
 public:
  /// Reads the maps. Throws if a place gives no site.
  ZonePairs(const std::vector<jobs::PlaceDates>& places, const jobs::TrainingOptions& options,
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
    std::vector<areas::AreaGraph> graphs;
  };

  void AddMaps(const jobs::PlaceDates& dates, const areas::SiteOptions& options,
               const Progress& progress);
  void AddDatasets(const jobs::PlaceDates& dates);
  GraphPair DrawOnce(const TrainingSite& site, std::mt19937& random) const;

  areas::ZoneOptions zones_;
  std::vector<areas::FeatureMap> maps_;
  std::vector<TrainingSite> sites_;
};

}  // namespace relocus::train
