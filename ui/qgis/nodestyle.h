#pragma once

#include <QColor>
#include <QPainter>

#include "core/geo/feature_class.h"

namespace relocus::ui {

//! \brief How a class of node looks. Seven colours and two shapes tell the fourteen apart.
struct NodeStyle {
  QColor color;
  bool isDiamond = false;

  static NodeStyle of(FeatureClass nodeClass);
  void paint(QPainter& painter, QPointF centre, double radius) const;
};

}  // namespace relocus::ui
