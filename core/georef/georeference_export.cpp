#include "core/georef/georeference_export.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/georef/points_file.h"
#include "core/io/file/json.h"

namespace relocus::georef {
namespace {

void CheckImageService(const std::string& address) {
  if (!address.starts_with("http://") && !address.starts_with("https://")) {
    throw Error("A IIIF annotation needs the web address of the scan's image service.");
  }
}

nlohmann::ordered_json IiifTransformation(fit::TransformModel model) {
  if (model == fit::TransformModel::kAffine)
    return {{"type", "polynomial"}, {"options", {{"order", 1}}}};
  if (model == fit::TransformModel::kThinPlateSpline) return {{"type", "thinPlateSpline"}};
  return {{"type", model == fit::TransformModel::kSimilarity ? "helmert" : "projective"}};
}

io::OutputLayer FootprintLayer(const image::Scan& scan, const Georeference& georeference,
                               const io::Crs& crs) {
  const std::optional<double> held_out = georeference.HeldOutRmsMetres();
  return {"footprint",
          crs,
          {{"scan"},
           {"fit"},
           {"m_per_px", io::FieldType::kReal},
           {"heading", io::FieldType::kReal},
           {"error_m", io::FieldType::kReal}},
          {{georeference.Footprint(crs),
            {ToUtf8(scan.Path().filename()), std::string(fit::ModelName(georeference.Model())),
             georeference.MetresPerPixel(), georeference.Heading(),
             held_out ? io::FieldValue(*held_out) : io::FieldValue()}}}};
}

/// A GeoPackage gets a layer for each kind of shape, since QGIS shows one kind a layer.
std::vector<io::OutputLayer> MarkLayers(const Scene<PixelSpace>& marks, const PixelMapping& mapping,
                                        bool by_kind) {
  std::array<Scene<MapSpace>, 3> groups;
  for (const Feature<PixelSpace>& mark : marks) {
    groups[by_kind ? static_cast<int>(mark.shape.kind) : 0].push_back(
        Transformed(mark, [&](PixelPoint pixel) {
          const std::optional<MapPoint> point = mapping.map_from_pixel(pixel);
          if (!point) throw Error("The scan lies outside the area of {}.", mapping.crs.Label());
          return *point;
        }));
  }
  constexpr std::array kNames = {"marked_points", "marked_lines", "marked_areas"};
  std::vector<io::OutputLayer> layers;
  for (std::size_t kind = 0; kind < groups.size(); ++kind) {
    if (!groups[kind].empty())
      layers.push_back(
          LayerOfFeatures(by_kind ? kNames[kind] : "marks", mapping.crs, groups[kind]));
  }
  if (layers.empty()) throw Error("There are no marks to export.");
  return layers;
}

}  // namespace

std::vector<std::filesystem::path> ExportOptions::Files() const {
  std::vector files = {geotiff, points, footprint, features, iiif};
  std::erase(files, std::filesystem::path());
  return files;
}

void ExportOptions::Check(const std::vector<std::filesystem::path>& inputs) const {
  policy.Protecting(inputs).Check(Files());
  if (!iiif.empty()) CheckImageService(iiif_image);
}

void Export(const image::Scan& scan, const Georeference& georeference,
            const Scene<PixelSpace>& marks, const ExportOptions& options,
            const Progress& progress) {
  options.Check({scan.Path()});
  const io::IfExists if_exists = options.policy.if_exists;
  const bool needs_fit = !(options.geotiff.empty() && options.footprint.empty() &&
                           options.features.empty() && options.iiif.empty());
  if (needs_fit) {
    georeference.CheckSolved();
    const PixelMapping mapping =
        georeference.MappingTo(options.crs.IsSet() ? options.crs : georeference.MetricCrs());
    if (!options.geotiff.empty() && !georeference.Folds().empty())
      throw Error("{}", Describe(georeference.Diagnostics().back(), {}));
    if (!options.geotiff.empty())
      WarpScan(scan, mapping, options.geotiff, options.warp, if_exists, progress);
    if (!options.footprint.empty())
      io::WriteVectors(options.footprint, {FootprintLayer(scan, georeference, mapping.crs)},
                       if_exists);
    if (!options.features.empty()) WriteMarks(options.features, marks, mapping, if_exists);
  }
  if (!options.iiif.empty())
    io::WriteFile(options.iiif, FormatIiifAnnotation(georeference, options.iiif_image), if_exists);
  if (!options.points.empty())
    io::WriteFile(options.points, FormatPoints(georeference, scan.OldGeoreference()), if_exists);
}

void WriteMarks(const std::filesystem::path& path, const Scene<PixelSpace>& marks,
                const PixelMapping& mapping, io::IfExists if_exists) {
  io::WriteVectors(path, MarkLayers(marks, mapping, Fold(ToUtf8(path.extension())) == ".gpkg"),
                   if_exists);
}

std::string FormatIiifAnnotation(const Georeference& georeference,
                                 const std::string& image_service) {
  using Json = nlohmann::ordered_json;
  CheckImageService(image_service);
  std::string service = image_service;
  if (service.ends_with("/info.json")) service.resize(service.rfind('/'));
  const auto width = static_cast<int>(georeference.Bounds().max.x);
  const auto height = static_cast<int>(georeference.Bounds().max.y);

  // A viewer's spline passes through its points and its similarity cannot mirror, so it is given
  // the points and the model that reproduce this fit.
  const bool is_spline = georeference.Model() == fit::TransformModel::kThinPlateSpline;
  const bool needs_affine =
      georeference.Model() == fit::TransformModel::kSimilarity && georeference.IsMirrored();
  const io::Projection projection(georeference.Points().crs);
  Json features = Json::array();
  for (const auto& [pixel, map, enabled] : georeference.Points().points) {
    if (!enabled) continue;
    const LonLat place =
        is_spline || needs_affine ? georeference.Place(pixel) : projection.ToLonLat(map);
    features.push_back({{"type", "Feature"},
                        {"properties", {{"resourceCoords", {pixel.x, pixel.y}}}},
                        {"geometry", {{"type", "Point"}, {"coordinates", {place.x, place.y}}}}});
  }
  const std::string mask = std::format(
      R"(<svg width="{0}" height="{1}"><polygon points="0,0 {0},0 {0},{1} 0,{1}" /></svg>)", width,
      height);
  const Json annotation = {
      {"@context",
       {"http://iiif.io/api/extension/georef/1/context.json",
        "http://iiif.io/api/presentation/3/context.json"}},
      {"type", "Annotation"},
      {"motivation", "georeferencing"},
      {"target",
       {{"type", "SpecificResource"},
        {"source",
         {{"id", service}, {"type", "ImageService2"}, {"width", width}, {"height", height}}},
        {"selector", {{"type", "SvgSelector"}, {"value", mask}}}}},
      {"body",
       {{"type", "FeatureCollection"},
        {"transformation",
         IiifTransformation(needs_affine ? fit::TransformModel::kAffine : georeference.Model())},
        {"features", features}}}};
  return io::DumpJson(annotation, 2) + '\n';
}

io::OutputLayer LayerOfFeatures(const std::string& name, const io::Crs& crs,
                                const Scene<MapSpace>& features) {
  io::OutputLayer layer{name, crs, {{"id"}, {"name"}, {"type"}}};
  for (const Feature<MapSpace>& feature : features) {
    const bool has_class = feature.feature_class != FeatureClass::kUnknown;
    layer.rows.push_back(
        {feature.shape,
         {feature.id, feature.name,
          has_class ? std::string(ClassName(feature.feature_class)) : feature.type}});
  }
  return layer;
}

}  // namespace relocus::georef
