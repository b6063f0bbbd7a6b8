#include "core/io/vector/vector_reader.h"

#include <gdal_priv.h>
#include <ogrsf_frmts.h>

#include <map>
#include <optional>

#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/base/text.h"
#include "core/io/gdal.h"
#include "core/io/svg/svg_reader.h"
#include "core/io/table/table.h"
#include "core/io/table/table_layer.h"
#include "core/io/vector/map_feed.h"

namespace relocus::io {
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

/// Held while vectors are read. GDAL would leave a note of a .gz file's size beside it.
struct ReadingScope {
  GdalScope gdal;
  CPLConfigOptionSetter no_notes{"CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO", false};
};

/// Maps are downloaded as packed files, which GDAL reads under another name.
std::string UnpackedName(const std::string& name) {
  const std::string folded = Fold(name);
  std::error_code absent;
  if (!std::filesystem::is_regular_file(PathFromUtf8(name), absent)) return name;
  if (folded.ends_with(".gz")) return "/vsigzip/" + name;
  if (!folded.ends_with(".zip") || folded.ends_with(".gdb.zip")) return name;
  std::string folder = "/vsizip/" + name;
  for (const char* member : CPLStringList(VSIReadDirRecursive(folder.c_str()))) {
    if (Fold(member).ends_with(".shp") && !std::string_view(member).starts_with("__MACOSX"))
      return folder + '/' + ToUtf8(PathFromUtf8(member).parent_path());
  }
  return folder;
}

Dataset OpenVectors(const VectorSource& source) {
  CheckEncoding(source.encoding);
  if (Dataset table = OpenTableLayer(PathFromUtf8(source.name), source.encoding)) return table;
  // Other drivers pass over an option that starts with @.
  std::vector<std::string> options = {"@CONFIG_FILE=" + ToUtf8(ResourcePath("osmconf.ini")),
                                      "@DATE_AS_STRING=YES", "@WRITE_GFS=NO", "@DOWNLOAD_SCHEMA=NO",
                                      "@GEOM_POSSIBLE_NAMES=wkt,wkt_geom,geometry,geom,the_geom"};
  if (!source.encoding.empty()) options.push_back("@ENCODING=" + source.encoding);
  return OpenDataset(UnpackedName(source.name), GDAL_OF_VECTOR, options);
}

LayerReader MakeLayerReader(GDALDataset& dataset, OGRLayer& layer, const VectorSource& source) {
  std::vector<std::string> fields;
  for (const OGRFieldDefn* field : layer.GetLayerDefn()->GetFields())
    fields.emplace_back(field->GetNameRef());
  std::vector<std::string> names = {layer.GetName()};
  if (dataset.GetLayerCount() == 1) names.push_back(ToUtf8(PathFromUtf8(source.name).stem()));
  Crs crs = source.crs;
  if (!crs.IsSet() && source.coordinates != Coordinates::kDrawing)
    crs = Crs::FromOgr(layer.GetSpatialRef());
  return {layer.GetName(),
          FeatureMapper(NameForRules(names, source.attributes.classes), fields, source.attributes),
          std::move(crs), std::nullopt};
}

ReadReport ForEachRow(GDALDataset& dataset, const VectorSource& source, bool needs_class,
                      const Progress& progress, const RowVisitor& visit,
                      OGREnvelope* extent = nullptr) {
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
      reader = readers.emplace(layer, MakeLayerReader(dataset, *layer, source)).first;
    const OGRGeometry* geometry = GeometryOf(*row);
    if (OGREnvelope box; extent != nullptr && geometry != nullptr) {
      geometry->getEnvelope(&box);
      extent->Merge(box);
    }
    auto feature = reader->second.mapper.Map(
        row->GetFID(), [&](int field) { return std::string(row->GetFieldAsString(field)); },
        ShapeFromOgr(geometry), needs_class, report);
    if (feature) visit(reader->second, *row, std::move(*feature));
  }
}

VectorData ReadSvgVectors(const VectorSource& source) {
  const SvgDrawing drawing = ReadSvg(PathFromUtf8(source.name), source.attributes);
  return {.features = Transformed(drawing.features, kRelabel<MapSpace>),
          .report = drawing.report,
          .crs_basis = CrsBasis::kGiven,
          .paper = {kRelabel<MapSpace>(drawing.paper.min), kRelabel<MapSpace>(drawing.paper.max)}};
}

}  // namespace

std::vector<std::filesystem::path> VectorSource::Files() const {
  return {PathFromUtf8(name), attributes.classes.File()};
}

void VectorData::Declare(Coordinates coordinates) {
  if (coordinates == Coordinates::kAutomatic) return;
  crs_basis = CrsBasis::kGiven;
  if (coordinates == Coordinates::kDrawing) crs = {};
  if (coordinates == Coordinates::kDegrees && !crs.IsGeographic()) crs = Crs::Wgs84();
}

void VectorData::ConvertTo(const Crs& other) {
  if (!crs.IsSet() || !other.IsSet() || crs.Wkt() == other.Wkt()) return;
  const Projection from(crs);
  const Projection to(other);
  for (Feature<MapSpace>& feature : features) feature.shape = Reprojected(feature.shape, from, to);
  crs = other;
  extent = {};
}

void VectorData::Append(VectorData layer) {
  if (features.empty()) std::tie(crs, crs_basis) = std::tie(layer.crs, layer.crs_basis);
  layer.ConvertTo(crs);
  std::ranges::move(layer.features, std::back_inserter(features));
  report += layer.report;
  extent.Extend(layer.extent);
}

FeatureStream StreamOf(VectorSource source) {
  return [source = std::move(source)](const FeatureSink<LonLatSpace>& sink,
                                      const Progress& progress) {
    const ReadingScope scope;
    MapFeed feed(source.name, sink);
    const auto deliver = [&](LayerReader& layer, const OGRFeature&, Feature<MapSpace>&& feature) {
      if (!layer.crs.IsSet()) {
        throw Error("The layer \"{}\" of {} has no coordinate reference system. Give it one.",
                    layer.name, source.name)
            .With(Remedy::kSetCrs);
      }
      feed.Add(std::move(feature), layer.GetProjection());
    };
    return feed.Finish(ForEachRow(*OpenVectors(source), source, true, progress, deliver));
  };
}

VectorData ReadVectors(const VectorSource& source, const Progress& progress,
                       const std::function<void(const OGRFeature&)>& on_row) {
  if (Fold(source.name).ends_with(".svg")) return ReadSvgVectors(source);
  const ReadingScope scope;
  const Dataset dataset = OpenVectors(source);
  VectorData data;
  std::optional<Projection> first;
  const auto keep = [&](LayerReader& layer, const OGRFeature& row, Feature<MapSpace>&& feature) {
    if (data.features.empty()) data.crs = layer.crs;
    if (data.crs.IsSet() && layer.crs.IsSet() && layer.crs.Wkt() != data.crs.Wkt()) {
      if (!first) first.emplace(data.crs);
      feature.shape = Reprojected(feature.shape, layer.GetProjection(), *first);
    }
    data.features.push_back(std::move(feature));
    if (on_row) on_row(row);
  };
  OGREnvelope extent;
  data.report = ForEachRow(*dataset, source, false, progress, keep, &extent);
  if (!first && std::isfinite(extent.MinX + extent.MinY + extent.MaxX + extent.MaxY))
    data.extent = {{extent.MinX, extent.MinY}, {extent.MaxX, extent.MaxY}};
  if (std::string_view(dataset->GetDriverName()).starts_with("GeoJSON"))
    data.crs_basis = CrsBasis::kAssumed;
  if (source.crs.IsSet()) data.crs_basis = CrsBasis::kGiven;
  data.Declare(source.coordinates);
  return data;
}

VectorData ReadDrawnVectors(const VectorSource& source, const Progress& progress,
                            const std::function<void(const OGRFeature&)>& on_row) {
  // Well above the limits of a query and of a sketch, which count after repeats are set aside.
  constexpr std::size_t kMaxRows = 20'000;
  std::size_t rows = 0;
  return ReadVectors(source, progress, [&](const OGRFeature& row) {
    if (++rows > kMaxRows) {
      throw Error("{} has more than {} features, far too many for a tracing or a sketch.",
                  source.name, kMaxRows);
    }
    if (on_row) on_row(row);
  });
}

const OGRGeometry* GeometryOf(const OGRFeature& row) {
  for (int i = 0; i < row.GetGeomFieldCount(); ++i) {
    const OGRGeometry* geometry = row.GetGeomFieldRef(i);
    if (geometry != nullptr && geometry->IsEmpty() == 0) return geometry;
  }
  return nullptr;
}

}  // namespace relocus::io
