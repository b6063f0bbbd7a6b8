#pragma once

#include <functional>
#include <utility>

#include "core/base/error.h"

namespace relocus::base {

/// The link from long work to whoever waits for it. A default one reports to nobody.
class Progress {
 public:
  /// Both are called from any thread. `report` takes a fraction from 0 to 1.
  Progress(std::function<void(double)> report, std::function<bool()> is_cancelled)
      : report_(std::move(report)), is_cancelled_(std::move(is_cancelled)) {}
  Progress() = default;

  /// Reports the fraction done, and throws Cancelled if the user has asked to stop.
  void Update(double fraction) const {
    ThrowIfCancelled();
    if (report_) report_(begin_ + fraction * (end_ - begin_));
  }

  void Update(std::size_t done, std::size_t count) const { Update(1.0 * done / count); }

  bool IsCancelled() const { return is_cancelled_ && is_cancelled_(); }

  void ThrowIfCancelled() const {
    if (IsCancelled()) throw Cancelled();
  }

  /// The progress of a step that takes this one from `begin` to `end`.
  Progress Step(double begin, double end) const {
    Progress step = *this;
    step.begin_ = begin_ + begin * (end_ - begin_);
    step.end_ = begin_ + end * (end_ - begin_);
    return step;
  }

  /// The progress of one of `count` equal steps.
  Progress Part(std::size_t index, std::size_t count) const {
    return Step(1.0 * index / count, (index + 1.0) / count);
  }

  /// For work that runs beside other work: it can be cancelled, but reports nothing.
  Progress Silent() const { return {nullptr, is_cancelled_}; }

 private:
  std::function<void(double)> report_;
  std::function<bool()> is_cancelled_;
  double begin_ = 0;
  double end_ = 1;
};

}  // namespace relocus::base
