#include "core/base/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <optional>

namespace relocus::base {

void SetThreadCount(int count) {
  static std::optional<tbb::global_control> limit;
  limit.reset();
  if (count > 0) limit.emplace(tbb::global_control::max_allowed_parallelism, count);
}

int ThreadCount() {
  return static_cast<int>(
      tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

void ParallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
  if (count == 1) return body(0);
  std::atomic<std::size_t> next = 0;
  // An exception in a sibling must not cancel this loop, which would then return half done.
  tbb::task_group_context own(tbb::task_group_context::isolated);
  // A thread that waits here may hold a lock or scratch space, so it must take up no outer task.
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(
        std::size_t{0}, count, [&](std::size_t) { body(next++); }, tbb::simple_partitioner(), own);
  });
}

void ParallelForFew(std::size_t count, const std::function<void(std::size_t)>& body) {
  constexpr std::size_t kAtOnce = 3;
  std::atomic<std::size_t> next = 0;
  ParallelFor(std::min(count, kAtOnce), [&](std::size_t) {
    try {
      for (std::size_t i = next++; i < count; i = next++) body(i);
    } catch (...) {
      next = count;
      throw;
    }
  });
}

}  // namespace relocus::base
