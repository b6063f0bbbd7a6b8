#pragma once

#include "core/fit/fit.h"
#include "core/sketch/model/alignment.h"
#include "core/sketch/model/layout.h"

namespace relocus::sketch {

/// From the sketch's page to the map's.
using PageTransform = fit::Transform<DrawingSpace, DrawingSpace>;
using PagePairs = fit::PointPairs<DrawingSpace, DrawingSpace>;

/// The pairing step of iterative closest points: points along the sketch's matched lines and
/// parcels are paired with the outlines of their counterparts. Houses take no part, being drawn as
/// symbols.
class OutlineIcp {
 public:
  /// The layouts must outlive it.
  OutlineIcp(const Layout& sketch, const Layout& map, const Alignment& alignment);

  bool IsEmpty() const { return targets_.empty(); }
  /// Whether the point lies in a parcel that takes part.
  bool Surrounds(DrawingPoint point) const;

  /// Each point with the nearest place on its outline, unless that is much farther than `reach` on
  /// the map's page. A point that several features share gets the mean. While the bend
  /// `is_rough`, each parcel is first laid on its counterpart as a whole.
  PagePairs Pairs(const PageTransform& bend, double reach, bool is_rough) const;

 private:
  struct Target {
    const PageShape* drawn = nullptr;
    PageShape outline;  ///< Of all the counterparts.
    PageShape corners;
    bool is_whole = true;  ///< No other feature has one of its counterparts.
    Path<DrawingSpace> own_corners;
    Path<DrawingSpace> own_samples;
  };

  std::vector<Target> targets_;
};

}  // namespace relocus::sketch
