#include "ui/locate/pointtools.h"

#include <qgsmapcanvas.h>
#include <qgsmapmouseevent.h>
#include <qgsproject.h>
#include <qgssnapindicator.h>
#include <qgssnappingutils.h>

#include <QKeyEvent>

#include "ui/qgis/convert.h"
#include "ui/qgis/palette.h"
#include "ui/trace/markmodel.h"

namespace relocus::ui {
namespace {

//! The point whose distance on the screen is least, if it is within reach; else -1.
int nearestPoint(const Placement& placement,
                 const std::function<double(const georef::ControlPoint&)>& distance) {
  double least = 9;
  int nearest = -1;
  for (int i = 0; i < std::ssize(placement.points()); ++i) {
    const double own = distance(placement.points()[i]);
    if (own < least) std::tie(least, nearest) = std::pair(own, i);
  }
  return nearest;
}

}  // namespace

bool handlePointKey(Placement& placement, int key) {
  const int point = placement.selected();
  if (key == Qt::Key_Escape) {
    placement.setPending({});
  } else if ((key == Qt::Key_Delete || key == Qt::Key_Backspace) && point >= 0) {
    placement.edit(MapPointTool::tr("Delete point"), [point](Placement::State& state) {
      state.place.points.points.erase(state.place.points.points.begin() + point);
    });
  } else {
    return false;
  }
  return true;
}

ScanPointLayer::ScanPointLayer(Placement* placement, ScanView* view)
    : QObject(view), mPlacement(placement), mView(view) {
  view->addLayer(this);
  connect(placement, &Placement::changed, view, qOverload<>(&QWidget::update));
  connect(placement, &Placement::focusChanged, view, qOverload<>(&QWidget::update));
}

void ScanPointLayer::setEnabled(bool enabled) {
  mIsEnabled = enabled;
  mPlacement->setPending({});
}

int ScanPointLayer::pointAt(PixelPoint point) const {
  return nearestPoint(*mPlacement, [&](const georef::ControlPoint& own) {
    return Distance(own.pixel, point) * mView->zoom();
  });
}

void ScanPointLayer::paint(QPainter& painter) {
  if (!mIsEnabled) return;
  if (const georef::Georeference* fit = mPlacement->fit()) {
    for (const auto& [min, max] : fit->Folds()) {
      painter.fillRect(QRectF(mView->toView(min), mView->toView(max)).normalized(),
                       QBrush(colors::kBad, Qt::Dense4Pattern));
    }
  }
  for (int i = 0; i < std::ssize(mPlacement->points()); ++i) {
    paintControlPoint(painter, mView->toView(mPlacement->points()[i].pixel), *mPlacement, i);
  }
  if (mPlacement->pending()) {
    const QPointF position = mView->toView(*mPlacement->pending());
    paintShape(painter, MakePoint<PixelSpace>({position.x(), position.y()}), colors::kSelected);
  }
}

bool ScanPointLayer::beginDrag(PixelPoint point) {
  if (!mIsEnabled || pointAt(point) < 0) return false;
  mPlacement->select(pointAt(point));
  return true;
}

void ScanPointLayer::drag(PixelPoint point, bool isFinal) {
  const int index = mPlacement->selected();
  if (index < 0) return;
  const auto move = [&](Placement::State& state) {
    state.place.points.points[index].pixel = point;
  };
  isFinal ? mPlacement->edit(MapPointTool::tr("Move point"), move) : mPlacement->preview(move);
}

bool ScanPointLayer::click(PixelPoint point, Qt::MouseButton button) {
  if (!mIsEnabled) return false;
  const int hit = pointAt(point);
  const bool isNew =
      hit < 0 && button == Qt::LeftButton && mView->image()->scan()->Bounds().Contains(point);
  mPlacement->select(hit);
  mPlacement->setPending(isNew ? std::optional(point) : std::nullopt);
  return true;
}

bool ScanPointLayer::press(int key) { return mIsEnabled && handlePointKey(*mPlacement, key); }

MapPointTool::MapPointTool(Placement* placement, PlacementItem* item, QgsMapCanvas* canvas)
    : QgsMapTool(canvas),
      mPlacement(placement),
      mItem(item),
      mSnapIndicator(std::make_unique<QgsSnapIndicator>(canvas)) {
  setCursor(Qt::CrossCursor);
}

MapPointTool::~MapPointTool() = default;

int MapPointTool::pointAt(QPoint position) const {
  return nearestPoint(*mPlacement, [&](const georef::ControlPoint& own) {
    const std::optional<QPointF> onScreen = mItem->positionOf(own.map);
    return onScreen ? QLineF(*onScreen, position).length()
                    : std::numeric_limits<double>::infinity();
  });
}

MapPoint MapPointTool::snap(QgsMapMouseEvent& event, georef::ControlPoints& points) {
  // Relaxed: an index that is still being built is not waited for.
  const QgsPointLocator::Match match =
      canvas()->snappingUtils()->snapToMap(event.pos(), nullptr, true);
  mSnapIndicator->setMatch(match);
  const QgsCoordinateReferenceSystem crs = canvas()->mapSettings().destinationCrs();
  if (!crs.isValid())
    throw QgsException(tr("The project has no coordinate reference system. Give it one."));
  if (points.points.empty()) points.crs = toCrs(crs);
  const QgsPointXY point = QgsCoordinateTransform(crs, toQgsCrs(points.crs), QgsProject::instance())
                               .transform(match.isValid() ? match.point() : event.mapPoint());
  return {point.x(), point.y()};
}

void MapPointTool::attempt(const std::function<void()>& call) {
  const std::optional<QString> failure = failureOf(call);
  if (!failure) return;
  mPress.reset();
  emit failed(*failure);
}

void MapPointTool::canvasPressEvent(QgsMapMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  mPress = event->pos();
  mIsDragging = false;
  mHoldsPoint = !mPlacement->pending() && pointAt(event->pos()) >= 0;
  if (mHoldsPoint) mPlacement->select(pointAt(event->pos()));
}

void MapPointTool::canvasMoveEvent(QgsMapMouseEvent* event) {
  mIsDragging = mPress && (mIsDragging || (event->pos() - *mPress).manhattanLength() > 3);
  const int point = mPlacement->selected();
  if (mIsDragging && mHoldsPoint && point >= 0) {
    attempt([&] {
      mPlacement->preview([&](Placement::State& state) {
        state.place.points.points[point].map = snap(*event, state.place.points);
      });
    });
  } else if (mIsDragging) {
    canvas()->panAction(event);
  } else if (mPlacement->pending()) {
    mSnapIndicator->setMatch(canvas()->snappingUtils()->snapToMap(event->pos(), nullptr, true));
  }
}

void MapPointTool::canvasReleaseEvent(QgsMapMouseEvent* event) {
  if (!std::exchange(mPress, std::nullopt)) return;
  const int point = mPlacement->selected();
  attempt([&] {
    if (mIsDragging && mHoldsPoint && point >= 0) {
      mPlacement->edit(tr("Move point"), [&](Placement::State& state) {
        state.place.points.points[point].map = snap(*event, state.place.points);
      });
    } else if (mIsDragging) {
      canvas()->panActionEnd(event->pos());
    } else if (const std::optional<PixelPoint> pixel = mPlacement->pending()) {
      mPlacement->edit(tr("Add point"), [&](Placement::State& state) {
        state.place.points.points.push_back({*pixel, snap(*event, state.place.points)});
      });
      mPlacement->setPending({});
      mPlacement->select(static_cast<int>(mPlacement->points().size()) - 1);
    }
  });
  mSnapIndicator->setMatch({});
}

void MapPointTool::keyPressEvent(QKeyEvent* event) {
  // The canvas takes an ignored event for one that the tool has used.
  if (handlePointKey(*mPlacement, event->key())) event->ignore();
}

void MapPointTool::deactivate() {
  mSnapIndicator->setMatch({});
  QgsMapTool::deactivate();
}

}  // namespace relocus::ui
