#include "core/io/vector/vector_writer.h"

#include <gdal_priv.h>
#include <ogrsf_frmts.h>

#include <set>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/gdal.h"
#include "core/io/table/table.h"

namespace relocus::io {
namespace {

template <class Polyline>
std::unique_ptr<Polyline> PathToOgr(const Path<MapSpace>& path) {
  auto curve = std::make_unique<Polyline>();
  for (const MapPoint point : path) curve->addPoint(point.x, point.y);
  return curve;
}

std::unique_ptr<OGRGeometry> PartToOgr(const Shape<MapSpace>& part) {
  const Path<MapSpace>& first = part.paths[0];
  if (part.kind == ShapeKind::kPoint) return std::make_unique<OGRPoint>(first[0].x, first[0].y);
  if (part.kind == ShapeKind::kLine) return PathToOgr<OGRLineString>(first);
  auto polygon = std::make_unique<OGRPolygon>();
  for (const Path<MapSpace>& ring : part.paths)
    polygon->addRingDirectly(PathToOgr<OGRLinearRing>(ring).release());
  return polygon;
}

GDALDriver& VectorDriverFor(const std::filesystem::path& path) {
  const CPLStringList names(
      GDALGetOutputDriversForDatasetName(ToUtf8(path).c_str(), GDAL_OF_VECTOR, true, false));
  if (names.empty() || !path.has_extension()) {
    throw Error("The name {} does not end as a vector file's does. Use .gpkg, for instance.",
                ToUtf8(path));
  }
  return *GetGDALDriverManager()->GetDriverByName(names[0]);
}

OGRwkbGeometryType CommonType(const std::vector<std::shared_ptr<const OGRGeometry>>& geometries) {
  OGRwkbGeometryType common = wkbNone;
  for (const auto& geometry : geometries) {
    if (!geometry) continue;
    const OGRwkbGeometryType type = geometry->getGeometryType();
    if (common == wkbNone || OGR_GT_GetCollection(common) == type) {
      common = type;
    } else if (OGR_GT_GetCollection(type) != common) {
      common = OGRMergeGeometryTypes(common, type);
    }
  }
  return common;
}

std::string UnusedName(const std::string& wish, std::set<std::string>& used) {
  std::string name = wish;
  for (int number = 2; !used.insert(Fold(name)).second; ++number)
    name = std::format("{}_{}", wish, number);
  return name;
}

void SetValue(OGRFeature& feature, int field, const FieldValue& value, bool is_csv) {
  if (const auto* text = std::get_if<std::string>(&value)) {
    // A spreadsheet would run such a cell as a formula.
    const bool is_formula = is_csv && text->find_first_of("=+-@\t\r") == 0 && !IsNumber(*text);
    feature.SetField(field, (is_formula ? "'" + *text : *text).c_str());
  } else if (const auto* integer = std::get_if<std::int64_t>(&value)) {
    feature.SetField(field, static_cast<GIntBig>(*integer));
  } else if (const auto* real = std::get_if<double>(&value)) {
    feature.SetField(field, *real);
  }
}

bool WriteLayer(GDALDataset& dataset, const OutputLayer& source) {
  std::vector<std::shared_ptr<const OGRGeometry>> geometries;
  geometries.reserve(source.rows.size());
  for (const OutputRow& row : source.rows)
    geometries.push_back(row.geometry ? row.geometry : ShapeToOgr(row.shape));
  OGRwkbGeometryType type = CommonType(geometries);
  if (type == wkbNone && source.crs.IsSet()) type = wkbUnknown;

  std::set<std::string> used;
  std::vector<std::string> names;
  names.reserve(source.fields.size());
  for (const OutputField& field : source.fields) names.push_back(UnusedName(field.name, used));
  const std::string_view driver = dataset.GetDriverName();
  CPLStringList options;
  if (driver == "GPKG") {
    options.SetNameValue("FID", UnusedName("fid", used).c_str());
    options.SetNameValue("GEOMETRY_NAME", UnusedName("geom", used).c_str());
  }
  if (driver == "CSV") options.SetNameValue("GEOMETRY", "AS_WKT");
  if (driver == "ESRI Shapefile") options.SetNameValue("ENCODING", "UTF-8");

  // Some drivers keep a counted reference to the CRS.
  const std::unique_ptr<OGRSpatialReference, OGRSpatialReferenceReleaser> crs(
      source.crs.IsSet() ? source.crs.ToOgr().Clone() : nullptr);
  OGRLayer* layer = dataset.CreateLayer(source.name.c_str(), crs.get(), type, options.List());
  if (layer == nullptr) return false;
  std::vector<int> indexes;
  for (std::size_t i = 0; i < names.size(); ++i) {
    constexpr std::array kTypes = {OFTString,  OFTInteger64, OFTReal,
                                   OFTInteger, OFTDate,      OFTDateTime};
    OGRFieldDefn field(names[i].c_str(), kTypes[static_cast<int>(source.fields[i].type)]);
    if (source.fields[i].type == FieldType::kBoolean) field.SetSubType(OFSTBoolean);
    if (layer->CreateField(&field) != OGRERR_NONE) return false;
    indexes.push_back(layer->GetLayerDefn()->GetFieldCount() - 1);
  }
  for (std::size_t i = 0; i < source.rows.size(); ++i) {
    OGRFeature feature(layer->GetLayerDefn());
    const std::vector<FieldValue>& values = source.rows[i].values;
    for (std::size_t k = 0; k < std::min(values.size(), indexes.size()); ++k) {
      SetValue(feature, indexes[k], values[k], driver == "CSV");
    }
    if (geometries[i])
      feature.SetGeometryDirectly(OGRGeometryFactory::forceTo(geometries[i]->clone(), type));
    if (layer->CreateFeature(&feature) != OGRERR_NONE) return false;
  }
  return true;
}

}  // namespace

std::shared_ptr<OGRGeometry> ShapeToOgr(const Shape<MapSpace>& shape) {
  if (shape.IsEmpty()) return nullptr;
  const std::vector<Shape<MapSpace>> parts = Parts(shape);
  if (parts.size() == 1) return PartToOgr(parts[0]);
  constexpr std::array kTypes = {wkbMultiPoint, wkbMultiLineString, wkbMultiPolygon};
  std::shared_ptr<OGRGeometry> whole(
      OGRGeometryFactory::createGeometry(kTypes[static_cast<int>(shape.kind)]));
  for (const Shape<MapSpace>& part : parts)
    whole->toGeometryCollection()->addGeometryDirectly(PartToOgr(part).release());
  return whole;
}

void WriteVectors(const std::filesystem::path& path, const std::vector<OutputLayer>& layers,
                  IfExists if_exists) {
  const GdalScope scope;
  GDALDriver& driver = VectorDriverFor(path);
  if (layers.size() > 1 && (driver.GetMetadataItem(GDAL_DCAP_MULTIPLE_VECTOR_LAYERS) == nullptr ||
                            Fold(ToUtf8(path.extension())) == ".shp")) {
    throw Error("{} can hold only one layer. Use a GeoPackage (.gpkg).", ToUtf8(path));
  }
  OutputFile output(path, if_exists);
  Dataset dataset(
      driver.Create(ToUtf8(output.TemporaryPath()).c_str(), 0, 0, 0, GDT_Unknown, nullptr));
  bool written = dataset != nullptr;
  const bool in_transaction = written && dataset->StartTransaction() == OGRERR_NONE;
  for (const OutputLayer& layer : layers) written = written && WriteLayer(*dataset, layer);
  written = written && (!in_transaction || dataset->CommitTransaction() == OGRERR_NONE) &&
            dataset->Close() == CE_None;
  const std::string cause = LastGdalError();
  dataset.reset();
  if (!written) throw Error("Cannot write {}: {}", ToUtf8(path), cause);
  output.Commit();
}

}  // namespace relocus::io
