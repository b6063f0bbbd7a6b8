#include "ui/areas/graphoverlay.h"

#include <qgsmapcanvas.h>
#include <qgsproject.h>

#include <QMouseEvent>
#include <QToolTip>

#include "core/base/error.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {
namespace {

//! Smaller zones are drawn as their squares alone.
constexpr double kSmallestGraphPixels = 70;
//! Drawing more would hold up the map.
constexpr std::size_t kMaxNodesDrawn = 4000;

//! Over one zone, any projection is as good as affine.
std::optional<QTransform> mapFromGround(const areas::Zone& zone,
                                        const QgsCoordinateTransform& transform) {
  const LocalFrame frame(zone.centre);
  const auto toMap = [&](GroundPoint point) {
    const LonLat place = frame.ToLonLat(point);
    return transform.transform(place.x, place.y).toQPointF();
  };
  try {
    const QPointF centre = toMap({0, 0});
    const QPointF east = toMap({1, 0}) - centre;
    const QPointF north = toMap({0, 1}) - centre;
    return QTransform(east.x(), east.y(), north.x(), north.y(), centre.x(), centre.y());
  } catch (const QgsCsException&) {
    return std::nullopt;
  }
}

}  // namespace

LonLat placeOf(const QgsPointXY& point, const QgsCoordinateReferenceSystem& crs) {
  if (!crs.isValid()) throw Error("The map has no coordinate reference system. Give it one.");
  try {
    const QgsCoordinateReferenceSystem degrees(QStringLiteral("EPSG:4326"));
    const QgsPointXY place =
        QgsCoordinateTransform(crs, degrees, QgsProject::instance()).transform(point);
    return {place.x(), place.y()};
  } catch (const QgsCsException&) {
    throw Error("That point is outside the area of its coordinate reference system.");
  }
}

GraphOverlay::GraphOverlay(QgsMapCanvas* canvas, bool withFeatures)
    : CanvasOverlay(canvas, 50), mWithFeatures(withFeatures) {
  canvas->viewport()->installEventFilter(this);
  connect(canvas, &QgsMapCanvas::destinationCrsChanged, this, &GraphOverlay::placeZones);
}

void GraphOverlay::setZones(SharedZones zones) {
  mHovered = nullptr;
  mZones = std::move(zones);
  placeZones();
}

void GraphOverlay::setCurrent(int zone) {
  mCurrent = zone;
  update();
}

void GraphOverlay::placeZones() {
  mMapFromGround.clear();
  const QgsCoordinateTransform transform = canvasFromLonLat();
  if (mZones) {
    for (const areas::Zone& zone : *mZones)
      mMapFromGround.push_back(mapFromGround(zone, transform));
  }
  update();
}

GraphPainter GraphOverlay::painterOf(int zone) const {
  return {(*mZones)[zone].graph,
          *mMapFromGround[zone] * mMapCanvas->getCoordinateTransform()->transform()};
}

int GraphOverlay::zoneAt(QPointF pixel) const {
  int nearest = -1;
  double least = std::numeric_limits<double>::infinity();
  for (int zone = 0; zone < std::ssize(mMapFromGround); ++zone) {
    if (!mMapFromGround[zone]) continue;
    const QPolygonF border = painterOf(zone).border();
    const double distance = QLineF(pixel, border.boundingRect().center()).length();
    if (distance >= least || !border.containsPoint(pixel, Qt::OddEvenFill)) continue;
    least = distance;
    nearest = zone;
  }
  return nearest;
}

void GraphOverlay::reveal(int zone) const {
  if (zone < 0 || zone >= std::ssize(mMapFromGround) || !mMapFromGround[zone]) return;
  const QRectF shown = painterOf(zone).border().boundingRect();
  if (boundingRect().contains(shown) && shown.width() > 2 * kSmallestGraphPixels) return;
  const double size = (*mZones)[zone].graph.size;
  mMapCanvas->setExtent(
      QgsRectangle(mMapFromGround[zone]->mapRect(QRectF(-size, -size, 2 * size, 2 * size))));
  mMapCanvas->refresh();
}

void GraphOverlay::paint(QPainter* painter) {
  painter->setRenderHint(QPainter::Antialiasing);
  std::size_t drawn = 0;
  for (int zone = 0; zone < std::ssize(mMapFromGround); ++zone) {
    if (!mMapFromGround[zone]) continue;
    const GraphPainter drawing = painterOf(zone);
    const QPolygonF border = drawing.border();
    if (!border.boundingRect().intersects(boundingRect())) continue;
    const bool isCurrent = zone == mCurrent;
    painter->setPen(QPen(isCurrent ? colors::kVermilion : colors::kBlue, isCurrent ? 2.5 : 1));
    painter->setBrush(colors::withAlpha(Qt::white, isCurrent ? 90 : 0));
    painter->drawPolygon(border);
    if (border.boundingRect().width() < kSmallestGraphPixels) continue;
    if (!isCurrent && (mWithFeatures || drawn > kMaxNodesDrawn)) continue;
    drawn += (*mZones)[zone].graph.nodes.size();
    if (mWithFeatures) drawing.paintFeatures(*painter);
    drawing.paintGraph(*painter, QColor(40, 40, 40, 170));
  }
  if (mHovered != nullptr && mMapFromGround[mHoveredZone]) {
    painterOf(mHoveredZone).paintHighlight(*painter, *mHovered);
  }
}

bool GraphOverlay::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::MouseMove && isVisible())
    hover(static_cast<QMouseEvent*>(event)->pos());
  return false;
}

void GraphOverlay::hover(QPoint pixel) {
  const areas::AreaNode* node = nullptr;
  for (int zone = 0; zone < std::ssize(mMapFromGround) && node == nullptr; ++zone) {
    if (!mMapFromGround[zone]) continue;
    const GraphPainter drawing = painterOf(zone);
    const QRectF box = drawing.border().boundingRect();
    const double margin = box.width() / 4;
    if (box.width() < kSmallestGraphPixels || (mWithFeatures && zone != mCurrent)) continue;
    if (box.adjusted(-margin, -margin, margin, margin).contains(pixel))
      node = drawing.nodeAt(pixel);
    mHoveredZone = zone;
  }
  if (std::exchange(mHovered, node) == node) return;
  QToolTip::showText(mMapCanvas->viewport()->mapToGlobal(pixel),
                     node ? GraphPainter::tooltip(*node) : QString(), mMapCanvas);
  update();
}

}  // namespace relocus::ui
