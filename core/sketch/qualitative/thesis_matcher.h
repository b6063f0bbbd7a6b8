#pragma once

#include "core/sketch/model/align_options.h"
#include "core/sketch/model/problem.h"
#include "core/sketch/qualitative/constraint_network.h"

namespace relocus::sketch {

/// The most features that the thesis's methods take, since they relate each to each.
inline constexpr int kMaxThesisSketchFeatures = 200;
inline constexpr int kMaxThesisMapFeatures = 1500;

/// The thesis's methods: they match the two constraint networks one to one, and use no geometry
/// beyond the relations. They cannot tell whether the place is right, so their verdict is
/// kUnchecked and no confidence exceeds one half.
class ThesisMatcher {
 public:
  /// The layouts must outlive it. Throws if they are too large.
  ThesisMatcher(const Layout& sketch, const Layout& map, const Progress& progress = {});

  Alignment Solve(const AlignOptions& options, const Progress& progress = {});

 private:
  Problem problem_;
  ConstraintNetwork sketch_;
  ConstraintNetwork map_;
};

}  // namespace relocus::sketch
