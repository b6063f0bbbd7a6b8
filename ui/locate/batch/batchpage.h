#pragma once

#include <QJsonObject>
#include <QPointer>
#include <QWidget>
#include <functional>
#include <map>

#include "core/jobs/batch.h"
#include "ui/common/dock.h"
#include "ui/locate/placement.h"
#include "ui/locate/scanfiles.h"

class QCheckBox;
class QgsFieldComboBox;
class QgsFileWidget;
class QgsMapLayerComboBox;
class QLabel;

namespace relocus::ui {

class ArchiveChooser;
class OverlayBar;
class ReviewQueue;

//! \brief Locates a box of scans, and lets the user review the results on the map.
class BatchPage : public QWidget {
  Q_OBJECT

 public:
  BatchPage(Dock* dock, QgsMapCanvas* canvas, ArchiveChooser* archives);

  void setFolder(const QString& folder);

  bool holds(const QString& scan) const;
  //! Gives the scan's entry, if it has one, the placement that was made under One Scan.
  void amend(const image::Scan& scan, const Placement::State& state, bool accepts);

  QJsonObject saveState() const;
  void restoreState(const QJsonObject& state);

 signals:
  void changed();
  //! The user wants to work on one scan. \a amended is empty unless it was placed by hand.
  void openRequested(const QString& scan, const ScanFiles::TracingReader& tracing,
                     const Placement::State& amended);

 private:
  using ItemLister = std::function<std::vector<jobs::BatchItem>(const Progress&)>;

  QLayout* createForm();
  QLayout* createReviewButtons();
  jobs::Batch batch() const;
  ItemLister itemLister() const;

  void loadResults();
  void run();
  void decide(jobs::Decision decision);
  void writeOutputs();
  void showCatalogue();
  void preview();
  void openCurrent();

  Dock* mDock;
  QgsMapCanvas* mCanvas;
  ArchiveChooser* mArchives;
  QgsFileWidget* mFolder;
  QgsFileWidget* mResults;
  QgsMapLayerComboBox* mLayer;
  QgsFieldComboBox* mField;
  QCheckBox* mWritesGeoTiffs;
  ReviewQueue* mQueue;
  QLabel* mNote;
  ScanImage* mImage;
  OverlayBar* mOverlayBar;
  TaskRunner* mRunner;
  TaskRunner* mWriter;
  TaskRunner* mLoader;
  bool mMustWriteAgain = false;
  //! Entries that were amended while their old GeoTIFFs may have been under way.
  std::vector<jobs::BatchEntry> mOutdated;
};

}  // namespace relocus::ui
