#include "ui/areas/areasdock.h"

#include <qgsmaplayer.h>
#include <qgsproject.h>

#include <QtWidgets>

#include "ui/areas/graphspage.h"
#include "ui/areas/similarpage.h"
#include "ui/areas/trainpage.h"
#include "ui/common/samplelayers.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {
namespace {

constexpr int kAreasStateVersion = 1;

}  // namespace

AreasDock::AreasDock(const Host& host)
    : Dock(QStringLiteral("areas"), tr("Relocus: Areas"), kAreasStateVersion, host),
      mWorker(makeRunner()),
      mTabs(new QTabWidget) {
  auto* undoStack = new QUndoStack(this);
  setUndoStack(undoStack);
  mGraphs =
      new GraphsPage(host.canvas, makeRunner(TaskRunner::Visibility::Hidden), mWorker, undoStack);
  mSimilar = new SimilarPage(host.canvas, mGraphs, makeRunner());
  auto* train = new TrainPage(mGraphs, makeRunner());
  mTabs->setObjectName("areasTabs");
  mTabs->addTab(mGraphs, tr("Graphs"));
  mTabs->addTab(mSimilar, tr("Similar Areas"));
  mTabs->addTab(train, tr("Train"));
  setWidget(mTabs);

  connect(mGraphs, &GraphsPage::changed, this, &AreasDock::stateChanged);
  connect(mSimilar, &SimilarPage::changed, this, &AreasDock::stateChanged);
  connect(mGraphs, &GraphsPage::failed, this, &Dock::showError);
  connect(mSimilar, &SimilarPage::failed, this, &Dock::showError);
  connect(train, &TrainPage::failed, this, &Dock::showError);
  connect(mGraphs, &GraphsPage::sampleRequested, this, &AreasDock::trySample);
  connect(train, &TrainPage::trained, mSimilar, &SimilarPage::setModel);
  connect(mTabs, &QTabWidget::currentChanged, this, &AreasDock::showOnMap);
  connect(this, &QgsDockWidget::visibilityChanged, this, &AreasDock::showOnMap);
}

void AreasDock::showOnMap() {
  mGraphs->setShownOnMap(isUserVisible());
  mSimilar->setShownOnMap(isUserVisible() && mTabs->currentWidget() == mSimilar);
}

void AreasDock::trySample() {
  openSampleTown(mWorker, [this](const sim::Sample& sample, const QString& archive) {
    QStringList ids;
    for (const QgsMapLayer* layer : QgsProject::instance()->mapLayers()) {
      if (layer->source().startsWith(fromPath(sample.town))) ids << layer->id();
    }
    mSimilar->setArchive(archive);
    mTabs->setCurrentWidget(mGraphs);
    mGraphs->date(0)->setLayerIds(ids);
    mGraphs->addSites({.method = areas::SiteOptions::Method::kClasses});
  });
}

QJsonObject AreasDock::saveState() const {
  QJsonObject state = mGraphs->saveState();
  const QJsonObject similar = mSimilar->saveState();
  if (!similar.isEmpty()) state["similar"] = similar;
  return state;
}

void AreasDock::restoreState(const QJsonObject& state, int /*version*/) {
  mGraphs->restoreState(state);
  mSimilar->restoreState(state["similar"].toObject());
}

}  // namespace relocus::ui
