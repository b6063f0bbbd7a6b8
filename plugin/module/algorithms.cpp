#include "plugin/module/algorithms.h"

#include <qgsprocessingfeedback.h>

#include <QThread>
#include <map>

#include "core/archive/indexer.h"
#include "core/areas/graph/zone_sets.h"
#include "core/base/text.h"
#include "core/georef/georeference_export.h"
#include "core/io/table/table.h"
#include "core/jobs/align_job.h"
#include "core/jobs/georeference_scan.h"
#include "core/jobs/places_layer.h"
#include "plugin/module/arguments.h"
#include "ui/align/alignsources.h"
#include "ui/align/resultlayers.h"
#include "ui/areas/graphlayers.h"
#include "ui/areas/trainingprocess.h"
#include "ui/qgis/convert.h"

namespace relocus::plugin {
namespace {

//! Returns the results that are not files.
using Work = std::function<QVariantMap(const Progress&, QgsProcessingFeedback&)>;

std::vector<ui::LayerSource> neededLayers(Arguments& arguments, const QString& name) {
  std::vector<ui::LayerSource> layers = arguments.layers(name);
  if (layers.empty()) throw Error("No vector layer is given for {}.", name.toStdString());
  return layers;
}

std::vector<ui::LayerSource> withCoordinates(std::vector<ui::LayerSource> layers, int choice) {
  for (ui::LayerSource& layer : layers) layer.setCoordinates(static_cast<io::Coordinates>(choice));
  return layers;
}

void pushWarnings(const std::vector<std::string>& warnings, QgsProcessingFeedback& feedback) {
  for (const std::string& warning : warnings) feedback.pushWarning(ui::toQString(warning));
}

io::FeatureStream streamOfLayers(const std::vector<ui::LayerSource>& layers) {
  std::vector<io::FeatureStream> streams;
  std::ranges::transform(layers, std::back_inserter(streams), &ui::LayerSource::stream);
  return ui::joinStreams(std::move(streams));
}

std::string namesOf(const std::vector<ui::LayerSource>& layers) {
  QStringList names;
  for (const ui::LayerSource& layer : layers) names << layer.name();
  return names.join(", ").toStdString();
}

locate::LocateOptions hintsOf(const Arguments& arguments) {
  locate::LocateOptions options;
  if (arguments.has("REGION")) options.region = arguments.region("REGION");
  if (arguments.has("MIN_SCALE")) options.min_scale = arguments.number("MIN_SCALE");
  if (arguments.has("MAX_SCALE")) options.max_scale = arguments.number("MAX_SCALE");
  options.Check();
  return options;
}

Work prepareIndex(Arguments& arguments) {
  const std::vector<ui::LayerSource> layers = neededLayers(arguments, "LAYERS");
  const std::array sources = {
      archive::IndexSource{arguments.has("NAME") ? arguments.text("NAME") : namesOf(layers),
                           arguments.text("DATE"), streamOfLayers(layers)}};
  return [sources, folder = arguments.outputFolder("ARCHIVE")](const Progress& progress,
                                                               QgsProcessingFeedback& feedback) {
    const archive::IndexReport::Entry entry =
        archive::AddToArchive(folder, sources, progress).sources.front();
    pushWarnings(entry.read.Warnings(), feedback);
    return QVariantMap{{"FEATURES", static_cast<qulonglong>(entry.added ? entry.read.read : 0)}};
  };
}

Work prepareLocate(Arguments& arguments) {
  const std::vector<ui::LayerSource> tracing =
      withCoordinates(neededLayers(arguments, "TRACING"), arguments.choice("COORDINATES"));
  return [tracing, folder = arguments.input("ARCHIVE"), hints = hintsOf(arguments),
          output = arguments.output("OUTPUT")](const Progress& progress,
                                               QgsProcessingFeedback& feedback) {
    const archive::Archive archive = archive::Archive::Open(folder);
    const read::DrawingFile file = read::DrawingOf(ui::readLayers(tracing));
    pushWarnings(file.report.Warnings(), feedback);
    const locate::LocateReport report = locate::Locate(archive, file.drawing, hints, progress);
    if (!report.found) feedback.pushWarning(ui::toQString(report.reason + " " + report.advice));
    std::vector<io::OutputLayer> layers;
    layers.push_back(jobs::PlacesLayer(archive, file, report));
    io::WriteVectors(output, layers, io::IfExists::kReplace);
    return QVariantMap{
        {"FOUND", report.found},
        {"CONFIDENCE", report.candidates.empty() ? 0 : report.candidates.front().confidence}};
  };
}

using PlaceFinder =
    std::function<jobs::ScanPlace(const image::Scan&, const Progress&, QgsProcessingFeedback&)>;

//! From a file of control points, or from a search.
PlaceFinder placeFinder(Arguments& arguments) {
  if (arguments.has("POINTS")) {
    return [path = arguments.input("POINTS"), crs = arguments.crs("POINTS_CRS")](
               const image::Scan& scan, const Progress&, QgsProcessingFeedback&) {
      return jobs::PlaceOfPoints(path, scan, crs);
    };
  }
  const std::vector<ui::LayerSource> layers = arguments.layers("TRACING");
  if (layers.empty() || !arguments.has("ARCHIVE"))
    throw Error("Give a tracing and an archive, or control points.");
  return [layers, folder = arguments.input("ARCHIVE"), hints = hintsOf(arguments),
          axis = static_cast<read::TracingAxis>(arguments.choice("TRACING_Y"))](
             const image::Scan& scan, const Progress& progress, QgsProcessingFeedback& feedback) {
    const read::Tracing tracing = read::TracingOnScan(ui::readLayers(layers), scan, axis);
    pushWarnings(tracing.report.Warnings(), feedback);
    return jobs::SurePlace(archive::Archive::Open(folder), tracing, hints, progress);
  };
}

Work prepareGeoreference(Arguments& arguments) {
  const std::filesystem::path path = arguments.input("SCAN");
  const PlaceFinder findPlace = placeFinder(arguments);
  const int choice = arguments.choice("FIT");
  const fit::FitOptions fitting{
      .model = choice > 0 ? std::optional(fit::kTransformModels.at(choice - 1)) : std::nullopt};
  const georef::ExportOptions outputs{
      .geotiff = arguments.output("OUTPUT"),
      .points = arguments.output("OUTPUT_POINTS"),
      .crs = arguments.crs("CRS"),
      .warp = {.cloud_optimized = arguments.flag("COG"), .if_exists = io::IfExists::kReplace}};
  return [=](const Progress& progress, QgsProcessingFeedback& feedback) {
    const image::Scan scan(path);
    if (scan.OldGeoreference())
      pushWarnings({Tr("The scan's earlier georeference is ignored.")}, feedback);
    const georef::Georeference fit(findPlace(scan, progress.Step(0, 0.2), feedback).points,
                                   scan.Bounds(), fitting);
    pushWarnings(fit.Warnings(), feedback);
    georef::Export(scan, fit, {}, outputs, progress.Step(0.2, 1));
    return QVariantMap{
        {"ERROR", fit.HeldOutRmsMetres() ? QVariant(*fit.HeldOutRmsMetres()) : QVariant()}};
  };
}

std::vector<areas::GraphSource> datesOf(Arguments& arguments) {
  std::vector<areas::GraphSource> dates;
  for (const std::vector<ui::LayerSource>& layers :
       {neededLayers(arguments, "LAYERS"), arguments.layers("OTHER_LAYERS")}) {
    if (!layers.empty()) dates.push_back({namesOf(layers), streamOfLayers(layers)});
  }
  return dates;
}

areas::GraphOptions graphOptionsOf(const Arguments& arguments) {
  areas::GraphOptions options;
  options.size = arguments.number("SIZE");
  if (arguments.choice("EDGES") == 1) options.edge_rule = areas::EdgeRule::kRelativeNeighbourhood;
  return options;
}

Work prepareGraphs(Arguments& arguments) {
  areas::GraphsOptions options{.dates = datesOf(arguments),
                               .layers_path = arguments.output("OUTPUT"),
                               .if_exists = io::IfExists::kReplace};
  options.zones.graph = graphOptionsOf(arguments);
  if (arguments.flag("GRID")) options.sites.method = areas::SiteOptions::Method::kGrid;
  return [options](const Progress& progress, QgsProcessingFeedback& feedback) {
    const areas::GraphsReport report = areas::MakeGraphs(options, progress);
    for (const areas::GraphsReport::Date& date : report.dates)
      pushWarnings(date.read.Warnings(), feedback);
    return QVariantMap{{"ZONES", static_cast<qulonglong>(report.dates.front().statistics.zones)}};
  };
}

Work prepareTrain(Arguments& arguments) {
  ui::TrainingRequest request;
  for (const areas::GraphSource& date : datesOf(arguments)) request.dates.push_back(date.stream);
  request.network = static_cast<ui::TrainingRequest::Network>(arguments.choice("NETWORK"));
  request.graph = graphOptionsOf(arguments);
  request.epochs = static_cast<int>(arguments.number("EPOCHS"));
  request.pairsPerEpoch = static_cast<int>(arguments.number("PAIRS"));
  request.output = ui::fromPath(arguments.output("OUTPUT"));
  request.ifExists = io::IfExists::kReplace;
  return [request](const Progress& progress, QgsProcessingFeedback& feedback) {
    const jobs::TrainingReport report =
        ui::runTraining(request, progress, [&](const jobs::EpochReport& epoch) {
          feedback.pushInfo(ui::toQString(Tr("Epoch {}: loss {:.3f}, map@5 {:.3f}", epoch.epoch,
                                             epoch.loss, epoch.validation_map)));
        });
    return QVariantMap{{"MAP", report.best.validation_map}};
  };
}

Work prepareAlign(Arguments& arguments) {
  const std::vector<ui::LayerSource> sketchLayers =
      withCoordinates(arguments.layers("SKETCH"), arguments.choice("SKETCH_COORDINATES"));
  const std::vector<ui::LayerSource> mapLayers =
      withCoordinates(neededLayers(arguments, "METRIC"), arguments.choice("METRIC_COORDINATES"));
  const io::VectorSource sketchFile{
      .name = ToUtf8(arguments.input("SKETCH_FILE")),
      .attributes = arguments.attributeOptions(),
      .coordinates = static_cast<io::Coordinates>(arguments.choice("SKETCH_COORDINATES"))};
  if (sketchLayers.empty() == sketchFile.name.empty())
    throw Error("Give the sketch either as layers or as a file.");
  jobs::AlignJob job{.outputs = {.layers = arguments.output("OUTPUT"),
                                 .table = arguments.output("TABLE"),
                                 .if_exists = io::IfExists::kReplace}};
  job.options.method = sketch::MethodFromName(sketch::kMethodNames.at(arguments.choice("METHOD")));
  for (const io::TableRow& row : io::SplitRows(arguments.text("PINS"), ','))
    std::ranges::remove_copy(row.cells, std::back_inserter(job.pins), std::string());
  return [=](const Progress& progress, QgsProcessingFeedback& feedback) {
    const jobs::AlignReport report = jobs::RunAlignJob(
        sketchFile.name.empty() ? ui::readSketchLayers(sketchLayers, progress.Silent())
                                : sketch::ReadSketch(sketchFile),
        ui::readMapLayers(mapLayers, progress.Step(0, 0.2)), job, progress.Step(0.2, 1));
    pushWarnings(jobs::ReadWarnings(*report.session), feedback);
    if (!report.is_complete)
      throw Error("The sketch has no sure place, so it was not bent. {}", report.summary);
    feedback.pushInfo(ui::toQString(report.summary));
    return QVariantMap{{"SUMMARY", ui::toQString(report.summary)}};
  };
}

}  // namespace

AlgorithmRun prepareRun(const QgsProcessingAlgorithm& algorithm, const QVariantMap& parameters,
                        QgsProcessingContext& context) {
  static const std::map<QString, Work (*)(Arguments&)> kPreparers = {
      {"index", prepareIndex},   {"locate", prepareLocate}, {"georeference", prepareGeoreference},
      {"graphs", prepareGraphs}, {"train", prepareTrain},   {"align", prepareAlign}};
  Arguments arguments(algorithm, parameters, context);
  const Work work = kPreparers.at(algorithm.name())(arguments);
  return [work, name = algorithm.name(), files = arguments.results(),
          toLoad = context.layersToLoadOnCompletion()](QgsProcessingContext& running,
                                                       QgsProcessingFeedback& feedback) {
    // The feedback is not safe for the core's other threads.
    const auto report = [&feedback, own = QThread::currentThread()](double fraction) {
      if (QThread::currentThread() == own) feedback.setProgress(100 * fraction);
    };
    QVariantMap results =
        work(Progress(report, [&feedback] { return feedback.isCanceled(); }), feedback);
    results.insert(files);
    // A task runs in a context of its own, whose layers to load replace those of the first.
    for (const QVariant& file : files) {
      const QString path = file.toString();
      if (toLoad.contains(path) && !running.willLoadLayerOnCompletion(path))
        running.addLayerToLoadOnCompletion(path, toLoad[path]);
    }
    if (name == "graphs") loadTables(files["OUTPUT"].toString(), ui::styleGraphLayer, running);
    if (name == "align") loadTables(files["OUTPUT"].toString(), ui::styleResultLayer, running);
    return results;
  };
}

}  // namespace relocus::plugin
