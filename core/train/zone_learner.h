#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/areas/model/zone_model.h"

namespace relocus::train {

struct LearnerOptions {
  double temperature = 0.5;
  double weight_decay = 0;
  /// Whether the GCN may multiply in bfloat16, where the processor is faster at that.
  bool allow_bfloat16 = true;
};

/// A ZoneModel's network in LibTorch, as both branches of a Siamese pair, with its optimiser.
///
/// The graphs of a batch are not padded to one size. Their rows are stacked, so that a dense layer
/// is one product; convolution and pooling are weighted sums over lists of rows.
class ZoneLearner {
 public:
  ZoneLearner(const areas::ZoneModel& start, const LearnerOptions& options);
  ~ZoneLearner();
  ZoneLearner(const ZoneLearner&) = delete;
  ZoneLearner& operator=(const ZoneLearner&) = delete;

  /// One step of Adam on the NT-Xent loss, which it returns. Graph i of the batch's first half is
  /// the same area as graph i of its second half.
  double Step(std::span<const areas::NetworkInput> batch, double learning_rate,
              std::uint32_t seed = 0);

  /// The global descriptors, row by row.
  std::vector<float> Embed(std::span<const areas::NetworkInput> inputs) const;

  nn::NamedTensors Weights() const;
  /// The weights and the optimiser's moments.
  nn::NamedTensors State() const;
  void Restore(const nn::TensorFile& state);

 private:
  class Network;
  std::unique_ptr<Network> network_;
};

}  // namespace relocus::train
