#pragma once

#include <optional>

#include "core/geo/shape.h"
#include "core/image/scan.h"

namespace relocus::image {

/// The outline that encloses a point of a drawn map; none if the point is not enclosed.
///
/// The colour round the point is flooded until it meets ink or another colour. If the flood
/// escapes to the edge of the window, it is tried again with the ink thickened, which closes gaps
/// in worn lines. A stricter flood is preferred if it stops at a much smaller, well-formed outline:
/// the other has crossed a faint wall. Lettering inside the outline is filled, and a
/// shape that nearly fills a rectangle becomes that rectangle.
///
/// `reach` is how far from the point the outline may lie, in pixels; a longer one is coarser.
std::optional<Shape<PixelSpace>> TraceOutline(const Scan& scan, PixelPoint point, double reach);

}  // namespace relocus::image
