#pragma once

#include <cmath>

namespace relocus {
inline namespace base {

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

inline double Logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

}  // namespace base
}  // namespace relocus
