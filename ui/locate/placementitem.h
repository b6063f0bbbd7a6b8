#pragma once

#include <qgscoordinatetransform.h>

#include <QObject>

#include "ui/common/canvas.h"
#include "ui/locate/placement.h"

namespace relocus::ui {

//! \brief Draws a placement on the map: the matched features or the control points, and any fold.
class PlacementItem : public CanvasOverlay {
  Q_OBJECT

 public:
  PlacementItem(Placement* placement, QgsMapCanvas* canvas);

  void setShowsPoints(bool showsPoints);
  //! How many times longer than the residuals their arrows are.
  static constexpr int kArrowFactor = 10;

  //! Where a position in the points' CRS is on the canvas; none if the map cannot show it.
  std::optional<QPointF> positionOf(MapPoint point) const;

  void updatePosition() override;

 protected:
  void paint(QPainter* painter) override;

 private:
  void paintMatches(QPainter& painter) const;
  void paintFolds(QPainter& painter) const;
  void paintPoints(QPainter& painter) const;

  Placement* mPlacement;
  bool mShowsPoints = false;
  QgsCoordinateTransform mCanvasFromPoints;
};

//! Paints a control point with its number, on the scan and on the map alike.
void paintControlPoint(QPainter& painter, QPointF position, const Placement& placement, int point);

//! Zooms the map to a scan. A project with no CRS gets a metric one.
void zoomToScan(QgsMapCanvas& canvas, const georef::Georeference& fit);

}  // namespace relocus::ui
