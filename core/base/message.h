#pragma once

#include <format>
#include <functional>
#include <string>
#include <string_view>

#include "core/base/namespaces.h"

namespace relocus::base {

/// Maps an English pattern to the user's language, or returns it unchanged.
using Translator = std::function<std::string(std::string_view)>;

/// Installs the translator that Tr uses. Call it while no other thread runs core code.
void SetTranslator(Translator translator);

std::string FormatTranslated(std::string_view pattern, std::format_args args);

/// Text for users, in UTF-8: std::format, with the pattern translated first.
template <class... Args>
std::string Tr(std::format_string<const Args&...> pattern, const Args&... args) {
  return FormatTranslated(pattern.get(), std::make_format_args(args...));
}

/// Marks English text for the catalogues of translations. Whoever shows it translates it.
constexpr const char* TrLater(const char* text) { return text; }

}  // namespace relocus::base
