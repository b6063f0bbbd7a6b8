#pragma once

#include <QWidget>
#include <set>

#include "core/areas/graph/area_graph.h"

namespace relocus::ui {

//! \brief One graph over its features. Hovering over a node shows its feature.
class GraphView : public QWidget {
  Q_OBJECT

 public:
  explicit GraphView(QWidget* parent = nullptr);

  void setGraph(areas::AreaGraph graph, const QString& title);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  QRect drawingArea() const;

  areas::AreaGraph mGraph;
  QString mTitle;
  const areas::AreaNode* mHovered = nullptr;
};

//! \brief The symbols of some classes of nodes, with their names.
class GraphLegend : public QWidget {
  Q_OBJECT

 public:
  explicit GraphLegend(QWidget* parent = nullptr);

  void setClasses(std::set<FeatureClass> classes);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::set<FeatureClass> mClasses;
};

}  // namespace relocus::ui
