#pragma once

#include <QImage>

#include "ui/trace/markeditor.h"

namespace relocus::ui {

/**
 * \brief Shows what was read in a scan, and lets the user correct it.
 *
 * With the Edit tool a click selects a feature that was read. Delete strikes it out. Dragging it
 * strikes it out too, and puts a mark by hand in its place.
 */
class ReadLayer : public QObject, public ScanLayer {
  Q_OBJECT

 public:
  ReadLayer(MarkModel* marks, MarkEditor* editor, ScanView* view, QUndoStack* undoStack);

  const Scene<PixelSpace>& scene() const { return mScene; }
  //! \a edge is the picture's, and may be empty.
  void setReading(Scene<PixelSpace> scene, Shape<PixelSpace> edge);
  //! What the user has struck out. The next reading leaves it out.
  MarkModel* struck() const { return mStruck; }

  void setShown(bool shown);
  bool hasSelection() const { return mSelected >= 0; }
  void strikeSelected();

  void paint(QPainter& painter) override;
  bool beginDrag(PixelPoint point) override;
  bool click(PixelPoint point, Qt::MouseButton button) override;
  bool press(int key) override;

 signals:
  void selectionChanged();

 private:
  //! The index of the feature that a click would select, or -1.
  int featureAt(PixelPoint point) const;
  void select(int feature);
  void render(const QPainter& like);

  MarkModel* mMarks;
  MarkEditor* mEditor;
  ScanView* mView;
  QUndoStack* mUndoStack;
  MarkModel* mStruck;
  Scene<PixelSpace> mScene;
  Shape<PixelSpace> mEdge;
  bool mIsShown = true;
  int mSelected = -1;
  //! Thousands of features are painted once for each view, and not at every move of the mouse.
  QImage mRendered;
  QTransform mRenderedFor;
};

}  // namespace relocus::ui
