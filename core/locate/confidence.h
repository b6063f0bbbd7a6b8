#pragma once

#include <span>
#include <vector>

namespace relocus {

/// The probability that each place is the right one, from their evidence in falling order.
///
/// The first must beat two rivals. One is chance, which has had as many tries as the archive has
/// landmarks. The other is the best wrong place. In regular towns marks are not independent, and
/// wrong places get more evidence than they should; but they then also lie further apart. So the
/// lead over the runner-up is measured in the spacing of the places behind it, which by the theory
/// of extreme values is the scale on which a wrong place leads by luck.
std::vector<double> Confidences(std::span<const double> evidence, double landmark_count);

}  // namespace relocus
