#pragma once

#include <qgis.h>

#include <QCoreApplication>
#include <QPainter>
#include <optional>

#include "core/graph/area_graph.h"

namespace relocus {

//! \brief How a class of node looks. Seven colours and two shapes tell the fourteen apart.
struct NodeStyle {
  QColor color;
  bool isDiamond = false;

  static NodeStyle of(FeatureClass nodeClass);
  void paint(QPainter& painter, QPointF centre, double radius) const;
};

//! \brief Draws a graph: on the map, in the dock and in thumbnails.
class GraphPainter {
  Q_DECLARE_TR_FUNCTIONS(relocus::GraphPainter)

 public:
  GraphPainter(const AreaGraph& graph, const QTransform& screenFromGround);
  //! With north up, and the zone filling most of the rectangle.
  GraphPainter(const AreaGraph& graph, const QRectF& screen);

  QPolygonF border() const;
  void paintFeatures(QPainter& painter) const;
  void paintGraph(QPainter& painter, const QColor& edgeColor) const;
  void paintHighlight(QPainter& painter, const AreaNode& node) const;

  //! The node under the pointer, or null.
  const AreaNode* nodeAt(QPointF position) const;

  static QString tooltip(const AreaNode& node);
  static QPixmap thumbnail(const AreaGraph& graph, int side);

 private:
  QPointF toScreen(GroundPoint point) const {
    return mScreenFromGround.map(QPointF(point.x, point.y));
  }
  QPainterPath outline(const AreaNode& node) const;
  double nodeRadius() const;

  const AreaGraph& mGraph;
  QTransform mScreenFromGround;
};

}  // namespace relocus
