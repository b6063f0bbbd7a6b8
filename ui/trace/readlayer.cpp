#include "ui/trace/readlayer.h"

#include <QPainter>
#include <QUndoStack>

#include "ui/common/canvas.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {

ReadLayer::ReadLayer(MarkModel* marks, MarkEditor* editor, ScanView* view, QUndoStack* undoStack)
    : QObject(view),
      mMarks(marks),
      mEditor(editor),
      mView(view),
      mUndoStack(undoStack),
      mStruck(new MarkModel(undoStack, this)) {
  view->addLayer(this);
  connect(editor, &MarkEditor::modeChanged, this, [this] { select(-1); });
}

void ReadLayer::setReading(Scene<PixelSpace> scene, Shape<PixelSpace> edge) {
  // A search that ends while a feature is selected gives most features again.
  const auto same = mSelected < 0 ? scene.end()
                                  : std::ranges::find(scene, mScene[mSelected].shape,
                                                      &Feature<PixelSpace>::shape);
  const int selected = same == scene.end() ? -1 : static_cast<int>(same - scene.begin());
  mScene = std::move(scene);
  mEdge = std::move(edge);
  mRendered = {};
  select(selected);
}

void ReadLayer::setShown(bool shown) {
  mIsShown = shown;
  select(-1);
}

void ReadLayer::select(int feature) {
  mSelected = feature;
  mView->update();
  emit selectionChanged();
}

void ReadLayer::strikeSelected() {
  if (mSelected < 0) return;
  Feature<PixelSpace> feature = mScene[mSelected];
  feature.id.clear();
  mScene.erase(mScene.begin() + mSelected);
  mRendered = {};
  select(-1);
  mStruck->edit(tr("Strike out what was read"),
                [&](Scene<PixelSpace>& struck) { struck.push_back(feature); });
}

int ReadLayer::featureAt(PixelPoint point) const {
  const bool isOurs =
      mIsShown && mEditor->isEditing() && markNear(mMarks->scene(), point, mView->zoom()) < 0;
  return isOurs ? markNear(mScene, point, mView->zoom()) : -1;
}

bool ReadLayer::click(PixelPoint point, Qt::MouseButton /*button*/) {
  const int feature = featureAt(point);
  if (feature < 0) return false;
  mEditor->select(-1);
  select(feature);
  return true;
}

bool ReadLayer::beginDrag(PixelPoint point) {
  if (mSelected < 0 || featureAt(point) != mSelected) return false;
  Feature<PixelSpace> feature = mScene[mSelected];
  feature.id.clear();
  mUndoStack->beginMacro(tr("Correct what was read"));
  strikeSelected();
  mMarks->edit({}, [&](Scene<PixelSpace>& marks) { marks.push_back(feature); });
  mUndoStack->endMacro();
  return false;  // The editor drags the new mark.
}

bool ReadLayer::press(int key) {
  if (mSelected < 0 || (key != Qt::Key_Delete && key != Qt::Key_Backspace)) return false;
  strikeSelected();
  return true;
}

void ReadLayer::render(const QPainter& like) {
  mRenderedFor = mView->viewFromScan();
  const qreal ratio = like.device()->devicePixelRatioF();
  mRendered = QImage(mView->size() * ratio, QImage::Format_ARGB32_Premultiplied);
  mRendered.setDevicePixelRatio(ratio);
  mRendered.fill(Qt::transparent);
  QPainter painter(&mRendered);
  painter.setRenderHint(QPainter::Antialiasing);
  const Box<PixelSpace> visible{{}, {1.0 * mView->width(), 1.0 * mView->height()}};
  for (const Feature<PixelSpace>& feature : mScene) {
    const Shape<PixelSpace> shape = onScreen(feature.shape, mRenderedFor);
    const Box<PixelSpace> bounds = Bounds(shape);
    // Roofs of a few pixels would only hide the picture.
    if (!bounds.Intersects(visible) ||
        (shape.kind == ShapeKind::kPolygon && Norm(bounds.Size()) < 7))
      continue;
    painter.setPen(QPen(colors::withAlpha(classColor(feature.feature_class), 220), 0));
    painter.drawPath(toPainterPath(shape, 0));
  }
  painter.setPen(QPen(colors::kGreen, 0, Qt::DashLine));
  if (!mEdge.IsEmpty()) painter.drawPath(toPainterPath(onScreen(mEdge, mRenderedFor), 0));
}

void ReadLayer::paint(QPainter& painter) {
  if (!mIsShown || (mScene.empty() && mEdge.IsEmpty())) return;
  if (mRendered.size() != mView->size() * painter.device()->devicePixelRatioF() ||
      mRenderedFor != mView->viewFromScan())
    render(painter);
  painter.drawImage(0, 0, mRendered);
  if (mSelected >= 0)
    paintShape(painter, onScreen(mScene[mSelected].shape, mRenderedFor), colors::kSelected);
}

}  // namespace relocus::ui
