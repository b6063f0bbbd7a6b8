#pragma once

#include "core/areas/graph/statistics.h"
#include "core/areas/graph/zone_sets.h"

namespace relocus::jobs {

struct GraphsJob {
  std::vector<areas::GraphSource> dates;
  areas::SiteOptions sites;
  areas::ZoneOptions zones;
  /// For AttributeIou.
  int decimals = 3;

  /// If not empty: a GeoPackage for GraphLayers.
  std::filesystem::path layers_path;
  /// If not empty: the prefix of a TUDataset. Several dates get -1, -2 and so on after it.
  std::filesystem::path dataset_prefix;
  io::OutputPolicy policy;
};

struct GraphsReport {
  struct Date {
    std::string name;
    io::ReadReport read;
    areas::GraphStatistics statistics;
    /// Of its zones with those of the first date.
    areas::Spread iou;
  };
  std::vector<Date> dates;
};

/// Builds the graphs of one or several dates of a place, measures them, and writes them.
GraphsReport RunGraphsJob(const GraphsJob& job, const Progress& progress = {});

}  // namespace relocus::jobs
