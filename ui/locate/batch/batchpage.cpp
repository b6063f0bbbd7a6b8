#include "ui/locate/batch/batchpage.h"

#include <qgsfieldcombobox.h>
#include <qgsfilewidget.h>
#include <qgsfillsymbol.h>
#include <qgslayertree.h>
#include <qgsmaplayercombobox.h>
#include <qgsproject.h>
#include <qgssinglesymbolrenderer.h>
#include <qgsvariantutils.h>
#include <qgsvectorlayer.h>

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include "ui/common/archivechooser.h"
#include "ui/common/widgets.h"
#include "ui/locate/batch/reviewqueue.h"
#include "ui/locate/overlaybar.h"
#include "ui/locate/placementitem.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/layersource.h"
#include "ui/qgis/palette.h"
#include "ui/qgis/projecttypes.h"

namespace relocus::ui {

BatchPage::BatchPage(Dock* dock, QgsMapCanvas* canvas, ArchiveChooser* archives)
    : mDock(dock),
      mCanvas(canvas),
      mArchives(archives),
      mFolder(new QgsFileWidget),
      mResults(new QgsFileWidget),
      mLayer(new QgsMapLayerComboBox),
      mField(new QgsFieldComboBox),
      mWritesGeoTiffs(new QCheckBox(tr("Write GeoTIFFs"))),
      mQueue(new ReviewQueue),
      mNote(makeTextLabel()),
      mImage(new ScanImage(this)),
      mOverlayBar(new OverlayBar(mImage, canvas)),
      mRunner(new TaskRunner(this)),
      mWriter(new TaskRunner(this)),
      mLoader(new TaskRunner(this, TaskRunner::Visibility::Hidden)) {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 4, 0, 0);
  layout->addLayout(createForm());
  layout->addWidget(new TaskBar(mRunner));
  layout->addWidget(mQueue, 1);
  layout->addWidget(mNote);
  layout->addLayout(createReviewButtons());
  layout->addWidget(mOverlayBar);
  layout->addWidget(new TaskBar(mWriter));

  for (TaskRunner* runner : {mRunner, mWriter, mLoader})
    connect(runner, &TaskRunner::failed, dock, &Dock::showError);
  connect(mImage->opener(), &TaskRunner::failed, mNote, &QLabel::setText);
  connect(mQueue, &ReviewQueue::decided, this, &BatchPage::decide);
  connect(
      mQueue, &QTreeWidget::currentItemChanged, this,
      [this] { mDock->attempt([this] { preview(); }); }, Qt::QueuedConnection);
  connect(mQueue, &QTreeWidget::itemActivated, this, &BatchPage::openCurrent);
  preview();
}

QLayout* BatchPage::createForm() {
  mFolder->setObjectName("batchFolder");
  mResults->setObjectName("batchResults");
  mFolder->setStorageMode(QgsFileWidget::GetDirectory);
  mResults->setStorageMode(QgsFileWidget::GetDirectory);
  mLayer->setObjectName("batchLayer");
  mLayer->setFilters(Qgis::LayerFilter::HasGeometry);
  mLayer->setAllowEmptyLayer(true, tr("A file beside each scan"));
  mLayer->setCurrentIndex(0);
  mField->setObjectName("batchField");
  mField->setToolTip(tr("The field that holds the name of each feature's scan"));
  mField->hide();
  mWritesGeoTiffs->setChecked(true);
  auto* start = new QPushButton(relocusIcon("locate"), tr("Locate All"));
  start->setObjectName("runBatch");
  start->setToolTip(tr("Scans that were done in an earlier run are not searched again"));

  auto* tracings = new QHBoxLayout;
  tracings->addWidget(mLayer, 2);
  tracings->addWidget(mField, 1);
  auto* last = new QHBoxLayout;
  last->addWidget(mWritesGeoTiffs, 1);
  last->addWidget(start);
  auto* form = new QFormLayout;
  form->addRow(tr("Folder of scans"), mFolder);
  form->addRow(tr("Tracings"), tracings);
  form->addRow(tr("Folder of results"), mResults);
  form->addRow(last);

  connect(mFolder, &QgsFileWidget::fileChanged, this, [this](const QString& folder) {
    mResults->setFilePath(folder.isEmpty() ? QString() : QDir(folder).filePath("relocus-results"));
  });
  connect(mResults, &QgsFileWidget::fileChanged, this, &BatchPage::loadResults);
  connect(mLayer, &QgsMapLayerComboBox::layerChanged, this, [this](QgsMapLayer* layer) {
    mField->setLayer(layer);
    mField->setVisible(layer != nullptr);
  });
  connect(start, &QPushButton::clicked, this, [this] { mDock->attempt([this] { run(); }); });
  for (QWidget* input : std::initializer_list<QWidget*>{start, mFolder, mResults})
    connect(mRunner, &TaskRunner::busyChanged, input, &QWidget::setDisabled);
  return form;
}

QLayout* BatchPage::createReviewButtons() {
  auto* layout = new QHBoxLayout;
  const auto add = [&](const QString& text, const QString& tip, const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setToolTip(tip);
    button->setEnabled(false);
    layout->addWidget(button);
    connect(button, &QPushButton::clicked, this, act);
    connect(mQueue, &QTreeWidget::currentItemChanged, button, [button](QTreeWidgetItem* item) {
      button->setEnabled(item != nullptr && item->parent() != nullptr);
    });
  };
  add(tr("Accept (A)"), tr("The scan lies here. U takes a decision back."),
      [this] { decide(jobs::Decision::kAccepted); });
  add(tr("Reject (R)"), tr("The scan does not lie here. U takes a decision back."),
      [this] { decide(jobs::Decision::kRejected); });
  add(tr("Open (Enter)"), tr("Add marks to this scan, or edit its control points"),
      [this] { openCurrent(); });
  return layout;
}

void BatchPage::setFolder(const QString& folder) { mFolder->setFilePath(folder); }

jobs::Batch BatchPage::batch() const { return jobs::Batch(toPath(mResults->filePath())); }

BatchPage::ItemLister BatchPage::itemLister() const {
  const std::filesystem::path folder = toPath(mFolder->filePath());
  auto* layer = qobject_cast<QgsVectorLayer*>(mLayer->currentLayer());
  if (layer == nullptr)
    return [folder, options = projectAttributeOptions()](const Progress&) {
      return jobs::ItemsInFolder(folder, options);
    };
  return [folder, source = LayerSource(layer, projectAttributeOptions()),
          field = mField->currentField()](const Progress& progress) {
    std::vector<std::string> groups;
    const io::VectorData tracings = source.read(progress, [&](const QgsFeature& row) {
      groups.push_back(attributeText(row.attribute(field)));
    });
    return jobs::ItemsOfGroups(tracings, groups, folder);
  };
}

void BatchPage::loadResults() {
  mWriter->cancel();
  mLoader->cancel();
  mQueue->setEntries({});
  mOutdated.clear();
  emit changed();
  if (mResults->filePath().isEmpty()) return;
  mLoader->run(
      tr("Reading the results"), [results = batch()](const Progress&) { return results.Entries(); },
      [this](const std::vector<jobs::BatchEntry>& entries) { mQueue->setEntries(entries); });
}

void BatchPage::run() {
  if (!mArchives->archive()) throw Error("Open or build an archive first.");
  if (mFolder->filePath().isEmpty() || mResults->filePath().isEmpty())
    throw Error("Choose the folder of scans first.");
  mLoader->cancel();
  mWriter->cancel();
  // Entries arrive on other threads, perhaps after this page has gone.
  const auto deliver = [page = QPointer(this),
                        folder = mResults->filePath()](const jobs::BatchEntry& entry) {
    QMetaObject::invokeMethod(QCoreApplication::instance(), [page, folder, entry] {
      if (page && page->mResults->filePath() == folder) page->mQueue->setEntry(entry);
    });
  };
  mRunner->run(
      tr("Locating the scans"),
      [archive = *mArchives->archive(), results = batch(), list = itemLister(),
       deliver](const Progress& progress) {
        results.Run(archive, list(progress.Silent()), {}, progress, deliver);
      },
      [this] {
        mQueue->sortGroups();
        mQueue->advance();
        mQueue->setFocus();
        writeOutputs();
      });
  emit changed();
}

void BatchPage::decide(jobs::Decision decision) {
  std::optional<jobs::BatchEntry> entry = mQueue->current();
  if (!entry || !entry->place) return;
  entry->decision = decision;
  if (!mDock->attempt([&] { batch().Store(*entry); })) return;
  mQueue->setEntry(*entry);
  mQueue->advance();
  mQueue->setFocus();
  if (!mRunner->isBusy()) writeOutputs();
}

bool BatchPage::holds(const QString& scan) const {
  return mQueue->entryOf(toPath(scan)).has_value();
}

void BatchPage::amend(const image::Scan& scan, const Placement::State& state, bool accepts) {
  std::optional<jobs::BatchEntry> entry = mQueue->entryOf(scan.Path());
  if (!entry) return;
  if (accepts) entry->decision = jobs::Decision::kAccepted;
  mDock->attempt([&] {
    const jobs::BatchEntry amended = batch().Amend(*entry, scan, state.place, state.model);
    if (mWriter->isBusy()) mOutdated.push_back(amended);
    mQueue->setEntry(amended);
    accepts ? mQueue->advance() : preview();
    if (!mRunner->isBusy()) writeOutputs();
  });
}

void BatchPage::writeOutputs() {
  mMustWriteAgain = mWriter->isBusy();
  if (mMustWriteAgain) return;
  mWriter->run(
      tr("Writing the results"),
      [results = batch(), withGeoTiffs = mWritesGeoTiffs->isChecked(),
       outdated = std::exchange(mOutdated, {})](const Progress& progress) {
        for (const jobs::BatchEntry& entry : outdated) results.RemoveOutputs(entry);
        results.WriteOutputs(withGeoTiffs, progress, dockWording);
      },
      [this] {
        showCatalogue();
        if (mMustWriteAgain) writeOutputs();
      });
}

void BatchPage::showCatalogue() {
  QgsProject* project = QgsProject::instance();
  const QString source = fromPath(batch().CataloguePath()) + "|layername=catalogue";
  for (QgsVectorLayer* layer : project->layers<QgsVectorLayer*>()) {
    if (layer->source() != source) continue;
    layer->reload();
    layer->triggerRepaint();
    return;
  }
  auto* layer = new QgsVectorLayer(source, tr("Catalogue of scans"), "ogr");
  layer->setReadOnly();  // It is written anew after every decision.
  std::unique_ptr<QgsFillSymbol> outline(QgsFillSymbol::createSimple(
      {{"style", "no"}, {"outline_color", colors::kGood.name()}, {"outline_width", "0.6"}}));
  layer->setRenderer(new QgsSingleSymbolRenderer(outline.release()));
  if (project->addMapLayer(layer, false) != nullptr)
    project->layerTreeRoot()->insertLayer(0, layer);
}

void BatchPage::preview() {
  const std::optional<jobs::BatchEntry> entry = mQueue->current();
  mOverlayBar->setFit(nullptr);
  mImage->open(entry && entry->place ? fromPath(entry->scan) : QString());
  mNote->setText(entry ? describeInDock(entry->diagnostics)
                       : tr("Choose a folder of scans, and press Locate All. A tracing, such as "
                            "a.geojson for a.jpg, helps its scan. "
                            "The sample, under One Scan, brings such a folder."));
  if (!entry || !entry->place) return;
  const georef::Georeference fit = entry->Fit();
  if (!fit.IsSolved()) return;
  mOverlayBar->setFit(&fit);
  zoomToScan(*mCanvas, fit);
}

void BatchPage::openCurrent() {
  const std::optional<jobs::BatchEntry> entry = mQueue->current();
  if (!entry || entry->scan.empty()) return;
  mDock->attempt([&] {
    const auto tracing = [list = itemLister(), name = entry->name](const Progress& progress) {
      const std::vector<jobs::BatchItem> items = list(progress);
      const auto item = std::ranges::find(items, name, &jobs::BatchItem::name);
      return item == items.end() || !item->read_tracing ? io::VectorData() : item->read_tracing();
    };
    Placement::State amended;
    if (!entry->amended_for.empty()) amended = {*entry->place, entry->model, true};
    emit openRequested(fromPath(entry->scan), tracing, amended);
  });
}

QJsonObject BatchPage::saveState() const {
  if (mFolder->filePath().isEmpty()) return {};
  const QgsProject* project = QgsProject::instance();
  return {{"folder", project->writePath(mFolder->filePath())},
          {"results", project->writePath(mResults->filePath())},
          {"layer", mLayer->currentLayer() != nullptr ? mLayer->currentLayer()->id() : QString()},
          {"field", mField->currentField()},
          {"geotiffs", mWritesGeoTiffs->isChecked()}};
}

void BatchPage::restoreState(const QJsonObject& state) {
  const QgsProject* project = QgsProject::instance();
  mFolder->setFilePath(project->readPath(state["folder"].toString()));
  mResults->setFilePath(project->readPath(state["results"].toString()));
  mLayer->setCurrentIndex(0);
  if (QgsMapLayer* layer = project->mapLayer(state["layer"].toString())) mLayer->setLayer(layer);
  mField->setField(state["field"].toString());
  mWritesGeoTiffs->setChecked(state["geotiffs"].toBool(true));
}

}  // namespace relocus::ui
