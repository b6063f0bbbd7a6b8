#include "ui/locate/locatedock.h"

#include <qgsmimedatautils.h>
#include <qgsproject.h>

#include <QDragEnterEvent>
#include <QMimeData>
#include <QTabWidget>
#include <QUndoStack>
#include <QVBoxLayout>

#include "ui/common/archivechooser.h"
#include "ui/common/samplelayers.h"
#include "ui/locate/batch/batchpage.h"
#include "ui/locate/scanpage.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {
namespace {

constexpr int kLocateStateVersion = 1;

//! A scan or a folder from a file manager or from QGIS's browser; else empty.
QString droppedPath(const QMimeData& data) {
  QStringList paths;
  for (const QUrl& url : data.urls()) paths << url.toLocalFile();
  for (const QgsMimeDataUtils::Uri& uri : QgsMimeDataUtils::decodeUriList(&data)) paths << uri.uri;
  for (const QString& path : paths) {
    if (QFileInfo(path).isDir() || image::HasScanExtension(toPath(path))) return path;
  }
  return {};
}

}  // namespace

LocateDock::LocateDock(const Host& host)
    : Dock("locate", tr("Relocus: Locate"), kLocateStateVersion, host),
      mArchives(new ArchiveChooser),
      mTabs(new QTabWidget),
      mSampleMaker(makeRunner()) {
  // The pages go before the stack, whose last signals they must not hear.
  auto* body = new QWidget(this);
  auto* undoStack = new QUndoStack(this);
  undoStack->setUndoLimit(500);
  setUndoStack(undoStack);
  setAcceptDrops(true);
  mScanPage = new ScanPage(this, host.canvas, mArchives, undoStack);
  mBatchPage = new BatchPage(this, host.canvas, mArchives);
  mTabs->setObjectName("jobs");
  mTabs->setDocumentMode(true);
  mTabs->addTab(mScanPage, tr("One Scan"));
  mTabs->addTab(mBatchPage, tr("Many Scans"));
  mTabs->setCornerWidget(mScanPage->fileButtons());

  auto* layout = new QVBoxLayout(body);
  layout->setContentsMargins(4, 2, 4, 2);
  layout->setSpacing(3);
  layout->addWidget(mArchives);
  layout->addWidget(new TaskBar(mSampleMaker));
  layout->addWidget(mTabs, 1);
  setWidget(body);

  connect(mArchives, &ArchiveChooser::failed, this, &Dock::showError);
  connect(mArchives, &ArchiveChooser::built, this, &Dock::showSuccess);
  connect(mArchives, &ArchiveChooser::archiveChanged, this, &LocateDock::stateChanged);
  connect(mScanPage, &ScanPage::changed, this, &LocateDock::stateChanged);
  connect(mBatchPage, &BatchPage::changed, this, &LocateDock::stateChanged);
  connect(mTabs, &QTabWidget::currentChanged, this,
          [this](int index) { mScanPage->fileButtons()->setVisible(index == 0); });
  connect(mBatchPage, &BatchPage::openRequested, this,
          [this](const QString& scan, const ScanFiles::TracingReader& tracing,
                 const Placement::State& amended) {
            mTabs->setCurrentWidget(mScanPage);
            mScanPage->openScan(scan, tracing, amended);
          });
  connect(mScanPage, &ScanPage::scanOpened, this,
          [this](const QString& scan) { mScanPage->setInBatch(mBatchPage->holds(scan)); });
  connect(mScanPage, &ScanPage::placed, mBatchPage,
          [this](const image::Scan& scan, const Placement::State& state, bool isAccepted) {
            mBatchPage->amend(scan, state, isAccepted);
            if (isAccepted) mTabs->setCurrentWidget(mBatchPage);
          });
}

// A page that is hidden as the dock goes must not call on the rest.
LocateDock::~LocateDock() { mScanPage->disconnect(); }

void LocateDock::trySample() {
  openSampleTown(mSampleMaker, [this](const sim::Sample& sample, const QString& archive) {
    mArchives->setPath(archive);
    mBatchPage->setFolder(fromPath(sample.box));
    mTabs->setCurrentWidget(mScanPage);
    mScanPage->openScan(fromPath(sample.scan));
  });
}

QJsonObject LocateDock::saveState() const {
  const QJsonObject scan = mScanPage->saveState();
  const QJsonObject batch = mBatchPage->saveState();
  if (scan.isEmpty() && batch.isEmpty() && mArchives->path().isEmpty()) return {};
  return {{"archive", QgsProject::instance()->writePath(mArchives->path())},
          {"scan", scan},
          {"batch", batch}};
}

void LocateDock::restoreState(const QJsonObject& state, int /*version*/) {
  mScanPage->restoreState(state["scan"].toObject());
  mBatchPage->restoreState(state["batch"].toObject());
  mArchives->setPath(QgsProject::instance()->readPath(state["archive"].toString()));
}

void LocateDock::dragEnterEvent(QDragEnterEvent* event) {
  if (droppedPath(*event->mimeData()).isEmpty()) return;
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void LocateDock::dropEvent(QDropEvent* event) {
  const QString path = droppedPath(*event->mimeData());
  event->setDropAction(Qt::CopyAction);
  event->accept();
  if (QFileInfo::exists(path + "/archive.json")) {
    mArchives->setPath(path);
  } else if (QFileInfo(path).isDir()) {
    mTabs->setCurrentWidget(mBatchPage);
    mBatchPage->setFolder(path);
  } else {
    mTabs->setCurrentWidget(mScanPage);
    mScanPage->openScan(path);
  }
}

}  // namespace relocus::ui
