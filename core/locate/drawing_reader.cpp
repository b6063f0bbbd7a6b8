#include "core/locate/drawing_reader.h"

#include "core/geo/local_frame.h"

namespace relocus {

DrawingFile ReadDrawing(const VectorSource& source) {
  return DrawingOf(ReadVectors(source), source.crs.IsSet());
}

DrawingFile DrawingOf(const VectorData& data, bool is_crs_given) {
  const Box<MapSpace> bounds = Bounds(data.features);
  DrawingFile file{.file_from_drawing = kRelabel<MapSpace>, .report = data.report};
  std::function<DrawingPoint(MapPoint)> drawing_from_file = kRelabel<DrawingSpace>;
  // A drawing is often saved with whatever CRS the project had, so the numbers must agree too.
  if (data.crs.IsGeographic() && !data.features.empty() &&
      (is_crs_given || LooksGeographic(bounds))) {
    const LocalFrame frame(kRelabel<LonLatSpace>(data.features[0].shape.paths[0][0]));
    drawing_from_file = [frame](MapPoint point) {
      return kRelabel<DrawingSpace>(frame.ToGround({point.x, point.y}));
    };
    file.file_from_drawing = [frame](DrawingPoint point) {
      return kRelabel<MapSpace>(frame.ToLonLat({point.x, point.y}));
    };
  }
  file.drawing = Transformed(data.features, drawing_from_file);
  std::ranges::transform(bounds.Corners(), file.corners.begin(), drawing_from_file);
  return file;
}

}  // namespace relocus
