#pragma once

#include <QTreeWidget>
#include <map>
#include <optional>

#include "core/jobs/batch.h"

namespace relocus::ui {

//! \brief The entries of a batch by status, those that need a person first.
class ReviewQueue : public QTreeWidget {
  Q_OBJECT

 public:
  explicit ReviewQueue(QWidget* parent = nullptr);

  //! Adds an entry, or replaces that of its name.
  void setEntry(const jobs::BatchEntry& entry);
  void setEntries(const std::vector<jobs::BatchEntry>& entries);
  void sortGroups();
  std::optional<jobs::BatchEntry> current() const;
  //! That of a scan's file, if the batch has it.
  std::optional<jobs::BatchEntry> entryOf(const std::filesystem::path& scan) const;
  //! Goes to the next entry that has a place and no decision, if there is one.
  void advance();

 signals:
  //! By the keys A, R and U.
  void decided(jobs::Decision decision);

 protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Row {
    jobs::BatchEntry entry;
    QTreeWidgetItem* item = nullptr;
  };

  const Row* rowOf(const QTreeWidgetItem* item) const;
  void showCounts();

  std::map<jobs::ScanStatus, QTreeWidgetItem*> mGroups;
  std::map<QString, Row> mRows;
};

}  // namespace relocus::ui
