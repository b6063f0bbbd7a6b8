#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "core/areas/model/network_input.h"
#include "core/nn/tensor_file.h"

namespace relocus::areas {

struct ZoneDescription {
  /// Of length 1 or less: the greater the product of two zones', the more alike they are.
  std::vector<float> global;
  /// Rows of ZoneModel::LocalWidth numbers: the GCN's nodes before pooling, or the codes of the
  /// relations of more than average weight.
  std::vector<float> local;
};

/// A network that describes area graphs. It runs without LibTorch; core/train trains it.
///
/// The GCN is the paper's. The relation network does its future work. Dense layers turn each row
/// of DescribeRelations into a code z and a weight w, and the zone is the sum of their random
/// Fourier features (Rahimi and Recht, 2007), for a fixed matrix F of D rows drawn from N(0, I):
///
///     s = Σ w (cos Fz, sin Fz),   so that   s · s' / D ≈ Σ Σ w w' exp(-|z - z'|² / 2),
///
/// each term with an error of about w w' / √(2D). The product thus counts the relations that two
/// zones share. What only one of them has dilutes the count, where it would upset a maximum. The
/// descriptor is s / √(|s|² + 25 D), which is short for a zone of few relations, so that one chance
/// match does not make it a hit.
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
  struct Layers;

  NetworkOptions network_;
  GraphOptions graph_;
  std::uint32_t checksum_ = 0;
  std::shared_ptr<const Layers> layers_;
};

}  // namespace relocus::areas
