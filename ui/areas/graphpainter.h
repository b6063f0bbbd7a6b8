#pragma once

#include <qgis.h>

#include <QCoreApplication>
#include <QPainter>
#include <optional>

#include "core/areas/graph/area_graph.h"
#include "ui/qgis/nodestyle.h"

namespace relocus::ui {

//! \brief Draws a graph: on the map, in the dock and in thumbnails.
class GraphPainter {
  Q_DECLARE_TR_FUNCTIONS(relocus::ui::GraphPainter)

 public:
  GraphPainter(const areas::AreaGraph& graph, const QTransform& screenFromGround);
  //! With north up, and the zone filling most of the rectangle.
  GraphPainter(const areas::AreaGraph& graph, const QRectF& screen);

  QPolygonF border() const;
  void paintFeatures(QPainter& painter) const;
  void paintGraph(QPainter& painter, const QColor& edgeColor) const;
  void paintHighlight(QPainter& painter, const areas::AreaNode& node) const;

  //! The node under the pointer, or null.
  const areas::AreaNode* nodeAt(QPointF position) const;

  static QString tooltip(const areas::AreaNode& node);
  static QPixmap thumbnail(const areas::AreaGraph& graph, int side);

 private:
  QPointF toScreen(GroundPoint point) const {
    return mScreenFromGround.map(QPointF(point.x, point.y));
  }
  QPainterPath outline(const areas::AreaNode& node) const;
  double nodeRadius() const;

  const areas::AreaGraph& mGraph;
  QTransform mScreenFromGround;
};

}  // namespace relocus::ui
