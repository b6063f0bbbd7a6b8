#pragma once

#include <QJsonObject>
#include <QPointer>
#include <QWidget>
#include <map>

#include "ui/common/canvas.h"
#include "ui/common/dock.h"
#include "ui/locate/placement.h"
#include "ui/locate/scanfiles.h"

class QgsMapCanvas;
class QStackedLayout;
class QTabWidget;
class QTimer;

namespace relocus::ui {

class ArchiveChooser;
class MapPointTool;
class OverlayBar;
class PlacementItem;
class PlacesPanel;
class ScanPointLayer;
struct SearchResult;

/**
 * \brief The work on one scan: marks, search, choice of a place, control points and saving.
 *
 * Opening a scan starts a search, and so does every change of the marks. Its result places the scan
 * unless the user has edited its control points. The work on each scan is kept when another is
 * opened.
 */
class ScanPage : public QWidget {
  Q_OBJECT

 public:
  ScanPage(Dock* dock, QgsMapCanvas* canvas, ArchiveChooser* archives, QUndoStack* undoStack);
  ~ScanPage() override;

  //! If the scan has no marks yet, those of \a tracing are imported. If it has no edited
  //! points, those of \a edited are taken.
  void openScan(const QString& path, const ScanFiles::TracingReader& tracing = {},
                const Placement::State& edited = {});
  //! Whether the open scan belongs to the batch, so that it can be accepted for that.
  void setInBatch(bool isInBatch);
  //! The buttons that open a scan and load marks, for the dock to place.
  QWidget* fileButtons() const { return mFileButtons; }

  QJsonObject saveState() const;
  void restoreState(const QJsonObject& state);

 signals:
  void changed();
  void scanOpened(const QString& path);
  //! The user has accepted the placement for the batch, or has edited it and leaves the scan.
  void placed(const relocus::image::Scan& scan, const relocus::ui::Placement::State& state,
              bool isAccepted);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  QWidget* createWelcome();
  QWidget* createWorkspace();
  QWidget* createFileButtons();
  void connectParts();
  void browse();

  void takeScan();
  QJsonObject workToJson() const;
  void restoreWork(const QJsonObject& work);

  void search(bool isAskedFor);
  void runSearch(bool readsPicture, bool isAskedFor);
  void readWithoutSearch();
  void takeResult(const SearchResult& result);
  void choose(int place);
  void showPlacement();
  void showMatches(int place);
  void showMode();
  void handOver(bool isAccepted);

  Dock* mDock;
  QPointer<QgsMapCanvas> mCanvas;
  ArchiveChooser* mArchives;
  QUndoStack* mUndoStack;
  ScanPane* mPane;
  ReadLayer* mReading;
  Placement* mPlacement;
  ScanFiles* mFiles;
  PlacesPanel* mPlaces;
  OverlayBar* mOverlayBar;
  ScanPointLayer* mScanPoints;
  QPointer<PlacementItem> mItem;
  QPointer<MapPointTool> mTool;
  ToolLoan mToolLoan;
  TaskRunner* mSearcher;
  TaskRunner* mReader;
  QTimer* mSearchDelay;
  QStackedLayout* mPages;
  QTabWidget* mTabs;
  QWidget* mFileButtons = nullptr;
  QWidget* mSaveButtons = nullptr;
  QWidget* mAccept = nullptr;

  std::map<QString, QJsonObject> mWorks;  //!< By the path of the scan; the open one's may be old.
  QString mFingerprint;
  ScanFiles::TracingReader mFirstTracing;
  Placement::State mFirstPlacement;
  bool mHasNewEdits = false;  //!< Since the scan was opened or handed over.
  //! The picture has found the place, in this archive and with these hints.
  bool mIsFoundInPicture = false;
  bool mIsLoading = false;
  bool mWasPlaced = false;
};

}  // namespace relocus::ui
