#pragma once

#include <QWidget>
#include <optional>

#include "ui/align/review.h"

namespace relocus::ui {

//! \brief Shows the sketch in the colours of its matches. The wheel zooms, and a drag pans.
class SketchView : public QWidget {
  Q_OBJECT

 public:
  explicit SketchView(AlignReview* review, QWidget* parent = nullptr);

  //! Whether the sketch is turned as it lies on the map, or shown as it was drawn.
  void setTurned(bool isTurned);
  //! Where a feature is shown.
  QPoint positionOf(int feature) const;

  QSize sizeHint() const override { return {400, 280}; }
  QSize minimumSizeHint() const override { return {160, 120}; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  QTransform viewFromPage() const;
  int featureAt(QPointF position) const;
  void zoomAt(QPointF position, double factor);

  AlignReview* mReview;
  const sketch::Session* mShownSession = nullptr;
  bool mIsTurned = true;
  QTransform mNavigation;  //!< Follows the transform that fits the whole sketch into the view.
  std::optional<QPoint> mPress;
  bool mIsDragging = false;
};

}  // namespace relocus::ui
