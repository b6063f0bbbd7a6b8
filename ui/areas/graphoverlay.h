#pragma once

#include <QObject>
#include <memory>

#include "core/areas/graph/zones.h"
#include "ui/areas/graphpainter.h"
#include "ui/common/canvas.h"

namespace relocus::ui {

using SharedZones = std::shared_ptr<const std::vector<areas::Zone>>;

//! \brief The graphs of zones over the map. Hovering over a node shows its feature, with any tool.
class GraphOverlay : public CanvasOverlay {
  Q_OBJECT

 public:
  //! \a withFeatures is for zones whose layers may not be on the map. Of those, only the
  //! current one is drawn in full.
  GraphOverlay(QgsMapCanvas* canvas, bool withFeatures);

  //! Null shows nothing.
  void setZones(SharedZones zones);
  //! -1 for none.
  void setCurrent(int zone);

  //! The zone whose centre is nearest, among those that hold the pixel; or -1.
  int zoneAt(QPointF pixel) const;
  //! Pans and zooms the map, unless the zone is well in view.
  void reveal(int zone) const;

 protected:
  void paint(QPainter* painter) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void placeZones();
  GraphPainter painterOf(int zone) const;
  void hover(QPoint pixel);

  bool mWithFeatures;
  SharedZones mZones;
  //! For each zone; none if the map's CRS cannot show it.
  std::vector<std::optional<QTransform>> mMapFromGround;
  int mCurrent = -1;
  int mHoveredZone = -1;
  const areas::AreaNode* mHovered = nullptr;
};

//! Throws if the point lies outside the area of the map's CRS, or the map has none.
LonLat placeOf(const QgsPointXY& point, const QgsCoordinateReferenceSystem& crs);

}  // namespace relocus::ui
