#include "ui/common/canvas.h"

#include <qgsexception.h>
#include <qgsmapcanvas.h>
#include <qgsmaptool.h>

namespace relocus::ui {

QPainterPath toPainterPath(const Shape<PixelSpace>& shape, double pointRadius) {
  QPainterPath result;
  for (const Path<PixelSpace>& path : shape.paths) {
    QPolygonF points;
    for (const PixelPoint point : path) points << QPointF(point.x, point.y);
    if (shape.kind == ShapeKind::kPoint) {
      result.addEllipse(points.first(), pointRadius, pointRadius);
    } else {
      result.addPolygon(points);
    }
  }
  return result;
}

CanvasOverlay::CanvasOverlay(QgsMapCanvas* canvas, double zValue)
    : QgsMapCanvasItem(canvas), mBounds({}, canvas->mapSettings().outputSize()) {
  setZValue(zValue);
  connect(canvas, &QgsMapCanvas::destinationCrsChanged, this, &CanvasOverlay::updatePosition);
  connect(canvas, &QgsMapCanvas::extentsChanged, this, &CanvasOverlay::updatePosition);
}

void CanvasOverlay::updatePosition() {
  prepareGeometryChange();
  setPos(0, 0);
  mBounds = QRectF({}, mMapCanvas->mapSettings().outputSize());
  update();
}

QgsCoordinateTransform CanvasOverlay::canvasFrom(const QgsCoordinateReferenceSystem& crs) const {
  const QgsMapSettings& settings = mMapCanvas->mapSettings();
  return QgsCoordinateTransform(crs, settings.destinationCrs(), settings.transformContext());
}

QgsCoordinateTransform CanvasOverlay::canvasFromLonLat() const {
  return canvasFrom(QgsCoordinateReferenceSystem(QStringLiteral("EPSG:4326")));
}

std::optional<QPointF> CanvasOverlay::toScreen(const QgsCoordinateTransform& transform,
                                               MapPoint point) const {
  try {
    const QgsPointXY onMap = transform.transform(point.x, point.y);
    return mMapCanvas->getCoordinateTransform()->transform(onMap).toQPointF();
  } catch (const QgsCsException&) {
    return std::nullopt;
  }
}

Shape<PixelSpace> CanvasOverlay::toScreen(const QgsCoordinateTransform& transform,
                                          const Shape<MapSpace>& shape) const {
  bool isWhole = true;
  Shape<PixelSpace> shown = Transformed(shape, [&](MapPoint point) {
    const std::optional<QPointF> position = isWhole ? toScreen(transform, point) : std::nullopt;
    isWhole = position.has_value();
    return toPixel(position.value_or(QPointF()));
  });
  if (!isWhole) shown.paths.clear();
  return shown;
}

void ToolLoan::setLent(QgsMapTool* tool, bool isLent) {
  QgsMapCanvas* canvas = tool != nullptr ? tool->canvas() : nullptr;
  if (canvas == nullptr || isLent == (canvas->mapTool() == tool)) return;
  if (isLent) {
    mEarlierTool = canvas->mapTool();
    canvas->setMapTool(tool);
  } else {
    canvas->unsetMapTool(tool);
    if (auto* earlier = qobject_cast<QgsMapTool*>(mEarlierTool)) canvas->setMapTool(earlier);
  }
}

}  // namespace relocus::ui
