#include "core/base/message.h"

#include <utility>

namespace relocus::base {
namespace {

Translator current_translator;

}  // namespace

void SetTranslator(Translator translator) { current_translator = std::move(translator); }

std::string FormatTranslated(std::string_view pattern, std::format_args args) {
  return std::vformat(current_translator ? current_translator(pattern) : std::string(pattern),
                      args);
}

}  // namespace relocus::base
