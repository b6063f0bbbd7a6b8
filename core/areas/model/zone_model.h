#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/areas/model/network_input.h"
#include "core/nn/tensor_file.h"

namespace relocus::areas {

/// The relation network's weights are kept near 1, and its code is this many times their output.
inline constexpr float kRelationCodeScale = 8;

/// A relation's weight is e to the power of its gate, up to this.
inline constexpr float kLargestRelationGate = 8;
/// A zone's sum is scaled as if it had so many more relations, of weight 1, that match nothing.
inline constexpr float kRelationDamping = 25;

struct ZoneDescription {
  /// Of length 1 or less: the greater the product of two zones', the more alike they are.
  std::vector<float> global;
  /// Rows of ZoneModel::LocalWidth numbers: the GCN's nodes before pooling, or the codes of the
  /// relations of more than average weight.
  std::vector<float> local;
};

/// A network that describes area graphs. It runs without LibTorch; core/learn/train trains it.
///
/// The GCN is the paper's. The relation network does its future work. Dense layers turn each row
/// of DescribeRelations into a code z and a weight w, and the zone is the sum of
/// w (cos Fz, sin Fz) for a fixed random matrix F. The product of two such sums approaches the sum,
/// over all pairs of relations, of w w' exp(-|z - z'|² / 2). So it counts the relations that two
/// zones share, and what only one of them has dilutes the count, where it would upset a maximum.
/// A zone of few relations gets a short vector, so that one chance match does not make it a hit.
///
/// Objects are cheap to copy, and may be used from several threads.
class ZoneModel {
 public:
  /// Throws if the weights do not fit the network.
  ZoneModel(const NetworkOptions& network, const GraphOptions& graph, nn::NamedTensors weights);
  static ZoneModel Untrained(const NetworkOptions& network, const GraphOptions& graph,
                             std::uint32_t seed);

  static std::filesystem::path BuiltInPath();
  /// An empty path means the model that comes with Relocus.
  static ZoneModel Load(const std::filesystem::path& path = {});
  void Save(const std::filesystem::path& path, io::IfExists if_exists) const;

  const NetworkOptions& Network() const { return network_; }
  /// How the graphs that it learned from were built.
  const GraphOptions& Graph() const { return graph_; }
  const nn::NamedTensors& Weights() const;
  /// Of the file that it was loaded from.
  std::uint32_t Checksum() const { return checksum_; }
  int LocalWidth() const;

  /// Throws as MakeNetworkInput does.
  ZoneDescription Describe(const AreaGraph& graph) const;

 private:
  class Layers;

  NetworkOptions network_;
  GraphOptions graph_;
  std::uint32_t checksum_ = 0;
  std::shared_ptr<const Layers> layers_;
};

}  // namespace relocus::areas
