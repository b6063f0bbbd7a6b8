#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "core/base/message.h"

namespace relocus::base {

/// One value that an option may take. A constant array of these, beside the enumeration, is the
/// only list of them: it fills the command line, Processing and the docks' combo boxes.
///
/// Saved Processing models hold a position in the array, so new rows go at its end.
template <class Value>
struct Choice {
  Value value;
  std::string_view key;  ///< In files, in JSON and on the command line. It never changes.
  const char* label;     ///< For users, from TrLater.
};

template <class Choices, class Value>
constexpr std::string_view KeyOf(const Choices& choices, const Value& value) {
  return std::ranges::find(choices, value, &Choices::value_type::value)->key;
}

/// That of the first row, if no row has the key. Front ends check what users type before.
template <class Choices>
auto ValueOf(const Choices& choices, std::string_view key) {
  const auto found = std::ranges::find(choices, key, &Choices::value_type::key);
  return (found == choices.end() ? choices.front() : *found).value;
}

}  // namespace relocus::base
