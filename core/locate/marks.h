#pragma once

#include <array>
#include <vector>

#include "core/geo/feature.h"
#include "core/landmarks/landmark_tables.h"
#include "core/locate/tuning.h"

namespace relocus::locate {

using landmarks::Family, landmarks::Landmark, landmarks::LandmarkMap, landmarks::LineFamily;

/// A landmark of a drawing.
struct Mark {
  Complexf at;
  Family family = Family::kRoof;
  bool has_harmonics = false;
  landmarks::ShapeHarmonics harmonics;
  /// Of the drawing's own marks nearby; see Landmark::LogDensity.
  float log_density = 0;
  /// The index in the drawing; not set for a junction.
  std::size_t feature = 0;
  /// Less than 1 if it repeats what others say, as a house in a row of its like does.
  float weight = 1;
  /// The standard deviation of its position along each axis, in true metres.
  float error_m = 0;
};

/// A spot on a line of a drawing.
struct LineSample {
  Complexf at;
  Complexf direction;
  LineFamily family = LineFamily::kRoad;
  /// The samples of one straight stretch say much the same, and share about one unit of weight.
  float weight = 0;
  std::size_t feature = 0;
  /// The length of the drawing's own lines of about this direction, on a square metre nearby.
  float density = 0;
};

/// The marks of a drawing in one handedness.
struct Marks {
  /// Family by family, in the order of the drawing's landmarks.
  std::vector<Mark> points;
  std::vector<LineSample> lines;
  MarkNoise noise;
};

/// A drawing, made ready for the search.
///
/// It is centred, and brought to a guessed scale at which a roof has its typical width, or clicks
/// lie 18 m and roads 120 m apart. It then passes through the same code as an archive's map. The
/// guess only sets what counts as a small gap or a shed: the search itself tries every scale.
class PreparedDrawing {
 public:
  /// One that is in metres already keeps its scale and its origin.
  PreparedDrawing(const Scene<DrawingSpace>& drawing, const MarkNoise& noise,
                  bool in_metres = false);

  const Marks& GetMarks(bool mirrored) const { return marks_[mirrored ? 1 : 0]; }
  LandmarkMap Map() const { return tables_.Map(); }
  /// The index in Marks::points of one of Map()'s landmarks.
  std::size_t MarkOf(Family family, const Landmark* landmark) const;

  /// The root mean square distance of the marks from their centre, in guessed metres.
  float Radius() const { return radius_; }
  double GuessedMetresPerUnit() const { return metres_per_unit_; }

  DrawingPoint ToDrawing(Complexf at, bool mirrored) const;

 private:
  landmarks::LandmarkTables Extract(const Scene<DrawingSpace>& drawing, double roof_width_m,
                                    bool in_metres);

  DrawingPoint centre_;
  double metres_per_unit_ = 1;
  float radius_ = 0;
  std::array<Marks, 2> marks_;
  landmarks::ByFamily<std::size_t> first_marks_{};
  /// Which feature each roof and parcel comes from.
  std::vector<std::pair<GridPoint, std::size_t>> features_;
  landmarks::LandmarkTables tables_;
};

}  // namespace relocus::locate
