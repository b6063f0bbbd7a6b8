#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/namespaces.h"

namespace relocus::base {

/// The index of nothing.
inline constexpr int kNone = -1;

template <class Container>
int Count(const Container& container) {
  return static_cast<int>(container.size());
}

template <class Real>
constexpr Real Square(Real x) {
  return x * x;
}

/// The middle value, the upper of two, or 0 of none.
inline double Median(std::vector<double> values) {
  std::ranges::nth_element(values, values.begin() + Count(values) / 2);
  return values.empty() ? 0 : values[values.size() / 2];
}

inline double Logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

}  // namespace relocus::base
