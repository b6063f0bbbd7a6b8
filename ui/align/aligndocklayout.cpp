// The widgets of AlignDock; aligndock.cpp has what they do.

#include "ui/align/aligndock.h"

#include <qgsapplication.h>
#include <qgsmapcanvas.h>
#include <QCheckBox>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>
#include <QUndoStack>
#include <QVBoxLayout>

#include "ui/align/alignform.h"
#include "ui/align/matchoverlay.h"
#include "ui/align/matchpanel.h"
#include "ui/align/sketchview.h"
#include "ui/common/widgets.h"
#include "ui/qgis/convert.h"
#include "ui/trace/scanoverlay.h"
#include "ui/trace/scanpane.h"

namespace relocus::ui {
namespace {

std::vector<FeatureClass> sketchClasses() {
  using enum FeatureClass;
  return {kParcel,   kLandmark,  kBuilding,  kRoad,    kRiver,  kBoundary,
          kBorehole, kTree,      kMountain,  kMarsh,   kBoma,   kOlopololi,
          kSchool,   kReligious, kWaterTank, kOltinka, kBeacon, kPath};
}

}  // namespace

AlignDock::AlignDock(const Host& host)
    : Dock("align", tr("Relocus: Align"), 1, host),
      mUndoStack(new QUndoStack(this)),
      mReview(new AlignReview(mUndoStack, this)),
      mRunner(makeRunner()),
      mSolver(makeRunner(TaskRunner::Visibility::Hidden)),
      mWriter(makeRunner()),
      mForm(new AlignForm(host.canvas)),
      mPhoto(new ScanPane(sketchClasses(), mUndoStack)),
      mView(new SketchView(mReview)),
      mPages(new QTabWidget),
      mSummary(makeTextLabel("summary")),
      mHint(makeTextLabel("hint")),
      mPreview(new QCheckBox(tr("Preview on the map"))),
      mAlign(new QPushButton(relocusIcon("align"), tr("Align"))),
      mSave(new QPushButton(QgsApplication::getThemeIcon("/mActionFileSave.svg"), tr("Save…"))),
      mOverlay(new MatchOverlay(mReview, host.canvas)),
      mPhotoOverlay(new ScanOverlay(mPhoto->image(), host.canvas)),
      mTool(new MatchTool(mReview, mOverlay, host.canvas)) {
  setUndoStack(mUndoStack);
  setAcceptDrops(true);
  mPhotoOverlay->setOpacity(0.5);
  mPhoto->editor()->setFeatureClass(FeatureClass::kParcel);
  mPhoto->editor()->setTool(MarkEditor::Tool::Polygon);
  mPages->setObjectName("pages");
  mPages->setDocumentMode(true);
  mPages->addTab(makeInputsPage(), tr("Inputs"));
  mPages->addTab(mPhoto, tr("Draw"));
  mPages->addTab(makeMatchesPage(), tr("Matches"));
  mPreview->setObjectName("preview");
  mPreview->setChecked(true);
  mAlign->setObjectName("align");
  mSave->setObjectName("save");

  auto* buttons = new QHBoxLayout;
  buttons->addWidget(mPreview);
  buttons->addStretch();
  buttons->addWidget(mAlign);
  buttons->addWidget(mSave);
  setWidget(new QWidget);
  widget()->setMinimumWidth(32 * fontMetrics().height());
  auto* layout = new QVBoxLayout(widget());
  layout->setContentsMargins(4, 2, 4, 4);
  layout->addWidget(mPages, 1);
  for (TaskRunner* runner : {mRunner, mWriter, mPhoto->image()->opener()})
    layout->addWidget(new TaskBar(runner));
  layout->addLayout(buttons);
  connectParts();
  followInputs();
  showResult();
}

AlignDock::~AlignDock() {
  if (mTool) {
    mTool->disconnect(this);
    mToolLoan.setLent(mTool, false);
  }
  disconnect(this, &QDockWidget::visibilityChanged, this, nullptr);
  mPages->disconnect(this);
  delete mTool;
  delete mOverlay;
  delete mPhotoOverlay;
}

QWidget* AlignDock::makeInputsPage() {
  QLabel* welcome = makeTextLabel("welcome");
  welcome->setText(
      tr("Choose a sketch and the map layers that it shows a part of, then press Align. The sketch "
         "may have any heading and scale. You can also drop an SVG file or a photo here."));
  auto* sample = new QPushButton(tr("Try a Sample Sketch"));
  sample->setObjectName("sample");
  connect(sample, &QPushButton::clicked, this, &AlignDock::trySample);
  auto* page = new QWidget;
  auto* layout = new QVBoxLayout(page);
  layout->addWidget(welcome);
  layout->addWidget(mForm);
  layout->addWidget(sample, 0, Qt::AlignLeft);
  layout->addStretch();
  auto* scroll = new QScrollArea;
  scroll->setFrameShape(QFrame::NoFrame);
  scroll->setWidgetResizable(true);
  scroll->setWidget(page);
  return scroll;
}

QWidget* AlignDock::makeMatchesPage() {
  auto* turned = new QCheckBox(tr("Turn like the map"));
  turned->setChecked(true);
  connect(turned, &QCheckBox::toggled, mView, &SketchView::setTurned);
  mHint->setMinimumHeight(2 * fontMetrics().lineSpacing());
  auto* below = new QHBoxLayout;
  below->addWidget(mHint, 1);
  below->addWidget(turned);
  auto* upper = new QWidget;
  auto* layout = new QVBoxLayout(upper);
  layout->setContentsMargins(0, 4, 0, 0);
  layout->setSpacing(2);
  layout->addWidget(mSummary);
  layout->addWidget(mView, 1);
  layout->addLayout(below);

  auto* panel = new MatchPanel(mReview, mUndoStack);
  connect(panel, &MatchPanel::mapFeatureWanted, mOverlay, &MatchOverlay::reveal);
  auto* splitter = new QSplitter(Qt::Vertical);
  splitter->setChildrenCollapsible(false);
  splitter->addWidget(upper);
  splitter->addWidget(panel);
  splitter->setSizes({3000, 1700});
  return splitter;
}

}  // namespace relocus::ui
