#include "ui/align/matchpanel.h"

#include <qgsapplication.h>
#include <QAction>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QListWidget>
#include <QMenu>
#include <QScrollBar>
#include <QToolBar>
#include <QTreeWidget>
#include <QUndoStack>
#include <QVBoxLayout>

#include <numeric>

#include "core/sketch/reasons.h"
#include "ui/common/taskrunner.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {
namespace {

int featureOf(const QTreeWidgetItem* row) {
  return row == nullptr ? -1 : row->data(0, Qt::UserRole).toInt();
}

QString percent(double share) { return MatchPanel::tr("%1%").arg(qRound(100 * share)); }

QIcon swatch(const QColor& color) {
  QPixmap pixmap(12, 12);
  pixmap.fill(color);
  return pixmap;
}

}  // namespace

MatchPanel::MatchPanel(AlignReview* review, QUndoStack* undoStack, QWidget* parent)
    : QWidget(parent),
      mReview(review),
      mToolBar(new QToolBar),
      mTable(new QTreeWidget),
      mReasons(new QListWidget),
      mAlternatives(new QMenu(this)) {
  mTable->setObjectName("matches");
  mTable->setHeaderLabels({tr("Sketch"), tr("Map"), tr("Confidence")});
  mTable->setRootIsDecorated(false);
  mTable->setAllColumnsShowFocus(true);
  mTable->setMouseTracking(true);
  mTable->header()->setSectionResizeMode(QHeaderView::Stretch);
  mTable->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
  mTable->header()->setStretchLastSection(false);
  mTable->setTextElideMode(Qt::ElideMiddle);
  mTable->installEventFilter(this);
  mReasons->setObjectName("reasons");
  mReasons->setAccessibleName(tr("Reasons for and against the match"));
  mReasons->setWordWrap(true);
  mReasons->setIconSize({14, 14});
  mReasons->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  mReasons->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  mReasons->setMouseTracking(true);
  mReasons->hide();
  mAlternatives->setObjectName("alternatives");
  addActions(undoStack);

  auto* lists = new QHBoxLayout;
  lists->addWidget(mTable, 3);
  lists->addWidget(mReasons, 2);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  layout->addWidget(mToolBar);
  layout->addLayout(lists);

  connect(review, &AlignReview::resultChanged, this, &MatchPanel::listMatches);
  connect(review, &AlignReview::focusChanged, this, &MatchPanel::showSelection);
  connect(mTable, &QTreeWidget::itemEntered, this,
          [this](QTreeWidgetItem* row) { mReview->hover(featureOf(row)); });
  connect(mReasons, &QListWidget::itemEntered, this,
          [this](QListWidgetItem* row) { mReview->hover(row->data(Qt::UserRole).toInt()); });
  connect(mTable, &QTreeWidget::itemSelectionChanged, this, [this] {
    const int feature = featureOf(mTable->selectedItems().value(0));
    mReview->select(feature, true);
    if (feature < 0) return;
    const std::vector<int>& counterparts = mReview->result()->alignment.matches[feature].map;
    if (!counterparts.empty()) emit mapFeatureWanted(counterparts[0]);
  });
  listMatches();
}

QAction* MatchPanel::addAction(const QString& name, const QString& text, const QString& tip,
                               Qt::Key key) {
  QAction* action = mToolBar->addAction(text);
  action->setObjectName(name);
  action->setToolTip(
      QStringLiteral("%1 (%2)").arg(tip, QKeySequence(key).toString(QKeySequence::NativeText)));
  mToolBar->widgetForAction(action)->setObjectName(name + "Button");
  mKeys[key] = action;
  return action;
}

void MatchPanel::addActions(QUndoStack* undoStack) {
  mToolBar->setIconSize({16, 16});
  mConfirm = addAction("confirm", tr("Pin"), tr("This match is right: keep it, and go to the next"),
                       Qt::Key_P);
  mReject = addAction("reject", tr("Reject"), tr("This match is wrong: find another"), Qt::Key_R);
  mChoose =
      addAction("choose", tr("Alternatives"), tr("Pin it to another feature nearby"), Qt::Key_A);
  mLeaveOut =
      addAction("leaveOut", tr("Not on Map"), tr("Only the sketch shows this feature"), Qt::Key_N);
  mRelease =
      addAction("release", tr("Reset"), tr("Forget your choices for this feature"), Qt::Key_Delete);
  mWhy = addAction("why", tr("Why?"), tr("Show what speaks for and against this match"), Qt::Key_W);
  mWhy->setCheckable(true);
  mToolBar->addSeparator();
  QAction* undo = undoStack->createUndoAction(this);
  QAction* redo = undoStack->createRedoAction(this);
  undo->setIcon(QgsApplication::getThemeIcon("/mActionUndo.svg"));
  redo->setIcon(QgsApplication::getThemeIcon("/mActionRedo.svg"));
  mToolBar->addActions({undo, redo});

  connect(mConfirm, &QAction::triggered, this, [this] {
    mMovesOn = true;
    mReview->confirm();
  });
  connect(mReject, &QAction::triggered, mReview, &AlignReview::reject);
  connect(mLeaveOut, &QAction::triggered, mReview, &AlignReview::leaveOut);
  connect(mRelease, &QAction::triggered, mReview, &AlignReview::release);
  connect(mChoose, &QAction::triggered, this, &MatchPanel::listAlternatives);
  connect(mAlternatives, &QMenu::aboutToHide, this, [this] { mReview->hover(-1); });
  connect(mWhy, &QAction::toggled, this, [this](bool isOn) {
    mReasons->setVisible(isOn);
    if (mReview->selected() < 0) mTable->setCurrentItem(mTable->topLevelItem(0));
    listReasons();
  });
}

bool MatchPanel::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::Leave) mReview->hover(-1);
  if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
    return QWidget::eventFilter(watched, event);
  }
  const auto* press = static_cast<QKeyEvent*>(event);
  const auto action = mKeys.find(press->key());
  if (action == mKeys.end() || press->modifiers() != Qt::NoModifier) return false;
  // Taking the override keeps QGIS's own one-letter shortcuts out of the table.
  if (event->type() == QEvent::KeyPress && action->second->isEnabled()) action->second->trigger();
  event->accept();
  return true;
}

QTreeWidgetItem* MatchPanel::makeRow(int feature) const {
  const sketch::Match& match = mReview->result()->alignment.matches[feature];
  QStringList counterparts;
  for (const int other : match.map) counterparts << mReview->mapCaption(other);
  counterparts.removeDuplicates();
  if (match.map.empty())
    counterparts << (match.is_sliver ? tr("ignored as a sliver") : tr("not on the map"));
  const QString confidence = match.is_pinned      ? tr("pinned")
                             : match.IsDoubtful() ? tr("%1, check").arg(percent(match.confidence))
                                                  : percent(match.confidence);
  auto* row =
      new QTreeWidgetItem({mReview->sketchCaption(feature), counterparts.join(", "), confidence});
  row->setData(0, Qt::UserRole, feature);
  row->setIcon(0,
               swatch(match.map.empty() ? colors::kNeutral : mReview->result()->colors[feature]));
  if (match.IsDoubtful()) row->setIcon(2, QgsApplication::getThemeIcon("/mIconWarning.svg"));
  for (const int column : {0, 1}) row->setToolTip(column, plainTooltip(row->text(column)));
  return row;
}

void MatchPanel::listMatches() {
  QSignalBlocker blocker(mTable);
  const int scrolled = mTable->verticalScrollBar()->value();
  mTable->clear();
  mShown = -2;
  if (mReview->result()) {
    const std::vector<sketch::Match>& matches = mReview->result()->alignment.matches;
    std::vector<int> order(matches.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](int feature) { return qRound(100 * matches[feature].confidence); });
    for (const int feature : order) mTable->addTopLevelItem(makeRow(feature));
  }
  mTable->verticalScrollBar()->setValue(scrolled);
  showSelection();
  blocker.unblock();
  if (std::exchange(mMovesOn, false)) mTable->setCurrentItem(mTable->topLevelItem(0));
}

void MatchPanel::showSelection() {
  const int feature = mReview->selected();
  if (std::exchange(mShown, feature) == feature) return;
  {
    const QSignalBlocker blocker(mTable);
    mTable->clearSelection();
    for (int i = 0; i < mTable->topLevelItemCount(); ++i) {
      if (featureOf(mTable->topLevelItem(i)) == feature)
        mTable->setCurrentItem(mTable->topLevelItem(i));
    }
  }
  for (QAction* action : {mConfirm, mReject, mChoose, mLeaveOut, mRelease})
    action->setEnabled(false);
  listReasons();
  if (feature < 0) return;
  const sketch::Match& match = mReview->result()->alignment.matches[feature];
  mConfirm->setEnabled(!match.map.empty() && !match.is_pinned);
  mReject->setEnabled(!match.map.empty());
  mChoose->setEnabled(!match.alternatives.empty());
  mLeaveOut->setEnabled(true);
  mRelease->setEnabled(
      mReview->choices().Concerns(mReview->result()->session->Sketch().features[feature].id));
}

void MatchPanel::listAlternatives() {
  mAlternatives->clear();
  const int feature = mReview->selected();
  const sketch::Session* session = mReview->result()->session.get();
  // The result may change while the menu is open.
  const auto isCurrent = [this, feature, session] {
    return mReview->selected() == feature && mReview->result()->session.get() == session;
  };
  for (const sketch::Alternative& alternative :
       mReview->result()->alignment.matches[feature].alternatives) {
    const int other = alternative.map;
    QAction* action =
        mAlternatives->addAction(mReview->mapCaption(other).simplified().replace('&', "&&") + '\t' +
                                 percent(alternative.confidence));
    connect(action, &QAction::hovered, this, [this, isCurrent, other] {
      if (!isCurrent()) return;
      mReview->hoverMap(other);
      emit mapFeatureWanted(other);
    });
    connect(action, &QAction::triggered, this, [this, isCurrent, other] {
      if (isCurrent()) mReview->pin(other);
    });
  }
  const QWidget* button = mToolBar->widgetForAction(mChoose);
  mAlternatives->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

void MatchPanel::listReasons() {
  mReasons->clear();
  if (!mWhy->isChecked()) return;
  const auto add = [this](const QIcon& icon, const QString& text, int other) {
    (new QListWidgetItem(icon, text, mReasons))->setData(Qt::UserRole, other);
  };
  if (mReview->selected() < 0) return add({}, tr("Select a feature."), -1);
  const AlignResult& result = *mReview->result();
  std::vector<sketch::Reason> reasons;
  const auto failure = failureOf([&] {
    reasons = sketch::Explainer(*result.session, result.alignment).Explain(mReview->selected());
  });
  if (failure) return add({}, *failure, -1);
  for (const sketch::Reason& reason : reasons) {
    add(QgsApplication::getThemeIcon(reason.speaks_for ? "/mIconSuccess.svg" : "/mIconWarning.svg"),
        toQString(reason.text), reason.other);
  }
  if (mReasons->count() == 0)
    add({}, tr("It has no counterpart on the map, and is placed among its neighbours."), -1);
}

}  // namespace relocus::ui
