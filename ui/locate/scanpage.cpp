#include "ui/locate/scanpage.h"

#include <qgsmapcanvas.h>
#include <qgsproject.h>

#include <QFileDialog>
#include <QJsonArray>
#include <QScopedValueRollback>
#include <QStackedLayout>
#include <QTabWidget>
#include <QTimer>
#include <QUndoStack>

#include "core/jobs/read_job.h"
#include "ui/common/archivechooser.h"
#include "ui/locate/overlaybar.h"
#include "ui/locate/placespanel.h"
#include "ui/locate/pointtools.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {
namespace {

//! Fewer marks than this match anywhere.
constexpr std::size_t kMinMarks = 3;

}  // namespace

void ScanPage::connectParts() {
  const auto searchSoon = [this] {
    if (mIsLoading || !mPane->image()->scan()) return;
    mSearcher->cancel();
    mSearchDelay->start();
    emit changed();
  };
  connect(mPane->marks(), &MarkModel::changed, this, searchSoon);
  connect(mReading->struck(), &MarkModel::changed, this, searchSoon);
  connect(mArchives, &ArchiveChooser::archiveChanged, this, [this, searchSoon] {
    mIsFoundInPicture = false;
    searchSoon();
  });
  connect(mSearchDelay, &QTimer::timeout, this, [this] { search(false); });
  connect(mPlaces, &PlacesPanel::searchRequested, this, [this] { search(true); });
  connect(mPlaces, &PlacesPanel::chosen, this, &ScanPage::choose);
  connect(mSearcher, &TaskRunner::busyChanged, mPlaces, &PlacesPanel::setBusy);
  connect(mSearcher, &TaskRunner::progressChanged, mPlaces, &PlacesPanel::setProgress);
  connect(mPlaces, &PlacesPanel::cancelRequested, mSearcher, &TaskRunner::cancel);
  connect(mSearcher, &TaskRunner::failed, mPlaces, &PlacesPanel::setStatus);

  connect(mPane->image(), &ScanImage::opened, this,
          [this] { mDock->attempt([this] { takeScan(); }); });
  connect(mPane->image()->opener(), &TaskRunner::failed, this, [this](const QString& message) {
    mPages->setCurrentIndex(0);
    mDock->showError(message);
  });
  connect(mPlacement, &Placement::changed, this,
          [this] { mDock->attempt([this] { showPlacement(); }); });
  connect(mPlacement, &Placement::edited, this, [this] { mHasNewEdits = true; });
  connect(mPlacement, &Placement::focusChanged, this, [this] {
    if (mPlacement->selected() >= 0)
      mPane->view()->reveal(mPlacement->points()[mPlacement->selected()].pixel);
    showMode();
  });
  connect(mTabs, &QTabWidget::currentChanged, this,
          [this] { mScanPoints->setEnabled(mTabs->currentWidget() != mPlaces); });
  connect(mTool, &MapPointTool::failed, mDock, &Dock::showError);
  connect(mFiles, &ScanFiles::geoTiffAdded, this, [this] { mOverlayBar->setShown(false); });
  connect(mFiles->writer(), &TaskRunner::busyChanged, this,
          [this](bool busy) { mSaveButtons->setEnabled(!busy && mPlacement->fit() != nullptr); });
}

void ScanPage::browse() {
  const QString path = QFileDialog::getOpenFileName(
      this, tr("Open a Scan"), QFileInfo(mPane->image()->path()).path(), ScanPane::fileFilter());
  if (!path.isEmpty()) openScan(path);
}

void ScanPage::openScan(const QString& path, const ScanFiles::TracingReader& tracing,
                        const Placement::State& edited) {
  handOver(false);
  if (mPane->image()->scan()) mWorks[mPane->image()->path()] = workToJson();
  mFirstTracing = tracing;
  mFirstPlacement = edited;
  mPane->image()->open(QFileInfo(path).absoluteFilePath());
  emit changed();
}

void ScanPage::takeScan() {
  const std::shared_ptr<const image::Scan>& scan = mPane->image()->scan();
  const QString& path = mPane->image()->path();
  mPages->setCurrentIndex(path.isEmpty() ? 0 : 1);
  mTabs->setEnabled(scan != nullptr);
  mSearcher->cancel();
  mReader->cancel();
  mReading->setReading({}, {});
  mSearchDelay->stop();
  mUndoStack->clear();
  mHasNewEdits = false;
  mIsFoundInPicture = false;
  emit scanOpened(path);
  if (!scan) return restoreWork({});

  mFingerprint = toQString(scan->Fingerprint());
  mPlacement->setBounds(scan->Bounds());
  // A scan that was moved or renamed is known by its content.
  auto work = mWorks.find(path);
  if (work == mWorks.end())
    work = std::ranges::find_if(
        mWorks, [this](const auto& entry) { return entry.second["fingerprint"] == mFingerprint; });
  if (work != mWorks.end() && work->second["fingerprint"] != mFingerprint) {
    mDock->showWarning(
        tr("The scan's file has changed since it was marked. Check that the marks and points still "
           "lie right."));
  }
  restoreWork(work == mWorks.end() ? QJsonObject() : work->second);
  if (mFirstPlacement.isEdited && !mPlacement->state().isEdited) mPlacement->reset(mFirstPlacement);
  mPane->setFocus();
  const ScanFiles::TracingReader tracing = std::exchange(mFirstTracing, {});
  if (tracing && mPane->marks()->scene().empty()) mFiles->importMarks(tracing, true);
  const SearchResult& last = mPlaces->result();
  if (last.isSearched && last.markIds.size() == std::ssize(mPane->marks()->scene())) {
    readWithoutSearch();
  } else {
    search(false);
  }
  for (const Diagnostic& warning : jobs::DiagnosticsOf(*scan))
    mDock->showWarning(describeInDock(warning));
}

QJsonObject ScanPage::workToJson() const {
  const Placement::State& state = mPlacement->state();
  return {{"fingerprint", mFingerprint},       {"marks", mPane->marks()->toJson()},
          {"hints", mPlaces->hintsToJson()},   {"search", mPlaces->result().toJson()},
          {"place", placeToJson(state.place)}, {"fit", toQString(fit::ModelName(state.model))},
          {"edited", state.isEdited},          {"struck", mReading->struck()->toJson()}};
}

void ScanPage::restoreWork(const QJsonObject& work) {
  const QScopedValueRollback loading(mIsLoading, true);
  mPane->marks()->reset(MarkModel::fromJson(work["marks"].toArray()));
  mReading->struck()->reset(MarkModel::fromJson(work["struck"].toArray()));
  mPlaces->setHints(work["hints"].toObject());
  mPlaces->setResult(SearchResult::fromJson(work["search"].toObject()));
  mPlacement->setPending({});
  mPlacement->reset({placeFromJson(work["place"].toObject()),
                     ValueOf(fit::kModelChoices, work["fit"].toString().toStdString()),
                     work["edited"].toBool()});
}

QJsonObject ScanPage::saveState() const {
  std::map<QString, QJsonObject> works = mWorks;
  if (mPane->image()->scan()) works[mPane->image()->path()] = workToJson();
  QJsonObject scans;
  for (const auto& [path, work] : works) scans[QgsProject::instance()->writePath(path)] = work;
  if (scans.isEmpty() && mPane->image()->path().isEmpty()) return {};
  return {{"open", QgsProject::instance()->writePath(mPane->image()->path())}, {"scans", scans}};
}

void ScanPage::restoreState(const QJsonObject& state) {
  const QgsProject* project = QgsProject::instance();
  const QJsonObject scans = state["scans"].toObject();
  mWorks.clear();
  for (auto scan = scans.begin(); scan != scans.end(); ++scan)
    mWorks[project->readPath(scan.key())] = scan.value().toObject();
  mFirstTracing = {};
  mFirstPlacement = {};
  mPane->image()->open(project->readPath(state["open"].toString()));
}

void ScanPage::search(bool isAskedFor) {
  mSearchDelay->stop();
  if (!mPane->image()->scan()) return;
  if (isAskedFor) mIsFoundInPicture = false;
  const bool hasMarks = mPane->marks()->scene().size() >= kMinMarks;
  if (!mPlaces->readsPicture()) mReading->setReading({}, {});
  if (!hasMarks && !mPlaces->readsPicture()) {
    takeResult({});
    mPlaces->setStatus(tr("Mark neighbouring roofs, about %1 by a click or %2 by their outlines, "
                          "and any roads or rivers.")
                           .arg(locate::kClicksNeeded)
                           .arg(locate::kOutlinesNeeded));
  } else if (!mArchives->archive()) {
    mPlaces->setStatus(tr("Open or build an archive above, and it is searched for this scan."));
    readWithoutSearch();
  } else {
    mReader->cancel();
    runSearch(!hasMarks, isAskedFor);
  }
}

void ScanPage::runSearch(bool readsPicture, bool isAskedFor) {
  mSearcher->run(
      tr("Searching"),
      [archive = *mArchives->archive(), scan = readsPicture ? mPane->image()->scan() : nullptr,
       marks = mPane->marks()->scene(), struck = mReading->struck()->scene(),
       options = mPlaces->options()](const Progress& progress) {
        return SearchResult::find(archive, scan.get(), marks, struck, options, progress);
      },
      [this, readsPicture, isAskedFor](SearchResult result) {
        const bool isFound = result.search.status == jobs::ScanStatus::kFound;
        const bool isLast = readsPicture || !mPlaces->readsPicture();
        if (readsPicture)
          mReading->setReading(std::move(result.search.read_marks), result.search.edge);
        // The marks alone answer at once, but must not unseat a place that the picture has found.
        if (isLast) mIsFoundInPicture = readsPicture && isFound;
        if (isLast || !mIsFoundInPicture) takeResult(result);
        if (isAskedFor && isFound && mPlacement->fit() != nullptr)
          zoomToScan(*mCanvas, *mPlacement->fit());
        emit changed();
        if (!isLast && mArchives->archive()) runSearch(true, isAskedFor && !isFound);
      });
}

void ScanPage::readWithoutSearch() {
  if (!mPlaces->readsPicture()) return;
  mReader->run(
      tr("Reading the picture"),
      [job = jobs::ReadJob{.scan = mPane->image()->scan()->Path(),
                           .struck = mReading->struck()->scene()}](const Progress& progress) {
        return jobs::RunReadJob(job, progress);
      },
      [this](jobs::ReadJobReport report) {
        mReading->setReading(std::move(report.marks), std::move(report.edge));
      });
}

void ScanPage::takeResult(const SearchResult& result) {
  mPlaces->setResult(result);
  const std::vector<jobs::ScanPlace>& places = result.search.places;
  if (mPlacement->state().isEdited) {
    showPlacement();
    if (!places.empty() && mPlaces->current() != 0)
      mPlaces->setStatus(
          tr("Your edited control points are kept. Choose a place to replace them."));
    return;
  }
  // A place that the user has chosen stays while it is among the results.
  const georef::Georeference* fit = mPlacement->fit();
  auto place = std::ranges::find_if(places, [&](const jobs::ScanPlace& other) {
    return fit != nullptr && other.AgreesWith(*fit);
  });
  if (result.search.status == jobs::ScanStatus::kFound && place != places.begin()) {
    place = places.begin();
    mWasPlaced = false;
  }
  mPlacement->reset(
      {place == places.end() ? jobs::ScanPlace() : *place, mPlacement->state().model});
}

void ScanPage::choose(int place) {
  const Placement::State state{mPlaces->result().search.places[place], mPlacement->state().model};
  mWasPlaced = false;
  mPlacement->state().isEdited ? mPlacement->replace(tr("Choose place"), state)
                               : mPlacement->reset(state);
}

void ScanPage::showPlacement() {
  const georef::Georeference* fit = mPlacement->fit();
  mOverlayBar->setFit(fit);
  mSaveButtons->setEnabled(fit != nullptr && !mFiles->writer()->isBusy());
  const bool isNew = !std::exchange(mWasPlaced, fit != nullptr);
  // Points that are being set by hand must not move away under the mouse.
  const bool isByHand = mCanvas->mapTool() == mTool && mPlacement->pending();
  if (fit != nullptr && isNew && !mIsLoading && !isByHand) zoomToScan(*mCanvas, *fit);

  const std::vector<jobs::ScanPlace>& places = mPlaces->result().search.places;
  const jobs::ScanPlace& own = mPlacement->state().place;
  const auto listed = std::ranges::find_if(places, [&](const jobs::ScanPlace& place) {
    return place.matched_shapes == own.matched_shapes && place.matched_marks == own.matched_marks &&
           (!own.matched_marks.empty() || place.confidence == own.confidence) && fit != nullptr;
  });
  showMatches(listed == places.end() ? -1 : static_cast<int>(listed - places.begin()));
  if (!mIsLoading) emit changed();
}

void ScanPage::showMatches(int place) {
  mPlaces->setCurrent(place);
  std::map<std::string, MarkEditor::Style> styles;
  if (place >= 0) {
    const QStringList& ids = mPlaces->result().markIds;
    for (const QString& id : ids) styles[id.toStdString()] = {colors::kBad, Qt::DotLine};
    for (const std::size_t mark : mPlaces->result().search.places[place].matched_marks) {
      styles[ids.value(static_cast<int>(mark)).toStdString()] = {colors::kSkyBlue};
    }
  }
  mPane->editor()->setStyles(std::move(styles));
}

void ScanPage::showMode() {
  if (!mItem || !mTool) return;
  const bool editsPoints = mTabs->currentWidget() != mPlaces;
  mItem->setVisible(isVisible());
  mItem->setShowsPoints(editsPoints);
  mPane->suspendTools(!editsPoints ? QString()
                      : mPlacement->pending()
                          ? tr("Now click the same spot on the map. Esc cancels.")
                          : tr("Drag a point here or on the map. Click a spot here to add one."));
  mToolLoan.setLent(mTool, editsPoints && isVisible() && mPane->image()->scan());
}

void ScanPage::setInBatch(bool isInBatch) { mAccept->setVisible(isInBatch); }

void ScanPage::handOver(bool isAccepted) {
  const std::shared_ptr<const image::Scan> scan = mPane->image()->scan();
  const bool isDue = isAccepted || (mHasNewEdits && mPlacement->state().isEdited);
  if (!isDue || !scan || mPlacement->fit() == nullptr) return;
  mHasNewEdits = false;
  emit placed(*scan, mPlacement->state(), isAccepted);
}

void ScanPage::showEvent(QShowEvent* /*event*/) { showMode(); }

void ScanPage::hideEvent(QHideEvent* /*event*/) {
  showMode();
  handOver(false);
}

}  // namespace relocus::ui
