#include "core/nn/tensor_file.h"

#include <zlib.h>

#include <Eigen/Core>
#include <algorithm>
#include <bit>
#include <cmath>
#include <fstream>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/file/json.h"

namespace relocus::nn {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view kTensorMagic = "RLCTENSR";
constexpr int kContainerVersion = 1;

std::uint32_t Crc32(std::string_view bytes) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

void AppendWord(std::string& bytes, std::uint32_t word) {
  bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
}

/// Removes bytes from the front; throws std::out_of_range if there are too few.
std::string_view TakeBytes(std::string_view& bytes, std::size_t count) {
  const std::string_view front = bytes.substr(0, count);
  bytes = bytes.substr(count);
  return front;
}

std::uint32_t TakeWord(std::string_view& bytes) {
  std::uint32_t word = 0;
  std::ranges::copy(TakeBytes(bytes, sizeof word), reinterpret_cast<char*>(&word));
  return word;
}

/// False if a value does not fit.
template <class Stored>
bool AppendValues(std::string& bytes, const std::vector<float>& values) {
  for (const float value : values) {
    const Stored stored(value);
    if (!std::isfinite(static_cast<float>(stored))) return false;
    bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
  }
  return true;
}

template <class Stored>
std::vector<float> TakeValues(std::string_view& bytes, const std::vector<std::int64_t>& shape) {
  double count = 1;
  for (const std::int64_t size : shape) {
    if (size < 0) throw std::out_of_range("shape");
    count *= static_cast<double>(size);
  }
  if (!(count * sizeof(Stored) <= static_cast<double>(bytes.size()))) {
    throw std::out_of_range("shape");
  }
  std::vector<Stored> stored(static_cast<std::size_t>(count));
  std::ranges::copy(TakeBytes(bytes, stored.size() * sizeof(Stored)),
                    reinterpret_cast<char*>(stored.data()));
  if (!std::ranges::all_of(stored, [](float value) { return std::isfinite(value); }))
    throw std::out_of_range("value");
  return {stored.begin(), stored.end()};
}

/// So that a large file of another kind, chosen by mistake, is not read whole.
bool StartsOtherwise(const std::filesystem::path& path) {
  std::string start(kTensorMagic.size(), '\0');
  std::ifstream stream(path, std::ios::binary);
  return stream.is_open() &&
         (!stream.read(start.data(), std::ssize(start)) || start != kTensorMagic);
}

}  // namespace

TensorFile TensorFile::Read(const std::filesystem::path& path, std::string_view kind,
                            int newest_version) {
  const std::string name = ToUtf8(path);
  if (StartsOtherwise(path)) throw Error("{} is not a Relocus {}.", name, kind);
  const std::string contents = io::ReadFile(path);
  const auto damaged = [&] { return Error("{} is damaged or incomplete.", name); };
  try {
    std::string_view tail = contents;
    std::string_view bytes = TakeBytes(tail, contents.size() - sizeof(checksum));
    TensorFile file{.checksum = TakeWord(tail)};
    if (file.checksum != Crc32(bytes)) throw damaged();
    TakeBytes(bytes, kTensorMagic.size());
    const std::uint32_t header_size = TakeWord(bytes);
    const auto header = io::ParseJson(TakeBytes(bytes, header_size));
    header.at("kind").get_to(file.kind);
    file.version = io::WholeNumber(header.at("version"));
    if (file.kind != kind) throw Error("{} holds a {}, not a {}.", name, file.kind, kind);
    if (io::WholeNumber(header.at("container")) > kContainerVersion ||
        file.version > newest_version) {
      throw Error("{} was written by a newer Relocus. Update Relocus to open it.", name);
    }
    file.metadata = header.at("metadata").dump();
    const bool is_half = header.at("type") == "float16";
    for (const nlohmann::json& entry : header.at("tensors")) {
      FloatTensor& tensor = file.tensors[entry.at("name").get<std::string>()];
      for (const nlohmann::json& size : entry.at("shape"))
        tensor.shape.push_back(io::WholeNumber<std::int64_t>(size));
      tensor.values = is_half ? TakeValues<Eigen::half>(bytes, tensor.shape)
                              : TakeValues<float>(bytes, tensor.shape);
    }
    if (!bytes.empty()) throw damaged();
    return file;
  } catch (const nlohmann::json::exception&) {
    throw damaged();
  } catch (const std::out_of_range&) {
    throw damaged();
  }
}

void TensorFile::Write(const std::filesystem::path& path, Precision precision,
                       io::IfExists if_exists) const {
  const bool is_half = precision == Precision::kFloat16;
  nlohmann::json header{{"container", kContainerVersion},
                        {"kind", kind},
                        {"version", version},
                        {"type", is_half ? "float16" : "float32"},
                        {"metadata", nlohmann::json::parse(metadata)},
                        {"tensors", nlohmann::json::array()}};
  for (const auto& [name, tensor] : tensors) {
    header["tensors"].push_back({{"name", name}, {"shape", tensor.shape}});
  }
  const std::string text = header.dump();
  std::string bytes(kTensorMagic);
  AppendWord(bytes, static_cast<std::uint32_t>(text.size()));
  bytes += text;
  for (const auto& [name, tensor] : tensors) {
    const bool fits = is_half ? AppendValues<Eigen::half>(bytes, tensor.values)
                              : AppendValues<float>(bytes, tensor.values);
    if (!fits) throw Error("Cannot write {}: \"{}\" is out of range.", ToUtf8(path), name);
  }
  AppendWord(bytes, Crc32(bytes));
  io::WriteFile(path, bytes, if_exists);
}

const FloatTensor& TensorFile::Get(const std::string& name,
                                   const std::vector<std::int64_t>& shape) const {
  const auto found = tensors.find(name);
  const auto fits = [](std::int64_t size, std::int64_t goal) { return goal < 0 || size == goal; };
  if (found == tensors.end() || !std::ranges::equal(found->second.shape, shape, fits)) {
    throw Error("The {} is damaged: \"{}\" is missing or has the wrong size.", kind, name);
  }
  return found->second;
}

}  // namespace relocus::nn
