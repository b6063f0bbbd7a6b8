#include "ui/align/alignsources.h"

#include <qgsfeature.h>

#include <qgsvariantutils.h>

namespace relocus {
namespace {

FieldType outputTypeOf(const QgsField& field) {
  if (field.type() == QMetaType::Double) return FieldType::kReal;
  return field.isNumeric() ? FieldType::kInteger : FieldType::kText;
}

OutputRow rowOf(const QgsFeature& feature, const std::vector<OutputField>& fields) {
  OutputRow row;
  for (int i = 0; const OutputField& field : fields) {
    const QVariant value = feature.attribute(i++);
    FieldValue& kept = row.values.emplace_back();
    if (QgsVariantUtils::isNull(value)) continue;
    if (field.type == FieldType::kReal) {
      kept = value.toDouble();
    } else if (field.type == FieldType::kInteger) {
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
  sketch::SketchData data;
  for (const LayerSource& layer : layers) {
    std::vector<OutputField> fields;
    for (const QgsField& field : layer.fields())
      fields.push_back({field.name().toStdString(), outputTypeOf(field)});
    std::vector<OutputRow> rows;
    const VectorData features = layer.read(
        progress.Silent(), [&](const QgsFeature& row) { rows.push_back(rowOf(row, fields)); });
    data.Add(layer.name().toStdString(), features, fields, std::move(rows));
  }
  return data;
}

sketch::MapData readMapLayers(const std::vector<LayerSource>& layers, const Progress& progress) {
  sketch::MapData data;
  const double share = 1.0 / static_cast<double>(layers.size());
  for (int i = 0; const LayerSource& layer : layers) {
    data.Add(layer.name().toStdString(), layer.read(progress.Step(i * share, (i + 1) * share)));
    ++i;
  }
  return data;
}

sketch::SketchData sketchOfMarks(const Scene<PixelSpace>& marks) {
  VectorData layer{
      Transformed(marks, [](PixelPoint pixel) { return MapPoint{pixel.x, -pixel.y}; })};
  std::vector<OutputRow> rows;
  for (Feature<MapSpace>& mark : layer.features) {
    if (mark.feature_class != FeatureClass::kUnknown) mark.type = ClassName(mark.feature_class);
    rows.push_back({.values = {mark.name, mark.type}});
  }
  sketch::SketchData data;
  data.Add("marks", layer, {{"name"}, {"type"}}, std::move(rows));
  data.is_in_pixels = true;
  return data;
}

}  // namespace relocus
