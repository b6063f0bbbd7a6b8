#pragma once

#include <stdexcept>

#include "core/base/diagnostic.h"
#include "core/base/message.h"

namespace relocus::base {

/// Bad input or a failed operation. The message is for users: it names the cause, and the remedy
/// where there is one. Finding no solution is not an error, but a report that says so.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(std::format_string<const Args&...> pattern, const Args&... args)
      : std::runtime_error(Tr<Args...>(pattern, args...)) {}

  /// This error, with a setting for the front end to point to.
  Error With(Remedy remedy, InputRole input = InputRole::kAny) && {
    remedy_ = remedy;
    input_ = input;
    return std::move(*this);
  }

  Diagnostic ToDiagnostic() const {
    return {"error", what(), {}, remedy_, Diagnostic::Severity::kFailure, input_};
  }

 private:
  Remedy remedy_ = Remedy::kNoSetting;
  InputRole input_ = InputRole::kAny;
};

/// Unwinds work that the user has stopped.
class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error(Tr("Cancelled.")) {}
};

}  // namespace relocus::base
