#include "core/areas/graph/zones.h"

#include "core/base/parallel.h"

namespace relocus::areas {

void ZoneOptions::UsePaperProtocol() {
  site_shift = 10;
  date_shift = 0.2;
  min_nodes = 3;
  max_nodes = 150;
}

void ZoneOptions::Check() const {
  graph.Check();
  const bool shifts_fit =
      site_shift >= 0 && site_shift <= graph.size && date_shift >= 0 && date_shift <= 1;
  if (!shifts_fit) {
    throw Error("A shift must be between 0 and the size of a zone.");
  }
  if (min_nodes < 0 || max_nodes < min_nodes) {
    throw Error("The lower limit on nodes must be between 0 and the upper one.");
  }
}

bool ZoneOptions::Accepts(const AreaGraph& candidate) const {
  return std::ssize(candidate.nodes) >= min_nodes && std::ssize(candidate.nodes) <= max_nodes;
}

std::vector<PointOfInterest> ChooseSites(const FeatureMap& map, const SiteOptions& options,
                                         double zone_size) {
  using enum SiteOptions::Method;
  if (options.method == kGiven) return options.given;
  if (options.method != kGrid) {
    std::vector<PointOfInterest> sites = SitesByClass(map.Features(), options.classes);
    if (sites.size() >= kMinSitesByClass || options.method == kClasses) return sites;
  }
  SiteGrid grid(options.grid_step.value_or(zone_size));
  for (const Feature<LonLatSpace>& feature : map.Features()) grid.Add(feature);
  return grid.Sites(options.min_features);
}

LonLat ShiftedAtRandom(LonLat place, double reach, std::mt19937& random) {
  if (reach == 0) return place;
  std::uniform_real_distribution<double> offset(-reach, reach);
  return LocalFrame(place).ToLonLat({offset(random), offset(random)});
}

AreaGraph GraphAt(const SceneSource& scenes, LonLat centre, const GraphOptions& options) {
  return BuildAreaGraph(scenes(LocalFrame(centre), options.Reach()), options);
}

std::vector<Zone> BuildZones(const SceneSource& scenes, std::span<const PointOfInterest> sites,
                             const ZoneOptions& options, int date, const Progress& progress) {
  options.Check();
  std::mt19937 site_random(options.seed);
  std::vector<PointOfInterest> shifted(sites.begin(), sites.end());
  for (PointOfInterest& site : shifted) {
    site.place = ShiftedAtRandom(site.place, options.site_shift, site_random);
  }
  const std::vector<int> identities = SiteIdentities(shifted, options.graph.size);

  std::seed_seq date_seed{options.seed, static_cast<std::uint32_t>(date)};
  std::mt19937 date_random(date_seed);
  const double reach = options.date_shift * options.graph.size;
  std::vector<Zone> zones(sites.size());
  for (std::size_t i = 0; i < zones.size(); ++i) {
    zones[i] = {identities[i], sites[i].name,
                ShiftedAtRandom(shifted[i].place, reach, date_random)};
  }
  ParallelFor(zones.size(), [&](std::size_t i) {
    progress.Update(i, zones.size());
    zones[i].graph = GraphAt(scenes, zones[i].centre, options.graph);
  });
  std::erase_if(zones, [&](const Zone& zone) { return !options.Accepts(zone.graph); });
  return zones;
}

}  // namespace relocus::areas
