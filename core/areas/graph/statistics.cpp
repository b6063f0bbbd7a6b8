#include "core/areas/graph/statistics.h"

#include <map>
#include <numeric>
#include <set>

namespace relocus::areas {
namespace {

std::vector<std::pair<double, double>> RoundedAttributes(const AreaGraph& graph, int decimals) {
  const double scale = std::pow(10.0, decimals);
  std::vector<std::pair<double, double>> values;
  values.reserve(graph.nodes.size());
  for (const AreaNode& node : graph.nodes) {
    values.emplace_back(std::round(scale * node.perimeter), std::round(scale * node.eccentricity));
  }
  std::ranges::sort(values);
  return values;
}

}  // namespace

Spread SpreadOf(std::span<const double> values) {
  if (values.empty()) return {};
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {mean, std::sqrt(squares / count), std::ranges::min(values), std::ranges::max(values)};
}

GraphStatistics StatisticsOf(std::span<const Zone> zones) {
  std::set<int> identities;
  std::vector<double> nodes;
  std::vector<double> edges;
  std::vector<double> degrees;
  for (const Zone& zone : zones) {
    identities.insert(zone.identity);
    nodes.push_back(static_cast<double>(zone.graph.nodes.size()));
    edges.push_back(static_cast<double>(zone.graph.edges.size()));
    const std::size_t first = degrees.size();
    degrees.resize(first + zone.graph.nodes.size());
    for (const AreaEdge& edge : zone.graph.edges) {
      ++degrees[first + edge.from];
      ++degrees[first + edge.to];
    }
  }
  return {zones.size(), identities.size(), SpreadOf(nodes), SpreadOf(edges), SpreadOf(degrees)};
}

double AttributeIou(const AreaGraph& a, const AreaGraph& b, int decimals) {
  if (a.nodes.empty() || b.nodes.empty()) return 0;
  std::vector<std::pair<double, double>> common;
  std::ranges::set_intersection(RoundedAttributes(a, decimals), RoundedAttributes(b, decimals),
                                std::back_inserter(common));
  return 2 * static_cast<double>(common.size()) /
         static_cast<double>(a.nodes.size() + b.nodes.size());
}

std::vector<double> AttributeIous(std::span<const Zone> first, std::span<const Zone> second,
                                  int decimals) {
  std::map<int, std::vector<const AreaGraph*>> graphs;
  for (const Zone& zone : second) graphs[zone.identity].push_back(&zone.graph);
  std::vector<double> ious;
  for (const Zone& zone : first) {
    if (!graphs.contains(zone.identity)) continue;
    double best = 0;
    for (const AreaGraph* other : graphs[zone.identity]) {
      best = std::max(best, AttributeIou(zone.graph, *other, decimals));
    }
    ious.push_back(best);
  }
  return ious;
}

}  // namespace relocus::areas
