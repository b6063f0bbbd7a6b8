#pragma once

#include <qgscoordinatetransform.h>

#include <QImage>
#include <QObject>
#include <functional>
#include <map>
#include <optional>

#include "core/geo/point.h"
#include "ui/common/canvas.h"
#include "ui/trace/scanimage.h"

namespace relocus::ui {

/**
 * \brief Lays a scan over the map through any mapping, at once and without writing a file.
 *
 * The scan is cut into cells until a projective transform fits each within half a pixel. The result
 * is kept, so opacity and swipe cost one copy.
 */
class ScanOverlay : public CanvasOverlay {
  Q_OBJECT

 public:
  using Mapping = std::function<std::optional<MapPoint>(PixelPoint)>;

  ScanOverlay(ScanImage* image, QgsMapCanvas* canvas);

  //! An empty mapping shows nothing.
  void setMapping(Mapping mapFromPixel, const QgsCoordinateReferenceSystem& crs);
  //! The share of the scan, from the left, that is shown. Use setOpacity() too.
  void setSwipe(double share);

  void updatePosition() override;

 protected:
  void paint(QPainter* painter) override;

 private:
  void render();
  void renderCell(QPainter& painter, const QRectF& cell, int depth);
  std::optional<QPointF> positionOf(QPointF pixel);

  QPointer<ScanImage> mImage;
  Mapping mMapping;
  QgsCoordinateReferenceSystem mCrs;
  QgsCoordinateTransform mCanvasFromMap;
  double mSwipe = 1;
  QRectF mCovered;  //!< The part of the canvas that the scan covers.
  QImage mRendered;
  //! Neighbouring cells share their corners, and a spline is slow to evaluate.
  std::map<PixelPoint, std::optional<QPointF>> mPositions;
};

}  // namespace relocus::ui
