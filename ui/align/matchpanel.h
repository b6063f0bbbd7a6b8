#pragma once

#include <QWidget>

#include "ui/align/review.h"

class QAction;
class QListWidget;
class QMenu;
class QToolBar;
class QTreeWidget;
class QTreeWidgetItem;

namespace relocus::ui {

//! \brief The matches, the doubtful ones first, with the means to question and correct them.
class MatchPanel : public QWidget {
  Q_OBJECT

 public:
  MatchPanel(AlignReview* review, QUndoStack* undoStack, QWidget* parent = nullptr);

 signals:
  //! The user wants to see this feature of the map.
  void mapFeatureWanted(int mapFeature);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QAction* addAction(const QString& name, const QString& text, const QString& tip, Qt::Key key);
  void addActions(QUndoStack* undoStack);
  QTreeWidgetItem* makeRow(int feature) const;
  void listMatches();
  void listAlternatives();
  void listReasons();
  void showSelection();

  AlignReview* mReview;
  QToolBar* mToolBar;
  QTreeWidget* mTable;
  QListWidget* mReasons;
  QMenu* mAlternatives;
  QAction* mConfirm = nullptr;
  QAction* mReject = nullptr;
  QAction* mChoose = nullptr;
  QAction* mLeaveOut = nullptr;
  QAction* mRelease = nullptr;
  QAction* mWhy = nullptr;
  std::map<int, QAction*> mKeys;
  bool mMovesOn = false;  //!< The next result selects its most doubtful match.
  int mShown = -1;        //!< The feature whose actions and reasons are shown.
};

}  // namespace relocus::ui
