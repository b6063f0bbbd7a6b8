#pragma once

#include <QTransform>
#include <QWidget>
#include <optional>
#include <vector>

#include "core/geo/point.h"
#include "ui/trace/scanimage.h"

namespace relocus::ui {

//! \brief Something that is painted over a scan, and may take the mouse and keys.
class ScanLayer {
 public:
  virtual ~ScanLayer() = default;

  //! The painter is in the view's own pixels.
  virtual void paint(QPainter& painter) = 0;

  //! A drag starts here. Return true to take it; otherwise the view pans.
  virtual bool beginDrag(PixelPoint /*point*/) { return false; }
  virtual void drag(PixelPoint /*point*/, bool /*isFinal*/) {}
  virtual void hover(PixelPoint /*point*/) {}
  // These return whether they have used the event.
  virtual bool click(PixelPoint /*point*/, Qt::MouseButton /*button*/) { return false; }
  virtual bool doubleClick() { return false; }
  virtual bool press(int /*key*/) { return false; }
};

/**
 * \brief Shows a scan, turned as its EXIF orientation says. The wheel zooms, and a drag pans.
 *
 * From the keyboard, the arrows pan, + and - zoom, and Space clicks at the cross in the middle.
 */
class ScanView : public QWidget {
  Q_OBJECT

 public:
  explicit ScanView(ScanImage* image, QWidget* parent = nullptr);

  //! Later layers lie on top, and are asked first. The view does not own them.
  void addLayer(ScanLayer* layer) { mLayers.push_back(layer); }

  ScanImage* image() const { return mImage; }
  QPointF toView(PixelPoint point) const { return viewFromScan().map(QPointF(point.x, point.y)); }
  PixelPoint toScan(QPointF position) const;
  QTransform viewFromScan() const;
  //! The view's pixels to a pixel of the scan.
  double zoom() const { return mZoom; }

  void showAll();
  //! Pans so that the point is in sight.
  void reveal(PixelPoint point);
  void turnClockwise();

  QSize sizeHint() const override { return {420, 320}; }

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void reset();
  void zoomAt(QPointF position, double factor);
  void pan(QPointF offset);
  bool navigate(const QKeyEvent& event);
  //! Asks the layers from the top, and returns the first that says yes.
  ScanLayer* offer(const std::function<bool(ScanLayer&)>& ask);

  ScanImage* mImage;
  std::vector<ScanLayer*> mLayers;
  QTransform mOrientation;
  PixelPoint mCentre;
  double mZoom = 1;
  bool mShowsAll = true;
  bool mShowsCross = false;

  std::optional<QPoint> mPress;  //!< Where the button went down, or the last position of a pan.
  bool mIsDragging = false;
  ScanLayer* mDraggedLayer = nullptr;
};

}  // namespace relocus::ui
