#include "ui/locate/placementitem.h"

#include <qgsmapcanvas.h>
#include <qgsproject.h>

#include <QPainter>
#include <QPainterPath>

#include "ui/qgis/convert.h"
#include "ui/qgis/palette.h"
#include "ui/trace/markmodel.h"

namespace relocus::ui {
namespace {

void paintArrow(QPainter& painter, PixelPoint from, Vec2 offset, const QColor& color) {
  if (Norm(offset) < 6) return;
  const PixelPoint tip = from + std::min(1.0, 2000 / Norm(offset)) * offset;
  const Vec2 back = -6 / Norm(offset) * offset;
  const Vec2 side{back.y / 2, -back.x / 2};
  paintShape(painter,
             {ShapeKind::kLine, {{from, tip}, {tip + back + side, tip, tip + back - side}}}, color);
}

QColor pointColor(const Placement& placement, int point) {
  const georef::PointError* error = placement.errorOf(point);
  if (point == placement.selected()) return colors::kSelected;
  if (!placement.points()[point].enabled) return colors::kNeutral;
  return error != nullptr && error->conflicts ? colors::kBad : colors::kSkyBlue;
}

}  // namespace

PlacementItem::PlacementItem(Placement* placement, QgsMapCanvas* canvas)
    : CanvasOverlay(canvas, 2), mPlacement(placement) {
  connect(placement, &Placement::changed, this, &PlacementItem::updatePosition);
  connect(placement, &Placement::focusChanged, this, [this] { update(); });
}

void PlacementItem::setShowsPoints(bool showsPoints) {
  mShowsPoints = showsPoints;
  update();
}

void PlacementItem::updatePosition() {
  if (!mPlacement->points().empty())
    mCanvasFromPoints = canvasFrom(toQgsCrs(mPlacement->state().place.points.crs));
  CanvasOverlay::updatePosition();
}

std::optional<QPointF> PlacementItem::positionOf(MapPoint point) const {
  return toScreen(mCanvasFromPoints, point);
}

void PlacementItem::paint(QPainter* painter) {
  painter->setRenderHint(QPainter::Antialiasing);
  paintFolds(*painter);
  mShowsPoints ? paintPoints(*painter) : paintMatches(*painter);
}

void PlacementItem::paintMatches(QPainter& painter) const {
  const QgsCoordinateTransform transform = canvasFromLonLat();
  for (const Shape<LonLatSpace>& shape : mPlacement->state().place.matched_shapes) {
    paintShape(painter, toScreen(transform, Transformed(shape, kRelabel<MapSpace>)),
               colors::kSkyBlue);
  }
}

void PlacementItem::paintFolds(QPainter& painter) const {
  const georef::Georeference* fit = mPlacement->fit();
  if (fit == nullptr) return;
  painter.setPen(Qt::NoPen);
  painter.setBrush(QBrush(colors::kBad, Qt::Dense3Pattern));
  for (const Box<PixelSpace>& cell : fit->Folds()) {
    QPolygonF quad;
    for (const PixelPoint corner : cell.Corners()) {
      const std::optional<MapPoint> point = fit->ToMap(corner);
      if (const auto position = point ? positionOf(*point) : std::nullopt) quad << *position;
    }
    painter.drawPolygon(quad);
  }
}

void PlacementItem::paintPoints(QPainter& painter) const {
  for (int i = 0; i < std::ssize(mPlacement->points()); ++i) {
    const std::optional<QPointF> position = positionOf(mPlacement->points()[i].map);
    if (!position || !boundingRect().contains(*position)) continue;
    const georef::PointError* error = mPlacement->errorOf(i);
    if (const auto fitted =
            error != nullptr && error->fitted ? positionOf(*error->fitted) : std::nullopt) {
      paintArrow(painter, toPixel(*position),
                 kArrowFactor * (toPixel(*fitted) - toPixel(*position)),
                 pointColor(*mPlacement, i));
    }
    paintControlPoint(painter, *position, *mPlacement, i);
  }
  if (!mPlacement->pending() || mPlacement->fit() == nullptr) return;
  const std::optional<MapPoint> expected = mPlacement->fit()->ToMap(*mPlacement->pending());
  if (const auto position = expected ? positionOf(*expected) : std::nullopt) {
    paintShape(painter,
               MakePolygon(Box<PixelSpace>{toPixel(*position), toPixel(*position)}.Grown(9)),
               colors::kSelected, Qt::DashLine);
  }
}

void paintControlPoint(QPainter& painter, QPointF position, const Placement& placement, int point) {
  const georef::PointError* error = placement.errorOf(point);
  const QString label =
      QString::number(point + 1) + (error != nullptr && error->conflicts ? "!" : "");
  const QRectF box = QRectF(painter.fontMetrics().boundingRect(label))
                         .adjusted(-1, 1, 2, -1)
                         .translated(position + QPointF(6, -5));
  painter.fillRect(box, QColor(0, 0, 0, 150));
  painter.setPen(Qt::white);
  painter.drawText(box, Qt::AlignCenter, label);
  paintShape(painter, MakePoint(toPixel(position)), pointColor(placement, point),
             placement.points()[point].enabled ? Qt::SolidLine : Qt::DotLine);
}

void zoomToScan(QgsMapCanvas& canvas, const georef::Georeference& fit) {
  if (!canvas.mapSettings().destinationCrs().isValid()) {
    QgsProject::instance()->setCrs(toQgsCrs(fit.MetricCrs()));
    canvas.setDestinationCrs(QgsProject::instance()->crs());
  }
  QgsGeometry footprint = toGeometry(fit.Footprint(fit.Points().crs));
  const QgsCoordinateTransform transform(
      toQgsCrs(fit.Points().crs), canvas.mapSettings().destinationCrs(), QgsProject::instance());
  if (footprint.isEmpty() || failureOf([&] { footprint.transform(transform); })) return;
  canvas.setExtent(footprint.boundingBox().scaled(1.08), true);
  canvas.refresh();
}

}  // namespace relocus::ui
