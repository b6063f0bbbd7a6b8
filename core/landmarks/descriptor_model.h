#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <vector>

#include "core/landmarks/constellation.h"
#include "core/nn/dense.h"
#include "core/nn/tensor_file.h"

namespace relocus::landmarks {

inline constexpr int kDescriptorSize = 10;
using Descriptor = std::array<std::uint8_t, kDescriptorSize>;

/// Turns the features of a constellation into a descriptor, such that two drawings of the same one
/// lie about 1 apart along each axis, and others as far apart as can be.
///
/// Each kind has a perceptron with ReLU between its layers, stored as the tensors
/// "KIND.LAYER.weight" and "KIND.LAYER.bias".
class DescriptorModel {
 public:
  static constexpr std::string_view kFileKind = "constellation model";
  static constexpr int kVersion = 1;
  static constexpr int kMaxWidth = 256;
  /// The steps of a Descriptor's bytes in one unit of the network's output.
  static constexpr float kStepsPerUnit = 4;

  /// Throws if the tensors do not form such networks.
  explicit DescriptorModel(nn::TensorFile file);
  static DescriptorModel Read(const std::filesystem::path& path);

  /// The trained model that comes with Relocus.
  static DescriptorModel Shipped();
  /// Ten of the features, each divided by its usual error: what training has to beat.
  static DescriptorModel HandMade();

  static std::string TensorName(ConstellationKind kind, int layer, std::string_view part);

  const nn::TensorFile& File() const { return file_; }

  Descriptor Embed(ConstellationKind kind, const ConstellationFeatures& features) const;

 private:
  nn::TensorFile file_;
  ByKind<std::vector<nn::DenseLayer>> networks_;
};

}  // namespace relocus::landmarks
