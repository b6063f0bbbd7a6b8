#include "ui/align/layerchooser.h"

#include <qgscoordinatetransform.h>
#include <qgsfeaturerequest.h>
#include <QComboBox>
#include <QJsonArray>
#include <QScopedValueRollback>

#include <qgsproject.h>
#include <qgsreferencedgeometry.h>
#include <qgsvectorlayer.h>

#include "ui/qgis/projecttypes.h"

namespace relocus::ui {

LayerChooser::LayerChooser(const QString& name, Guess looksRight, QWidget* parent)
    : QgsCheckableComboBox(parent),
      mLooksRight(std::move(looksRight)),
      mTypeBox(new QComboBox(parent)),
      mNameBox(new QComboBox(parent)),
      mCoordinatesBox(new ChoiceBox<io::Coordinates>(io::kCoordinatesChoices, parent)) {
  setObjectName(name + "Layers");
  setDefaultText(tr("Choose layers"));
  mTypeBox->setObjectName(name + "Type");
  mTypeBox->setToolTip(tr("The field that says what a feature is, such as road or parcel"));
  mNameBox->setObjectName(name + "Name");
  mNameBox->setToolTip(tr("The field with a feature's name. Names that agree count as evidence."));
  mCoordinatesBox->setObjectName(name + "Coordinates");

  mCoordinatesBox->setToolTip(
      tr("Whether the numbers are longitude and latitude, where that cannot be told"));
  for (QComboBox* box : {static_cast<QComboBox*>(this), mTypeBox, mNameBox}) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
  }
  for (QComboBox* box : {mTypeBox, mNameBox, coordinatesBox()}) {
    connect(box, qOverload<int>(&QComboBox::activated), this, &LayerChooser::changed);
  }
  connect(this, &QgsCheckableComboBox::checkedItemsChanged, this, [this] {
    if (mIsListing) return;
    mIds.clear();
    for (const QVariant& id : checkedItemsData()) mIds << id.toString();
    mIsChosen = true;
    listFields();
    emit changed();
  });
  // Queued, so that the layer tree has caught up.
  const QgsProject* project = QgsProject::instance();
  connect(project, &QgsProject::layersAdded, this, &LayerChooser::listLayers, Qt::QueuedConnection);
  connect(project, &QgsProject::layersRemoved, this, &LayerChooser::listLayers);
  listLayers();
}

void LayerChooser::listLayers() {
  const QScopedValueRollback listing(mIsListing, true);
  QVector<QgsVectorLayer*> all = QgsProject::instance()->layers<QgsVectorLayer*>();
  std::ranges::sort(all, {}, &QgsVectorLayer::name);
  if (!mIsChosen) mIds.clear();
  clear();
  for (const QgsVectorLayer* layer : all) {
    if (!layer->isSpatial()) continue;
    if (!mIsChosen && mLooksRight(*layer)) mIds << layer->id();
    addItemWithCheckState(layer->name(), mIds.contains(layer->id()) ? Qt::Checked : Qt::Unchecked,
                          layer->id());
    connect(layer, &QgsMapLayer::nameChanged, this, &LayerChooser::listLayers,
            Qt::UniqueConnection);
  }
  setEditText(checkedItems().isEmpty() ? defaultText() : checkedItems().join(separator()));
  listFields();
}

void LayerChooser::listFields() {
  QStringList names;
  for (const QgsVectorLayer* layer : layers()) names << layer->fields().names();
  names.removeDuplicates();
  for (QComboBox* box : {mTypeBox, mNameBox}) {
    const QVariant chosen = box->currentData();
    box->clear();
    box->addItem(box == mTypeBox ? tr("Type: automatic") : tr("Name: automatic"), QString());
    for (const QString& name : names)
      box->addItem((box == mTypeBox ? tr("Type: %1") : tr("Name: %1")).arg(name), name);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
  }
}

QList<QgsVectorLayer*> LayerChooser::layers() const {
  QList<QgsVectorLayer*> found;
  for (const QString& id : mIds) {
    if (auto* layer = QgsProject::instance()->mapLayer<QgsVectorLayer*>(id)) found << layer;
  }
  return found;
}

void LayerChooser::setLayerIds(const QStringList& ids) {
  mIds = ids;
  mIsChosen = !ids.isEmpty();
  listLayers();
}

std::vector<LayerSource> LayerChooser::sources(const QgsReferencedRectangle& extent) const {
  std::vector<LayerSource> result;
  for (QgsVectorLayer* layer : layers()) {
    const auto fieldOf = [layer](const QComboBox* box) {
      const QString name = box->currentData().toString();
      return layer->fields().indexOf(name) < 0 ? std::string() : name.toStdString();
    };
    io::AttributeOptions options = projectAttributeOptions();
    options.type_field = fieldOf(mTypeBox);
    options.name_field = fieldOf(mNameBox);
    QgsFeatureRequest request;
    if (!extent.isEmpty()) {
      const QgsCoordinateTransform layerFromCanvas(extent.crs(), layer->crs(),
                                                   QgsProject::instance());
      request.setFilterRect(layerFromCanvas.transformBoundingBox(extent));
    }
    result.emplace_back(layer, std::move(options), request)
        .setCoordinates(mCoordinatesBox->value());
  }
  return result;
}

QJsonObject LayerChooser::toJson() const {
  return {{"layers", QJsonArray::fromStringList(mIds)},
          {"type", mTypeBox->currentData().toString()},
          {"name", mNameBox->currentData().toString()},
          {"coordinates", mCoordinatesBox->currentIndex()}};
}

void LayerChooser::fromJson(const QJsonObject& json) {
  setLayerIds(json["layers"].toVariant().toStringList());
  mTypeBox->setCurrentIndex(std::max(0, mTypeBox->findData(json["type"].toString())));
  mNameBox->setCurrentIndex(std::max(0, mNameBox->findData(json["name"].toString())));
  mCoordinatesBox->setCurrentIndex(
      std::clamp(json["coordinates"].toInt(), 0, mCoordinatesBox->count() - 1));
}

}  // namespace relocus::ui
