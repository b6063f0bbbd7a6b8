#include "core/base/diagnostic.h"

#include <utility>

namespace relocus::inline base {
namespace {

std::string Joined(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : first + ' ' + second;
}

}  // namespace

Diagnostic Diagnostic::Failure(std::string code, std::string text, std::string advice,
                               Remedy remedy) {
  return {std::move(code), std::move(text), std::move(advice), remedy, Severity::kFailure};
}

std::string Advise(const Diagnostic& diagnostic, const Wording& wording) {
  return Joined(diagnostic.advice, wording ? wording(diagnostic) : std::string());
}

std::string Describe(const Diagnostic& diagnostic, const Wording& wording) {
  return Joined(diagnostic.text, Advise(diagnostic, wording));
}

std::string Describe(std::span<const Diagnostic> diagnostics, const Wording& wording) {
  std::string text;
  for (const Diagnostic& each : diagnostics) text = Joined(text, Describe(each, wording));
  return text;
}

}  // namespace relocus::inline base
