#pragma once

#include <span>

#include "core/base/diagnostic.h"
#include "core/io/file/json.h"

namespace relocus::jobs {

using Json = nlohmann::ordered_json;

/// Adds the keys that the JSON of every report has: "diagnostics", with their codes, and
/// "warnings", as sentences.
inline void AddDiagnostics(Json& report, std::span<const Diagnostic> diagnostics,
                           const Wording& wording) {
  report.update({{"warnings", Json::array()}, {"diagnostics", Json::array()}});
  for (const Diagnostic& diagnostic : diagnostics) {
    const bool is_warning = diagnostic.severity == Diagnostic::Severity::kWarning;
    if (is_warning) report["warnings"].push_back(Describe(diagnostic, wording));
    report["diagnostics"].push_back({{"code", diagnostic.code},
                                     {"severity", is_warning ? "warning" : "failure"},
                                     {"text", diagnostic.text},
                                     {"remedy", Advise(diagnostic, wording)}});
  }
}

}  // namespace relocus::jobs
