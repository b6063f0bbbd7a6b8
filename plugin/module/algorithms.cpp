#include "plugin/module/algorithms.h"

#include <qgsprocessingfeedback.h>

#include <QThread>
#include <map>

#include "core/archive/indexer.h"
#include "core/base/text.h"
#include "core/io/table/table.h"
#include "core/jobs/align_job.h"
#include "core/jobs/batch.h"
#include "core/jobs/georeference_job.h"
#include "core/jobs/graphs_job.h"
#include "core/jobs/locate_job.h"
#include "core/jobs/read_job.h"
#include "plugin/module/arguments.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/graphlayers.h"
#include "ui/qgis/resultlayers.h"
#include "ui/qgis/sketchlayers.h"
#include "ui/qgis/trainingprocess.h"
#include "ui/qgis/wording.h"

namespace relocus::plugin {
namespace {

//! Returns the results that are not files.
using Work = std::function<QVariantMap(const Progress&, QgsProcessingFeedback&)>;

std::vector<ui::LayerSource> neededLayers(Arguments& arguments, const QString& name) {
  std::vector<ui::LayerSource> layers = arguments.layers(name);
  if (layers.empty()) throw Error("No vector layer is given for {}.", name.toStdString());
  return layers;
}

std::vector<ui::LayerSource> withCoordinates(std::vector<ui::LayerSource> layers,
                                             io::Coordinates coordinates) {
  for (ui::LayerSource& layer : layers) layer.setCoordinates(coordinates);
  return layers;
}

void pushWarnings(std::span<const Diagnostic> diagnostics, QgsProcessingFeedback& feedback) {
  for (const Diagnostic& diagnostic : diagnostics)
    feedback.pushWarning(ui::toQString(Describe(diagnostic, ui::processingWording)));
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
  const std::vector<io::VectorSource> rasters = arguments.rasters("RASTERS");
  const std::vector<ui::LayerSource> layers =
      rasters.empty() ? neededLayers(arguments, "LAYERS") : arguments.layers("LAYERS");
  std::vector streams = {streamOfLayers(layers)};
  std::ranges::transform(rasters, std::back_inserter(streams), jobs::StreamOfMap);
  const std::string name = layers.empty() ? archive::SourceNameOf(rasters[0]) : namesOf(layers);
  const std::array sources = {
      archive::IndexSource{arguments.has("NAME") ? arguments.text("NAME") : name,
                           arguments.text("DATE"), ui::joinStreams(streams)}};
  return [sources, folder = arguments.outputFolder("ARCHIVE")](const Progress& progress,
                                                               QgsProcessingFeedback& feedback) {
    const archive::IndexReport::Entry entry =
        archive::AddToArchive(folder, sources, progress).sources.front();
    pushWarnings(entry.read.Diagnostics(), feedback);
    return QVariantMap{{"FEATURES", static_cast<qulonglong>(entry.added ? entry.read.read : 0)}};
  };
}

Work prepareLocate(Arguments& arguments) {
  const std::filesystem::path scan = arguments.input("SCAN");
  if (scan.empty() && !arguments.has("TRACING")) throw Error("Give a scan, a tracing, or both.");
  const std::vector<ui::LayerSource> tracing = withCoordinates(
      scan.empty() ? neededLayers(arguments, "TRACING") : arguments.layers("TRACING"),
      arguments.choice("COORDINATES", io::kCoordinatesChoices));
  const std::filesystem::path folder = arguments.input("ARCHIVE");
  const jobs::LocateJob job{hintsOf(arguments), arguments.output("OUTPUT"), arguments.policy()};
  return [=](const Progress& progress, QgsProcessingFeedback& feedback) {
    const archive::Archive archive = archive::Archive::Open(folder);
    const auto locateScan = [&](const image::Scan& picture) {
      return jobs::RunLocateJob(
          archive, picture,
          tracing.empty() ? read::Tracing() : read::TracingOnScan(ui::readLayers(tracing), picture),
          job, progress);
    };
    const jobs::LocateJobReport report =
        scan.empty() ? jobs::RunLocateJob(archive, ui::readLayers(tracing), job, progress)
                     : locateScan(image::Scan(scan));
    pushWarnings(report.diagnostics, feedback);
    return QVariantMap{
        {"FOUND", report.found},
        {"CONFIDENCE", report.candidates.empty() ? 0 : report.candidates.front().confidence}};
  };
}

Work prepareGeoreference(Arguments& arguments) {
  jobs::GeoreferenceJob job{.scan = arguments.input("SCAN"),
                            .points = arguments.input("POINTS"),
                            .points_crs = arguments.crs("POINTS_CRS"),
                            .archive = arguments.input("ARCHIVE"),
                            .locate = hintsOf(arguments),
                            .reads_picture = !arguments.flag("MARKS_ONLY"),
                            .keeps_border = arguments.flag("KEEP_BORDER"),
                            .fit = {.model = arguments.choice("FIT", fit::kModelChoices)}};
  if (const std::vector<ui::LayerSource> layers = arguments.layers("TRACING");
      !layers.empty() && job.points.empty()) {
    job.read_tracing = [layers, axis = arguments.choice("TRACING_Y", read::kTracingAxisChoices)](
                           const image::Scan& scan) {
      return read::TracingOnScan(ui::readLayers(layers), scan, axis);
    };
  }
  job.outputs = {.geotiff = arguments.output("OUTPUT"),
                 .points = arguments.output("OUTPUT_POINTS"),
                 .crs = arguments.crs("CRS"),
                 .warp = {.cloud_optimized = arguments.flag("COG")},
                 .policy = arguments.policy()};
  return [job](const Progress& progress, QgsProcessingFeedback& feedback) {
    jobs::GeoreferenceJob heard = job;
    heard.on_warning = [&](const Diagnostic& warning) { pushWarnings({&warning, 1}, feedback); };
    const jobs::GeoreferenceReport report = jobs::RunGeoreferenceJob(heard, progress);
    if (!report.fit)
      throw Error("Not found, so nothing was written. {}",
                  Describe(report.diagnostics.back(), ui::processingWording));
    const std::optional<double> heldOut = report.fit->HeldOutRmsMetres();
    return QVariantMap{{"ERROR", heldOut ? QVariant(*heldOut) : QVariant()}};
  };
}

Work prepareBatch(Arguments& arguments) {
  return [archive = arguments.input("ARCHIVE"), folder = arguments.input("FOLDER"),
          attributes = arguments.attributeOptions(),
          options = jobs::BatchOptions{hintsOf(arguments)},
          writesGeoTiffs = arguments.flag("GEOTIFFS"),
          batch = jobs::Batch(arguments.outputFolder("OUTPUT"))](const Progress& progress,
                                                                 QgsProcessingFeedback& feedback) {
    batch.Run(archive::Archive::Open(archive), jobs::ItemsInFolder(folder, attributes), options,
              progress.Step(0, 0.6));
    batch.WriteOutputs(writesGeoTiffs, progress.Step(0.6, 1), ui::processingWording);
    int found = 0;
    for (const jobs::BatchEntry& entry : batch.Entries()) {
      found += entry.IsPlaced() ? 1 : 0;
      if (!entry.diagnostics.empty())
        feedback.pushWarning(
            ui::toQString(entry.name + ": " + Describe(entry.diagnostics, ui::processingWording)));
    }
    return QVariantMap{{"FOUND", found}, {"CATALOGUE", ui::fromPath(batch.CataloguePath())}};
  };
}

Work prepareRead(Arguments& arguments) {
  jobs::ReadJob job{.scan = arguments.input("SCAN"),
                    .kind = arguments.choice("KIND", read::kPictureKindChoices),
                    .vectors = arguments.output("OUTPUT"),
                    .raster = arguments.output("PROBABILITIES"),
                    .policy = arguments.policy()};
  if (arguments.has("SCALE")) job.metres_per_pixel = arguments.number("SCALE");
  return [job](const Progress& progress, QgsProcessingFeedback&) {
    return QVariantMap{
        {"FEATURES", static_cast<qulonglong>(jobs::RunReadJob(job, progress).marks.size())}};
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
  return {arguments.number("SIZE"), arguments.choice("EDGES", areas::kEdgeRuleChoices)};
}

Work prepareGraphs(Arguments& arguments) {
  jobs::GraphsJob job{.dates = datesOf(arguments),
                      .layers_path = arguments.output("OUTPUT"),
                      .policy = arguments.policy()};
  job.zones.graph = graphOptionsOf(arguments);
  if (arguments.flag("GRID")) job.sites.method = areas::SiteOptions::Method::kGrid;
  return [job](const Progress& progress, QgsProcessingFeedback& feedback) {
    const jobs::GraphsReport report = jobs::RunGraphsJob(job, progress);
    for (const jobs::GraphsReport::Date& date : report.dates)
      pushWarnings(date.read.Diagnostics(), feedback);
    return QVariantMap{{"ZONES", static_cast<qulonglong>(report.dates.front().statistics.zones)}};
  };
}

Work prepareTrain(Arguments& arguments) {
  ui::TrainingRequest request;
  for (const areas::GraphSource& date : datesOf(arguments)) request.dates.push_back(date.stream);
  request.network = arguments.choice("NETWORK", jobs::kTrainedNetworkChoices);
  request.graph = graphOptionsOf(arguments);
  if (arguments.has("EPOCHS")) request.epochs = static_cast<int>(arguments.number("EPOCHS"));
  if (arguments.has("PAIRS")) request.pairsPerEpoch = static_cast<int>(arguments.number("PAIRS"));
  request.output = ui::fromPath(arguments.output("OUTPUT"));
  request.policy = arguments.policy();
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
  const std::vector<ui::LayerSource> sketchLayers = withCoordinates(
      arguments.layers("SKETCH"), arguments.choice("SKETCH_COORDINATES", io::kCoordinatesChoices));
  const std::vector<ui::LayerSource> mapLayers =
      withCoordinates(neededLayers(arguments, "METRIC"),
                      arguments.choice("METRIC_COORDINATES", io::kCoordinatesChoices));
  const io::VectorSource sketchFile{
      .name = ToUtf8(arguments.input("SKETCH_FILE")),
      .attributes = arguments.attributeOptions(),
      .coordinates = arguments.choice("SKETCH_COORDINATES", io::kCoordinatesChoices)};
  if (sketchLayers.empty() == sketchFile.name.empty())
    throw Error("Give the sketch either as layers or as a file.");
  jobs::AlignJob job{.outputs = {.layers = arguments.output("OUTPUT"),
                                 .table = arguments.output("TABLE"),
                                 .policy = arguments.policy()}};
  job.options.method = arguments.choice("METHOD", sketch::kMethodChoices);
  for (const io::TableRow& row : io::SplitRows(arguments.text("PINS"), ','))
    std::ranges::remove_copy(row.cells, std::back_inserter(job.pins), std::string());
  return [=](const Progress& progress, QgsProcessingFeedback& feedback) {
    const jobs::AlignReport report = jobs::RunAlignJob(
        sketchFile.name.empty() ? ui::readSketchLayers(sketchLayers, progress.Silent())
                                : sketch::ReadSketch(sketchFile),
        ui::readMapLayers(mapLayers, progress.Step(0, 0.2)), job, progress.Step(0.2, 1));
    pushWarnings(jobs::DiagnosticsOf(*report.session), feedback);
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
      {"index", prepareIndex}, {"locate", prepareLocate}, {"georeference", prepareGeoreference},
      {"batch", prepareBatch}, {"read", prepareRead},     {"graphs", prepareGraphs},
      {"train", prepareTrain}, {"align", prepareAlign}};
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
    if (name == "read") loadTables(files["OUTPUT"].toString(), nullptr, running);
    if (name == "batch") loadTables(results["CATALOGUE"].toString(), nullptr, running);
    if (name == "align") loadTables(files["OUTPUT"].toString(), ui::styleResultLayer, running);
    return results;
  };
}

}  // namespace relocus::plugin
