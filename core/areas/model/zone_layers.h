#pragma once

#include <cmath>
#include <optional>
#include <string>

#include "core/areas/model/network_input.h"
#include "core/areas/model/relations.h"

// The dense layers of the two networks, for inference and for LibTorch alike. `make` turns a
// LayerShape into a Layer, which maps a matrix row by row, with a ReLU (Rectified) or without.

namespace relocus::areas {

struct LayerShape {
  /// A model's file has the tensors NAME.weight and NAME.bias.
  std::string name;
  int inputs = 0;
  int outputs = 0;
  /// Of the random weights that training starts from. He's keeps the signal's size through a ReLU.
  double deviation = std::sqrt(2.0 / inputs);
};

/// The network of GisGCN's sections 3.2 and 5.4.
template <class Layer>
struct GcnLayers {
  static constexpr int kEntryWidth = 128;

  GcnLayers(const NetworkOptions& network, const auto& make)
      : entry(make({"entry", network.InputWidth(), kEntryWidth})),
        convolution1(make({"convolution1", kEntryWidth, network.dimension})),
        dense1(make({"dense1", network.dimension, network.dimension})),
        convolution2(make({"convolution2", network.dimension, network.dimension})),
        dense2(make({"dense2", network.dimension, network.dimension})),
        exit(make({"exit", network.dimension, network.dimension})) {
    if (network.attention) gate = make({"gate", network.dimension, 1, 0});
  }

  /// The nodes before pooling. `propagate` multiplies by the normalised adjacency matrix.
  auto Nodes(const auto& features, const auto& propagate) const {
    const auto nodes =
        dense1.Rectified(convolution1.Rectified(propagate(entry.Rectified(features))));
    return dense2.Rectified(convolution2.Rectified(propagate(nodes)));
  }

  Layer entry, convolution1, dense1, convolution2, dense2, exit;
  std::optional<Layer> gate;
};

/// Turns each relation into a code and a weight. It starts as the direct coding alone, with all
/// relations of one weight. The constants are chosen, and stored models depend on them.
template <class Layer>
struct RelationLayers {
  static constexpr int kHiddenWidth = 96;
  /// A code is this many times the layers' output, which keeps their weights near 1.
  static constexpr float kCodeScale = 8;
  /// A relation's weight is e to the power of its gate, up to this.
  static constexpr float kMaxGate = 8;
  /// A zone's sum is scaled as if it had so many more relations, of weight 1, that match nothing.
  static constexpr float kDamping = 25;

  RelationLayers(const NetworkOptions& network, const auto& make)
      : hidden1(make({"hidden1", kRelationWidth, kHiddenWidth})),
        hidden2(make({"hidden2", kHiddenWidth, kHiddenWidth})),
        direct(make({"direct", kRelationWidth, kRelationCodeWidth})),
        code(make({"code", kHiddenWidth, kRelationCodeWidth, 0})),
        gate(make({"gate", kHiddenWidth, 1, 0})),
        frequencies(make({"waves", kRelationCodeWidth, network.dimension / 2, 1})) {}

  /// The relations' codes and their gates.
  template <class Rows>
  std::pair<Rows, Rows> Encode(const Rows& features) const {
    const Rows hidden = hidden2.Rectified(hidden1.Rectified(features));
    return {kCodeScale * (direct(features) + code(hidden)), gate(hidden)};
  }

  Layer hidden1, hidden2, direct, code, gate;
  /// The matrix F of the random Fourier features, which is not trained.
  Layer frequencies;
};

}  // namespace relocus::areas
