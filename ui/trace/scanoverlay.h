#pragma once

#include <qgscoordinatetransform.h>
#include <qgsmapcanvasitem.h>

#include <QImage>
#include <QObject>
#include <functional>
#include <map>
#include <optional>

#include "core/geo/point.h"
#include "ui/trace/scanimage.h"

namespace relocus {

/**
 * \brief Lays a scan over the map through any mapping, at once and without writing a file.
 *
 * The scan is cut into cells until a projective transform fits each within half a pixel. The result
 * is kept, so opacity and swipe cost one copy. The item belongs to the canvas: hold it in a
 * QPointer, and delete it with the dock.
 */
class ScanOverlay : public QObject, public QgsMapCanvasItem {
  Q_OBJECT

 public:
  using Mapping = std::function<std::optional<MapPoint>(PixelPoint)>;

  ScanOverlay(ScanImage* image, QgsMapCanvas* canvas);

  //! An empty mapping shows nothing.
  void setMapping(Mapping mapFromPixel, const QgsCoordinateReferenceSystem& crs);
  //! The share of the scan, from the left, that is shown. Use setOpacity() too.
  void setSwipe(double share);

  void updatePosition() override;
  QRectF boundingRect() const override { return mBounds; }

 protected:
  void paint(QPainter* painter) override;

 private:
  void invalidate();
  void render();
  void renderCell(QPainter& painter, const QRectF& cell, int depth);
  std::optional<QPointF> toScreen(QPointF pixel);

  QPointer<ScanImage> mImage;
  Mapping mMapping;
  QgsCoordinateReferenceSystem mCrs;
  QgsCoordinateTransform mCanvasFromMap;
  double mSwipe = 1;
  QRectF mBounds;
  QRectF mCovered;  //!< The part of the canvas that the scan covers.
  QImage mRendered;
  //! Neighbouring cells share their corners, and a spline is slow to evaluate.
  std::map<PixelPoint, std::optional<QPointF>> mPositions;
};

}  // namespace relocus
