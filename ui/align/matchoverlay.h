#pragma once

#include <qgscoordinatetransform.h>
#include <qgsmaptool.h>

#include "ui/align/review.h"
#include "ui/common/canvas.h"

namespace relocus::ui {

//! \brief Shows the counterparts and the bent sketch on the map.
class MatchOverlay : public CanvasOverlay {
  Q_OBJECT

 public:
  MatchOverlay(AlignReview* review, QgsMapCanvas* canvas);

  //! That of the results' map.
  void setCrs(const QgsCoordinateReferenceSystem& crs) { mCrs = crs; }
  const QgsCoordinateReferenceSystem& crs() const { return mCrs; }
  void setShowsBent(bool showsBent);

  //! The feature of the map under a pixel of the canvas, or -1.
  int featureAt(QPoint pixel) const;
  void zoomToMatches();
  //! Pans, if the feature of the map is out of sight.
  void reveal(int mapFeature);

 protected:
  void paint(QPainter* painter) override;

 private:
  //! Empty if the canvas's CRS cannot show it.
  QgsRectangle onCanvas(const Box<MapSpace>& box) const;

  AlignReview* mReview;
  QgsCoordinateReferenceSystem mCrs;
  bool mShowsBent = true;
};

//! \brief Hovers over, selects and pins features of the map. A drag pans.
class MatchTool : public QgsMapTool {
  Q_OBJECT

 public:
  MatchTool(AlignReview* review, MatchOverlay* overlay, QgsMapCanvas* canvas);

  void canvasPressEvent(QgsMapMouseEvent* event) override;
  void canvasMoveEvent(QgsMapMouseEvent* event) override;
  void canvasReleaseEvent(QgsMapMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 signals:
  void clicked();

 private:
  AlignReview* mReview;
  MatchOverlay* mOverlay;
  QPoint mPress;
  bool mIsDragging = false;
};

}  // namespace relocus::ui
