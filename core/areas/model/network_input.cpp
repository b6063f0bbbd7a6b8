#include "core/areas/model/network_input.h"

#include "core/areas/model/relations.h"
#include "core/base/error.h"

namespace relocus::areas {
namespace {

/// An edge this long, in sides of the zone, weighs half as much as one of no length.
constexpr float kHalfWeightLength = 0.1F;

void AddAdjacency(const AreaGraph& graph, bool is_weighted, NetworkInput& input) {
  std::vector<std::vector<std::pair<int, float>>> rows(graph.nodes.size());
  std::vector<float> degrees(rows.size());
  const auto add = [&](int row, int column, float weight) {
    rows[row].emplace_back(column, weight);
    degrees[row] += weight;
  };
  for (int i = 0; i < input.rows; ++i) add(i, i, 1);
  for (const AreaEdge& edge : graph.edges) {
    const float weight = is_weighted ? 1 / (1 + std::abs(edge.length) / kHalfWeightLength) : 1;
    add(edge.from, edge.to, weight);
    add(edge.to, edge.from, weight);
  }
  input.starts.push_back(0);
  for (int i = 0; i < input.rows; ++i) {
    for (const auto& [column, weight] : rows[i]) {
      input.columns.push_back(column);
      input.weights.push_back(weight / std::sqrt(degrees[i] * degrees[column]));
    }
    input.starts.push_back(static_cast<int>(input.columns.size()));
  }
}

std::vector<float> ShortestEdges(const AreaGraph& graph) {
  std::vector<float> shortest(graph.nodes.size(), 1);
  for (const AreaEdge& edge : graph.edges) {
    for (const int end : {edge.from, edge.to}) shortest[end] = std::min(shortest[end], edge.length);
  }
  return shortest;
}

NetworkInput MakeGcnInput(const AreaGraph& graph, const NetworkOptions& options) {
  if (!graph.HasEdges()) throw Error("The GCN needs edges, and these graphs have none.");
  NetworkInput input{.rows = static_cast<int>(graph.nodes.size())};
  const std::vector<float> shortest = ShortestEdges(graph);
  for (int i = 0; i < input.rows; ++i) {
    const AreaNode& node = graph.nodes[i];
    for (int label = 0; label < kNodeLabelCount; ++label) {
      input.features.push_back(node.label == label ? 1 : 0);
    }
    input.features.insert(input.features.end(), {node.perimeter, node.eccentricity});
    if (options.edge_lengths) input.features.push_back(shortest[i] / kHalfWeightLength);
  }
  AddAdjacency(graph, options.edge_lengths, input);
  return input;
}

}  // namespace

void NetworkOptions::Check() const {
  if (dimension < 16 || dimension > 8192 || dimension % 8 != 0) {
    throw Error("The dimension must be a multiple of 8 from 16 to 8192, not {}.", dimension);
  }
  if (!IsGcn() && (edge_lengths || attention)) {
    throw Error("Edge lengths and attention are options of the GCN; the other network has both.");
  }
}

int NetworkOptions::InputWidth() const {
  return IsGcn() ? kNodeLabelCount + 2 + (edge_lengths ? 1 : 0) : kRelationWidth;
}

NetworkInput MakeNetworkInput(const AreaGraph& graph, const NetworkOptions& options) {
  if (graph.nodes.empty()) throw Error("The zone is empty. Choose a place with some features.");
  if (options.IsGcn()) return MakeGcnInput(graph, options);
  if (!graph.HasGeometry()) {
    throw Error("The relation network needs coordinates, which TUDataset files lack.");
  }
  NetworkInput input{.features = DescribeRelations(graph)};
  input.rows = static_cast<int>(input.features.size() / kRelationWidth);
  return input;
}

}  // namespace relocus::areas
