#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/namespaces.h"

namespace relocus::base {

/// UTF-8 text with case, accents and outer white space removed, for comparing names and types.
std::string Fold(std::string_view text);

/// The pieces between separators, empty ones included.
std::vector<std::string> Split(std::string_view text, char separator);

/// Adds a piece to a list, after the separator unless it is the first. An empty one adds nothing.
inline void Join(std::string& list, std::string_view separator, std::string_view piece) {
  if (!piece.empty()) (list += list.empty() ? "" : separator) += piece;
}

/// Sixteen hexadecimal digits that change with the bytes, and are the same in every release.
std::string Digest(std::string_view bytes);

/// Paths as UTF-8, which GDAL and messages take on every platform.
std::string ToUtf8(const std::filesystem::path& path);
std::filesystem::path PathFromUtf8(std::string_view text);

}  // namespace relocus::base
