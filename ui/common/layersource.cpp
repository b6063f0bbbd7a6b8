#include "ui/common/layersource.h"

#include <qgsproviderregistry.h>
#include <qgsvariantutils.h>
#include <qgsvectorlayer.h>
#include <qgsvectorlayerfeatureiterator.h>

#include <QFileInfo>

#include "core/error.h"
#include "core/text.h"
#include "ui/common/convert.h"

namespace relocus {
namespace {

//! Of the names that a layer has in the project and in its file, the first that some rule knows.
std::string nameForRules(const QStringList& names, const ClassTable& classes) {
  for (const QString& name : names) {
    // QGIS calls a file's layers "file — layer".
    const std::string own = name.section(QStringLiteral(" — "), -1).toStdString();
    const std::string folded = Fold(own);
    for (const ClassRule& rule : classes.Rules()) {
      if (!MatchesAny("?", rule.layer_patterns) && MatchesAny(folded, rule.layer_patterns))
        return own;
    }
  }
  return names.first().toStdString();
}

}  // namespace

LayerSource::LayerSource(QgsVectorLayer* layer, AttributeOptions options,
                         const QgsFeatureRequest& request)
    : mName(layer->name()),
      mFields(layer->fields()),
      mCrs(toCrs(layer->crs())),
      mIsCrsAssumed(layer->storageType().startsWith("GeoJSON")),
      mCount(static_cast<double>(layer->featureCount())),
      mOptions(std::move(options)) {
  if (!layer->isValid())
    throw Error("The data of the layer \"{}\" cannot be found.", mName.toStdString());
  const QVariantMap uri =
      QgsProviderRegistry::instance()->decodeUri(layer->providerType(), layer->source());
  mNameForRules = nameForRules({mName, uri.value("layerName").toString(),
                                QFileInfo(uri.value("path").toString()).completeBaseName()},
                               mOptions.classes);
  mIterate = [source = std::make_shared<QgsVectorLayerFeatureSource>(layer), request] {
    return source->getFeatures(request);
  };
}

ReadReport LayerSource::forEach(bool needsClass, const Progress& progress,
                                const Visitor& visit) const {
  std::vector<std::string> fieldNames;
  for (const QgsField& field : mFields) fieldNames.push_back(field.name().toStdString());
  FeatureMapper mapper(mNameForRules, fieldNames, mOptions);

  QgsFeature row;
  const FeatureMapper::Row text = [&row](int field) {
    const QVariant value = row.attribute(field);
    return QgsVariantUtils::isNull(value) ? std::string() : value.toString().toStdString();
  };
  ReadReport report;
  QgsFeatureIterator rows = mIterate();
  for (int count = 0; rows.nextFeature(row); ++count) {
    if (count % 256 == 0) progress.Update(mCount > count ? count / mCount : 0);
    auto feature = mapper.Map(row.id(), text, toShape(row.geometry()), needsClass, report);
    if (feature) visit(row, std::move(*feature));
  }
  return report;
}

FeatureStream LayerSource::stream() const {
  return [source = *this](const FeatureSink<LonLatSpace>& sink, const Progress& progress) {
    const std::string name = source.mName.toStdString();
    if (!source.mCrs.IsSet())
      throw Error("The layer \"{}\" has no coordinate reference system. Give it one.", name);
    const Projection projection(source.mCrs);
    std::size_t outOfRange = 0;
    ReadReport report =
        source.forEach(true, progress, [&](const QgsFeature&, Feature<MapSpace>&& feature) {
          Shape<LonLatSpace> shape = projection.ToLonLat(feature.shape);
          if (shape.IsEmpty()) {
            ++outOfRange;
            return;
          }
          sink({std::move(feature.id), std::move(feature.name), std::move(feature.type),
                feature.feature_class, std::move(shape)});
        });
    report.out_of_range = outOfRange;
    report.read -= outOfRange;
    if (outOfRange > report.read) {
      throw Error(
          "The coordinates of {} do not fit {}. Give it its true coordinate reference system.",
          name, source.mCrs.Label());
    }
    return report;
  };
}

VectorData LayerSource::read(const Progress& progress, const RowVisitor& onRow) const {
  VectorData data{.crs = mCrs};
  data.report = forEach(false, progress, [&](const QgsFeature& row, Feature<MapSpace>&& feature) {
    data.features.push_back(std::move(feature));
    if (onRow) onRow(row);
  });
  if (mIsCrsAssumed && mCrs.IsGeographic() && !LooksGeographic(Bounds(data.features)))
    data.crs = {};
  return data;
}

FeatureStream joinStreams(std::vector<FeatureStream> streams) {
  return [streams = std::move(streams)](const FeatureSink<LonLatSpace>& sink,
                                        const Progress& progress) {
    ReadReport report;
    const auto count = static_cast<double>(streams.size());
    for (int i = 0; i < count; ++i)
      report += streams[i](sink, progress.Step(i / count, (i + 1) / count));
    return report;
  };
}

}  // namespace relocus
