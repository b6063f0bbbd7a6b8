#include "core/sketch/inputs.h"

#include <ogr_feature.h>

#include <unordered_set>

#include "core/io/svg_reader.h"
#include "core/text.h"

namespace relocus::sketch {
namespace {

/// Renames those of the features from `first` on whose id is taken.
template <class Space>
void MakeIdsUnique(Scene<Space>& features, std::size_t first, const std::string& layer_name) {
  std::unordered_set<std::string> earlier;
  for (std::size_t i = 0; i < first; ++i) earlier.insert(features[i].id);
  const bool collides =
      std::any_of(features.begin() + first, features.end(),
                  [&](const auto& feature) { return earlier.contains(feature.id); });
  for (std::size_t i = first; i < features.size(); ++i) {
    std::string& id = features[i].id;
    if (collides) id = std::format("{}:{}", layer_name, id);
    while (!earlier.insert(id).second) id += std::format("#{}", i - first + 1);
  }
}

std::shared_ptr<const OGRGeometry> KeptCopy(const OGRGeometry* geometry) {
  if (geometry == nullptr || (geometry->Is3D() == 0 && geometry->IsMeasured() == 0)) return nullptr;
  return std::shared_ptr<const OGRGeometry>(geometry->getLinearGeometry());
}

FieldType FieldTypeOf(const OGRFieldDefn& field) {
  if (field.GetType() == OFTInteger || field.GetType() == OFTInteger64) return FieldType::kInteger;
  return field.GetType() == OFTReal ? FieldType::kReal : FieldType::kText;
}

FieldValue ValueOf(const OGRFeature& row, int field) {
  if (!row.IsFieldSetAndNotNull(field)) return {};
  const FieldType type = FieldTypeOf(*row.GetFieldDefnRef(field));
  if (type == FieldType::kInteger) return static_cast<std::int64_t>(row.GetFieldAsInteger64(field));
  if (type == FieldType::kReal) return row.GetFieldAsDouble(field);
  return row.GetFieldAsString(field);
}

/// One layer of a dataset.
struct SourceLayer {
  std::string name;
  VectorData data;
  std::vector<OutputField> fields;
  std::vector<OutputRow> rows;
};

std::vector<SourceLayer> ReadLayers(const VectorSource& source, bool keeps_rows,
                                    const Progress& progress) {
  std::vector<SourceLayer> layers;
  std::vector<std::size_t> owners;
  VectorData all = ReadVectors(source, progress, [&](const OGRFeature& row) {
    const std::string_view name = row.GetDefnRef()->GetName();
    auto layer = std::ranges::find(layers, name, &SourceLayer::name);
    if (layer == layers.end()) {
      layer = layers.insert(layer, {std::string(name)});
      for (int i = 0; i < row.GetFieldCount(); ++i) {
        const OGRFieldDefn& field = *row.GetFieldDefnRef(i);
        layer->fields.push_back({field.GetNameRef(), FieldTypeOf(field)});
      }
    }
    owners.push_back(layer - layers.begin());
    if (!keeps_rows) return;
    OutputRow& kept = layer->rows.emplace_back();
    for (int i = 0; i < row.GetFieldCount(); ++i) kept.values.push_back(ValueOf(row, i));
    kept.geometry = KeptCopy(row.GetGeometryRef());
  });
  if (layers.empty()) throw Error("{} has no features with a geometry.", source.name);
  for (std::size_t i = 0; i < owners.size(); ++i) {
    layers[owners[i]].data.features.push_back(std::move(all.features[i]));
  }
  for (SourceLayer& layer : layers) layer.data.crs = all.crs;
  layers[0].data.report = all.report;
  return layers;
}

SketchData ReadSvgSketch(const VectorSource& source) {
  SvgDrawing drawing = ReadSvg(PathFromUtf8(source.name), source.attributes);
  if (drawing.features.empty()) {
    throw Error("{} has no shapes. Trace the sketch as paths; an image is not enough.",
                source.name);
  }
  std::vector<OutputField> fields;
  fields.reserve(drawing.field_names.size());
  for (const std::string& name : drawing.field_names) fields.push_back({name});
  std::vector<OutputRow> rows;
  rows.reserve(drawing.rows.size());
  for (const auto& row : drawing.rows) rows.push_back({.values = {row.begin(), row.end()}});
  SketchData sketch;
  sketch.Add("sketch", {Transformed(drawing.features, kRelabel<MapSpace>), {}, drawing.report},
             fields, std::move(rows));
  sketch.paper = drawing.paper;
  return sketch;
}

}  // namespace

MapPlane::MapPlane(const Crs& crs, MapPoint anywhere) {
  if (crs.IsGeographic()) frame_.emplace(kRelabel<LonLatSpace>(anywhere));
}

GroundPoint MapPlane::ToGround(MapPoint point) const {
  return frame_ ? frame_->ToGround(kRelabel<LonLatSpace>(point)) : kRelabel<GroundSpace>(point);
}

MapPoint MapPlane::ToMap(GroundPoint point) const {
  if (!frame_) return kRelabel<MapSpace>(point);
  // Longitudes run on across the antimeridian, so that no shape is torn.
  const LonLat place = frame_->ToLonLat(point);
  return {frame_->Origin().x + std::remainder(place.x - frame_->Origin().x, 360), place.y};
}

DrawingPoint SketchData::FromSource(MapPoint point) const {
  return kRelabel<DrawingSpace>(plane.ToGround(point));
}

void SketchData::Add(const std::string& layer_name, const VectorData& layer,
                     const std::vector<OutputField>& layer_fields,
                     std::vector<OutputRow> layer_rows) {
  report += layer.report;
  if (layer.features.empty()) return;
  if (features.empty() && LooksGeographic(Bounds(layer.features))) {
    plane = MapPlane(layer.crs, layer.features[0].shape.paths[0][0]);
  }
  std::vector<std::size_t> columns;
  for (const OutputField& field : layer_fields) {
    const auto same = std::ranges::find_if(fields, [&](const OutputField& known) {
      return known.name == field.name && known.type == field.type;
    });
    columns.push_back(same - fields.begin());
    if (same == fields.end()) fields.push_back(field);
  }
  const std::size_t first = features.size();
  layer_rows.resize(layer.features.size());
  for (std::size_t i = 0; i < layer.features.size(); ++i) {
    features.push_back(Transformed(layer.features[i], [&](MapPoint p) { return FromSource(p); }));
    OutputRow& row = rows.emplace_back();
    row.geometry = layer_rows[i].geometry;
    row.values.resize(fields.size());
    for (std::size_t k = 0; k < layer_rows[i].values.size(); ++k) {
      row.values[columns.at(k)] = std::move(layer_rows[i].values[k]);
    }
  }
  MakeIdsUnique(features, first, layer_name);
}

void MapData::Add(const std::string& layer_name, VectorData layer) {
  report += layer.report;
  if (layer.features.empty()) return;
  if (features.empty()) crs = layer.crs;
  if (crs.IsSet() != layer.crs.IsSet()) {
    throw Error(
        "Of \"{}\" and the metric layers before it, only some have a coordinate reference system. "
        "Give them all one.",
        layer_name);
  }
  if (crs.Wkt() != layer.crs.Wkt()) {
    const Projection from(layer.crs);
    const Projection to(crs);
    layer.features =
        Transformed(layer.features, [&](MapPoint point) { return to.ToMap(from.ToLonLat(point)); });
  }
  const std::size_t first = features.size();
  std::ranges::move(layer.features, std::back_inserter(features));
  MakeIdsUnique(features, first, layer_name);
}

void MapData::Crop(const Box<MapSpace>& extent) {
  std::erase_if(features,
                [&](const auto& feature) { return !extent.Intersects(Bounds(feature.shape)); });
}

SketchData ReadSketch(const VectorSource& source, const Progress& progress) {
  if (Fold(source.name).ends_with(".svg")) return ReadSvgSketch(source);
  SketchData sketch;
  for (SourceLayer& layer : ReadLayers(source, true, progress)) {
    sketch.Add(layer.name, layer.data, layer.fields, std::move(layer.rows));
  }
  return sketch;
}

MapData ReadMap(std::span<const VectorSource> sources, const Progress& progress) {
  MapData map;
  const auto count = static_cast<double>(sources.size());
  for (int i = 0; const VectorSource& source : sources) {
    const Progress step = progress.Step(i / count, (i + 1) / count);
    for (SourceLayer& layer : ReadLayers(source, false, step))
      map.Add(layer.name, std::move(layer.data));
    ++i;
  }
  return map;
}

std::shared_ptr<const OGRGeometry> GeometryToKeep(std::span<const unsigned char> wkb) {
  OGRGeometry* geometry = nullptr;
  if (!wkb.empty()) OGRGeometryFactory::createFromWkb(wkb.data(), nullptr, &geometry, wkb.size());
  return KeptCopy(std::unique_ptr<OGRGeometry>(geometry).get());
}

}  // namespace relocus::sketch
