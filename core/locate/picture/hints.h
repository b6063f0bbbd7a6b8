#pragma once

#include "core/locate/locate.h"
#include "core/read/picture/reading.h"

namespace relocus::locate {

/// Where any part of a picture may lie, and at what scales, by the user's hints and the survey.
struct PictureHints {
  /// The options' scales are for a pixel of the scan.
  PictureHints(const read::Reading& reading, const LocateOptions& options);

  std::optional<Box<LonLatSpace>> region;
  /// In metres for a pixel that was read. The least exceeds the greatest if nothing is possible.
  double min_scale = 0;
  double max_scale = 0;
};

}  // namespace relocus::locate
