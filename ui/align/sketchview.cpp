#include "ui/align/sketchview.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QTransform>
#include <QWheelEvent>

#include "ui/align/matchpainter.h"
#include "ui/common/canvas.h"

namespace relocus::ui {

SketchView::SketchView(AlignReview* review, QWidget* parent) : QWidget(parent), mReview(review) {
  setObjectName("sketchView");
  setAccessibleName(tr("The sketch"));
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  connect(review, &AlignReview::focusChanged, this, qOverload<>(&QWidget::update));
  connect(review, &AlignReview::resultChanged, this, [this] {
    const sketch::Session* session = mReview->result() ? mReview->result()->session.get() : nullptr;
    if (std::exchange(mShownSession, session) != session) mNavigation.reset();
  });
}

void SketchView::setTurned(bool isTurned) {
  mIsTurned = isTurned;
  mNavigation.reset();
  update();
}

QTransform SketchView::viewFromPage() const {
  constexpr double kMargin = 24;
  const AlignResult& result = *mReview->result();
  QTransform turn;
  if (mIsTurned) turn.rotate(result.heading);
  if (mIsTurned || !result.alignment.is_mirrored) turn *= QTransform::fromScale(1, -1);
  Box<PixelSpace> bounds;
  for (const sketch::Layout::Item& item : result.sketchLayout().Items())
    bounds.Extend(Bounds(onScreen(item.shape, turn)));
  const Vec2 size = bounds.Grown(0.01).Size();
  const double scale = std::min((width() - kMargin) / size.x, (height() - kMargin) / size.y);
  return turn * QTransform::fromTranslate(-bounds.Centre().x, -bounds.Centre().y) *
         QTransform::fromScale(scale, scale) *
         QTransform::fromTranslate(width() / 2.0, height() / 2.0) * mNavigation;
}

QPoint SketchView::positionOf(int feature) const {
  const DrawingPoint middle = sketch::MiddleOf(mReview->result()->sketchLayout()[feature].shape);
  return viewFromPage().map(QPointF(middle.x, middle.y)).toPoint();
}

int SketchView::featureAt(QPointF position) const {
  constexpr double kReach = 5;
  if (!mReview->result()) return -1;
  const QTransform pageFromView = viewFromPage().inverted();
  const QPointF at = pageFromView.map(position);
  return mReview->result()->sketchLayout().FeatureAt(
      {at.x(), at.y()}, kReach * std::sqrt(std::abs(pageFromView.determinant())));
}

void SketchView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), palette().base());
  if (mReview->result()) {
    const QTransform transform = viewFromPage();
    const auto shapeOf = [&](int feature) {
      return onScreen(mReview->result()->sketchLayout()[feature].shape, transform);
    };
    MatchPainter matches(painter, *mReview);
    for (const int feature : matches.paintingOrder()) matches.paintMatch(feature, shapeOf(feature));
    if (mReview->hovered() >= 0) matches.paintHighlight(shapeOf(mReview->hovered()), false);
    if (mReview->selected() >= 0) matches.paintHighlight(shapeOf(mReview->selected()), true);
    for (const int feature : matches.labelOrder())
      matches.paintLabel(mReview->label(feature), shapeOf(feature));
  }
  painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void SketchView::zoomAt(QPointF position, double factor) {
  constexpr double kMaxZoom = 100;
  factor = std::min(factor, kMaxZoom / mNavigation.m11());
  mNavigation *= QTransform::fromTranslate(-position.x(), -position.y()) *
                 QTransform::fromScale(factor, factor) *
                 QTransform::fromTranslate(position.x(), position.y());
  if (mNavigation.m11() <= 1) mNavigation.reset();
  update();
}

void SketchView::wheelEvent(QWheelEvent* event) {
  zoomAt(event->position(), std::pow(1.003, event->angleDelta().y()));
}

void SketchView::mousePressEvent(QMouseEvent* event) {
  mPress = event->pos();
  mIsDragging = false;
}

void SketchView::mouseMoveEvent(QMouseEvent* event) {
  const QPoint position = event->pos();
  if (!mPress) return mReview->hover(featureAt(position));
  const QPoint offset = position - *mPress;
  mIsDragging = mIsDragging || offset.manhattanLength() > QApplication::startDragDistance();
  if (!mIsDragging) return;
  mNavigation *= QTransform::fromTranslate(offset.x(), offset.y());
  mPress = position;
  update();
}

void SketchView::mouseReleaseEvent(QMouseEvent* event) {
  mPress.reset();
  if (!mIsDragging)
    mReview->select(event->button() == Qt::LeftButton ? featureAt(event->pos()) : -1, true);
}

void SketchView::keyPressEvent(QKeyEvent* event) {
  constexpr double kStep = 40;
  const int key = event->key();
  if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
    const QPointF middle =
        mReview->selected() >= 0 ? positionOf(mReview->selected()) : rect().center();
    zoomAt(middle, key == Qt::Key_Plus ? 1.5 : 1 / 1.5);
  } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
    const auto is = [key](Qt::Key other) { return key == other ? kStep : 0; };
    mNavigation *= QTransform::fromTranslate(is(Qt::Key_Left) - is(Qt::Key_Right),
                                             is(Qt::Key_Up) - is(Qt::Key_Down));
    update();
  } else {
    QWidget::keyPressEvent(event);
  }
}

void SketchView::leaveEvent(QEvent* /*event*/) { mReview->hover(-1); }

}  // namespace relocus::ui
