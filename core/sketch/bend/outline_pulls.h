#pragma once

#include <vector>

#include "core/fit/fit.h"
#include "core/sketch/model/alignment.h"
#include "core/sketch/model/layout.h"

namespace relocus::sketch {

/// From the sketch's page to the map's.
using PageTransform = fit::Transform<DrawingSpace, DrawingSpace>;
using PagePairs = fit::PointPairs<DrawingSpace, DrawingSpace>;

/// Points along the sketch's matched lines and parcels, which are drawn towards the outlines of
/// their counterparts. A house is not among them: it is drawn as a mere sign.
class OutlinePulls {
 public:
  /// The layouts must outlive it.
  OutlinePulls(const Layout& sketch, const Layout& map, const Alignment& alignment);

  bool IsEmpty() const { return targets_.empty(); }
  /// Whether the point lies in a parcel that is pulled.
  bool Surrounds(DrawingPoint point) const;

  /// Each point with the nearest place on its outline, unless that is much farther than `reach` on
  /// the map's page. A point that several features share gets the mean. While the bend
  /// `is_rough`, each parcel is first laid on its counterpart as a whole.
  PagePairs Pairs(const PageTransform& bend, double reach, bool is_rough) const;

 private:
  struct Target {
    const Shape<DrawingSpace>* drawn = nullptr;
    Shape<DrawingSpace> outline;  ///< Of all the counterparts.
    Shape<DrawingSpace> corners;
    bool is_whole = true;  ///< No other feature has one of its counterparts.
    Path<DrawingSpace> own_corners;
    Path<DrawingSpace> own_samples;
  };

  std::vector<Target> targets_;
};

}  // namespace relocus::sketch
