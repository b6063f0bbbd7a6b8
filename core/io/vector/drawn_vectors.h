#pragma once

#include "core/base/error.h"
#include "core/io/vector/vector_reader.h"

namespace relocus::io {

/// Well above the limits of a query and of a sketch, which count after repeats are set aside.
inline constexpr std::size_t kMaxDrawnRows = 20'000;

/// ReadVectors for a tracing or a sketch. A whole map that is given by mistake is refused before
/// it fills the memory.
inline VectorData ReadDrawnVectors(const VectorSource& source, const Progress& progress = {},
                                   const std::function<void(const OGRFeature&)>& on_row = {}) {
  std::size_t rows = 0;
  return ReadVectors(source, progress, [&](const OGRFeature& row) {
    if (++rows > kMaxDrawnRows) {
      throw Error("{} has more than {} features, far too many for a tracing or a sketch.",
                  source.name, kMaxDrawnRows);
    }
    if (on_row) on_row(row);
  });
}

}  // namespace relocus::io
