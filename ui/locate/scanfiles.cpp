#include "ui/locate/scanfiles.h"

#include <qgslayertree.h>
#include <qgsproject.h>
#include <qgsprojectionselectiondialog.h>
#include <qgsproviderregistry.h>
#include <qgsrasterlayer.h>
#include <qgsvectorlayer.h>

#include <QFileDialog>
#include <QMenu>

#include "core/georef/points_file.h"
#include "core/jobs/read_job.h"
#include "ui/locate/exportdialog.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/layersource.h"
#include "ui/qgis/projecttypes.h"

namespace relocus::ui {
namespace {

//! Far more than anyone traces on one scan; a larger layer is a map.
constexpr int kMaxMarks = 2000;

QString askSavePath(QWidget* parent, const QString& title, const QString& proposal,
                    const QString& filter) {
  QFileDialog dialog(parent, title, proposal, filter);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(QFileInfo(proposal).suffix());
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

//! Opening a raster reads it for its statistics, so that is done in the task that wrote it.
std::unique_ptr<QgsRasterLayer> openRaster(const std::filesystem::path& path) {
  if (path.empty()) return nullptr;
  QgsRasterLayer::LayerOptions options;
  options.skipCrsValidation = true;
  auto layer =
      std::make_unique<QgsRasterLayer>(fromPath(path), fromPath(path.stem()), "gdal", options);
  layer->moveToThread(QCoreApplication::instance()->thread());
  return layer;
}

void addOnTop(std::unique_ptr<QgsRasterLayer> layer) {
  QgsProject* project = QgsProject::instance();
  for (QgsRasterLayer* old : project->layers<QgsRasterLayer*>()) {
    if (old->source() == layer->source()) project->removeMapLayer(old);
  }
  if (QgsMapLayer* added = project->addMapLayer(layer.release(), false))
    project->layerTreeRoot()->insertLayer(0, added);
}

}  // namespace

ScanFiles::ScanFiles(Dock* dock, ScanPane* pane, ReadLayer* reading, Placement* placement)
    : QObject(pane),
      mDock(dock),
      mPane(pane),
      mReading(reading),
      mPlacement(placement),
      mReader(new TaskRunner(this)),
      mWriter(new TaskRunner(this)) {
  connect(mReader, &TaskRunner::failed, dock, &Dock::showError);
  connect(mWriter, &TaskRunner::failed, dock, &Dock::showError);
  connect(pane->image(), &ScanImage::opened, mReader, &TaskRunner::cancel);
}

void ScanFiles::fillMarksMenu(QMenu& menu) {
  menu.clear();
  for (QgsVectorLayer* layer : QgsProject::instance()->layers<QgsVectorLayer*>()) {
    if (!layer->isSpatial() || layer->featureCount() > kMaxMarks) continue;
    menu.addAction(tr("From the Layer “%1”").arg(layer->name().replace('&', "&&")), layer,
                   [this, layer] {
                     mDock->attempt([&] {
                       importMarks([source = LayerSource(layer, projectAttributeOptions())](
                                       const Progress& progress) { return source.read(progress); });
                     });
                   });
  }
  menu.addAction(tr("From a File…"), this, &ScanFiles::importMarksFromFile);
  menu.addSeparator();
  const bool hasMarks = !mPane->marks()->scene().empty();
  menu.addAction(tr("Save as a Tracing…"), this, &ScanFiles::saveMarks)->setEnabled(hasMarks);
  menu.addAction(tr("Flip Top to Bottom"), this, &ScanFiles::flipMarks)->setEnabled(hasMarks);
  menu.addAction(tr("Delete All"), this,
                 [this] {
                   mPane->marks()->edit(tr("Delete marks"),
                                        [](Scene<PixelSpace>& scene) { scene.clear(); });
                 })
      ->setEnabled(hasMarks);
  menu.addSeparator();
  menu.addAction(tr("Save What Was Read…"), this, &ScanFiles::saveReading)
      ->setEnabled(!mReading->scene().empty());
  menu.addAction(tr("Restore What Was Struck Out"), this,
                 [this] {
                   mReading->struck()->edit(tr("Restore what was read"),
                                            [](Scene<PixelSpace>& scene) { scene.clear(); });
                 })
      ->setEnabled(!mReading->struck()->scene().empty());
  menu.addAction(tr("Keep the Border"), this,
                 [this] {
                   mPlacement->edit(tr("Keep the border"),
                                    [](Placement::State& state) { state.place.points.edge = {}; });
                 })
      ->setEnabled(!mPlacement->state().place.points.edge.IsEmpty());
}

void ScanFiles::importMarks(const TracingReader& read, bool isOptional) {
  mReader->run(
      tr("Reading the tracing"),
      [read, isOptional, scan = mPane->image()->scan()](const Progress& progress) {
        const io::VectorData data = read(progress);
        if (data.features.size() > kMaxMarks)
          throw Error("A tracing may have {} features at most; this one has {}.", kMaxMarks,
                      data.features.size());
        return data.features.empty() && isOptional ? read::Tracing()
                                                   : read::TracingOnScan(data, *scan);
      },
      [this](read::Tracing tracing) {
        if (tracing.marks.empty()) return;
        for (Feature<PixelSpace>& mark : tracing.marks) mark.id.clear();
        mPane->marks()->edit(tr("Import marks"),
                             [&](Scene<PixelSpace>& scene) { scene = std::move(tracing.marks); });
        for (const Diagnostic& warning : tracing.report.Diagnostics())
          mDock->showWarning(describeInDock(warning));
      });
}

void ScanFiles::importMarksFromFile() {
  const QString path = QFileDialog::getOpenFileName(
      mPane, tr("Open a Tracing"), QFileInfo(mPane->image()->path()).path(),
      QgsProviderRegistry::instance()->fileVectorFilters() + ";;SVG (*.svg)");
  if (path.isEmpty()) return;
  mDock->attempt([&] {
    importMarks([source = io::VectorSource{.name = path.toStdString(),
                                           .attributes = projectAttributeOptions()}](
                    const Progress& progress) { return io::ReadDrawnVectors(source, progress); });
  });
}

void ScanFiles::saveMarks() {
  const QString path =
      askSavePath(mPane, tr("Save the Marks as a Tracing"),
                  besideScan(mPane->image()->path(), ".geojson"), "GeoJSON (*.geojson)");
  if (path.isEmpty()) return;
  mDock->attempt([&] {
    io::OutputPolicy{io::IfExists::kReplace, {toPath(mPane->image()->path())}}.Check(
        {toPath(path)});
    const Scene<MapSpace> features = Transformed(
        mPane->marks()->scene(), [](PixelPoint pixel) { return image::kRowsNegated.ToMap(pixel); });
    std::vector<io::OutputLayer> layers;
    layers.push_back(georef::LayerOfFeatures("tracing", {}, features));
    io::WriteVectors(toPath(path), layers, io::IfExists::kReplace);
    mDock->showSuccess(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
  });
}

Scene<PixelSpace> ScanFiles::allMarks() const {
  Scene<PixelSpace> marks = mPane->marks()->scene();
  marks.insert(marks.end(), mReading->scene().begin(), mReading->scene().end());
  return marks;
}

void ScanFiles::saveReading() {
  const QString path =
      askSavePath(mPane, tr("Save What Was Read"), besideScan(mPane->image()->path(), "_read.gpkg"),
                  "GeoPackage (*.gpkg);;GeoJSON (*.geojson)");
  if (path.isEmpty()) return;
  mWriter->run(
      tr("Saving"),
      [file = toPath(path), scan = mPane->image()->scan(), marks = allMarks(),
       policy = projectPolicy(io::IfExists::kReplace)](const Progress&) {
        policy.Protecting({scan->Path()}).Check({file});
        jobs::WriteMarks(file, *scan, marks, policy.if_exists);
      },
      [this, path] { mDock->showSuccess(tr("Saved %1.").arg(QDir::toNativeSeparators(path))); });
}

void ScanFiles::flipMarks() {
  const double height = mPane->image()->scan()->Height();
  mPane->marks()->edit(tr("Flip marks"), [height](Scene<PixelSpace>& scene) {
    scene = Transformed(
        scene, [height](PixelPoint pixel) { return PixelPoint{pixel.x, height - pixel.y}; });
  });
}

void ScanFiles::importPoints() {
  const QString path = QFileDialog::getOpenFileName(
      mPane, tr("Import Control Points"), QFileInfo(mPane->image()->path()).path(),
      tr("Georeferencer points") + " (*.points *.csv *.txt *.xlsx *.ods);;" + tr("All files") +
          " (*)");
  if (path.isEmpty() || !mPane->image()->scan()) return;
  mDock->attempt([&] {
    georef::ControlPoints points = georef::ReadPoints(toPath(path), *mPane->image()->scan());
    if (!points.crs.IsSet()) {
      QgsProjectionSelectionDialog dialog(mPane);
      dialog.setMessage(
          tr("The file does not say which coordinate reference system its points are in."));
      if (dialog.exec() != QDialog::Accepted) return;
      points.crs = toCrs(dialog.crs());
    }
    mPlacement->edit(tr("Import points"), [&](Placement::State& state) {
      state.place = jobs::ScanPlace();
      state.place.points = points;
    });
  });
}

io::Crs ScanFiles::defaultCrs() const {
  const QgsCoordinateReferenceSystem crs = QgsProject::instance()->crs();
  const georef::Georeference& fit = *mPlacement->fit();
  const LonLat place = io::Projection(fit.Points().crs).ToLonLat(fit.Points().points.front().map);
  const bool suits = crs.isValid() && !crs.isGeographic() &&
                     (crs.bounds().isEmpty() || crs.bounds().contains(place.x, place.y));
  return suits ? toCrs(crs) : jobs::DefaultCrs(mPlacement->state().place, fit);
}

void ScanFiles::saveGeoTiff() {
  const QString path = askSavePath(mPane, tr("Save the GeoTIFF"),
                                   besideScan(mPane->image()->path(), "_georeferenced.tif"),
                                   "GeoTIFF (*.tif *.tiff)");
  if (path.isEmpty() || mPlacement->fit() == nullptr) return;
  mDock->attempt([&] {
    georef::ExportOptions options{
        .geotiff = toPath(path), .crs = defaultCrs(), .policy = {io::IfExists::kReplace}};
    // The dialog has asked only about the GeoTIFF, so other points than our own stay.
    const std::filesystem::path points = toPath(path).replace_extension(".points");
    if (points == mLastPoints || !std::filesystem::exists(points)) options.points = points;
    write(options);
  });
}

void ScanFiles::exportFiles() {
  mDock->attempt([&] {
    ExportDialog dialog(mPane->image()->path(), toQgsCrs(defaultCrs()), mPane);
    if (dialog.exec() == QDialog::Accepted && mPlacement->fit() != nullptr) write(dialog.options());
  });
}

void ScanFiles::write(const georef::ExportOptions& options) {
  QStringList names;
  for (const auto& path : options.Files()) names << fromPath(path.filename());
  if (names.isEmpty()) return;
  if (!mPlacement->warnings().isEmpty()) mDock->showWarning(mPlacement->warnings().first());
  const jobs::GeoreferenceJob job{
      .scan = mPane->image()->scan()->Path(),
      .read_tracing = [marks = mPane->marks()->scene().empty() ? mReading->scene()
                                                               : mPane->marks()->scene()](
                          const image::Scan&) { return read::Tracing{marks}; },
      .place = mPlacement->state().place,
      .fit = {.model = mPlacement->state().model},
      .outputs = options};
  mWriter->run(
      tr("Saving"),
      [job](const Progress& progress) {
        jobs::RunGeoreferenceJob(job, progress);
        return openRaster(job.outputs.geotiff);
      },
      [this, names, points = options.points](std::unique_ptr<QgsRasterLayer> layer) {
        if (!points.empty()) mLastPoints = points;
        mDock->showSuccess(tr("Saved %1.").arg(names.join(", ")));
        if (!layer || !layer->isValid()) return;
        addOnTop(std::move(layer));
        emit geoTiffAdded();
      });
}

}  // namespace relocus::ui
