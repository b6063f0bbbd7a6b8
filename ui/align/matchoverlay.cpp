#include "ui/align/matchoverlay.h"

#include <qgsexception.h>
#include <qgsmapcanvas.h>
#include <qgsproject.h>
#include <QApplication>
#include <QKeyEvent>

#include <qgsmapmouseevent.h>

#include "ui/align/matchpainter.h"
#include "ui/common/taskrunner.h"

namespace relocus::ui {

MatchOverlay::MatchOverlay(AlignReview* review, QgsMapCanvas* canvas)
    : CanvasOverlay(canvas, 20), mReview(review) {
  connect(review, &AlignReview::focusChanged, this, [this] { update(); });
}

void MatchOverlay::setShowsBent(bool showsBent) {
  mShowsBent = showsBent;
  update();
}

QgsRectangle MatchOverlay::onCanvas(const Box<MapSpace>& box) const {
  if (box.IsEmpty()) return {};
  try {
    return canvasFrom(mCrs).transformBoundingBox(
        QgsRectangle(box.min.x, box.min.y, box.max.x, box.max.y));
  } catch (const QgsCsException&) {
    return {};
  }
}

void MatchOverlay::zoomToMatches() {
  const AlignResult& result = *mReview->result();
  Box<MapSpace> box = Bounds(result.bent);
  for (const sketch::Match& match : result.alignment.matches) {
    for (const int other : match.map)
      box.Extend(Bounds(result.session->Map().features[other].shape));
  }
  const QgsRectangle extent = onCanvas(box);
  if (extent.isEmpty()) return;
  mMapCanvas->setExtent(extent.scaled(1.15));
  mMapCanvas->refresh();
}

void MatchOverlay::reveal(int mapFeature) {
  const QgsRectangle extent =
      onCanvas(Bounds(mReview->result()->session->Map().features[mapFeature].shape));
  if (extent.isNull() || mMapCanvas->extent().intersects(extent)) return;
  mMapCanvas->setCenter(extent.center());
  mMapCanvas->refresh();
}

int MatchOverlay::featureAt(QPoint pixel) const {
  constexpr int kReach = 5;
  if (!mReview->result()) return -1;
  const sketch::Session& session = *mReview->result()->session;
  const QgsCoordinateTransform transform = canvasFrom(mCrs);
  const auto onPage = [&](QPoint position) {
    const QgsPointXY point =
        transform.transform(toMapCoordinates(position), Qgis::TransformDirection::Reverse);
    return session.MapLayout().ToPage(session.Plane().ToGround({point.x(), point.y()}));
  };
  int feature = -1;
  failureOf([&] {
    feature = session.MapLayout().FeatureAt(
        onPage(pixel), std::abs(onPage(pixel + QPoint(kReach, 0)) - onPage(pixel)));
  });
  return feature;
}

void MatchOverlay::paint(QPainter* painter) {
  if (!mReview->result()) return;
  const AlignResult& result = *mReview->result();
  const QgsCoordinateTransform transform = canvasFrom(mCrs);
  const auto shown = [&](const Shape<MapSpace>& shape) { return toScreen(transform, shape); };
  const auto real = [&](int other) { return shown(result.session->Map().features[other].shape); };
  const std::vector<sketch::Match>& matches = result.alignment.matches;
  const bool showsBent = mShowsBent && !result.bent.empty();

  MatchPainter pen(*painter, *mReview);
  for (const int feature : pen.paintingOrder()) {
    for (const int other : matches[feature].map) pen.paintMatch(feature, real(other));
  }
  for (int feature = 0; showsBent && feature < Count(matches); ++feature) {
    pen.paintBent(feature, shown(result.bent[feature].shape));
  }
  for (const int feature : {mReview->hovered(), mReview->selected()}) {
    if (feature < 0) continue;
    const bool isSelected = feature == mReview->selected();
    for (const int other : matches[feature].map) pen.paintHighlight(real(other), isSelected);
    if (matches[feature].map.empty() && showsBent)
      pen.paintHighlight(shown(result.bent[feature].shape), isSelected);
  }
  if (const int other = mReview->hoveredOnMap(); other >= 0) {
    pen.paintHighlight(real(other), false);
    pen.paintLabel(mReview->mapCaption(other), real(other));
  }
  for (const int feature : pen.labelOrder()) {
    if (!matches[feature].map.empty()) {
      pen.paintLabel(mReview->label(feature), real(matches[feature].map[0]));
    } else if (showsBent) {
      pen.paintLabel(mReview->label(feature), shown(result.bent[feature].shape));
    }
  }
}

MatchTool::MatchTool(AlignReview* review, MatchOverlay* overlay, QgsMapCanvas* canvas)
    : QgsMapTool(canvas), mReview(review), mOverlay(overlay) {
  setCursor(Qt::ArrowCursor);
  setToolName(tr("Match features"));
}

void MatchTool::canvasPressEvent(QgsMapMouseEvent* event) {
  mPress = event->pixelPoint();
  mIsDragging = false;
}

void MatchTool::canvasMoveEvent(QgsMapMouseEvent* event) {
  if (!event->buttons().testFlag(Qt::LeftButton))
    return mReview->hoverMap(mOverlay->featureAt(event->pixelPoint()));
  mIsDragging = mIsDragging || (event->pixelPoint() - mPress).manhattanLength() >
                                   QApplication::startDragDistance();
  if (mIsDragging) mCanvas->panAction(event);
}

void MatchTool::canvasReleaseEvent(QgsMapMouseEvent* event) {
  if (std::exchange(mIsDragging, false)) return mCanvas->panActionEnd(event->pixelPoint());
  if (event->button() != Qt::LeftButton || !mReview->result()) return mReview->select(-1, false);
  mReview->clickMap(mOverlay->featureAt(event->pixelPoint()),
                    event->modifiers().testFlag(Qt::ShiftModifier));
  emit clicked();
}

void MatchTool::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) mReview->select(-1, false);
}

}  // namespace relocus::ui
