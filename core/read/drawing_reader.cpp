#include "core/read/drawing_reader.h"

#include "core/geo/repeats.h"
#include "core/io/map_plane.h"
#include "core/io/vector/units.h"

namespace relocus::read {

DrawingFile DrawingOf(io::VectorData data) {
  io::SettleUnits({&data}, io::LayerRole::kTracing);
  data.report.repeated += DropRepeats(data.features);
  DrawingFile file{.file_from_drawing = kRelabel<MapSpace>, .report = data.report};
  if (data.features.empty()) return file;

  const MapPoint anchor = data.features[0].shape.paths[0][0];
  const auto untorn = [&](MapPoint point) { return data.crs.Beside(point, anchor); };
  data.features = Transformed(data.features, untorn);
  Box<MapSpace> bounds = Bounds(data.features);
  const Box<MapSpace>& extent = data.extent;
  if (!extent.IsEmpty() && untorn(extent.min) == extent.min && untorn(extent.max) == extent.max)
    bounds.Extend(extent);

  const io::MapPlane plane = io::MapPlane::OfDrawing(data.crs, anchor);
  const auto drawing_from_file = [&](MapPoint point) {
    return kRelabel<DrawingSpace>(plane.ToGround(point));
  };
  file.file_from_drawing = [plane](DrawingPoint point) {
    return plane.ToMap(kRelabel<GroundSpace>(point));
  };
  file.drawing = Transformed(data.features, drawing_from_file);
  std::ranges::transform(bounds.Corners(), file.corners.begin(), drawing_from_file);
  return file;
}

}  // namespace relocus::read
