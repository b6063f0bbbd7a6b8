// The widgets of ScanPage; scanpage.cpp has what they do.

#include <qgsapplication.h>
#include <qgsmapcanvas.h>
#include <qgsproject.h>
#include <qgsrasterlayer.h>

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>

#include "ui/common/widgets.h"
#include "ui/locate/overlaybar.h"
#include "ui/locate/placespanel.h"
#include "ui/locate/pointspanel.h"
#include "ui/locate/pointtools.h"
#include "ui/locate/scanpage.h"

namespace relocus::ui {
namespace {

std::vector<FeatureClass> markClasses() {
  using enum FeatureClass;
  return {kBuilding, kRoad, kRiver, kRailway, kParcel, kReligious, kPath};
}

//! \brief Puts its parts side by side in a wide dock, and one above the other in a tall one.
class TurningSplitter : public QSplitter {
 public:
  TurningSplitter() : QSplitter(Qt::Vertical) {}

 protected:
  void resizeEvent(QResizeEvent* event) override {
    const bool isWide = width() > 800 && width() > 1.4 * height();
    if (isWide != (orientation() == Qt::Horizontal)) {
      setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
      setSizes({2000, 1000});
    }
    QSplitter::resizeEvent(event);
  }
};

}  // namespace

ScanPage::ScanPage(Dock* dock, QgsMapCanvas* canvas, ArchiveChooser* archives,
                   QUndoStack* undoStack)
    : mDock(dock),
      mCanvas(canvas),
      mArchives(archives),
      mUndoStack(undoStack),
      mPane(new ScanPane(markClasses(), undoStack)),
      mReading(mPane->addReadLayer(undoStack)),
      mPlacement(new Placement(undoStack, this)),
      mFiles(new ScanFiles(dock, mPane, mReading, mPlacement)),
      mPlaces(new PlacesPanel(canvas)),
      mOverlayBar(new OverlayBar(mPane->image(), canvas)),
      mScanPoints(new ScanPointLayer(mPlacement, mPane->view())),
      mItem(new PlacementItem(mPlacement, canvas)),
      mTool(new MapPointTool(mPlacement, mItem, canvas)),
      mSearcher(new TaskRunner(this, TaskRunner::Visibility::Hidden)),
      mReader(new TaskRunner(this, TaskRunner::Visibility::Hidden)),
      mSearchDelay(new QTimer(this)),
      mPages(new QStackedLayout(this)),
      mTabs(new QTabWidget) {
  setObjectName("scanPage");
  mPages->addWidget(createWelcome());
  mPages->addWidget(createWorkspace());
  mFileButtons = createFileButtons();
  mSearchDelay->setObjectName("searchDelay");
  mSearchDelay->setSingleShot(true);
  mSearchDelay->setInterval(250);
  connectParts();
}

ScanPage::~ScanPage() {
  mToolLoan.setLent(mTool, false);
  delete mTool;
  delete mItem;
}

QWidget* ScanPage::createWelcome() {
  auto* text =
      new QLabel(tr("<h3>Where is this photo or map?</h3>"
                    "<p>1. Above, open an archive, or build one from maps of the region.</p>"
                    "<p>2. Open the scan, or drop it here.</p>"
                    "<p>3. Relocus reads it and finds its place. If it is not sure, mark a few "
                    "roofs or roads.</p>"));
  text->setWordWrap(true);
  auto* open =
      new QPushButton(QgsApplication::getThemeIcon("/mActionFileOpen.svg"), tr("Open a Scan…"));
  open->setObjectName("openFirstScan");
  connect(open, &QPushButton::clicked, this, &ScanPage::browse);
  QPushButton* sample = makeButton("trySample", tr("Try the Sample"), mDock, &Dock::trySample);

  auto* buttons = new QHBoxLayout;
  buttons->addWidget(open);
  buttons->addWidget(sample);
  auto* page = new QWidget;
  auto* layout = new QVBoxLayout(page);
  layout->setContentsMargins(24, 8, 24, 8);
  layout->addStretch(1);
  layout->addWidget(text);
  layout->addSpacing(12);
  layout->addLayout(buttons);
  layout->addStretch(2);
  return page;
}

QWidget* ScanPage::createWorkspace() {
  auto* points = new PointsPanel(mPlacement);
  connect(points, &PointsPanel::importRequested, mFiles, &ScanFiles::importPoints);
  mTabs->setObjectName("steps");
  mTabs->addTab(mPlaces, tr("Places"));
  mTabs->addTab(points, tr("Control Points"));
  auto* splitter = new TurningSplitter;
  splitter->addWidget(mPane);
  splitter->addWidget(mTabs);
  splitter->setStretchFactor(0, 3);
  splitter->setStretchFactor(1, 1);
  splitter->setSizes({330, 170});
  splitter->setChildrenCollapsible(false);

  auto* save =
      new QPushButton(QgsApplication::getThemeIcon("/mActionFileSave.svg"), tr("Save GeoTIFF…"));
  auto* more = new QPushButton(tr("Export…"));
  save->setObjectName("saveGeoTiff");
  more->setObjectName("export");
  more->setToolTip(
      tr("A COG, another CRS, the control points, the footprint, the marks or a IIIF annotation"));
  connect(save, &QPushButton::clicked, mFiles, &ScanFiles::saveGeoTiff);
  connect(more, &QPushButton::clicked, mFiles, &ScanFiles::exportFiles);
  mSaveButtons = new QWidget;
  mSaveButtons->setEnabled(false);
  auto* buttons = new QHBoxLayout(mSaveButtons);
  buttons->setContentsMargins(0, 0, 0, 0);
  mAccept = makeButton("acceptForBatch", tr("Accept"), this, [this] { handOver(true); });
  mAccept->setToolTip(tr("Accept this place and fit for the batch, and go back to Many Scans"));
  mAccept->hide();
  buttons->addWidget(mAccept);
  buttons->addWidget(save);
  buttons->addWidget(more);
  auto* bottom = new QHBoxLayout;
  bottom->addWidget(mOverlayBar, 1);
  bottom->addWidget(mSaveButtons);

  auto* page = new QWidget;
  auto* layout = new QVBoxLayout(page);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(3);
  layout->addWidget(splitter, 1);
  layout->addWidget(new TaskBar(mFiles->writer()));
  layout->addLayout(bottom);
  return page;
}

QWidget* ScanPage::createFileButtons() {
  auto* buttons = new QWidget;
  auto* layout = new QHBoxLayout(buttons);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(2);
  const auto addMenu = [&](const char* name, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    layout->addWidget(button);
    return button;
  };
  QMenu* scans = addMenu("scanMenu", tr("Scan"))->menu();
  connect(scans, &QMenu::aboutToShow, this, [this, scans] {
    scans->clear();
    scans->addAction(QgsApplication::getThemeIcon("/mActionFileOpen.svg"), tr("Open a Scan…"), this,
                     &ScanPage::browse);
    scans->addSeparator();
    QStringList paths = {mPane->image()->path()};
    for (const auto& [path, work] : mWorks) paths << path;
    for (const QgsRasterLayer* layer : QgsProject::instance()->layers<QgsRasterLayer*>()) {
      if (layer->providerType() == "gdal" && QFileInfo(layer->source()).isFile())
        paths << layer->source();
    }
    paths.removeDuplicates();
    paths.removeAll(QString());
    for (const QString& path : paths) {
      QAction* action = scans->addAction(QFileInfo(path).fileName().replace('&', "&&"), this,
                                         [this, path] { openScan(path); });
      action->setCheckable(true);
      action->setChecked(path == mPane->image()->path());
    }
  });
  QToolButton* marks = addMenu("marksMenu", tr("Marks"));
  marks->setEnabled(false);
  connect(marks->menu(), &QMenu::aboutToShow, this,
          [this, marks] { mFiles->fillMarksMenu(*marks->menu()); });
  connect(mPane->image(), &ScanImage::opened, marks,
          [this, marks] { marks->setEnabled(mPane->image()->scan() != nullptr); });
  return buttons;
}

}  // namespace relocus::ui
