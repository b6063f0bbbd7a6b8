#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace relocus::archive {

/// A file of flat arrays, which are used where they lie in a mapping of it.
///
/// Opening checks the header and the length, but reads no array; users of an array must not trust
/// its offsets. Any array may be read up to kPadding bytes past its end.
class SectionFile {
 public:
  static constexpr std::size_t kPadding = 64;

  /// The file appears whole or not at all.
  static void Write(const std::filesystem::path& path,
                    const std::vector<std::span<const std::byte>>& sections);

  /// Throws if the file is missing, cut short, or has another number of sections.
  SectionFile(std::filesystem::path path, std::size_t section_count);

  template <class Item>
  std::span<const Item> Get(std::size_t section) const {
    const std::span<const std::byte> bytes = sections_.at(section);
    if (bytes.size() % sizeof(Item) != 0) ThrowDamaged();
    return {reinterpret_cast<const Item*>(bytes.data()), bytes.size() / sizeof(Item)};
  }

  /// Reads the whole file, and throws if it is not what was written.
  void Verify() const;

  [[noreturn]] void ThrowDamaged() const;

 private:
  std::filesystem::path path_;
  std::shared_ptr<const std::byte> mapping_;
  std::vector<std::span<const std::byte>> sections_;
};

template <class Items>
std::span<const std::byte> BytesOf(const Items& items) {
  return std::as_bytes(std::span(items));
}

/// The CRC-32 of the bytes, carried on from `previous`.
std::uint32_t Checksum(std::span<const std::byte> bytes, std::uint32_t previous = 0);

}  // namespace relocus::archive
