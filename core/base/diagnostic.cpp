#include "core/base/diagnostic.h"

#include "core/base/text.h"

namespace relocus::base {

std::string Advise(const Diagnostic& diagnostic, const Wording& wording) {
  std::string advice = diagnostic.advice;
  if (wording) Join(advice, " ", wording(diagnostic));
  return advice;
}

std::string Describe(std::span<const Diagnostic> diagnostics, const Wording& wording) {
  std::string text;
  for (const Diagnostic& each : diagnostics) {
    Join(text, " ", each.text);
    Join(text, " ", Advise(each, wording));
  }
  return text;
}

}  // namespace relocus::base
