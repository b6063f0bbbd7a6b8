#pragma once

#include <span>
#include <vector>

#include "core/locate/verification.h"

namespace relocus::locate {

/// The probability that each place is the right one. The verdicts are in falling order, and
/// `chance` is the logarithm of the number of the archive's landmarks.
///
/// The first place must beat two rivals. One is chance, which has had as many tries as there are
/// landmarks. The other is the runner-up: in a regular town wrong places get more evidence than
/// they should, but then several do. Evidence is a sum over marks, so the lead that a wrong place
/// gets by luck grows with the root of their number, and a lead is measured in that unit.
///
/// bench/locate/run.py fits the constants, on places that are free for training.
std::vector<double> Confidences(std::span<const VerifiedPose> verdicts, double chance);

}  // namespace relocus::locate
