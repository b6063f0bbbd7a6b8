#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/base/namespaces.h"

namespace relocus::base {

/// Union-find over the numbers from 0 up.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count = 0) : parent_(count) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  int Size() const { return static_cast<int>(parent_.size()); }
  /// Makes a set of the next number, and returns that.
  int Add() { return parent_.emplace_back(Size()); }

  /// The lowest member of the item's set.
  int Find(int item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }

  /// False if they were in one set already.
  bool Join(int a, int b) {
    a = Find(a);
    b = Find(b);
    parent_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

 private:
  std::vector<int> parent_;
};

}  // namespace relocus::base
