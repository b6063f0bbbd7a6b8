#include "ui/qgis/layersource.h"

#include <qgsproviderregistry.h>
#include <qgsvectorlayer.h>
#include <qgsvectorlayerfeatureiterator.h>

#include <QFileInfo>

#include "core/base/error.h"
#include "core/io/vector/map_feed.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {

LayerSource::LayerSource(QgsVectorLayer* layer, io::AttributeOptions options,
                         const QgsFeatureRequest& request)
    : mName(layer->name()),
      mFields(layer->fields()),
      mCrs(toCrs(layer->crs())),
      mCrsBasis(layer->storageType().startsWith("GeoJSON") ? io::CrsBasis::kAssumed
                                                           : io::CrsBasis::kDeclared),
      mCount(static_cast<double>(layer->featureCount())),
      mOptions(std::move(options)) {
  if (!layer->isValid())
    throw Error("The data of the layer \"{}\" cannot be found.", mName.toStdString());
  const QVariantMap uri =
      QgsProviderRegistry::instance()->decodeUri(layer->providerType(), layer->source());
  // QGIS calls a file's layers "file — layer".
  mNameForRules = io::NameForRules({mName.section(QStringLiteral(" — "), -1).toStdString(),
                                    uri.value("layerName").toString().toStdString(),
                                    QFileInfo(fileOf(*layer)).completeBaseName().toStdString()},
                                   mOptions.classes);
  mIterate = [source = std::make_shared<QgsVectorLayerFeatureSource>(layer), request] {
    return source->getFeatures(request);
  };
}

io::ReadReport LayerSource::forEach(bool needsClass, const Progress& progress,
                                    const Visitor& visit) const {
  std::vector<std::string> fieldNames;
  for (const QgsField& field : mFields) fieldNames.push_back(field.name().toStdString());
  io::FeatureMapper mapper(mNameForRules, fieldNames, mOptions);

  QgsFeature row;
  const io::FeatureMapper::Row text = [&row](int field) {
    return attributeText(row.attribute(field));
  };
  io::ReadReport report;
  QgsFeatureIterator rows = mIterate();
  for (int count = 0; rows.nextFeature(row); ++count) {
    if (count % 256 == 0) progress.Update(mCount > count ? count / mCount : 0);
    auto feature = mapper.Map(row.id(), text, toShape(row.geometry()), needsClass, report);
    if (feature) visit(row, std::move(*feature));
  }
  return report;
}

io::FeatureStream LayerSource::stream() const {
  return [source = *this](const FeatureSink<LonLatSpace>& sink, const Progress& progress) {
    const std::string name = source.mName.toStdString();
    if (!source.mCrs.IsSet())
      throw Error("The layer \"{}\" has no coordinate reference system. Give it one.", name)
          .With(Remedy::kSetCrs);
    const io::Projection projection(source.mCrs);
    io::MapFeed feed(name, sink);
    return feed.Finish(
        source.forEach(true, progress, [&](const QgsFeature&, Feature<MapSpace>&& feature) {
          feed.Add(std::move(feature), projection);
        }));
  };
}

io::VectorData LayerSource::read(const Progress& progress, const RowVisitor& onRow) const {
  io::VectorData data{.crs = mCrs, .crs_basis = mCrsBasis};
  data.report = forEach(false, progress, [&](const QgsFeature& row, Feature<MapSpace>&& feature) {
    data.features.push_back(std::move(feature));
    if (onRow) onRow(row);
  });
  data.Declare(mCoordinates);
  return data;
}

io::VectorData readLayers(const std::vector<LayerSource>& layers) {
  io::VectorData data;
  for (const LayerSource& layer : layers) data.Append(layer.read());
  return data;
}

io::FeatureStream joinStreams(std::vector<io::FeatureStream> streams) {
  return [streams = std::move(streams)](const FeatureSink<LonLatSpace>& sink,
                                        const Progress& progress) {
    io::ReadReport report;
    for (std::size_t i = 0; i < streams.size(); ++i)
      report += streams[i](sink, progress.Part(i, streams.size()));
    return report;
  };
}

}  // namespace relocus::ui
