#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

#include "core/base/namespaces.h"

namespace relocus::base {

/// Limits the threads of the whole process, so only a program may call it; 0 means one a core.
void SetThreadCount(int count);
int ThreadCount();

/// Calls `body` for 0 to count - 1, handed out in that order to several threads. Calls may be
/// nested, and share oneTBB's threads. The first exception stops the rest and is thrown again here.
void ParallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

/// ParallelFor for work that takes much memory and is parallel itself, as reading a picture is:
/// only a few calls run at once.
void ParallelForFew(std::size_t count, const std::function<void(std::size_t)>& body);

/// ParallelFor for light work: calls `body(begin, end)` on blocks of `block_size`.
template <class Body>
void ParallelForBlocks(std::size_t count, std::size_t block_size, const Body& body) {
  ParallelFor((count + block_size - 1) / block_size, [&](std::size_t block) {
    body(block * block_size, std::min(count, (block + 1) * block_size));
  });
}

/// Calls `body(i, results)`, which appends any number of results, for 0 to count - 1. Returns them
/// all in the order of i, whatever the threads do.
template <class Result, class Body>
std::vector<Result> ParallelCollect(std::size_t count, const Body& body,
                                    std::size_t block_size = 1024) {
  std::vector<std::vector<Result>> blocks((count + block_size - 1) / block_size);
  ParallelForBlocks(count, block_size, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) body(i, blocks[begin / block_size]);
  });
  std::size_t total = 0;
  for (const std::vector<Result>& block : blocks) total += block.size();
  std::vector<Result> results;
  results.reserve(total);
  for (std::vector<Result>& block : blocks) {
    results.insert(results.end(), block.begin(), block.end());
    block = std::vector<Result>();
  }
  return results;
}

}  // namespace relocus::base
