#pragma once

#include <QPainter>
#include <vector>

#include "core/geo/shape.h"

namespace relocus::ui {

class AlignReview;

//! \brief Paints features in the same way in the sketch view and on the map. Shapes are in pixels.
class MatchPainter {
 public:
  MatchPainter(QPainter& painter, const AlignReview& review);

  //! A feature of the sketch, or a counterpart of it: in its colour, and dashed if it is doubtful.
  void paintMatch(int feature, const Shape<PixelSpace>& shape);
  //! The bent sketch: a thin line, and a bold one for what only the sketch shows.
  void paintBent(int feature, const Shape<PixelSpace>& shape);
  void paintHighlight(const Shape<PixelSpace>& shape, bool isSelected);
  //! Unless it would cover an earlier one.
  void paintLabel(const QString& text, const Shape<PixelSpace>& shape);

  //! The features of the sketch from the bottom up: large polygons, small ones, lines, points.
  std::vector<int> paintingOrder() const;
  //! The selected and the hovered feature first, then the doubtful ones.
  std::vector<int> labelOrder() const;

 private:
  void paint(const Shape<PixelSpace>& shape, const QPen& pen, const QColor& fill);

  QPainter& mPainter;
  const AlignReview& mReview;
  QVector<QRectF> mLabels;
};

}  // namespace relocus::ui
