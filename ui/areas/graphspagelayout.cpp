#include <qgsmapcanvas.h>
#include <qgsmaptoolemitpoint.h>

#include <QtWidgets>

#include "ui/areas/graphspage.h"
#include "ui/areas/graphview.h"
#include "ui/common/widgets.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {

GraphsPage::GraphsPage(QgsMapCanvas* canvas, TaskRunner* builder, TaskRunner* worker,
                       QUndoStack* undoStack)
    : mCanvas(canvas),
      mBuilder(builder),
      mWorker(worker),
      mUndoStack(undoStack),
      mOverlay(new GraphOverlay(canvas, false)),
      mPickTool(new QgsMapToolEmitPoint(canvas)) {
  auto* hint =
      new QLabel(tr("Press Pick on Map and click a place. Its buildings, roads and rivers "
                    "become a graph, by which the area can be recognised."));
  hint->setWordWrap(true);
  hint->setAlignment(Qt::AlignCenter);
  auto* sample =
      makeButton("areasSample", tr("Try the Sample"), this, &GraphsPage::sampleRequested);
  mEmpty = new QWidget;
  auto* empty = new QVBoxLayout(mEmpty);
  empty->addStretch();
  empty->addWidget(hint);
  empty->addWidget(sample, 0, Qt::AlignCenter);
  empty->addStretch();

  auto* layout = new QVBoxLayout(this);
  layout->addLayout(makeSettings());
  layout->addLayout(makeSiteButtons());
  layout->addWidget(new TaskBar(mBuilder));
  layout->addWidget(mEmpty, 1);
  layout->addWidget(makeResults(), 1);
  connect(mPickTool, &QgsMapToolEmitPoint::canvasClicked, this, &GraphsPage::pick);
  showSets({});
}

GraphsPage::~GraphsPage() {
  delete mOverlay;
  delete mPickTool;
}

void GraphsPage::setShownOnMap(bool isShown) {
  if (!mOverlay) return;
  mOverlay->setVisible(isShown);
  if (!isShown) mCanvas->unsetMapTool(mPickTool);
}

QLayout* GraphsPage::makeSettings() {
  for (DateLayers*& layers : mDates) {
    layers = new DateLayers;
    connect(layers, &DateLayers::mapChanged, this, &GraphsPage::rebuild);
  }
  mDates[0]->setObjectName("areasLayers");
  mDates[0]->setDefaultText(tr("The visible layers"));
  mDates[1]->setObjectName("areasOtherLayers");
  mDates[1]->setDefaultText(tr("None"));
  mSize = new QSpinBox;
  mSize->setObjectName("areasSize");
  mSize->setRange(20, 5000);
  mSize->setSingleStep(50);
  mSize->setValue(static_cast<int>(areas::GraphOptions().size));
  mSize->setSuffix(tr(" m"));
  mSize->setKeyboardTracking(false);
  mEdges = new ChoiceBox<areas::EdgeRule>(areas::kEdgeRuleChoices);
  mEdges->setObjectName("areasEdges");
  mEdges->setAccessibleName(tr("Edges"));

  connect(mSize, qOverload<int>(&QSpinBox::valueChanged), this, &GraphsPage::rebuild);
  connect(mEdges, qOverload<int>(&QComboBox::currentIndexChanged), this, &GraphsPage::rebuild);

  auto* zone = new QHBoxLayout;
  zone->addWidget(mSize);
  zone->addWidget(mEdges, 1);
  auto* form = new QFormLayout;
  form->addRow(tr("Layers"), mDates[0]);
  form->addRow(tr("Other date"), mDates[1]);
  form->addRow(tr("Zone size"), zone);
  return form;
}

QLayout* GraphsPage::makeSiteButtons() {
  auto* pickAction = new QAction(tr("Pick on Map"), this);
  pickAction->setCheckable(true);
  pickAction->setToolTip(tr("Click to add a zone; right-click to remove one."));
  mPickTool->setAction(pickAction);
  connect(pickAction, &QAction::triggered, this, [this](bool isOn) {
    isOn ? mCanvas->setMapTool(mPickTool) : mCanvas->unsetMapTool(mPickTool);
  });
  auto* pickButton = new QToolButton;
  pickButton->setObjectName("areasPick");
  pickButton->setDefaultAction(pickAction);
  auto* byClass = new QPushButton(tr("By Class"));
  byClass->setObjectName("areasByClass");
  byClass->setMenu(makeSiteMenu());

  auto* row = new QHBoxLayout;
  row->addWidget(pickButton);
  row->addWidget(
      makeButton("areasSelection", tr("From Selection"), this, &GraphsPage::addSelection));
  row->addWidget(byClass);
  row->addStretch();
  row->addWidget(makeButton("areasClear", tr("Clear"), this,
                            [this] { changeSites({}, tr("Remove all zones")); }));
  return row;
}

QMenu* GraphsPage::makeSiteMenu() {
  using enum areas::SiteOptions::Method;
  auto* menu = new QMenu(this);
  const auto add = [&](const QString& text, const areas::SiteOptions& options) {
    connect(menu->addAction(text), &QAction::triggered, this,
            [this, options] { addSites(options); });
  };
  add(tr("All Points of Interest"), {.method = kClasses});
  for (const FeatureClass one : areas::kInterestClasses) add(classLabel(one), {kClasses, {one}});
  menu->addSeparator();
  add(tr("On a Grid"), {.method = kGrid, .min_features = 3});
  connect(menu->addAction(tr("From a File…")), &QAction::triggered, this, &GraphsPage::addFromFile);
  return menu;
}

QWidget* GraphsPage::makeResults() {
  mZoneList = new QComboBox;
  mZoneList->setObjectName("areasZones");
  mZoneList->setAccessibleName(tr("Zone"));
  mZoneList->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  connect(mZoneList, qOverload<int>(&QComboBox::activated), this, [this](int zone) {
    mWantedZone = zone;
    showCurrent();
    mOverlay->reveal(zone);
    emit changed();
  });
  auto* top = new QHBoxLayout;
  top->addWidget(mZoneList, 1);
  top->addWidget(
      makeButton("areasAddLayers", tr("Add to Project…"), this, &GraphsPage::addToProject));
  auto* views = new QHBoxLayout;
  for (GraphView*& view : mViews) views->addWidget(view = new GraphView);
  mViews[0]->setObjectName("areasView");
  mViews[1]->setObjectName("areasOtherView");
  mLegend = new GraphLegend;
  mSummary = new QLabel;
  mSummary->setObjectName("areasSummary");
  mSummary->setWordWrap(true);
  mAssignTypes = makeButton("areasTypes", tr("Unknown Types…"), this, &GraphsPage::assignTypes);
  auto* bottom = new QHBoxLayout;
  bottom->addWidget(mSummary, 1);
  bottom->addWidget(mAssignTypes);

  mResults = new QWidget;
  auto* layout = new QVBoxLayout(mResults);
  layout->setContentsMargins({});
  layout->addLayout(top);
  layout->addLayout(views, 1);
  layout->addWidget(mLegend);
  layout->addLayout(bottom);
  return mResults;
}

}  // namespace relocus::ui
