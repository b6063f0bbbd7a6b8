#pragma once

#include <span>

#include "core/read/picture/reading.h"

namespace relocus::locate {

/// What a picture and a map are compared by. Each has its own share of outliers, since roads
/// outlast roofs in a city, and in a village it is the reverse.
enum Cue : std::uint8_t { kRoadCue, kRoofCue, kCueCount };

/// A spot on a line of the map, as it falls on the picture. Both are in cells.
struct Spot {
  Complexf at;
  /// Along a road, or out of a roof; of any length.
  Complexf direction;
};

/// The soft evidence of a Reading, made ready to be compared with the lines of a map.
///
/// For each Cue and each of several directions there is a field on a grid of cells, two read pixels
/// wide, with y down. It says how much the picture looks there like a road that runs that way (the
/// ridge strength, from the Hessian), or like the edge of a roof that faces that way (from the
/// gradient). The fields are band-passed, so their mean is 0: a line of the map gains nothing by
/// lying where the picture is merely busy.
///
/// A map is never rasterised. Its score at a position is the sum of the fields under its lines, so
/// a part of the picture that the map does not cover counts for nothing.
class PictureFields {
 public:
  static constexpr double kPixelsPerCell = 2;
  /// Shifts run from -kReach to kReach - 1 cells along each axis.
  static constexpr int kReach = 16;
  static constexpr int kSide = 2 * kReach;
  /// A score for each shift, row by row.
  using Surface = std::array<float, kSide * kSide>;

  explicit PictureFields(const read::Reading& reading);

  cv::Size Size() const { return inside_.size(); }
  /// In cells.
  double InsideArea() const { return inside_area_; }
  bool IsInside(Complexf at) const;
  /// Whether the picture shows anything of the cue near a point.
  bool Shows(Cue cue, Complexf at) const;
  /// The probability of the cue in each cell.
  image::FloatRaster Plain(Cue cue) const;

  /// The score of the spots at each shift. All must be inside.
  Surface Correlate(Cue cue, std::span<const Spot> spots) const;

 private:
  image::ByteRaster inside_;
  double inside_area_ = 0;
  std::array<image::FloatRaster, kCueCount> shares_;
  std::array<image::ByteRaster, kCueCount> busy_;
  /// For each direction, with a margin of kReach.
  std::array<std::vector<cv::Mat_<std::int8_t>>, kCueCount> fields_;
};

}  // namespace relocus::locate
