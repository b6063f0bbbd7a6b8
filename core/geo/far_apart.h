#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "core/geo/vector.h"

namespace relocus::geo {

/// Up to `count` of the items, from the first on: each next one is the farthest from those before.
/// It stops when that is nearer than `least_gap`, which must be positive if there are fewer items.
template <class Item, class Position>
std::vector<Item> FarApart(const std::vector<Item>& items, Position Item::* position,
                           std::size_t count, double least_gap = 0) {
  std::vector<double> gaps(items.size(), std::numeric_limits<double>::infinity());
  std::vector<Item> kept;
  while (!items.empty() && kept.size() < count) {
    const auto widest = std::ranges::max_element(gaps);
    if (*widest < least_gap) break;
    kept.push_back(items[widest - gaps.begin()]);
    for (std::size_t i = 0; i < items.size(); ++i)
      gaps[i] = std::min(gaps[i], Norm(items[i].*position - kept.back().*position));
  }
  return kept;
}

}  // namespace relocus::geo
