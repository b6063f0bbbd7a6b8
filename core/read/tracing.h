#pragma once

#include "core/geo/feature.h"
#include "core/image/scan.h"
#include "core/io/vector/vector_reader.h"

namespace relocus::read {

/// How a tracing's y relates to the scan's rows; x is always the column.
enum class TracingAxis {
  kAutomatic,
  kDown,  ///< y is the row.
  kUp,    ///< y is minus the row, as over a plain scan in QGIS, or the height minus the row.
};

inline constexpr auto kTracingAxisChoices =
    std::to_array<Choice<TracingAxis>>({{TracingAxis::kAutomatic, "auto", TrLater("Automatic")},
                                        {TracingAxis::kDown, "down", TrLater("Down")},
                                        {TracingAxis::kUp, "up", TrLater("Up")}});

struct Tracing {
  Scene<PixelSpace> marks;
  /// Nothing tells which way y runs; it was taken to run down, and the report says so.
  bool is_axis_guessed = false;
  io::ReadReport report;
};

/// A tracing in the pixels of its scan. Throws if it does not lie on the scan.
///
/// The page of an SVG drawing is stretched over the scan. Coordinates of the scan's earlier
/// georeference, in any CRS, and negated rows show themselves by where they lie. Positive ones
/// could run either way, so the image decides: under the right reading the marks lie on edges, or
/// on ground that is much darker or lighter than the rest.
Tracing TracingOnScan(const io::VectorData& data, const image::Scan& scan,
                      TracingAxis axis = TracingAxis::kAutomatic);

}  // namespace relocus::read
