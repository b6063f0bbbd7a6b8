#pragma once

#include "core/geo/feature.h"

namespace relocus::areas {

/// The lines as topological segments: cut at every vertex that they share, and joined wherever just
/// two of one class meet. So it does not matter where a source happens to end its lines. A joined
/// stretch has the id and name of one of its parts.
Scene<GroundSpace> StretchesOf(const Scene<GroundSpace>& lines);

}  // namespace relocus::areas
