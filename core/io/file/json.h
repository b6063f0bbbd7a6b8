#pragma once

#include <nlohmann/json.hpp>

#include <string_view>
#include <utility>

#include "core/geo/point.h"

// JSON that may be damaged. The functions that read it throw nlohmann's exceptions.

namespace relocus::io {

/// The value as text, on one line unless it is indented. Bytes that are not UTF-8 are replaced.
template <class Json>
std::string DumpJson(const Json& value, int indent = -1) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

/// Parses text that is nested at most 64 deep. Copying or printing a value takes a stack frame for
/// each level, so a deeper one could end the program.
template <class Json = nlohmann::json>
Json ParseJson(std::string_view text) {
  constexpr int kMaxDepth = 64;
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      in_string = !in_string;
    } else if (!in_string && (text[i] == ']' || text[i] == '}')) {
      --depth;
    } else if (!in_string && (text[i] == '[' || text[i] == '{') && ++depth > kMaxDepth) {
      throw Json::out_of_range::create(408, "nested too deep", nullptr);
    }
  }
  return Json::parse(text);
}

/// The value, if it is a whole number that fits. The library's own conversion would cast any.
template <class Integer = int, class Json>
Integer WholeNumber(const Json& value) {
  const bool fits =
      value.is_number_unsigned()
          ? std::in_range<Integer>(value.template get<std::uint64_t>())
          : value.is_number_integer() && std::in_range<Integer>(value.template get<std::int64_t>());
  if (!fits) throw Json::out_of_range::create(406, "not a whole number in range", nullptr);
  return value.template get<Integer>();
}

}  // namespace relocus::io

/// A point is [x, y].
template <class Space>
struct nlohmann::adl_serializer<relocus::Point<Space>> {
  static void to_json(auto& json, relocus::Point<Space> point) { json = {point.x, point.y}; }
  static void from_json(const auto& json, relocus::Point<Space>& point) {
    point = {json.at(0), json.at(1)};
  }
};
