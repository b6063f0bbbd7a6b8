#include "core/areas/graph/zone_sets.h"

#include "core/areas/graph/tu_dataset.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace relocus::areas {
namespace {

io::OutputLayer MakeGraphLayer(std::string name, const std::vector<io::OutputField>& more) {
  io::OutputLayer layer{
      std::move(name), io::Crs::Wgs84(), {{"source"}, {"zone", io::FieldType::kInteger}}};
  layer.fields.insert(layer.fields.end(), more.begin(), more.end());
  return layer;
}

}  // namespace

GraphSource GraphSource::Of(const io::VectorSource& source) {
  if (const auto prefix = FindTuDataset(PathFromUtf8(source.name)))
    return {ToUtf8(*prefix), {}, TuDatasetFiles(*prefix)};
  return {source.name, io::StreamOf(source), source.Files()};
}

std::vector<ZoneSet> LoadZoneSets(std::span<const GraphSource> dates, const SiteOptions& sites,
                                  const ZoneOptions& zones, const Progress& progress) {
  zones.Check();
  std::vector<ZoneSet> sets;
  std::optional<std::vector<PointOfInterest>> chosen;
  for (const GraphSource& source : dates) {
    const int date = static_cast<int>(sets.size());
    const Progress step = progress.Part(date, dates.size());
    if (static_cast<bool>(source.stream) != static_cast<bool>(dates[0].stream)) {
      throw Error("{} and {} cannot be compared: one is a map, and one a TUDataset.", dates[0].name,
                  source.name);
    }
    if (source.stream) {
      const FeatureMap map = FeatureMap::Read(source.stream, step.Step(0, 0.6));
      if (!chosen) chosen = ChooseSites(map, sites, zones.graph.size);
      sets.push_back({source.name,
                      BuildZones(map.Scenes(), *chosen, zones, date, step.Step(0.6, 1)),
                      map.Report()});
    } else {
      sets.push_back({source.name, ReadTuDataset(PathFromUtf8(source.name))});
    }
    if (sets.back().zones.empty()) {
      throw Error("{} gives no zone: it has no buildings, roads or rivers at the chosen points.",
                  source.name);
    }
  }
  return sets;
}

std::vector<io::OutputLayer> GraphLayers(std::span<const ZoneSet> sets) {
  using enum io::FieldType;
  io::OutputLayer zones = MakeGraphLayer(
      "zones", {{"identity", kInteger}, {"name"}, {"nodes", kInteger}, {"edges", kInteger}});
  io::OutputLayer nodes = MakeGraphLayer("nodes", {{"node", kInteger},
                                                   {"class"},
                                                   {"feature"},
                                                   {"name"},
                                                   {"perimeter", kReal},
                                                   {"eccentricity", kReal}});
  io::OutputLayer edges =
      MakeGraphLayer("edges", {{"from_node", kInteger}, {"to_node", kInteger}, {"length", kReal}});
  for (const ZoneSet& set : sets) {
    std::int64_t number = 0;
    for (const Zone& zone : set.zones) {
      const AreaGraph& graph = zone.graph;
      if (!graph.HasGeometry()) throw Error("{} has no coordinates to make layers of.", set.name);
      ++number;
      const LocalFrame frame(zone.centre);
      const auto add = [&](io::OutputLayer& layer, const Shape<GroundSpace>& shape,
                           auto... values) {
        const auto place = [&](GroundPoint p) { return kRelabel<MapSpace>(frame.ToLonLat(p)); };
        layer.rows.push_back({Transformed(shape, place), {set.name, number, values...}});
      };
      add(zones, MakePolygon(GraphOptions{graph.size}.Window()), std::int64_t{zone.identity},
          zone.name, std::ssize(graph.nodes), std::ssize(graph.edges));
      std::int64_t index = 0;
      for (const AreaNode& node : graph.nodes) {
        add(nodes, MakePoint(node.centroid), index++, std::string(ClassName(node.Class())),
            node.feature.id, node.feature.name, double{node.perimeter}, double{node.eccentricity});
      }
      for (const auto& [from, to, length] : graph.edges) {
        add(edges, MakeLine<GroundSpace>({graph.nodes[from].centroid, graph.nodes[to].centroid}),
            std::int64_t{from}, std::int64_t{to}, double{length});
      }
    }
  }
  return {std::move(zones), std::move(edges), std::move(nodes)};
}

}  // namespace relocus::areas
