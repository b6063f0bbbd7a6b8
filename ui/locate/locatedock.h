#pragma once

#include "ui/common/dock.h"

class QTabWidget;

namespace relocus::ui {

class ArchiveChooser;
class BatchPage;
class ScanPage;

//! \brief Finds where one scan, or a box of them, lies, and georeferences it.
class LocateDock : public Dock {
  Q_OBJECT

 public:
  explicit LocateDock(const Host& host);
  ~LocateDock() override;

  void trySample() override;

 protected:
  QJsonObject saveState() const override;
  void restoreState(const QJsonObject& state, int version) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  ArchiveChooser* mArchives;
  ScanPage* mScanPage;
  BatchPage* mBatchPage;
  QTabWidget* mTabs;
  TaskRunner* mSampleMaker;
};

}  // namespace relocus::ui
