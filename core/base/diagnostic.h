#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/base/namespaces.h"

namespace relocus::base {

/// A setting that would mend a problem. The core only names it: whether it is an option, a
/// parameter or a menu is for the front end to say. Batch journals store the values.
enum class Remedy {
  kNoSetting,
  kSetCrs,
  kSetEncoding,
  kAssignClasses,
  kDeclareDrawing,
  kDeclareDegrees,
  kSetTracingAxis,
};

/// Which of a job's inputs is meant, where it has several.
enum class InputRole { kAny, kTracing, kPoints, kSketch, kMap };

/// One thing that users are told about a job: what was repaired, left out or assumed, or why there
/// is no result. Every report carries these, and no other kind of warning.
struct Diagnostic {
  enum class Severity { kWarning, kFailure };

  /// For programs. It never changes, and docs/command-line.md lists it.
  std::string code;
  std::string text;    ///< What was met, in the user's language.
  std::string advice;  ///< What to do, in words that hold in every front end. It may be empty.
  Remedy remedy = Remedy::kNoSetting;
  Severity severity = Severity::kWarning;
  InputRole input = InputRole::kAny;

  /// Why there is no result, or no sure one.
  static Diagnostic Failure(std::string code, std::string text, std::string advice = {},
                            Remedy remedy = Remedy::kNoSetting) {
    return {std::move(code), std::move(text), std::move(advice), remedy, Severity::kFailure};
  }
};

inline void Append(std::vector<Diagnostic>& diagnostics, const std::vector<Diagnostic>& more) {
  diagnostics.insert(diagnostics.end(), more.begin(), more.end());
}

/// A front end's sentence on where its users find the remedy. It may be empty.
using Wording = std::function<std::string(const Diagnostic&)>;

/// The advice, and the front end's words on the remedy.
std::string Advise(const Diagnostic& diagnostic, const Wording& wording);

/// The text, and then all that Advise gives.
std::string Describe(std::span<const Diagnostic> diagnostics, const Wording& wording);
inline std::string Describe(const Diagnostic& diagnostic, const Wording& wording) {
  return Describe(std::span(&diagnostic, 1), wording);
}

}  // namespace relocus::base
