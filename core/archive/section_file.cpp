#include "core/archive/section_file.h"

#include <zlib.h>
#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/file/output_file.h"

namespace relocus::archive {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::array<char, 8> kSectionMagic = {'R', 'L', 'C', 'S', 'E', 'C', 'T', '1'};

/// Followed by the length of each section, as 8 bytes.
struct SectionHeader {
  std::array<char, 8> magic = kSectionMagic;
  std::uint32_t section_count = 0;
  std::uint32_t checksum = 0;
};

/// The length of the header or a section, with the zeros that follow it.
std::uint64_t Padded(std::uint64_t length) {
  return (length / SectionFile::kPadding + 2) * SectionFile::kPadding;
}

std::uint32_t ChecksumOfAll(const std::vector<std::span<const std::byte>>& sections) {
  std::uint32_t checksum = 0;
  for (const std::span<const std::byte> section : sections) checksum = Checksum(section, checksum);
  return checksum;
}

}  // namespace

std::uint32_t Checksum(std::span<const std::byte> bytes, std::uint32_t previous) {
  if (bytes.empty()) return previous;  // For a null pointer zlib would start afresh.
  return crc32_z(previous, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

void SectionFile::Write(const std::filesystem::path& path,
                        const std::vector<std::span<const std::byte>>& sections) {
  const SectionHeader header{kSectionMagic, static_cast<std::uint32_t>(sections.size()),
                             ChecksumOfAll(sections)};
  std::vector<std::uint64_t> words(sizeof(header) / sizeof(std::uint64_t));
  std::memcpy(words.data(), &header, sizeof(header));
  for (const std::span<const std::byte> section : sections) words.push_back(section.size());

  constexpr std::array<char, 2 * kPadding> kZeros{};
  std::vector<std::string_view> pieces;
  const auto add = [&](std::span<const std::byte> bytes) {
    pieces.emplace_back(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    pieces.emplace_back(kZeros.data(), Padded(bytes.size()) - bytes.size());
  };
  add(BytesOf(words));
  std::ranges::for_each(sections, add);
  io::OutputFile output(path, io::IfExists::kReplace);
  output.Write(path.filename(), pieces);
  output.Commit();
}

SectionFile::SectionFile(std::filesystem::path path, std::size_t section_count)
    : path_(std::move(path)) {
  namespace ipc = boost::interprocess;
  if (std::error_code absent; file_size(path_, absent) == 0) ThrowDamaged();
  std::shared_ptr<ipc::mapped_region> region;
  try {
    region = std::make_shared<ipc::mapped_region>(ipc::file_mapping(path_.c_str(), ipc::read_only),
                                                  ipc::read_only);
  } catch (const ipc::interprocess_exception& error) {
    throw Error("Cannot open {}: {}", ToUtf8(path_), error.what());
  }
  mapping_ = {region, static_cast<const std::byte*>(region->get_address())};
  const std::span bytes(mapping_.get(), region->get_size());
  std::uint64_t offset = Padded(sizeof(SectionHeader) + section_count * sizeof(std::uint64_t));
  if (bytes.size() < offset) ThrowDamaged();
  const auto* header = reinterpret_cast<const SectionHeader*>(mapping_.get());
  if (header->magic != kSectionMagic || header->section_count != section_count) ThrowDamaged();
  for (const std::uint64_t length :
       std::span(reinterpret_cast<const std::uint64_t*>(header + 1), section_count)) {
    if (length > bytes.size() || offset + Padded(length) > bytes.size()) ThrowDamaged();
    sections_.push_back(bytes.subspan(offset, length));
    offset += Padded(length);
  }
  if (offset != bytes.size()) ThrowDamaged();
}

void SectionFile::Verify() const {
  if (reinterpret_cast<const SectionHeader*>(mapping_.get())->checksum != ChecksumOfAll(sections_))
    ThrowDamaged();
}

void SectionFile::ThrowDamaged() const {
  throw Error("{} is damaged. Restore the archive from a copy, or build it again.", ToUtf8(path_));
}

}  // namespace relocus::archive
