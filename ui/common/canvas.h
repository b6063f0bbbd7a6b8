#pragma once

#include <qgsmapcanvasitem.h>

#include <QObject>
#include <QPainterPath>
#include <QPointer>
#include <optional>

#include "core/geo/shape.h"

class QgsCoordinateReferenceSystem;
class QgsCoordinateTransform;
class QgsMapTool;

namespace relocus::ui {

inline PixelPoint toPixel(QPointF position) { return {position.x(), position.y()}; }

//! A shape in the pixels to which a transform leads.
template <class Space>
Shape<PixelSpace> onScreen(const Shape<Space>& shape, const QTransform& screenFromShape) {
  return Transformed(shape, [&](Point<Space> point) {
    return toPixel(screenFromShape.map(QPointF(point.x, point.y)));
  });
}

//! Points become circles.
QPainterPath toPainterPath(const Shape<PixelSpace>& shape, double pointRadius);

/**
 * \brief An item that covers the whole map, and paints in its pixels.
 *
 * It belongs to the canvas: hold it in a QPointer, and delete it with the dock.
 */
class CanvasOverlay : public QObject, public QgsMapCanvasItem {
 public:
  //! It is called whenever the map's extent, size or CRS changes.
  void updatePosition() override;
  QRectF boundingRect() const override { return mBounds; }

 protected:
  CanvasOverlay(QgsMapCanvas* canvas, double zValue);

  QgsCoordinateTransform canvasFrom(const QgsCoordinateReferenceSystem& crs) const;
  QgsCoordinateTransform canvasFromLonLat() const;

  //! None if the map's CRS cannot show the position.
  std::optional<QPointF> toScreen(const QgsCoordinateTransform& transform, MapPoint point) const;
  //! Empty if it cannot show all of it.
  Shape<PixelSpace> toScreen(const QgsCoordinateTransform& transform,
                             const Shape<MapSpace>& shape) const;

 private:
  QRectF mBounds;
};

//! \brief Gives the map a tool for a while, and then the one that it had before.
class ToolLoan {
 public:
  void setLent(QgsMapTool* tool, bool isLent);

 private:
  QPointer<QObject> mEarlierTool;
};

}  // namespace relocus::ui
