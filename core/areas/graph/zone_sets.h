#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "core/areas/graph/zones.h"
#include "core/io/vector/vector_writer.h"

namespace relocus::areas {

/// One date of a place: a map, or ready-made graphs.
struct GraphSource {
  /// For people. If there is no stream, it is the path of a TUDataset.
  std::string name;
  io::FeatureStream stream;
  /// Those that it is read from, for an OutputPolicy to protect.
  std::vector<std::filesystem::path> files;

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

}  // namespace relocus::areas
