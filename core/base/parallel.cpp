#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace relocus::inline base {
namespace {

std::atomic<int> thread_limit = 0;
thread_local bool inside_parallel_for = false;

}  // namespace

void SetThreadCount(int count) { thread_limit = count; }

int ThreadCount() {
  static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return thread_limit > 0 ? thread_limit.load() : cores;
}

void ParallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
  const std::size_t threads = std::min<std::size_t>(count, ThreadCount());
  if (threads <= 1 || inside_parallel_for) {
    for (std::size_t i = 0; i < count; ++i) body(i);
    return;
  }
  std::atomic<std::size_t> next = 0;
  std::exception_ptr failure;
  std::once_flag first_failure;
  const auto work = [&] {
    inside_parallel_for = true;
    try {
      for (std::size_t i = next++; i < count; i = next++) body(i);
    } catch (...) {
      next = count;
      std::call_once(first_failure, [&] { failure = std::current_exception(); });
    }
    inside_parallel_for = false;
  };
  {
    std::vector<std::jthread> workers;
    workers.reserve(threads - 1);
    for (std::size_t i = 1; i < threads; ++i) workers.emplace_back(work);
    work();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace relocus::inline base
