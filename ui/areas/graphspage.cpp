#include "ui/areas/graphspage.h"

#include <qgsmapcanvas.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

#include <QtWidgets>

#include "core/areas/graph/statistics.h"
#include "ui/areas/graphview.h"
#include "ui/common/typedialog.h"
#include "ui/common/undo.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/graphlayers.h"
#include "ui/qgis/layersource.h"

namespace relocus::ui {
namespace {

constexpr int kIouDecimals = 3;

std::vector<areas::ZoneSet> buildSets(
    const std::vector<std::pair<std::string, std::shared_ptr<LazyMap>>>& dates,
    const std::vector<areas::PointOfInterest>& sites, const areas::GraphOptions& graph,
    const Progress& progress) {
  std::vector<areas::ZoneSet> sets;
  for (const auto& [name, lazy] : dates) {
    const areas::FeatureMap& map = lazy->get(progress);
    sets.push_back(
        {name,
         areas::BuildZones(map.Scenes(), sites, {.graph = graph, .min_nodes = 0}, 0, progress),
         map.Report()});
  }
  return sets;
}

}  // namespace

areas::GraphOptions GraphsPage::graphOptions() const {
  return {static_cast<double>(mSize->value()), mEdges->value()};
}

const areas::Zone* GraphsPage::currentZone() const {
  return mSets->empty() ? nullptr : &mSets->front().zones[mZoneList->currentIndex()];
}

void GraphsPage::attempt(const std::function<void()>& call) {
  if (const std::optional<QString> failure = failureOf(call)) emit failed(*failure);
}

std::shared_ptr<LazyMap> GraphsPage::firstMap() {
  if (mDates[0]->layerIds().isEmpty()) {
    QStringList ids;
    for (QgsMapLayer* layer : mCanvas->layers()) {
      if (!isGraphLayer(layer) && !mDates[1]->layerIds().contains(layer->id())) ids << layer->id();
    }
    mDates[0]->setLayerIds(ids);
  }
  std::shared_ptr<LazyMap> map = mDates[0]->map();
  if (!map) throw Error("Add vector layers of buildings, roads or rivers to the map first.");
  return map;
}

void GraphsPage::pick(const QgsPointXY& point, Qt::MouseButton button) {
  attempt([&] {
    if (button == Qt::LeftButton) {
      append({{placeOf(point, mCanvas->mapSettings().destinationCrs())}});
      return;
    }
    const int zone =
        mOverlay->zoneAt(mCanvas->getCoordinateTransform()->transform(point).toQPointF());
    if (zone < 0 || mBuilder->isBusy() || zone >= std::ssize(mSites)) return;
    Sites rest = mSites;
    rest.erase(rest.begin() + zone);
    changeSites(std::move(rest), tr("Remove a zone"));
  });
}

void GraphsPage::addSelection() {
  attempt([this] {
    std::vector<io::FeatureStream> selections;
    for (QgsVectorLayer* layer : QgsProject::instance()->layers<QgsVectorLayer*>()) {
      if (layer->selectedFeatureCount() == 0) continue;
      const QgsFeatureRequest request(layer->selectedFeatureIds());
      selections.push_back(
          LayerSource(layer, {.feature_class = FeatureClass::kLandmark}, request).stream());
    }
    if (selections.empty()) throw Error("Select some features on the map first.");
    const auto read = [selections](const Progress& progress) {
      Sites sites;
      for (const io::FeatureStream& stream : selections) {
        stream([&](Feature<LonLatSpace>&& feature) { sites.push_back(areas::SiteOf(feature)); },
               progress);
      }
      return sites;
    };
    findSites(read);
  });
}

void GraphsPage::addFromFile() {
  const QString path = QFileDialog::getOpenFileName(this, tr("Points of Interest"));
  if (path.isEmpty()) return;
  findSites([name = path.toStdString()](const Progress&) { return areas::ReadSites({name}); });
}

void GraphsPage::addSites(const areas::SiteOptions& options) {
  attempt([&] {
    findSites([map = firstMap(), options, size = graphOptions().size](const Progress& progress) {
      return areas::ChooseSites(map->get(progress), options, size);
    });
  });
}

void GraphsPage::findSites(std::function<Sites(const Progress&)> work) {
  mWorker->run(tr("Finding points of interest"), std::move(work), [this](const Sites& sites) {
    if (sites.empty())
      throw Error("The layers have no such points. Pick some on the map, or use a grid.");
    mRevealsNext = true;
    append(sites);
  });
}

void GraphsPage::append(const Sites& sites) {
  firstMap();
  std::set<LonLat> places;
  for (const areas::PointOfInterest& site : mSites) places.insert(site.place);
  Sites all = mSites;
  std::ranges::copy_if(sites, std::back_inserter(all), [&](const areas::PointOfInterest& site) {
    return places.insert(site.place).second;
  });
  if (all.size() == mSites.size()) return;
  mWantedZone = static_cast<int>(mSites.size());
  changeSites(std::move(all), tr("Add zones"));
}

void GraphsPage::changeSites(Sites sites, const QString& action) {
  mUndoStack->push(
      new ValueCommand<Sites>(action, mSites, std::move(sites), [this](const Sites& value) {
        mSites = value;
        rebuild();
      }));
}

void GraphsPage::rebuild() {
  emit changed();
  mBuilder->cancel();
  if (mSites.empty() || mDates[0]->layerIds().isEmpty()) return showSets({});
  attempt([this] {
    std::vector<std::pair<std::string, std::shared_ptr<LazyMap>>> dates;
    for (DateLayers* layers : mDates) {
      if (auto map = layers->map())
        dates.emplace_back(layers->checkedItems().join(", ").toStdString(), map);
    }
    mBuilder->run(tr("Building graphs"), std::bind_front(buildSets, dates, mSites, graphOptions()),
                  [this](std::vector<areas::ZoneSet> sets) { showSets(std::move(sets)); });
  });
}

void GraphsPage::showSets(std::vector<areas::ZoneSet> sets) {
  mSets = std::make_shared<const std::vector<areas::ZoneSet>>(std::move(sets));
  mEmpty->setVisible(mSets->empty());
  mResults->setVisible(!mSets->empty());
  if (mOverlay)
    mOverlay->setZones(mSets->empty() ? nullptr : SharedZones(mSets, &mSets->front().zones));
  if (mSets->empty()) {
    emit currentZoneChanged();
    return;
  }
  QStringList names;
  for (const areas::Zone& zone : mSets->front().zones) {
    names << tr("Zone %1").arg(names.size() + 1) +
                 (zone.name.empty() ? "" : ": " + toQString(zone.name));
  }
  mZoneList->clear();
  mZoneList->addItems(names);
  mZoneList->setCurrentIndex(std::clamp(mWantedZone, 0, mZoneList->count() - 1));
  mAssignTypes->setVisible(!mSets->front().read.unknown_types.empty());
  showCurrent();
  if (std::exchange(mRevealsNext, false) && mOverlay) mOverlay->reveal(mZoneList->currentIndex());
}

void GraphsPage::showCurrent() {
  const int zone = mZoneList->currentIndex();
  const std::vector<areas::ZoneSet>& sets = *mSets;
  std::set<FeatureClass> classes;
  for (std::size_t i = 0; i < sets.size(); ++i) {
    const areas::AreaGraph& graph = sets[i].zones[zone].graph;
    mViews[i]->setGraph(graph, i == 0 ? tr("This date") : tr("Other date"));
    for (const areas::AreaNode& node : graph.nodes) classes.insert(node.Class());
  }
  mViews[1]->setVisible(sets.size() > 1);
  mLegend->setClasses(std::move(classes));
  if (mOverlay) mOverlay->setCurrent(zone);
  const areas::AreaGraph& graph = currentZone()->graph;
  if (graph.nodes.empty()) {
    mSummary->setText(tr("The layers have no building, road or river in this zone."));
  } else if (sets.size() > 1) {
    const double iou = areas::AttributeIou(graph, sets[1].zones[zone].graph, kIouDecimals);
    mSummary->setText(
        tr("%1% of the nodes have the same shape at both dates.").arg(qRound(100 * iou)));
  } else {
    mSummary->setText(tr("Choose the layers of another date to compare."));
  }
  io::ReadReport report;
  for (const areas::ZoneSet& set : sets) report += set.read;
  report.unclassified = 0;  // They have a button of their own.
  mSummary->setText((mSummary->text() + ' ' + describeInDock(report.Diagnostics())).trimmed());
  emit currentZoneChanged();
}

void GraphsPage::assignTypes() {
  io::ReadReport report;
  for (const areas::ZoneSet& set : *mSets) report += set.read;
  if (TypeDialog(report.unknown_types, this).exec() != QDialog::Accepted) return;
  for (DateLayers* layers : mDates) layers->invalidate();
}

void GraphsPage::addToProject() {
  QString path = QFileDialog::getSaveFileName(
      this, tr("Save the Graphs"), QStringLiteral("graphs.gpkg"), tr("GeoPackage (*.gpkg)"));
  if (path.isEmpty()) return;
  // The dialog has asked about replacing only the name that it saw.
  const bool isAsTyped = path.endsWith(".gpkg", Qt::CaseInsensitive);
  if (!isAsTyped) path += ".gpkg";
  const io::OutputPolicy policy =
      projectPolicy(isAsTyped ? io::IfExists::kReplace : io::IfExists::kFail);
  const auto write = [sets = mSets, file = toPath(path), policy](const Progress&) {
    policy.Check({file});
    io::WriteVectors(file, areas::GraphLayers(*sets), policy.if_exists);
  };
  mWorker->run(tr("Saving the graphs"), write, [path] { addGraphLayers(path); });
}

QJsonObject GraphsPage::saveState() const {
  if (mSites.empty() && mDates[0]->layerIds().isEmpty()) return {};
  QJsonArray sites;
  for (const areas::PointOfInterest& site : mSites)
    sites << QJsonArray{site.place.x, site.place.y, toQString(site.name)};
  return {{"sites", sites},
          {"current", mWantedZone},
          {"size", mSize->value()},
          {"rng", graphOptions().edge_rule == areas::EdgeRule::kRelativeNeighbourhood},
          {"layers", QJsonArray::fromStringList(mDates[0]->layerIds())},
          {"otherLayers", QJsonArray::fromStringList(mDates[1]->layerIds())}};
}

void GraphsPage::restoreState(const QJsonObject& state) {
  mSites.clear();
  mSize->setValue(state["size"].toInt(static_cast<int>(areas::GraphOptions().size)));
  mEdges->setValue(state["rng"].toBool() ? areas::EdgeRule::kRelativeNeighbourhood
                                         : areas::EdgeRule::kDelaunay);
  mDates[0]->setLayerIds(state["layers"].toVariant().toStringList());
  mDates[1]->setLayerIds(state["otherLayers"].toVariant().toStringList());
  for (const QJsonValue site : state["sites"].toArray()) {
    mSites.push_back({{site[0].toDouble(), site[1].toDouble()}, site[2].toString().toStdString()});
  }
  mWantedZone = state["current"].toInt();
  mUndoStack->clear();
  rebuild();
}

}  // namespace relocus::ui
