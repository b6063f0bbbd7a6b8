#include "core/base/message.h"

#include <utility>

namespace relocus::base {
namespace {

Translator& CurrentTranslator() {
  static Translator translator;
  return translator;
}

}  // namespace

void SetTranslator(Translator translator) { CurrentTranslator() = std::move(translator); }

std::string FormatTranslated(std::string_view pattern, std::format_args args) {
  const Translator& translate = CurrentTranslator();
  return translate ? std::vformat(translate(pattern), args) : std::vformat(pattern, args);
}

}  // namespace relocus::base
