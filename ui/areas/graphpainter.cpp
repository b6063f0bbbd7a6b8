#include "ui/areas/graphpainter.h"

#include <QPainterPath>

#include "ui/common/canvas.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {
namespace {

QTransform fitted(const areas::AreaGraph& graph, const QRectF& screen) {
  const double scale = std::min(screen.width(), screen.height()) / (1.15 * graph.size);
  return {scale, 0, 0, -scale, screen.center().x(), screen.center().y()};
}

}  // namespace

GraphPainter::GraphPainter(const areas::AreaGraph& graph, const QTransform& screenFromGround)
    : mGraph(graph), mScreenFromGround(screenFromGround) {}

GraphPainter::GraphPainter(const areas::AreaGraph& graph, const QRectF& screen)
    : GraphPainter(graph, fitted(graph, screen)) {}

QPolygonF GraphPainter::border() const {
  QPolygonF corners;
  for (const GroundPoint corner : areas::GraphOptions{mGraph.size}.Window().Corners()) {
    corners << toScreen(corner);
  }
  return corners;
}

QPainterPath GraphPainter::outline(const areas::AreaNode& node) const {
  return toPainterPath(onScreen(node.feature.shape, mScreenFromGround), 1);
}

double GraphPainter::nodeRadius() const {
  const double spacing = border().boundingRect().width() / std::sqrt(mGraph.nodes.size() + 1);
  return std::clamp(spacing / 6, 1.5, 5.0);
}

void GraphPainter::paintFeatures(QPainter& painter) const {
  for (const areas::AreaNode& node : mGraph.nodes) {
    const QColor color = colors::withAlpha(NodeStyle::of(node.Class()).color, 110);
    painter.setPen(QPen(color, node.IsLine() ? 2.5 : 1));
    painter.setBrush(node.IsLine() ? QBrush() : QBrush(color));
    painter.drawPath(outline(node));
  }
}

void GraphPainter::paintGraph(QPainter& painter, const QColor& edgeColor) const {
  QVector<QLineF> lines;
  for (const areas::AreaEdge& edge : mGraph.edges) {
    lines << QLineF(toScreen(mGraph.nodes[edge.from].centroid),
                    toScreen(mGraph.nodes[edge.to].centroid));
  }
  painter.setPen(QPen(edgeColor, 1));
  painter.drawLines(lines);
  const double radius = nodeRadius();
  for (const areas::AreaNode& node : mGraph.nodes) {
    NodeStyle::of(node.Class()).paint(painter, toScreen(node.centroid), radius);
  }
}

void GraphPainter::paintHighlight(QPainter& painter, const areas::AreaNode& node) const {
  painter.strokePath(outline(node), QPen(Qt::black, 5));
  painter.strokePath(outline(node), QPen(colors::kSelected, 3));
  NodeStyle::of(node.Class()).paint(painter, toScreen(node.centroid), 7);
}

const areas::AreaNode* GraphPainter::nodeAt(QPointF position) const {
  const areas::AreaNode* nearest = nullptr;
  double least = 9;
  for (const areas::AreaNode& node : mGraph.nodes) {
    const double distance = QLineF(position, toScreen(node.centroid)).length();
    if (distance >= least) continue;
    least = distance;
    nearest = &node;
  }
  return nearest;
}

QString GraphPainter::tooltip(const areas::AreaNode& node) {
  QStringList lines{toQString(node.feature.name), classLabel(node.feature.feature_class),
                    tr("Feature %1").arg(toQString(node.feature.id)),
                    tr("Normalised perimeter %L1").arg(node.perimeter, 0, 'f', 3),
                    tr("Eccentricity %L1").arg(node.eccentricity, 0, 'f', 3)};
  lines.removeAll(QString());
  return plainTooltip(lines.join('\n'));
}

QPixmap GraphPainter::thumbnail(const areas::AreaGraph& graph, int side) {
  QPixmap pixmap(side, side);
  pixmap.fill(Qt::white);
  QPainter painter(&pixmap);
  painter.setRenderHint(QPainter::Antialiasing);
  const GraphPainter drawing(graph, QRectF(pixmap.rect()));
  // Twice, for colours that carry at this size.
  drawing.paintFeatures(painter);
  drawing.paintFeatures(painter);
  return pixmap;
}

}  // namespace relocus::ui
