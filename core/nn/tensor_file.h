#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/file/output_file.h"

namespace relocus::nn {

/// An array of floats, with the last index running fastest.
struct FloatTensor {
  std::vector<std::int64_t> shape;
  std::vector<float> values;

  friend bool operator==(const FloatTensor&, const FloatTensor&) = default;
};

using NamedTensors = std::map<std::string, FloatTensor>;

enum class Precision { kFloat16, kFloat32 };

/// Named tensors with a description: the form in which models, checkpoints and embeddings are
/// stored. It holds numbers and text only, so opening one runs no code.
///
/// The bytes are "RLCTENSR", the length of a JSON header as 4 bytes, the header, the values of
/// each tensor in the header's order, and the CRC-32 of all that. Numbers are little-endian.
struct TensorFile {
  /// What the file holds, such as "zone model".
  std::string kind;
  /// Of that kind's layout.
  int version = 1;
  /// JSON, which is the owner's to interpret.
  std::string metadata = "{}";
  NamedTensors tensors;
  /// Set by Read. It tells this file from others.
  std::uint32_t checksum = 0;

  /// Throws if the file is damaged, of another kind, or of a version above `newest_version`.
  static TensorFile Read(const std::filesystem::path& path, std::string_view kind,
                         int newest_version);

  /// The file appears whole or not at all. Throws if a value is not finite at that precision.
  void Write(const std::filesystem::path& path, Precision precision, io::IfExists if_exists) const;

  /// Throws unless there is a tensor of that name and shape; -1 stands for any size.
  const FloatTensor& Get(const std::string& name, const std::vector<std::int64_t>& shape) const;
};

}  // namespace relocus::nn
