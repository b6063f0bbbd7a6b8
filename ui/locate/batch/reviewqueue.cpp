#include "ui/locate/batch/reviewqueue.h"

#include <QHeaderView>
#include <QKeyEvent>

#include "ui/locate/placespanel.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {
namespace {

std::optional<jobs::Decision> decisionOfKey(const QKeyEvent& event) {
  if (event.modifiers() != Qt::NoModifier) return std::nullopt;
  if (event.key() == Qt::Key_A) return jobs::Decision::kAccepted;
  if (event.key() == Qt::Key_R) return jobs::Decision::kRejected;
  return event.key() == Qt::Key_U ? std::optional(jobs::Decision::kNone) : std::nullopt;
}

}  // namespace

ReviewQueue::ReviewQueue(QWidget* parent) : QTreeWidget(parent) {
  setObjectName("queue");
  setHeaderLabels({tr("Scan"), tr("Place"), tr("Confidence"), tr("Decision")});
  header()->setSectionResizeMode(QHeaderView::Stretch);
  setUniformRowHeights(true);
  setIndentation(12);
  for (const jobs::ScanStatus status : {jobs::ScanStatus::kUnsure, jobs::ScanStatus::kFound,
                                        jobs::ScanStatus::kNotFound, jobs::ScanStatus::kFailed}) {
    auto* group = new QTreeWidgetItem(this);
    QFont bold = font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setFlags(Qt::ItemIsEnabled);
    group->setFirstColumnSpanned(true);
    group->setExpanded(true);
    mGroups[status] = group;
  }
  showCounts();
}

void ReviewQueue::setEntry(const jobs::BatchEntry& entry) {
  Row& row = mRows[toQString(entry.name)];
  if (row.item == nullptr || row.entry.status != entry.status) {
    const bool wasCurrent = row.item != nullptr && row.item == currentItem();
    delete std::exchange(row.item, nullptr);
    row.item = new QTreeWidgetItem(mGroups[entry.status], {toQString(entry.name)});
    if (wasCurrent) setCurrentItem(row.item);
  }
  row.entry = entry;
  const QStringList decisions = {QString(), tr("Accepted"), tr("Rejected")};
  const bool showsPlace = entry.place && entry.status != jobs::ScanStatus::kNotFound;
  row.item->setText(1, showsPlace
                           ? toQString(entry.place->place_name.empty() ? entry.place->source
                                                                       : entry.place->place_name)
                           : QString());
  row.item->setText(2, entry.place ? confidenceText(entry.place->confidence) : QString());
  row.item->setText(3, decisions[static_cast<int>(entry.decision)]);
  showCounts();
}

void ReviewQueue::setEntries(const std::vector<jobs::BatchEntry>& entries) {
  mRows.clear();
  for (const auto& [status, group] : mGroups) qDeleteAll(group->takeChildren());
  for (const jobs::BatchEntry& entry : entries) setEntry(entry);
  showCounts();
}

void ReviewQueue::sortGroups() {
  for (const auto& [status, group] : mGroups) group->sortChildren(0, Qt::AscendingOrder);
}

void ReviewQueue::showCounts() {
  const QStringList titles = {tr("Found (%1)"), tr("Unsure (%1)"), tr("Not found (%1)"),
                              tr("Could not be read (%1)")};
  for (const auto& [status, group] : mGroups) {
    group->setText(0, titles[static_cast<int>(status)].arg(group->childCount()));
    group->setHidden(group->childCount() == 0);
  }
}

const ReviewQueue::Row* ReviewQueue::rowOf(const QTreeWidgetItem* item) const {
  const auto row =
      item != nullptr && item->parent() != nullptr ? mRows.find(item->text(0)) : mRows.end();
  return row == mRows.end() ? nullptr : &row->second;
}

std::optional<jobs::BatchEntry> ReviewQueue::current() const {
  const Row* row = rowOf(currentItem());
  return row != nullptr ? std::optional(row->entry) : std::nullopt;
}

std::optional<jobs::BatchEntry> ReviewQueue::entryOf(const std::filesystem::path& scan) const {
  std::error_code absent;
  for (const auto& [name, row] : mRows) {
    if (row.entry.scan.filename() == scan.filename() && equivalent(row.entry.scan, scan, absent))
      return row.entry;
  }
  return std::nullopt;
}

void ReviewQueue::advance() {
  for (QTreeWidgetItemIterator item(currentItem() != nullptr ? currentItem() : topLevelItem(0));
       *item != nullptr; ++item) {
    const Row* row = rowOf(*item);
    if (row != nullptr && row->entry.place && row->entry.decision == jobs::Decision::kNone)
      return setCurrentItem(*item);
  }
}

bool ReviewQueue::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride && decisionOfKey(*static_cast<QKeyEvent*>(event))) {
    event->accept();
    return true;
  }
  return QTreeWidget::event(event);
}

void ReviewQueue::keyPressEvent(QKeyEvent* event) {
  if (const std::optional<jobs::Decision> decision = decisionOfKey(*event)) {
    emit decided(*decision);
  } else {
    QTreeWidget::keyPressEvent(event);
  }
}

}  // namespace relocus::ui
