#include "core/io/vector_reader.h"

#include <gdal_priv.h>
#include <ogrsf_frmts.h>

#include <map>
#include <memory>
#include <optional>

#include "core/error.h"
#include "core/installation.h"
#include "core/io/gdal.h"
#include "core/text.h"

namespace relocus {
namespace {

struct LayerReader {
  std::string name;
  FeatureMapper mapper;
  Crs crs;
  std::optional<Projection> projection;

  const Projection& GetProjection() {
    if (!projection) projection.emplace(crs);
    return *projection;
  }
};

using RowVisitor = std::function<void(LayerReader&, const OGRFeature&, Feature<MapSpace>&&)>;

bool HasDriver(GDALDataset& dataset, std::string_view prefix) {
  return std::string_view(dataset.GetDriverName()).starts_with(prefix);
}

Dataset OpenVectors(const VectorSource& source) {
  // Other drivers pass over an option that starts with @.
  return OpenDataset(source.name, GDAL_OF_VECTOR,
                     {"@CONFIG_FILE=" + ToUtf8(ResourcePath("osmconf.ini"))});
}

LayerReader MakeLayerReader(OGRLayer& layer, const VectorSource& source) {
  std::vector<std::string> fields;
  const OGRFeatureDefn& definition = *layer.GetLayerDefn();
  fields.reserve(definition.GetFieldCount());
  for (int i = 0; i < definition.GetFieldCount(); ++i)
    fields.emplace_back(definition.GetFieldDefn(i)->GetNameRef());
  return {layer.GetName(), FeatureMapper(layer.GetName(), fields, source.attributes),
          source.crs.IsSet() ? source.crs : Crs::FromOgr(layer.GetSpatialRef()), std::nullopt};
}

ReadReport ForEachRow(GDALDataset& dataset, const VectorSource& source, bool needs_class,
                      const Progress& progress, const RowVisitor& visit) {
  OGRLayer* only = source.layer.empty() ? nullptr : dataset.GetLayerByName(source.layer.c_str());
  if (!source.layer.empty() && only == nullptr) {
    throw Error("{} has no layer \"{}\".", source.name, source.layer);
  }
  // OSM files can only be read with their layers interleaved.
  const bool interleaved = only == nullptr || dataset.TestCapability(ODsCRandomLayerRead) != 0;
  const double size = interleaved ? 0 : static_cast<double>(only->GetFeatureCount(FALSE));

  ReadReport report;
  std::map<OGRLayer*, LayerReader> readers;
  for (std::size_t count = 0;; ++count) {
    OGRLayer* layer = only;
    double fraction = size > 0 ? static_cast<double>(count) / size : 0;
    CPLErrorReset();
    const OGRFeatureUniquePtr row(interleaved
                                      ? dataset.GetNextFeature(&layer, &fraction, nullptr, nullptr)
                                      : only->GetNextFeature());
    if (!row && CPLGetLastErrorType() == CE_Failure) {
      throw Error("Cannot read {} to its end: {}", source.name, LastGdalError());
    }
    if (!row) return report;
    if (count % 1024 == 0) progress.Update(std::clamp(fraction, 0.0, 1.0));
    if ((only != nullptr && layer != only) || row->GetGeomFieldCount() == 0) continue;

    auto reader = readers.find(layer);
    if (reader == readers.end())
      reader = readers.emplace(layer, MakeLayerReader(*layer, source)).first;
    auto feature = reader->second.mapper.Map(
        row->GetFID(), [&](int field) { return std::string(row->GetFieldAsString(field)); },
        ShapeFromOgr(row->GetGeometryRef()), needs_class, report);
    if (feature) visit(reader->second, *row, std::move(*feature));
  }
}

}  // namespace

FeatureStream StreamOf(VectorSource source) {
  return [source = std::move(source)](const FeatureSink<LonLatSpace>& sink,
                                      const Progress& progress) {
    const GdalScope scope;
    std::size_t out_of_range = 0;
    std::string misfit;
    const auto deliver = [&](LayerReader& layer, const OGRFeature&, Feature<MapSpace>&& feature) {
      if (!layer.crs.IsSet()) {
        throw Error("The layer \"{}\" of {} has no coordinate reference system. Give it one.",
                    layer.name, source.name);
      }
      Shape<LonLatSpace> shape = layer.GetProjection().ToLonLat(feature.shape);
      if (shape.IsEmpty()) {
        ++out_of_range;
        misfit = layer.crs.Label();
        return;
      }
      sink({std::move(feature.id), std::move(feature.name), std::move(feature.type),
            feature.feature_class, std::move(shape)});
    };
    ReadReport report = ForEachRow(*OpenVectors(source), source, true, progress, deliver);
    report.out_of_range = out_of_range;
    report.read -= out_of_range;
    if (out_of_range > report.read) {
      throw Error(
          "The coordinates of {} do not fit {}. Give it its true coordinate reference system.",
          source.name, misfit);
    }
    return report;
  };
}

VectorData ReadVectors(const VectorSource& source, const Progress& progress,
                       const std::function<void(const OGRFeature&)>& on_row) {
  const GdalScope scope;
  const Dataset dataset = OpenVectors(source);
  VectorData data;
  std::optional<Projection> first;
  const auto keep = [&](LayerReader& layer, const OGRFeature& row, Feature<MapSpace>&& feature) {
    if (data.features.empty()) data.crs = layer.crs;
    if (data.crs.IsSet() && layer.crs.IsSet() && layer.crs.Wkt() != data.crs.Wkt()) {
      if (!first) first.emplace(data.crs);
      feature.shape = Transformed(feature.shape, [&](MapPoint point) {
        return first->ToMap(layer.GetProjection().ToLonLat(point));
      });
    }
    data.features.push_back(std::move(feature));
    if (on_row) on_row(row);
  };
  data.report = ForEachRow(*dataset, source, false, progress, keep);
  if (!source.crs.IsSet() && data.crs.IsGeographic() && HasDriver(*dataset, "GeoJSON") &&
      !LooksGeographic(Bounds(data.features))) {
    data.crs = {};
  }
  return data;
}

bool LooksGeographic(const Box<MapSpace>& bounds) {
  constexpr Box<MapSpace> kWorld{{-180, -90}, {180, 90}};
  if (!kWorld.Contains(bounds.min) || !kWorld.Contains(bounds.max)) return false;
  const double span = Norm(bounds.Size());
  const bool crosses_antimeridian = bounds.Size().x > 358 && bounds.Size().y < 2;
  return crosses_antimeridian || (span < 3 && 10 * span < Norm(bounds.Centre() - MapPoint{}));
}

}  // namespace relocus
