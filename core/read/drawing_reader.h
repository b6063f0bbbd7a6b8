#pragma once

#include "core/io/vector/vector_reader.h"

namespace relocus::read {

/// The features of a file as a drawing, without repeats, in its MapPlane: coordinates are kept as
/// they are, except that true degrees (see SettleUnits) become local metres, in which shapes are
/// right.
struct DrawingFile {
  Scene<DrawingSpace> drawing;
  /// The corners of the file's bounding box, in the order of Box::Corners.
  std::array<DrawingPoint, 4> corners;
  /// The file's own coordinates of a point of the drawing.
  std::function<MapPoint(DrawingPoint)> file_from_drawing;
  io::ReadReport report;
};

DrawingFile DrawingOf(io::VectorData data);

}  // namespace relocus::read
