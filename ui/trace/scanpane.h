#pragma once

#include <QWidget>
#include <vector>

#include "ui/trace/markeditor.h"
#include "ui/trace/readlayer.h"

class QActionGroup;
class QComboBox;
class QLabel;
class QToolBar;

namespace relocus::ui {

/**
 * \brief A scan with the tools to mark what is on it.
 *
 * Open a file with `image()->open(path)`, and read the result from `marks()->scene()`. Connect
 * `image()->opener()` to show its errors. Letters choose a tool, and digits a class.
 */
class ScanPane : public QWidget {
  Q_OBJECT

 public:
  //! The first nine of \a classes get the keys 1 to 9.
  ScanPane(std::vector<FeatureClass> classes, QUndoStack* undoStack, QWidget* parent = nullptr);

  ScanImage* image() const { return mImage; }
  MarkModel* marks() const { return mMarks; }
  ScanView* view() const { return mView; }
  MarkEditor* editor() const { return mEditor; }

  //! Adds a layer for what is read in the scan, and a button that shows and hides it.
  ReadLayer* addReadLayer(QUndoStack* undoStack);

  //! Turns the marking tools off and shows \a hint for another layer's use; empty turns them on.
  void suspendTools(const QString& hint);

  //! For file dialogs.
  static QString fileFilter();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void addTool(MarkEditor::Tool tool, const QString& icon, const QString& text, Qt::Key key,
               const QString& hint);
  void addClassBox();
  void addUndoActions(QUndoStack* undoStack);
  void showMode();

  std::vector<FeatureClass> mClasses;
  ScanImage* mImage;
  MarkModel* mMarks;
  ScanView* mView;
  MarkEditor* mEditor;
  QToolBar* mToolBar;
  QActionGroup* mTools;
  QComboBox* mClassBox;
  QLabel* mHint;
  QAction* mRemove = nullptr;
  QString mOtherHint;
  std::map<int, MarkEditor::Tool> mToolKeys;
};

}  // namespace relocus::ui
