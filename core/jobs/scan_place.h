#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/georef/georeference.h"
#include "core/locate/locate.h"
#include "core/read/tracing.h"

namespace relocus::jobs {

/// A candidate for a scan, with all that is needed to show and keep it without the archive.
struct ScanPlace {
  double confidence = 0;
  std::string source;
  std::string date;
  std::string place_name;
  /// Indexes of the marks that matched, and the archive's shapes that they show.
  std::vector<std::size_t> matched_marks;
  std::vector<Shape<LonLatSpace>> matched_shapes;
  /// In WGS 84. Those that conflict with the rest are disabled.
  georef::ControlPoints points;

  /// Whether a fit puts the points within 3% of the scan's diagonal of where they are here.
  bool AgreesWith(const georef::Georeference& fit) const;

  std::string ToJson() const;
  /// Throws if the text is damaged.
  static ScanPlace FromJson(std::string_view text);
};

/// The values are stored. Only a scan of a batch can have failed.
enum class ScanStatus { kFound, kUnsure, kNotFound, kFailed };

struct ScanSearch {
  ScanStatus status = ScanStatus::kNotFound;
  std::vector<ScanPlace> places;  ///< Best first.
  /// Unless it was found: why not, and what to try.
  Diagnostic failure;
  /// What was read in the picture, and its edge, in its pixels.
  Scene<PixelSpace> read_marks;
  Shape<PixelSpace> edge;
};

/// Finds where a scan lies from its marks alone. Scales in the options are metres per pixel.
/// A tracing whose axis was guessed, and that then fits as a mirror image, is only unsure.
ScanSearch LocateScan(const archive::Archive& archive, const read::Tracing& tracing,
                      const locate::LocateOptions& options = {}, const Progress& progress = {});

/// Finds where a scan lies from the picture itself. The tracing may be empty, and adds to what is
/// read; `struck` is what a person has taken from that.
ScanSearch LocateScan(const archive::Archive& archive, const image::Scan& scan,
                      const read::Tracing& tracing, const Scene<PixelSpace>& struck = {},
                      const locate::LocateOptions& options = {}, const Progress& progress = {});

}  // namespace relocus::jobs
