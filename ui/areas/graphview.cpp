#include "ui/areas/graphview.h"

#include <QMouseEvent>
#include <QToolTip>

#include "ui/areas/graphpainter.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {
namespace {

constexpr int kLegendColumns = 3;

}  // namespace

GraphView::GraphView(QWidget* parent) : QWidget(parent) {
  setMouseTracking(true);
  setMinimumSize(120, 140);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GraphView::setGraph(areas::AreaGraph graph, const QString& title) {
  mHovered = nullptr;
  mGraph = std::move(graph);
  mTitle =
      tr("%1. Nodes: %2, edges: %3")
          .arg(title, QString::number(mGraph.nodes.size()), QString::number(mGraph.edges.size()));
  setAccessibleName(mTitle);
  update();
}

QRect GraphView::drawingArea() const {
  return rect().adjusted(0, fontMetrics().height() + 4, 0, 0);
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignTop,
                   fontMetrics().elidedText(mTitle, Qt::ElideLeft, width()));
  painter.setClipRect(drawingArea());
  painter.fillRect(drawingArea(), palette().base());
  if (!mGraph.HasGeometry()) return;
  const GraphPainter drawing(mGraph, QRectF(drawingArea()));
  painter.setPen(QPen(colors::kNeutral, 1, Qt::DashLine));
  painter.drawPolygon(drawing.border());
  drawing.paintFeatures(painter);
  drawing.paintGraph(painter, colors::withAlpha(palette().text().color(), 120));
  if (mHovered != nullptr) drawing.paintHighlight(painter, *mHovered);
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
  const areas::AreaNode* node = GraphPainter(mGraph, QRectF(drawingArea())).nodeAt(event->pos());
  if (std::exchange(mHovered, node) == node) return;
  QToolTip::showText(mapToGlobal(event->pos()), node ? GraphPainter::tooltip(*node) : QString(),
                     this);
  update();
}

void GraphView::leaveEvent(QEvent* /*event*/) {
  mHovered = nullptr;
  update();
}

GraphLegend::GraphLegend(QWidget* parent) : QWidget(parent) { setClasses({}); }

void GraphLegend::setClasses(std::set<FeatureClass> classes) {
  mClasses = std::move(classes);
  const int rows = (static_cast<int>(mClasses.size()) + kLegendColumns - 1) / kLegendColumns;
  setFixedHeight(std::max(rows, 2) * fontMetrics().height());
  update();
}

void GraphLegend::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const int line = fontMetrics().height();
  const int column = width() / kLegendColumns;
  int index = 0;
  for (const FeatureClass nodeClass : mClasses) {
    const QRect cell(index % kLegendColumns * column, index / kLegendColumns * line, column, line);
    NodeStyle::of(nodeClass).paint(painter, QRectF(cell.topLeft(), QSize(line, line)).center(), 5);
    painter.setPen(palette().windowText().color());
    painter.drawText(cell.adjusted(line + 2, 0, 0, 0), Qt::AlignVCenter, classLabel(nodeClass));
    ++index;
  }
}

}  // namespace relocus::ui
