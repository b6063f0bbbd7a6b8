#include "ui/trace/scanoverlay.h"

#include <qgsmapcanvas.h>

#include <QPainter>

#include "ui/qgis/palette.h"

namespace relocus::ui {

ScanOverlay::ScanOverlay(ScanImage* image, QgsMapCanvas* canvas)
    : CanvasOverlay(canvas, 1), mImage(image) {
  connect(image, &ScanImage::opened, this, &ScanOverlay::updatePosition);
  connect(image, &ScanImage::updated, this, &ScanOverlay::updatePosition);
}

void ScanOverlay::setMapping(Mapping mapFromPixel, const QgsCoordinateReferenceSystem& crs) {
  mMapping = std::move(mapFromPixel);
  mCrs = crs;
  updatePosition();
}

void ScanOverlay::setSwipe(double share) {
  mSwipe = share;
  update();
}

void ScanOverlay::updatePosition() {
  mRendered = {};
  CanvasOverlay::updatePosition();
}

std::optional<QPointF> ScanOverlay::positionOf(QPointF pixel) {
  const auto [known, isNew] = mPositions.try_emplace({pixel.x(), pixel.y()});
  std::optional<QPointF>& position = known->second;
  if (!isNew) return position;
  failureOf([&] {
    if (const std::optional<MapPoint> point = mMapping(toPixel(pixel)))
      position = toScreen(mCanvasFromMap, *point);
  });
  return position;
}

void ScanOverlay::renderCell(QPainter& painter, const QRectF& cell, int depth) {
  const QPolygonF corners({cell.topLeft(), cell.topRight(), cell.bottomRight(), cell.bottomLeft()});
  QPolygonF quad;
  for (const QPointF& corner : corners) {
    if (const auto position = positionOf(corner)) quad << *position;
  }
  const QRectF box = quad.boundingRect();
  const double size = std::max(box.width(), box.height());
  if (depth > 0 &&
      !box.adjusted(-size / 4, -size / 4, size / 4, size / 4).intersects(boundingRect()))
    return;

  QTransform screenFromPixel;
  const bool isQuad = quad.size() == 4 && QTransform::quadToQuad(corners, quad, screenFromPixel);
  const auto fits = [&](QPointF pixel) {
    const auto position = positionOf(pixel);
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
  const QRectF inSight =
      screenFromPixel.inverted().mapRect(box.adjusted(-2, -2, 2, 2) & boundingRect());
  painter.setTransform(screenFromPixel);
  mImage->draw(painter, cell.adjusted(-overlap, -overlap, overlap, overlap) & inSight,
               zoom * mRendered.devicePixelRatio());
  mCovered |= box & boundingRect();
}

void ScanOverlay::render() {
  const QgsMapSettings& settings = mMapCanvas->mapSettings();
  mCanvasFromMap = canvasFrom(mCrs);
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
  if (!mMapping || !mImage || !mImage->scan() || boundingRect().isEmpty()) return;
  if (mRendered.isNull()) render();
  const double edge = mCovered.left() + mSwipe * mCovered.width();
  painter->save();
  if (mSwipe < 1) {
    painter->setPen(QPen(colors::kSelected, 3));
    painter->drawLine(QLineF(edge, mCovered.top(), edge, mCovered.bottom()));
    painter->setClipRect(QRectF(0, 0, edge, boundingRect().height()), Qt::IntersectClip);
  }
  painter->drawImage(0, 0, mRendered);
  painter->restore();
}

}  // namespace relocus::ui
