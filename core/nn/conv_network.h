#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/nn/conv_architecture.h"
#include "core/nn/tensor_file.h"

namespace relocus::nn {

/// A trained ConvArchitecture, run by oneDNN on the calling thread. It computes in bfloat16 where
/// the processor has that, and otherwise in floats. An object may be used from several threads.
class ConvNetwork {
 public:
  /// Throws if the file lacks a tensor, or has it in another shape.
  ConvNetwork(const ConvArchitecture& architecture, const TensorFile& file);
  ConvNetwork(ConvNetwork&&) noexcept;
  ConvNetwork& operator=(ConvNetwork&&) noexcept;
  ~ConvNetwork();

  const ConvArchitecture& Architecture() const;

  /// The logits of a picture that is given row by row, and whose sides are multiples of SideStep.
  /// A dense network gives one such picture after another.
  std::vector<float> Run(std::span<const float> picture, int width, int height) const;

  /// Frees the buffers that Run keeps for the next picture of the same size.
  void ReleaseBuffers() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace relocus::nn
