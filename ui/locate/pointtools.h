#pragma once

#include <qgsmaptool.h>

#include <memory>

#include "ui/locate/placement.h"
#include "ui/locate/placementitem.h"
#include "ui/trace/scanview.h"

class QgsSnapIndicator;

namespace relocus::ui {

//! \brief Shows control points on the scan, moves them, and starts a new one with a click.
class ScanPointLayer : public QObject, public ScanLayer {
  Q_OBJECT

 public:
  ScanPointLayer(Placement* placement, ScanView* view);

  void setEnabled(bool enabled);

  void paint(QPainter& painter) override;
  bool beginDrag(PixelPoint point) override;
  void drag(PixelPoint point, bool isFinal) override;
  bool click(PixelPoint point, Qt::MouseButton button) override;
  bool press(int key) override;

 private:
  int pointAt(PixelPoint point) const;

  Placement* mPlacement;
  ScanView* mView;
  bool mIsEnabled = false;
};

//! \brief Moves control points on the map and completes a new one, with the project's snapping.
class MapPointTool : public QgsMapTool {
  Q_OBJECT

 public:
  MapPointTool(Placement* placement, PlacementItem* item, QgsMapCanvas* canvas);
  ~MapPointTool() override;

  void canvasPressEvent(QgsMapMouseEvent* event) override;
  void canvasMoveEvent(QgsMapMouseEvent* event) override;
  void canvasReleaseEvent(QgsMapMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void deactivate() override;

 signals:
  void failed(const QString& message);

 private:
  int pointAt(QPoint position) const;
  //! In the CRS of the points, which it sets if they have none.
  MapPoint snap(QgsMapMouseEvent& event, georef::ControlPoints& points);
  void attempt(const std::function<void()>& call);

  Placement* mPlacement;
  PlacementItem* mItem;
  std::unique_ptr<QgsSnapIndicator> mSnapIndicator;
  std::optional<QPoint> mPress;
  bool mHoldsPoint = false;
  bool mIsDragging = false;
};

//! Deletes the selected point for Delete, and drops the pending one for Escape.
bool handlePointKey(Placement& placement, int key);

}  // namespace relocus::ui
