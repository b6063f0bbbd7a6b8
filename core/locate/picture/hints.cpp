#include "core/locate/picture/hints.h"

#include "core/geo/frame/mercator.h"
#include "core/geo/frame/wgs84.h"

namespace relocus::locate {

PictureHints::PictureHints(const read::Reading& reading, const LocateOptions& options) {
  // By this factor the survey's scale may be wrong. A plan's streets may be drawn at any width.
  const read::PictureKind kind = reading.approach.kind;
  const double doubt =
      kind == read::PictureKind::kPhoto || kind == read::PictureKind::kNegative ? 2 : 3;
  const double scan_pixels = reading.window.Size().x / reading.Size().width;
  min_scale = std::max(reading.approach.metres_per_pixel / doubt, options.min_scale * scan_pixels);
  max_scale = std::min(reading.approach.metres_per_pixel * doubt, options.max_scale * scan_pixels);
  if (!options.region) return;
  const double reach = max_scale * std::hypot(reading.Size().width, reading.Size().height) / 2 /
                       (kEquatorRadius * kRadiansPerDegree);
  const double latitude =
      std::min(kGridLatitudeLimit, std::max(-options.region->min.y, options.region->max.y) + reach);
  const Vec2 margin{reach / std::cos(latitude * kRadiansPerDegree), reach};
  region = {options.region->min - margin, options.region->max + margin};
}

}  // namespace relocus::locate
