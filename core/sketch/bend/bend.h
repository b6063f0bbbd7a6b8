#pragma once

#include <optional>

#include "core/georef/raster_warper.h"
#include "core/sketch/bend/outline_icp.h"
#include "core/sketch/session.h"

namespace relocus::sketch {

/// Bends a sketch onto the map, so that what only the sketch shows lands among its neighbours.
///
/// It is one thin-plate spline for the whole page. The spline starts from the alignment's ties, and
/// is then fitted to the outlines of matched parcels and lines by iterative closest points, with
/// less reach and stiffness in each round. Where it would fold the page over, the pairs around the
/// fold lose weight until it does not.
class Bend {
 public:
  /// None if the alignment has too few ties. The session must outlive it.
  static std::optional<Bend> Fit(const Session& session, const Alignment& alignment,
                                 const Progress& progress = {});

  MapPoint operator()(DrawingPoint point) const;
  std::optional<DrawingPoint> Inverse(MapPoint point) const;

  /// A feature of the sketch on the map. Its edges get further vertices so that they can curve, and
  /// the same ones as its neighbours', so that shared borders stay shared.
  Shape<MapSpace> BentShape(int feature) const;
  /// The same, with the Z and M values of its source.
  std::shared_ptr<const OGRGeometry> BentGeometry(int feature) const;

  /// The vertices that those put between two, in order.
  Path<DrawingSpace> Between(DrawingPoint from, DrawingPoint to) const;

  /// For a scan of that size which covers `paper`.
  georef::PixelMapping MappingOf(const Box<DrawingSpace>& paper, Vec2 pixels) const;

 private:
  Bend(const Session& session, const Layout& layout, PageTransform map_page_from_sketch_page);

  const Session* session_;
  const Layout* layout_;  ///< Of the sketch.
  PageTransform map_page_from_sketch_page_;
  Path<DrawingSpace> vertices_;  ///< All the sketch's, sorted.
  double longest_edge_ = 1;
};

/// A quick spline through the ties alone, from the sketch's page to the map's.
std::optional<PageTransform> RoughBend(const Session& session, const Alignment& alignment);

/// In degrees anticlockwise, by which the sketch's page is turned on the map; 0 with too few ties.
double HeadingOf(const Session& session, const Alignment& alignment);

}  // namespace relocus::sketch
