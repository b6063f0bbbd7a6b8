#pragma once

#include <QJsonArray>
#include <QObject>
#include <QPainterPath>
#include <functional>

#include "core/geo/feature.h"

class QUndoStack;

namespace relocus::ui {

//! \brief The features that are drawn on a scan, in its pixels. Each has an id that stays its own.
class MarkModel : public QObject {
  Q_OBJECT

 public:
  MarkModel(QUndoStack* undoStack, QObject* parent);

  const Scene<PixelSpace>& scene() const { return mScene; }

  //! Replaces the marks, without an undo step.
  void reset(const Scene<PixelSpace>& scene);
  //! Changes them in one undo step. MarkModel that have no id are given one.
  void edit(const QString& description, const std::function<void(Scene<PixelSpace>&)>& change);

  QJsonArray toJson() const;
  static Scene<PixelSpace> fromJson(const QJsonArray& json);

 signals:
  void changed();

 private:
  QUndoStack* mUndoStack;
  Scene<PixelSpace> mScene;
};

//! Paints a shape, given in the painter's pixels, with a dark rim that shows on any ground.
void paintShape(QPainter& painter, const Shape<PixelSpace>& shape, const QColor& color,
                Qt::PenStyle style = Qt::SolidLine);

}  // namespace relocus::ui
