#include "ui/trace/markmodel.h"

#include <QJsonObject>
#include <QPainter>
#include <QUndoStack>

#include "ui/common/canvas.h"
#include "ui/common/undo.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {

MarkModel::MarkModel(QUndoStack* undoStack, QObject* parent)
    : QObject(parent), mUndoStack(undoStack) {}

void MarkModel::reset(const Scene<PixelSpace>& scene) {
  mScene = scene;
  emit changed();
}

void MarkModel::edit(const QString& description,
                     const std::function<void(Scene<PixelSpace>&)>& change) {
  Scene<PixelSpace> scene = mScene;
  change(scene);
  qint64 lastId = 0;
  for (const auto& mark : scene) lastId = std::max<qint64>(lastId, toQString(mark.id).toInt());
  for (auto& mark : scene) {
    if (mark.id.empty()) mark.id = std::to_string(++lastId);
  }
  mUndoStack->push(new ValueCommand<Scene<PixelSpace>>(
      description, mScene, std::move(scene),
      [this](const Scene<PixelSpace>& value) { reset(value); }));
}

QJsonArray MarkModel::toJson() const {
  QJsonArray json;
  for (const auto& mark : mScene) {
    json.append(QJsonObject{{"id", toQString(mark.id)},
                            {"name", toQString(mark.name)},
                            {"type", toQString(mark.type)},
                            {"class", toQString(ClassName(mark.feature_class))},
                            {"shape", toGeometry(mark.shape).asWkt(3)}});
  }
  return json;
}

Scene<PixelSpace> MarkModel::fromJson(const QJsonArray& json) {
  Scene<PixelSpace> scene;
  for (const auto& value : json) {
    const auto text = [mark = value.toObject()](const char* key) {
      return mark[key].toString().toStdString();
    };
    const Shape<MapSpace> shape = toShape(QgsGeometry::fromWkt(toQString(text("shape"))));
    if (shape.IsEmpty()) continue;
    scene.push_back({text("id"), text("name"), text("type"),
                     ClassFromName(text("class")).value_or(FeatureClass::kUnknown),
                     Transformed(shape, kRelabel<PixelSpace>)});
  }
  return scene;
}

void paintShape(QPainter& painter, const Shape<PixelSpace>& shape, const QColor& color,
                Qt::PenStyle style) {
  const QRectF visible = QRectF(painter.window()).adjusted(-10, -10, 10, 10);
  const Box<PixelSpace> bounds = Bounds(shape);
  if (!bounds.Intersects({{visible.left(), visible.top()}, {visible.right(), visible.bottom()}}))
    return;
  const QPainterPath outline = toPainterPath(shape, 4);
  const bool isFilled = shape.kind != ShapeKind::kLine && style == Qt::SolidLine;
  if (isFilled)
    painter.fillPath(outline, colors::withAlpha(color, shape.kind == ShapeKind::kPoint ? 255 : 60));
  painter.strokePath(outline, QPen(QColor(0, 0, 0, 140), 3.5));
  painter.strokePath(outline, QPen(color, 1.8, style));
}

}  // namespace relocus::ui
