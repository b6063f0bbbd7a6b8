#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "core/areas/graph/statistics.h"
#include "core/areas/graph/zones.h"
#include "core/io/vector/vector_writer.h"

namespace relocus::areas {

/// One date of a place: a map, or ready-made graphs.
struct GraphSource {
  /// For people. If there is no stream, it is the path of a TUDataset.
  std::string name;
  io::FeatureStream stream;

  /// A TUDataset if the name is that of one, or else a map.
  static GraphSource Of(const io::VectorSource& source);
};

struct ZoneSet {
  std::string name;
  std::vector<Zone> zones;
  io::ReadReport read;
};

/// The zones of each date of one place, round the same sites. Those are chosen in the first map.
/// Throws if a date has no zone.
std::vector<ZoneSet> LoadZoneSets(std::span<const GraphSource> dates, const SiteOptions& sites,
                                  const ZoneOptions& zones, const Progress& progress = {});

/// The layers "zones", "nodes" and "edges", in WGS 84. Throws if a graph has no geometry.
std::vector<io::OutputLayer> GraphLayers(std::span<const ZoneSet> sets);

struct GraphsOptions {
  std::vector<GraphSource> dates;
  SiteOptions sites;
  ZoneOptions zones;
  /// For AttributeIou.
  int decimals = 3;

  /// If not empty: a GeoPackage for GraphLayers.
  std::filesystem::path layers_path;
  /// If not empty: the prefix of a TUDataset. Several dates get -1, -2 and so on after it.
  std::filesystem::path dataset_prefix;
  io::IfExists if_exists = io::IfExists::kFail;
};

struct GraphsReport {
  struct Date {
    std::string name;
    io::ReadReport read;
    GraphStatistics statistics;
    /// Of its zones with those of the first date.
    Spread iou;
  };
  std::vector<Date> dates;
};

/// Builds the graphs of one or several dates of a place, measures them, and writes them.
GraphsReport MakeGraphs(const GraphsOptions& options, const Progress& progress = {});

}  // namespace relocus::areas
