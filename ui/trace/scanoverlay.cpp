#include "ui/trace/scanoverlay.h"

#include <qgsmapcanvas.h>

#include <QPainter>

#include "ui/common/palette.h"

namespace relocus {

ScanOverlay::ScanOverlay(ScanImage* image, QgsMapCanvas* canvas)
    : QgsMapCanvasItem(canvas), mImage(image) {
  setZValue(1);
  connect(image, &ScanImage::opened, this, &ScanOverlay::invalidate);
  connect(image, &ScanImage::updated, this, &ScanOverlay::invalidate);
  connect(canvas, &QgsMapCanvas::destinationCrsChanged, this, &ScanOverlay::invalidate);
  connect(canvas, &QgsMapCanvas::extentsChanged, this, &ScanOverlay::invalidate);
  invalidate();
}

void ScanOverlay::setMapping(Mapping mapFromPixel, const QgsCoordinateReferenceSystem& crs) {
  mMapping = std::move(mapFromPixel);
  mCrs = crs;
  invalidate();
}

void ScanOverlay::setSwipe(double share) {
  mSwipe = share;
  update();
}

void ScanOverlay::updatePosition() { invalidate(); }

void ScanOverlay::invalidate() {
  prepareGeometryChange();
  setPos(0, 0);
  mBounds = QRectF({}, mMapCanvas->mapSettings().outputSize());
  mRendered = {};
  update();
}

std::optional<QPointF> ScanOverlay::toScreen(QPointF pixel) {
  const auto [known, isNew] = mPositions.try_emplace({pixel.x(), pixel.y()});
  std::optional<QPointF>& position = known->second;
  if (!isNew) return position;
  failureOf([&] {
    if (const std::optional<MapPoint> point = mMapping({pixel.x(), pixel.y()})) {
      position = mMapCanvas->getCoordinateTransform()
                     ->transform(mCanvasFromMap.transform(point->x, point->y))
                     .toQPointF();
    }
  });
  return position;
}

void ScanOverlay::renderCell(QPainter& painter, const QRectF& cell, int depth) {
  const QPolygonF corners({cell.topLeft(), cell.topRight(), cell.bottomRight(), cell.bottomLeft()});
  QPolygonF quad;
  for (const QPointF& corner : corners) {
    if (const auto position = toScreen(corner)) quad << *position;
  }
  const QRectF box = quad.boundingRect();
  const double size = std::max(box.width(), box.height());
  if (depth > 0 && !box.adjusted(-size / 4, -size / 4, size / 4, size / 4).intersects(mBounds))
    return;

  QTransform screenFromPixel;
  const bool isQuad = quad.size() == 4 && QTransform::quadToQuad(corners, quad, screenFromPixel);
  const auto fits = [&](QPointF pixel) {
    const auto position = toScreen(pixel);
    return position && QLineF(*position, screenFromPixel.map(pixel)).length() < 0.5;
  };
  const QPointF middle = cell.center();
  const bool isExact =
      isQuad && fits(middle) && fits({cell.left(), middle.y()}) && fits({middle.x(), cell.top()});
  const bool isFine = size < 32 || depth >= (isQuad ? 12 : 5);
  if (depth < 2 || !(isExact || isFine)) {
    for (const QPointF& corner : corners)
      renderCell(painter, QRectF(corner, middle).normalized(), depth + 1);
    return;
  }
  if (!isQuad) return;
  const double zoom = QLineF(quad[0], quad[2]).length() / QLineF(corners[0], corners[2]).length();
  const double overlap = 1 / zoom;  // Leaves no crack between cells.
  const QRectF inSight = screenFromPixel.inverted().mapRect(box.adjusted(-2, -2, 2, 2) & mBounds);
  painter.setTransform(screenFromPixel);
  mImage->draw(painter, cell.adjusted(-overlap, -overlap, overlap, overlap) & inSight,
               zoom * mRendered.devicePixelRatio());
  mCovered |= box & mBounds;
}

void ScanOverlay::render() {
  const QgsMapSettings& settings = mMapCanvas->mapSettings();
  mCanvasFromMap =
      QgsCoordinateTransform(mCrs, settings.destinationCrs(), settings.transformContext());
  mRendered = QImage(settings.deviceOutputSize(), QImage::Format_ARGB32_Premultiplied);
  mRendered.setDevicePixelRatio(settings.devicePixelRatio());
  mRendered.fill(Qt::transparent);
  mCovered = {};
  mPositions.clear();
  QPainter painter(&mRendered);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  renderCell(painter, QRectF(0, 0, mImage->scan()->Width(), mImage->scan()->Height()), 0);
}

void ScanOverlay::paint(QPainter* painter) {
  if (!mMapping || !mImage || !mImage->scan() || mBounds.isEmpty()) return;
  if (mRendered.isNull()) render();
  const double edge = mCovered.left() + mSwipe * mCovered.width();
  painter->save();
  if (mSwipe < 1) {
    painter->setPen(QPen(colors::kSelected, 3));
    painter->drawLine(QLineF(edge, mCovered.top(), edge, mCovered.bottom()));
    painter->setClipRect(QRectF(0, 0, edge, mBounds.height()), Qt::IntersectClip);
  }
  painter->drawImage(0, 0, mRendered);
  painter->restore();
}

}  // namespace relocus
