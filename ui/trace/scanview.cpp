#include "ui/trace/scanview.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <array>
#include <cmath>

namespace relocus::ui {
namespace {

QTransform exifTransform(int orientation) {
  constexpr std::array<std::array<double, 4>, 8> kMatrices = {{{1, 0, 0, 1},
                                                               {-1, 0, 0, 1},
                                                               {-1, 0, 0, -1},
                                                               {1, 0, 0, -1},
                                                               {0, 1, 1, 0},
                                                               {0, 1, -1, 0},
                                                               {0, -1, -1, 0},
                                                               {0, -1, 1, 0}}};
  const auto& m = kMatrices[orientation - 1];
  return {m[0], m[1], m[2], m[3], 0, 0};
}

}  // namespace

ScanView::ScanView(ScanImage* image, QWidget* parent) : QWidget(parent), mImage(image) {
  setObjectName("scanView");
  setAccessibleName(tr("Scan"));
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setMinimumSize(200, 140);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setContextMenuPolicy(Qt::PreventContextMenu);
  connect(image, &ScanImage::opened, this, &ScanView::reset);
  connect(image, &ScanImage::updated, this, qOverload<>(&QWidget::update));
}

QTransform ScanView::viewFromScan() const {
  return QTransform::fromTranslate(-mCentre.x, -mCentre.y) * mOrientation *
         QTransform(mZoom, 0, 0, mZoom, width() / 2.0, height() / 2.0);
}

PixelPoint ScanView::toScan(QPointF position) const {
  const QPointF point = viewFromScan().inverted().map(position);
  return {point.x(), point.y()};
}

void ScanView::reset() {
  mOrientation = exifTransform(mImage->scan() ? mImage->scan()->Orientation() : 1);
  showAll();
}

void ScanView::showAll() {
  mShowsAll = true;
  if (const auto& scan = mImage->scan()) {
    const QSizeF turned = mOrientation.mapRect(QRectF(0, 0, scan->Width(), scan->Height())).size();
    mCentre = scan->Bounds().Centre();
    mZoom = std::min(width() / turned.width(), height() / turned.height());
  }
  update();
}

void ScanView::reveal(PixelPoint point) {
  if (!QRectF(rect()).contains(toView(point))) mCentre = point;
  update();
}

void ScanView::turnClockwise() {
  mOrientation *= QTransform().rotate(90);
  if (mShowsAll) showAll();
  update();
}

void ScanView::zoomAt(QPointF position, double factor) {
  const PixelPoint anchor = toScan(position);
  mZoom = std::clamp(mZoom * factor, 1e-3, 32.0);
  mCentre = mCentre + (anchor - toScan(position));
  mShowsAll = false;
  update();
}

void ScanView::pan(QPointF offset) {
  mCentre = mCentre - (toScan(offset) - toScan({}));
  mShowsAll = false;
  update();
}

ScanLayer* ScanView::offer(const std::function<bool(ScanLayer&)>& ask) {
  if (!mImage->scan()) return nullptr;
  update();
  const auto layer =
      std::find_if(mLayers.rbegin(), mLayers.rend(), [&](ScanLayer* each) { return ask(*each); });
  return layer == mLayers.rend() ? nullptr : *layer;
}

bool ScanView::event(QEvent* event) {
  // QGIS has shortcuts on plain keys, which would take them from the view.
  if (event->type() == QEvent::ShortcutOverride && (static_cast<QKeyEvent*>(event)->modifiers() &
                                                    (Qt::ControlModifier | Qt::AltModifier)) == 0) {
    event->accept();
    return true;
  }
  return QWidget::event(event);
}

void ScanView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), palette().dark());
  if (!mImage->scan()) return;
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.setTransform(viewFromScan());
  mImage->draw(painter, viewFromScan().inverted().mapRect(QRectF(rect())),
               mZoom * devicePixelRatioF());
  painter.resetTransform();
  painter.setRenderHint(QPainter::Antialiasing);
  for (ScanLayer* layer : mLayers) layer->paint(painter);
  if (!mShowsCross || !hasFocus()) return;
  painter.translate(QRectF(rect()).center());
  for (const QPen& pen : {QPen(Qt::white, 3), QPen(Qt::black, 1)}) {
    painter.setPen(pen);
    painter.drawLine(-10, 0, 10, 0);
    painter.drawLine(0, -10, 0, 10);
  }
}

void ScanView::resizeEvent(QResizeEvent* /*event*/) {
  if (mShowsAll) showAll();
}

void ScanView::wheelEvent(QWheelEvent* event) {
  zoomAt(event->position(), std::pow(1.4, event->angleDelta().y() / 120.0));
}

void ScanView::mousePressEvent(QMouseEvent* event) {
  mPress = event->pos();
  mIsDragging = false;
  mShowsCross = false;
}

void ScanView::mouseMoveEvent(QMouseEvent* event) {
  const PixelPoint point = toScan(event->pos());
  if (!mPress) {
    offer([&](ScanLayer& layer) { return layer.hover(point), false; });
    return;
  }
  if (!mIsDragging) {
    if ((event->pos() - *mPress).manhattanLength() < QApplication::startDragDistance() / 2) return;
    mIsDragging = true;
    const bool isLeft = event->buttons().testFlag(Qt::LeftButton);
    mDraggedLayer =
        offer([&](ScanLayer& layer) { return isLeft && layer.beginDrag(toScan(*mPress)); });
  }
  if (mDraggedLayer != nullptr) {
    mDraggedLayer->drag(point, false);
    update();
  } else {
    pan(event->pos() - *std::exchange(mPress, event->pos()));
  }
}

void ScanView::mouseReleaseEvent(QMouseEvent* event) {
  if (!std::exchange(mPress, std::nullopt)) return;
  const PixelPoint point = toScan(event->pos());
  if (ScanLayer* dragged = std::exchange(mDraggedLayer, nullptr)) dragged->drag(point, true);
  if (!mIsDragging) offer([&](ScanLayer& layer) { return layer.click(point, event->button()); });
  update();
}

void ScanView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
  offer([](ScanLayer& layer) { return layer.doubleClick(); });
}

bool ScanView::navigate(const QKeyEvent& event) {
  const QPointF middle = QRectF(rect()).center();
  const double step = event.modifiers().testFlag(Qt::ShiftModifier) ? 2 : 20;
  switch (event.key()) {
    case Qt::Key_Left:
      pan({step, 0});
      break;
    case Qt::Key_Right:
      pan({-step, 0});
      break;
    case Qt::Key_Up:
      pan({0, step});
      break;
    case Qt::Key_Down:
      pan({0, -step});
      break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
      zoomAt(middle, 1.4);
      break;
    case Qt::Key_Minus:
      zoomAt(middle, 1 / 1.4);
      break;
    case Qt::Key_Home:
      showAll();
      break;
    case Qt::Key_Space:
      offer([&](ScanLayer& layer) { return layer.click(mCentre, Qt::LeftButton); });
      break;
    default:
      return false;
  }
  mShowsCross = true;
  offer([&](ScanLayer& layer) { return layer.hover(mCentre), false; });
  return true;
}

void ScanView::keyPressEvent(QKeyEvent* event) {
  const bool isPlain = (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0;
  event->setAccepted(
      isPlain && (offer([&](ScanLayer& layer) { return layer.press(event->key()); }) != nullptr ||
                  navigate(*event)));
}

}  // namespace relocus::ui
