#pragma once

#include <cstdint>
#include <vector>

#include "core/areas/graph/area_graph.h"

namespace relocus::areas {

enum class Architecture : std::uint8_t {
  /// The network of GisGCN's section 3.2: a dense layer, two graph convolutions with a dense layer
  /// each, max pooling, and a last dense layer.
  kGcn,
  /// A network on the relations between neighbouring nodes; see ZoneModel.
  kRelations,
};

struct NetworkOptions {
  Architecture architecture = Architecture::kRelations;
  /// The length of a zone's descriptor, and the width of the GCN's layers.
  int dimension = 2048;
  /// For the GCN: near neighbours weigh more, and each node knows how far its neighbours are.
  bool edge_lengths = false;
  /// For the GCN: a learned weighted mean of the nodes takes the place of their maximum.
  bool attention = false;

  /// The GCN with the sizes of section 5.4.
  static NetworkOptions Paper() { return {Architecture::kGcn, 512}; }
  /// Throws if an option is out of range.
  void Check() const;
  bool IsGcn() const { return architecture == Architecture::kGcn; }
  /// The numbers in a row of NetworkInput::features.
  int InputWidth() const;
};

/// A graph as a network takes it.
struct NetworkInput {
  /// A row for each node (GCN) or each relation.
  int rows = 0;
  std::vector<float> features;
  /// For the GCN: the rows of the symmetric matrix D^-1/2 (A + I) D^-1/2. Row i is the entries
  /// from starts[i] to starts[i + 1].
  std::vector<int> starts;
  std::vector<int> columns;
  std::vector<float> weights;
};

/// Throws if the graph is empty, or lacks the edges or the geometry that the network needs.
NetworkInput MakeNetworkInput(const AreaGraph& graph, const NetworkOptions& options);

}  // namespace relocus::areas
