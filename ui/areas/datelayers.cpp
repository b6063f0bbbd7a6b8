#include "ui/areas/datelayers.h"

#include <qgsproject.h>
#include <qgsvectorlayer.h>

#include "ui/qgis/graphlayers.h"
#include "ui/qgis/layersource.h"
#include "ui/qgis/projecttypes.h"

namespace relocus::ui {
namespace {

QgsVectorLayer* vectorLayer(const QString& id) {
  return QgsProject::instance()->mapLayer<QgsVectorLayer*>(id);
}

}  // namespace

const areas::FeatureMap& LazyMap::get(const Progress& progress) {
  const std::scoped_lock lock(mMutex);
  if (!mMap) mMap = areas::FeatureMap::Read(mStream, progress);
  return *mMap;
}

DateLayers::DateLayers(QWidget* parent) : QgsCheckableComboBox(parent) {
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  const QgsProject* project = QgsProject::instance();
  connect(project, &QgsProject::layersAdded, this, &DateLayers::fillList);
  connect(project, &QgsProject::layersRemoved, this, [this] { setLayerIds(mIds); });
  connect(this, &QgsCheckableComboBox::checkedItemsChanged, this, [this] {
    QStringList ids;
    for (const QVariant& id : checkedItemsData()) ids << id.toString();
    if (std::exchange(mIds, ids) != ids) invalidate();
  });
  fillList();
}

void DateLayers::setLayerIds(const QStringList& ids) {
  QStringList present;
  std::ranges::copy_if(ids, std::back_inserter(present), vectorLayer);
  const bool isNew = std::exchange(mIds, present) != present;
  fillList();
  if (isNew) invalidate();
}

void DateLayers::fillList() {
  const QSignalBlocker blocker(this);
  QVector<QgsVectorLayer*> layers = QgsProject::instance()->layers<QgsVectorLayer*>();
  std::ranges::stable_sort(layers, std::less(), &QgsMapLayer::name);
  clear();
  for (const QgsVectorLayer* layer : layers) {
    if (!layer->isSpatial() || isGraphLayer(layer)) continue;
    addItem(layer->name(), layer->id());
    setItemCheckState(count() - 1, mIds.contains(layer->id()) ? Qt::Checked : Qt::Unchecked);
  }
  // This redraws the text, which an empty list would leave as it was.
  setDefaultText(defaultText() + ' ');
  setDefaultText(defaultText().trimmed());
}

void DateLayers::invalidate() {
  mMap.reset();
  mWatcher = std::make_unique<QObject>();
  const auto forget = [this] {
    mMap.reset();
    emit mapChanged();
  };
  for (const QString& id : std::as_const(mIds)) {
    const QgsVectorLayer* layer = vectorLayer(id);
    connect(layer, &QgsVectorLayer::dataChanged, mWatcher.get(), forget);
    connect(layer, &QgsVectorLayer::layerModified, mWatcher.get(), forget);
    connect(layer, &QgsVectorLayer::subsetStringChanged, mWatcher.get(), forget);
    connect(layer, &QgsVectorLayer::crsChanged, mWatcher.get(), forget);
  }
  emit mapChanged();
}

std::shared_ptr<LazyMap> DateLayers::map() {
  if (mMap || mIds.isEmpty()) return mMap;
  std::vector<io::FeatureStream> streams;
  for (const QString& id : std::as_const(mIds)) {
    if (QgsVectorLayer* layer = vectorLayer(id)) {
      streams.push_back(LayerSource(layer, projectAttributeOptions()).stream());
    }
  }
  return mMap = std::make_shared<LazyMap>(joinStreams(std::move(streams)));
}

}  // namespace relocus::ui
