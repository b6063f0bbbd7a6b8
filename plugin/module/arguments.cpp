#include "plugin/module/arguments.h"

#include <qgsproviderregistry.h>
#include <qgsprovidersublayerdetails.h>
#include <qgsvariantutils.h>
#include <qgsvectorlayer.h>

#include <QFileInfo>

#include "ui/qgis/convert.h"
#include "ui/qgis/projecttypes.h"

namespace relocus::plugin {
namespace {

class Styling : public QgsProcessingLayerPostProcessorInterface {
 public:
  Styling(TableStyler style, QString table) : mStyle(style), mTable(std::move(table)) {}

  void postProcessLayer(QgsMapLayer* layer, QgsProcessingContext& /*context*/,
                        QgsProcessingFeedback* /*feedback*/) override {
    if (auto* vector = qobject_cast<QgsVectorLayer*>(layer)) mStyle(vector, mTable);
  }

 private:
  TableStyler mStyle;
  QString mTable;
};

}  // namespace

using Parse = QgsProcessingParameters;

Arguments::Arguments(const QgsProcessingAlgorithm& algorithm, const QVariantMap& values,
                     QgsProcessingContext& context)
    : mAlgorithm(algorithm), mValues(values), mContext(context) {}

bool Arguments::has(const QString& name) const {
  return !QgsVariantUtils::isNull(mValues.value(name)) && mValues.value(name) != QString("");
}

std::string Arguments::text(const QString& name) const {
  return Parse::parameterAsString(definition(name), mValues, mContext).toStdString();
}

double Arguments::number(const QString& name) const {
  return Parse::parameterAsDouble(definition(name), mValues, mContext);
}

int Arguments::position(const QString& name) const {
  return Parse::parameterAsEnum(definition(name), mValues, mContext);
}

bool Arguments::flag(const QString& name) const {
  return Parse::parameterAsBoolean(definition(name), mValues, mContext);
}

io::Crs Arguments::crs(const QString& name) const {
  return ui::toCrs(Parse::parameterAsCrs(definition(name), mValues, mContext));
}

Box<LonLatSpace> Arguments::region(const QString& name) const {
  const QgsRectangle box = Parse::parameterAsExtent(definition(name), mValues, mContext,
                                                    QgsCoordinateReferenceSystem("EPSG:4326"));
  return {{box.xMinimum(), box.yMinimum()}, {box.xMaximum(), box.yMaximum()}};
}

io::AttributeOptions Arguments::attributeOptions() const {
  return ui::projectAttributeOptions(mContext.project());
}

std::filesystem::path Arguments::input(const QString& name) {
  return mPolicy.inputs.emplace_back(
      ui::toPath(Parse::parameterAsFile(definition(name), mValues, mContext)));
}

std::vector<ui::LayerSource> Arguments::layers(const QString& name) {
  std::vector<ui::LayerSource> sources;
  if (!has(name)) return sources;
  for (QgsMapLayer* any : Parse::parameterAsLayerList(definition(name), mValues, mContext)) {
    auto* layer = qobject_cast<QgsVectorLayer*>(any);
    if (layer == nullptr) continue;
    mPolicy.inputs.push_back(ui::toPath(ui::fileOf(*layer)));
    sources.emplace_back(layer, attributeOptions());
  }
  return sources;
}

std::vector<io::VectorSource> Arguments::rasters(const QString& name) {
  std::vector<io::VectorSource> sources;
  if (!has(name)) return sources;
  for (const QgsMapLayer* layer :
       Parse::parameterAsLayerList(definition(name), mValues, mContext)) {
    if (!QFileInfo(layer->source()).isFile())
      throw Error("The raster {} is no file. Save it as a GeoTIFF first.",
                  layer->name().toStdString());
    mPolicy.inputs.push_back(ui::toPath(layer->source()));
    sources.push_back({.name = layer->source().toStdString(), .crs = ui::toCrs(layer->crs())});
  }
  return sources;
}

std::filesystem::path Arguments::output(const QString& name) {
  const bool isFile = definition(name)->type() == QgsProcessingParameterFileDestination::typeName();
  const QString path = isFile ? Parse::parameterAsFileOutput(definition(name), mValues, mContext)
                              : Parse::parameterAsOutputLayer(definition(name), mValues, mContext);
  if (path.isEmpty()) return {};

  mResults[name] = path;
  return ui::toPath(path);
}

std::filesystem::path Arguments::outputFolder(const QString& name) {
  const QString path = Parse::parameterAsFileOutput(definition(name), mValues, mContext);
  mResults[name] = path;
  return ui::toPath(path);
}

void loadTables(const QString& path, TableStyler style, QgsProcessingContext& context) {
  if (context.project() == nullptr || context.expressionContext().hasVariable("model_name")) return;
  for (const QgsProviderSublayerDetails& table :
       QgsProviderRegistry::instance()->querySublayers(path)) {
    const QString uri = path + "|layername=" + table.name();
    context.addLayerToLoadOnCompletion(uri, {table.name(), context.project(), table.name()});
    context.layerToLoadOnCompletionDetails(uri).forceName = true;
    if (style != nullptr)
      context.layerToLoadOnCompletionDetails(uri).setPostProcessor(
          new Styling(style, table.name()));
  }
}

}  // namespace relocus::plugin
