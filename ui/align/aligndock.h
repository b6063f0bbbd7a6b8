#pragma once

#include <QPointer>

#include "ui/align/review.h"
#include "ui/common/canvas.h"
#include "ui/common/dock.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QTabWidget;

namespace relocus::ui {

class AlignForm;
class MatchOverlay;
class MatchTool;
class ScanOverlay;
class ScanPane;
class SketchView;

/**
 * \brief Aligns a sketch to the project's layers, and lets the user check and correct the matches.
 *
 * The sketch is shown in the dock, and its counterparts on the map beside it. A result is a
 * snapshot: it stays valid when layers are edited or removed, until Align is pressed again.
 */
class AlignDock : public Dock {
  Q_OBJECT

 public:
  explicit AlignDock(const Host& host);
  ~AlignDock() override;

  void trySample() override;

  AlignReview* review() const { return mReview; }

 protected:
  QJsonObject saveState() const override;
  void restoreState(const QJsonObject& state, int version) override;
  void keyPressEvent(QKeyEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  enum Page { InputsPage, DrawPage, MatchesPage };

  QWidget* makeInputsPage();
  QWidget* makeMatchesPage();
  void connectParts();

  void align(bool zooms);
  void solveAgain();
  void save();
  void assignTypes();

  void followInputs();
  void showResult();
  void showHint();
  void showOnMap();

  QUndoStack* mUndoStack;
  AlignReview* mReview;
  TaskRunner* mRunner;
  TaskRunner* mSolver;
  TaskRunner* mWriter;
  AlignForm* mForm;
  ScanPane* mPhoto;
  SketchView* mView;
  QTabWidget* mPages;
  QLabel* mSummary;
  QLabel* mHint;
  QCheckBox* mPreview;
  QPushButton* mAlign;
  QPushButton* mSave;
  QPointer<MatchOverlay> mOverlay;
  QPointer<ScanOverlay> mPhotoOverlay;
  QPointer<MatchTool> mTool;
  ToolLoan mToolLoan;
  sketch::AlignOptions mOptions;  //!< Those of the last Align.
  QString mSketchKey;             //!< Tells the sketch that the choices are about from another.
  bool mIsAligned = false;        //!< Whether opening the project is to align again.
};

}  // namespace relocus::ui
