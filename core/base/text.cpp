#include "core/base/text.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <cstdint>
#include <format>
#include <ranges>

namespace relocus::base {

std::string Fold(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString decomposed = icu::Normalizer2::getNFKDInstance(status)->normalize(
      icu::UnicodeString::fromUTF8(text).foldCase(), status);
  icu::UnicodeString letters;
  for (int i = 0; i < decomposed.length(); ++i) {
    if (u_charType(decomposed[i]) != U_NON_SPACING_MARK) letters.append(decomposed[i]);
  }
  std::string folded;
  return letters.trim().toUTF8String(folded);
}

std::vector<std::string> Split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  for (const auto piece : std::views::split(text, separator)) {
    pieces.emplace_back(piece.begin(), piece.end());
  }
  return pieces;
}

std::string Digest(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
  return std::format("{:016x}", hash);
}

std::string ToUtf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::filesystem::path PathFromUtf8(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

}  // namespace relocus::base
