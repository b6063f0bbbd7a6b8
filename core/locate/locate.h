#pragma once

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "core/archive/archive.h"
#include "core/base/progress.h"
#include "core/fit/transform.h"
#include "core/geo/feature.h"
#include "core/geo/frame/local_frame.h"
#include "core/locate/tuning.h"

namespace relocus::locate {

/// With so many marks of one kind, about 19 in 20 searches succeed; see
/// docs/benchmarks/locating.md. All advice to users is derived from these.
inline constexpr int kOutlinesNeeded = 15;
inline constexpr int kClicksNeeded = 30;
inline constexpr int kJunctionsNeeded = 15;

struct LocateOptions {
  /// The middle of the drawing must lie here. West may exceed east, across the antimeridian.
  std::optional<Box<LonLatSpace>> region;
  /// The range of scales, in ground metres per drawing unit.
  double min_scale = 0;
  double max_scale = std::numeric_limits<double>::infinity();
  int max_candidates = 5;
  MarkNoise noise;
  SearchEffort effort;
  ConfidenceCalibration calibration;

  /// Throws if an option is out of range.
  void Check() const;
};

/// A mark of the drawing and the archive's feature that it shows.
struct MarkMatch {
  std::size_t mark = 0;    ///< Index in the drawing.
  std::size_t source = 0;  ///< Index in Archive::Sources.
  Feature<LonLatSpace> feature;
  double probability = 0;
};

/// A scan is located as the drawing in which y is minus the row.
inline DrawingPoint DrawingFromPixel(PixelPoint pixel) { return {pixel.x, -pixel.y}; }
inline PixelPoint PixelFromDrawing(DrawingPoint point) { return {point.x, -point.y}; }

/// A position that is known both in the drawing and on Earth.
struct TiePoint {
  DrawingPoint drawing;
  LonLat place;
};

/// A place where the drawing may lie.
struct Candidate {
  /// The probability that this is the place.
  double confidence = 0;
  /// The logarithm of how much likelier the marks are here than at a place picked by chance.
  double evidence = 0;
  /// How many independent marks that rests on.
  double support = 0;

  /// Its origin is near the middle of the drawing.
  LocalFrame frame;
  /// A projective transform into `frame`.
  fit::Transform<GroundSpace, DrawingSpace> ground_from_drawing;
  /// Where the corners of the drawing's bounding box lie, in the order of Box::Corners.
  std::array<LonLat, 4> corners;
  /// Ground metres per drawing unit.
  double scale = 0;
  /// Where the drawing's y axis points, in degrees clockwise from north.
  double heading = 0;
  /// Whether the drawing is a mirror image of the map, if its y axis is taken to point up.
  bool mirrored = false;
  /// The root mean square distance between the matched marks and their features, in metres.
  double error_m = 0;
  /// How far off the least sure mark may lie, in metres.
  double uncertainty_m = 0;

  std::size_t source = 0;  ///< The source that fits best; an index in Archive::Sources.
  std::string place_name;  ///< May be empty.
  std::vector<MarkMatch> matches;
  /// Centres of matched roofs, and junctions and bends of matched lines.
  std::vector<TiePoint> control_points;

  /// Whether it rests on what was read in a picture, and not on marks.
  bool is_read = false;
  /// If so, the model by which the control points hold best over the whole picture. None if no fit
  /// to them does.
  std::optional<fit::TransformModel> model;

  LonLat Place(DrawingPoint point) const;
  /// Sets the transform, and from it the corners of `bounds`, and the scale and heading at
  /// `middle`.
  void SetTransform(const fit::Transform<GroundSpace, DrawingSpace>& transform, DrawingPoint middle,
                    const Box<DrawingSpace>& bounds);
  /// Whether another candidate lays most of this one's control points about where this one does.
  bool AgreesWith(const Candidate& other) const;
};

struct LocateReport {
  /// Whether the first candidate is sure enough to be used without review.
  bool found = false;
  /// Best first. They are listed when nothing is found, too.
  std::vector<Candidate> candidates;
  /// When nothing is found: why, and what to try.
  Diagnostic failure;
};

/// Finds where a drawing of unknown position, scale, heading and handedness lies.
///
/// Marks may be outlines of roofs or parcels, single points on roofs, and lines along roads, rivers
/// and railways, in any mixture. Marks of no known class are roofs, or roads if they are lines.
LocateReport Locate(const archive::Archive& archive, const Scene<DrawingSpace>& drawing,
                    const LocateOptions& options = {}, const Progress& progress = {});

}  // namespace relocus::locate
