#include "core/sketch/inputs.h"

#include <ogr_feature.h>

#include <unordered_map>
#include <unordered_set>

#include "core/base/text.h"
#include "core/geo/repeats.h"
#include "core/io/gdal.h"
#include "core/io/svg/svg_reader.h"
#include "core/io/vector/units.h"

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

bool HasZOrM(const OGRGeometry& geometry) {
  return geometry.Is3D() != 0 || geometry.IsMeasured() != 0;
}

/// A closed line is matched as a polygon, so its copy says that it was none.
std::shared_ptr<const OGRGeometry> KeptCopy(const OGRGeometry* geometry) {
  if (geometry == nullptr || (!HasZOrM(*geometry) && geometry->getDimension() != 1)) return nullptr;
  return std::shared_ptr<const OGRGeometry>(geometry->getLinearGeometry());
}

/// What is bent in place of a feature's shape, or null. The outline of a parcel or the like becomes
/// a polygon, as its shape has; one of no known class, which may be a contour, stays a line.
std::shared_ptr<const OGRGeometry> GeometryToBend(std::shared_ptr<const OGRGeometry> geometry,
                                                  const Feature<MapSpace>& feature) {
  if (!geometry) return nullptr;
  const bool is_outline =
      geometry->getDimension() == 1 && feature.shape.kind == ShapeKind::kPolygon;
  if (is_outline && feature.feature_class == FeatureClass::kUnknown) return geometry;
  if (!HasZOrM(*geometry)) return nullptr;
  if (is_outline) geometry.reset(OGRGeometryFactory::forceToPolygon(geometry->clone()));
  if (geometry->getDimension() == 2 && geometry->IsValid() == 0) {
    constexpr std::array<const char*, 2> kOptions = {"METHOD=STRUCTURE", nullptr};
    geometry.reset(geometry->MakeValid(kOptions.data()));
  }
  return geometry;
}

io::FieldType FieldTypeOf(const OGRFieldDefn& field) {
  switch (field.GetType()) {
    case OFTInteger:
    case OFTInteger64:
      return field.GetSubType() == OFSTBoolean ? io::FieldType::kBoolean : io::FieldType::kInteger;
    case OFTReal:
      return io::FieldType::kReal;
    case OFTDate:
      return io::FieldType::kDate;
    case OFTDateTime:
      return io::FieldType::kDateTime;
    default:
      return io::FieldType::kText;
  }
}

io::FieldValue ValueOf(const OGRFeature& row, int field) {
  if (!row.IsFieldSetAndNotNull(field)) return {};
  const io::FieldType type = FieldTypeOf(*row.GetFieldDefnRef(field));
  if (type == io::FieldType::kInteger || type == io::FieldType::kBoolean)
    return static_cast<std::int64_t>(row.GetFieldAsInteger64(field));
  if (type == io::FieldType::kReal) return row.GetFieldAsDouble(field);
  return row.GetFieldAsString(field);
}

std::vector<InputLayer> ReadLayers(const io::VectorSource& source, bool is_sketch,
                                   const Progress& progress) {
  std::vector<InputLayer> layers;
  std::vector<std::size_t> owners;
  const auto read = is_sketch ? io::ReadDrawnVectors : io::ReadVectors;
  io::VectorData all = read(source, progress, [&](const OGRFeature& row) {
    const std::string_view name = row.GetDefnRef()->GetName();
    auto layer = std::ranges::find(layers, name, &InputLayer::name);
    if (layer == layers.end()) {
      layer = layers.insert(layer, {std::string(name)});
      for (int i = 0; i < row.GetFieldCount(); ++i) {
        const OGRFieldDefn& field = *row.GetFieldDefnRef(i);
        layer->fields.push_back({field.GetNameRef(), FieldTypeOf(field)});
      }
    }
    owners.push_back(layer - layers.begin());
    if (!is_sketch) return;
    io::OutputRow& kept = layer->rows.emplace_back();
    for (int i = 0; i < row.GetFieldCount(); ++i) kept.values.push_back(ValueOf(row, i));
    kept.geometry = KeptCopy(io::GeometryOf(row));
  });
  if (all.features.empty()) throw Error("{} has no features with a geometry.", source.name);
  // An SVG file has no rows, and a DXF file calls every layer "entities".
  const std::string stem = ToUtf8(PathFromUtf8(source.name).stem());
  if (layers.empty()) return {{stem, std::move(all)}};
  if (layers[0].name == "entities") layers[0].name = stem;
  for (std::size_t i = 0; i < owners.size(); ++i) {
    layers[owners[i]].data.features.push_back(std::move(all.features[i]));
  }
  for (InputLayer& layer : layers) {
    layer.data.crs = all.crs;
    layer.data.crs_basis = all.crs_basis;
  }
  layers[0].data.report = all.report;
  return layers;
}

SketchData ReadSvgSketch(const io::VectorSource& source) {
  io::SvgDrawing drawing = io::ReadSvg(PathFromUtf8(source.name), source.attributes);
  if (drawing.features.empty()) {
    throw Error("{} has no shapes. Trace the sketch as paths; an image is not enough.",
                source.name);
  }
  InputLayer layer{"sketch",
                   {Transformed(drawing.features, kRelabel<MapSpace>), {}, drawing.report}};
  layer.data.Declare(io::Coordinates::kDrawing);
  for (const std::string& name : drawing.field_names) layer.fields.push_back({name});
  for (const auto& row : drawing.rows) layer.rows.push_back({.values = {row.begin(), row.end()}});
  SketchData sketch = SketchOf({std::move(layer)});
  sketch.paper = drawing.paper;
  return sketch;
}

/// Settles their units and drops those that are empty. Returns the sum of their reports.
io::ReadReport Settle(std::vector<InputLayer>& layers, io::LayerRole role) {
  std::vector<io::VectorData*> data;
  data.reserve(layers.size());
  for (InputLayer& layer : layers) data.push_back(&layer.data);
  io::SettleUnits(data, role);
  io::ReadReport report;
  for (const InputLayer& layer : layers) report += layer.data.report;
  std::erase_if(layers, [](const InputLayer& layer) { return layer.data.features.empty(); });
  return report;
}

void ConvertSketchLayer(InputLayer& layer, const io::Crs& crs) {
  if (!layer.data.crs.IsSet() || !crs.IsSet() || layer.data.crs.Wkt() == crs.Wkt()) return;
  const OGRSpatialReference from = layer.data.crs.ToOgr();
  const OGRSpatialReference to = crs.ToOgr();
  layer.data.ConvertTo(crs);
  const std::unique_ptr<OGRCoordinateTransformation> conversion(
      OGRCreateCoordinateTransformation(&from, &to));
  for (io::OutputRow& row : layer.rows) {
    if (!row.geometry) continue;
    const std::shared_ptr<OGRGeometry> moved(row.geometry->clone());
    const bool is_moved = conversion && moved->transform(conversion.get()) == OGRERR_NONE;
    row.geometry = is_moved ? moved : nullptr;
  }
}

void AddSketchLayer(InputLayer& layer, SketchData& sketch) {
  std::vector<std::size_t> columns;
  for (const io::OutputField& field : layer.fields) {
    const auto same = std::ranges::find_if(sketch.fields, [&](const io::OutputField& known) {
      return known.name == field.name && known.type == field.type;
    });
    columns.push_back(same - sketch.fields.begin());
    if (same == sketch.fields.end()) sketch.fields.push_back(field);
  }
  const std::size_t first = sketch.features.size();
  layer.rows.resize(layer.data.features.size());
  for (std::size_t i = 0; i < layer.rows.size(); ++i) {
    const Feature<MapSpace>& feature = layer.data.features[i];
    sketch.features.push_back(
        Transformed(feature, [&](MapPoint p) { return sketch.FromSource(p); }));
    io::OutputRow& row = sketch.rows.emplace_back();
    row.geometry = GeometryToBend(layer.rows[i].geometry, feature);
    row.values.resize(sketch.fields.size());
    for (std::size_t k = 0; k < layer.rows[i].values.size(); ++k) {
      row.values[columns.at(k)] = std::move(layer.rows[i].values[k]);
    }
  }
  MakeIdsUnique(sketch.features, first, layer.name);
}

void SetRepeatsAside(SketchData& sketch) {
  Scene<DrawingSpace> features = std::exchange(sketch.features, {});
  std::vector<io::OutputRow> rows = std::exchange(sketch.rows, {});
  std::unordered_map<std::uint64_t, int> originals;
  for (std::size_t i = 0; i < features.size(); ++i) {
    // The same outline at another height is no repeat.
    const auto& geometry = rows[i].geometry;
    const std::string heights =
        geometry && HasZOrM(*geometry) ? geometry->exportToWkt(OGRWktOptions()) : "";
    const auto [original, is_new] =
        originals.try_emplace(RepeatKey(features[i]) + std::hash<std::string>()(heights),
                              static_cast<int>(sketch.features.size()));
    if (is_new) {
      sketch.features.push_back(std::move(features[i]));
      sketch.rows.push_back(std::move(rows[i]));
    } else {
      sketch.repeats.push_back(
          {original->second, features[i].id, features[i].name, rows[i].values});
    }
  }
  sketch.report.repeated += sketch.repeats.size();
}

void SetRepeatsAside(MapData& map) {
  std::unordered_map<std::uint64_t, std::string> originals;
  map.report.repeated += std::erase_if(map.features, [&](const Feature<MapSpace>& feature) {
    const auto [original, is_new] = originals.try_emplace(RepeatKey(feature), feature.id);
    if (!is_new) map.original_ids[feature.id] = original->second;
    return !is_new;
  });
}

}  // namespace

DrawingPoint SketchData::FromSource(MapPoint point) const {
  return kRelabel<DrawingSpace>(plane.ToGround(point));
}

std::string SketchData::OriginalId(const std::string& id) const {
  const auto repeat = std::ranges::find(repeats, id, &Repeat::id);
  return repeat == repeats.end() ? id : features[repeat->original].id;
}

std::string MapData::OriginalId(const std::string& id) const {
  const auto repeat = original_ids.find(id);
  return repeat == original_ids.end() ? id : repeat->second;
}

void MapData::PreferId(const std::string& id) {
  const std::string original = OriginalId(id);
  const auto feature = std::ranges::find(features, original, &Feature<MapSpace>::id);
  if (original == id || feature == features.end()) return;
  feature->id = id;
  original_ids.erase(id);
  original_ids[original] = original;
  for (auto& [repeat, stand_in] : original_ids) {
    if (stand_in == original) stand_in = id;
  }
}

SketchData SketchOf(std::vector<InputLayer> layers) {
  const io::GdalScope scope;
  SketchData sketch;
  sketch.report = Settle(layers, io::LayerRole::kSketch);
  if (layers.empty()) return sketch;
  const io::VectorData& first = layers[0].data;
  sketch.plane = io::MapPlane::OfDrawing(first.crs, first.features[0].shape.paths[0][0]);
  for (InputLayer& layer : layers) {
    ConvertSketchLayer(layer, first.crs);
    AddSketchLayer(layer, sketch);
  }
  SetRepeatsAside(sketch);
  return sketch;
}

SketchData SketchOfMarks(const Scene<PixelSpace>& marks) {
  InputLayer layer{
      "marks",
      {Transformed(marks, [](PixelPoint pixel) { return MapPoint{pixel.x, -pixel.y}; })},
      {{"name"}, {"type"}}};
  layer.data.Declare(io::Coordinates::kDrawing);
  for (Feature<MapSpace>& mark : layer.data.features) {
    if (mark.feature_class != FeatureClass::kUnknown) mark.type = ClassName(mark.feature_class);
    layer.rows.push_back({.values = {mark.name, mark.type}});
  }
  SketchData sketch = SketchOf({std::move(layer)});
  sketch.is_in_pixels = true;
  return sketch;
}

MapData MapOf(std::vector<InputLayer> layers) {
  MapData map;
  map.report = Settle(layers, io::LayerRole::kMap);
  const auto has_crs = [](const InputLayer& layer) { return layer.data.crs.IsSet(); };
  const auto loose = std::ranges::find_if_not(layers, has_crs);
  if (loose != layers.end() && std::ranges::any_of(layers, has_crs)) {
    throw Error(
        "The layer \"{}\" has no coordinate reference system, and other metric layers have one. "
        "Give it one too.",
        loose->name);
  }
  if (loose != layers.end() && loose->data.crs_basis == io::CrsBasis::kDeclared) {
    map.report.assumptions.push_back(
        {"no_crs",
         Tr("The layer \"{}\" has no coordinate reference system, so the result has none.",
            loose->name),
         Tr("Give it one."), Remedy::kSetCrs});
  }
  for (InputLayer& layer : layers) {
    const std::size_t first = map.features.size();
    if (first == 0) map.crs = layer.data.crs;
    layer.data.ConvertTo(map.crs);
    std::ranges::move(layer.data.features, std::back_inserter(map.features));
    MakeIdsUnique(map.features, first, layer.name);
  }
  SetRepeatsAside(map);
  return map;
}

void MapData::Crop(const Box<MapSpace>& extent) {
  std::erase_if(features,
                [&](const auto& feature) { return !extent.Intersects(Bounds(feature.shape)); });
}

SketchData ReadSketch(const io::VectorSource& source, const Progress& progress) {
  if (Fold(source.name).ends_with(".svg")) return ReadSvgSketch(source);
  return SketchOf(ReadLayers(source, true, progress));
}

MapData ReadMap(std::span<const io::VectorSource> sources, const Progress& progress) {
  std::vector<InputLayer> layers;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    std::ranges::move(ReadLayers(sources[i], false, progress.Part(i, sources.size())),
                      std::back_inserter(layers));
  }
  return MapOf(std::move(layers));
}

std::shared_ptr<const OGRGeometry> GeometryToKeep(std::span<const unsigned char> wkb) {
  OGRGeometry* geometry = nullptr;
  if (!wkb.empty()) OGRGeometryFactory::createFromWkb(wkb.data(), nullptr, &geometry, wkb.size());
  return KeptCopy(std::unique_ptr<OGRGeometry>(geometry).get());
}

}  // namespace relocus::sketch
