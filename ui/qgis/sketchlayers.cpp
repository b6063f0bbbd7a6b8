#include "ui/qgis/sketchlayers.h"

#include <qgsfeature.h>

#include <qgsvariantutils.h>

namespace relocus::ui {
namespace {

io::FieldType outputTypeOf(const QgsField& field) {
  if (field.type() == QMetaType::Double) return io::FieldType::kReal;
  if (field.type() == QMetaType::Bool) return io::FieldType::kBoolean;
  if (field.type() == QMetaType::QDate) return io::FieldType::kDate;
  if (field.type() == QMetaType::QDateTime) return io::FieldType::kDateTime;
  return field.isNumeric() ? io::FieldType::kInteger : io::FieldType::kText;
}

io::OutputRow rowOf(const QgsFeature& feature, const std::vector<io::OutputField>& fields) {
  io::OutputRow row;
  for (int i = 0; const io::OutputField& field : fields) {
    const QVariant value = feature.attribute(i++);
    io::FieldValue& kept = row.values.emplace_back();
    if (QgsVariantUtils::isNull(value)) continue;
    if (field.type == io::FieldType::kReal) {
      kept = value.toDouble();
    } else if (field.type == io::FieldType::kInteger || field.type == io::FieldType::kBoolean) {
      kept = static_cast<std::int64_t>(value.toLongLong());
    } else {
      kept = value.toString().toStdString();
    }
  }
  const QByteArray wkb = feature.geometry().asWkb();
  row.geometry = sketch::GeometryToKeep({reinterpret_cast<const unsigned char*>(wkb.constData()),
                                         static_cast<std::size_t>(wkb.size())});
  return row;
}

}  // namespace

sketch::SketchData readSketchLayers(const std::vector<LayerSource>& layers,
                                    const Progress& progress) {
  std::vector<sketch::InputLayer> inputs;
  for (const LayerSource& layer : layers) {
    sketch::InputLayer& input = inputs.emplace_back();
    input.name = layer.name().toStdString();
    for (const QgsField& field : layer.fields())
      input.fields.push_back({field.name().toStdString(), outputTypeOf(field)});
    input.data = layer.read(progress.Silent(), [&](const QgsFeature& row) {
      input.rows.push_back(rowOf(row, input.fields));
    });
  }
  return sketch::SketchOf(std::move(inputs));
}

sketch::MapData readMapLayers(const std::vector<LayerSource>& layers, const Progress& progress) {
  std::vector<sketch::InputLayer> inputs;
  inputs.reserve(layers.size());
  for (const LayerSource& layer : layers)
    inputs.push_back(
        {layer.name().toStdString(), layer.read(progress.Part(inputs.size(), layers.size()))});
  return sketch::MapOf(std::move(inputs));
}

}  // namespace relocus::ui
