#pragma once

#include <cstddef>
#include <functional>

namespace relocus {

/// Limits the threads of ParallelFor; 0 means one for each core.
void SetThreadCount(int count);
int ThreadCount();

/// Calls `body` for 0 to count - 1, handed out in that order to several threads. A nested call
/// runs on its caller's thread. The first exception stops the rest and is thrown again here.
void ParallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

}  // namespace relocus
