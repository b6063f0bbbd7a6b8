#include <qgsfilewidget.h>
#include <qgsproject.h>
#include <qgssnappingutils.h>

#include <QtWidgets>

#include "core/archive/indexer.h"
#include "core/base/text.h"
#include "core/georef/points_file.h"
#include "core/sim/sample.h"
#include "tests/support/support.h"
#include "tests/ui/locate/desk.h"
#include "tests/ui/locate/sample_files.h"
#include "ui/common/archivechooser.h"
#include "ui/common/samplelayers.h"

using namespace relocus;
using namespace relocus::test;

namespace {

double offBy(const georef::Georeference& fit, PixelPoint pixel) {
  return GroundDistance(
      fit.Place(pixel),
      io::Projection(sim::SampleCrs()).ToLonLat(sim::kSampleView.MapFromPixel().ToMap(pixel)));
}

}  // namespace

class ScanJobsTest : public QObject {
  Q_OBJECT

  const SampleFiles mTown;
  const Scratch& mScratch = mTown.scratch;
  const sim::Sample& mSample = mTown.sample;
  const std::filesystem::path& mArchive = mTown.archive;

  void importTracing(const Desk& desk) const {
    desk.find<ui::ArchiveChooser>()->setPath(ui::fromPath(mArchive));
    desk.chooseFile("openFirstScan", mSample.scan);
    auto* layer = new QgsVectorLayer(ui::fromPath(mSample.tracing), "tracing");
    QgsProject::instance()->addMapLayer(layer);
    QMenu* menu = desk.find<QToolButton>("marksMenu")->menu();
    menu->popup({});
    for (QAction* action : menu->actions()) {
      if (action->text().contains("tracing")) menu->setActiveAction(action);
    }
    QTest::keyClick(menu, Qt::Key_Return);
    QgsProject::instance()->removeMapLayer(layer);  // While it is being read.
    desk.settle();
  }

 private slots:
  void initTestCase() { mTown.write(); }

  void cleanup() { QgsProject::instance()->clear(); }

  void aScanPlacesItselfAndItsReadingCanBeCorrected() {
    const Desk desk;
    desk.find<ui::ArchiveChooser>()->setPath(ui::fromPath(mArchive));
    desk.chooseFile("openFirstScan", mSample.scan);
    QCOMPARE(desk.find<QProgressBar>("sureness")->format(), "Found");
    VERIFY_NEAR(offBy(*desk.placement()->fit(), {700, 550}), 0, 1);

    const ui::ReadLayer* reading = desk.find<ui::ReadLayer>();
    const auto roofNear = [&](PixelPoint pixel) {
      return Centroid(std::ranges::min(reading->scene(), {}, [&](const Feature<PixelSpace>& mark) {
                        return HasRoof(mark.feature_class) ? Distance(Centroid(mark.shape), pixel)
                                                           : 1e9;
                      }).shape);
    };
    const PixelPoint roof = roofNear({700, 550});
    desk.press(Qt::Key_E);
    desk.clickScan(roof);
    desk.press(Qt::Key_Delete);
    desk.settle();
    QVERIFY(Distance(roofNear(roof), roof) > 10);
    desk.press(Qt::Key_Z, Qt::ControlModifier);
    desk.settle();
    QVERIFY(Distance(roofNear(roof), roof) < 1);

    desk.clickScan(roof);
    ui::ScanView* view = desk.pane()->view();
    Desk::drag(view, view->toView(roof).toPoint(), view->toView(roof).toPoint() + QPoint(20, 0));
    desk.settle();
    QCOMPARE(desk.pane()->marks()->scene().size(), 1U);
    QCOMPARE(reading->struck()->scene().size(), 1U);
    QCOMPARE(desk.find<QProgressBar>("sureness")->format(), "Found");

    const QImage shown = view->grab().toImage();
    desk.click("showReading");
    QVERIFY(view->grab().toImage() != shown);
  }

  void anArchivistPlacesOnePhoto() {
    const Desk desk;
    ui::addSampleTown(mSample);
    desk.click("buildArchive");
    desk.find("archiveDialog")
        ->findChild<QgsFileWidget*>()
        ->setFilePath(ui::fromPath(mScratch / "built"));
    desk.click("build");
    desk.settle();
    desk.chooseFile("openFirstScan", mSample.scan);
    desk.find<QCheckBox>("readsPicture")->setChecked(false);
    desk.click("locate");
    QVERIFY(!desk.find("saveGeoTiff")->isEnabled());

    // Each roof is marked with the next tool.
    const Scene<PixelSpace> traced =
        sim::TraceSamplePhoto(sim::GenerateTown(), sim::kSampleView, 26, 2);
    const Scene<PixelSpace>& marks = desk.pane()->marks()->scene();
    for (const Feature<PixelSpace>& feature : traced) {
      const Path<PixelSpace>& path = feature.shape.paths[0];
      const std::size_t before = marks.size();
      if (feature.shape.kind == ShapeKind::kLine || path.size() > 5) {
        desk.press(feature.shape.kind == ShapeKind::kLine ? Qt::Key_2 : Qt::Key_P);
        for (std::size_t i = 0; i < path.size() - (path.front() == path.back() ? 1 : 0); ++i)
          desk.clickScan(path[i]);
        desk.clickScan(path[0], Qt::RightButton);
      } else if (before % 3 == 0) {
        desk.press(Qt::Key_R);
        for (int corner = 0; corner < 3; ++corner) desk.clickScan(path[corner]);
      } else {
        desk.press(before % 3 == 1 ? Qt::Key_T : Qt::Key_O);
        desk.clickScan(Centroid(feature.shape));
      }
      QTRY_COMPARE(marks.size(), before + 1);
      QCOMPARE(marks.back().feature_class, feature.feature_class);
      VERIFY_NEAR(Distance(Centroid(marks.back().shape), Centroid(feature.shape)), 0, 6);
    }
    desk.press(Qt::Key_Delete);
    QCOMPARE(marks.size(), traced.size() - 1);
    desk.press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(marks.size(), traced.size());

    desk.settle();
    QCOMPARE(desk.find<QProgressBar>("sureness")->format(), "Found");
    QVERIFY(desk.find<QListWidget>("places")->item(0)->text().contains("Sampleton"));
    desk.chooseFile("saveGeoTiff", mScratch / "one.tif");
    QCOMPARE(desk.errors(), "");
    VERIFY_NEAR(misfit(mSample.scan, mScratch / "one.tif", sim::kSampleView), 0, 0.8);
  }

  void anAnalystMendsAPointAndExports() {
    const Desk desk;
    ui::addSampleTown(mSample);
    importTracing(desk);
    openTab(desk.find<QTabWidget>("steps"), 1);
    const ui::Placement& placement = *desk.placement();
    const auto onMap = [&](MapPoint point) {
      return desk.canvas->getCoordinateTransform()
          ->transform(point.x, point.y)
          .toQPointF()
          .toPoint();
    };
    const QPoint third = onMap(sim::kSampleView.MapFromPixel().ToMap(placement.points()[2].pixel));
    Desk::drag(desk.canvas->viewport(), third, third + QPoint(40, 0));
    QVERIFY2(desk.find<QLabel>("quality")->text().contains("Point 3 conflicts"),
             qPrintable(desk.find<QLabel>("quality")->text()));

    desk.find<QComboBox>("fit")->setFocus();
    QTest::keyClick(desk.find("fit"), Qt::Key_End);
    QCOMPARE(placement.fit()->Model(), fit::TransformModel::kThinPlateSpline);
    QTest::keyClick(desk.find("fit"), Qt::Key_Z, Qt::ControlModifier);
    auto* table = desk.find<QTableView>("points");
    QCOMPARE(table->currentIndex().row(), 2);
    QTest::keyClick(table, Qt::Key_Space);
    QVERIFY(!placement.points()[2].enabled && placement.warnings().isEmpty());
    VERIFY_NEAR(*placement.fit()->HeldOutRmsMetres(), 0, 0.5);

    // A new point snaps to the corner of a roof.
    QgsSnappingConfig snapping(QgsProject::instance());
    snapping.setEnabled(true);
    snapping.setMode(Qgis::SnappingMode::ActiveLayer);
    snapping.setTolerance(6);
    snapping.setUnits(Qgis::MapToolUnit::Pixels);
    auto* buildings =
        qobject_cast<QgsVectorLayer*>(QgsProject::instance()->mapLayersByName("buildings").first());
    QgsSnappingUtils* snapper = desk.canvas->snappingUtils();
    snapper->setMapSettings(desk.canvas->mapSettings());
    snapper->setConfig(snapping);
    snapper->setCurrentLayer(buildings);
    snapper->locatorForLayer(buildings)->init();
    const PixelPoint corner = sim::TraceSamplePhoto(sim::GenerateTown(), sim::kSampleView, 40, 0)
                                  .back()
                                  .shape.paths[0][0];
    const QgsPointXY vertex =
        snapper->snapToMap(onMap(sim::kSampleView.MapFromPixel().ToMap(corner))).point();
    desk.clickScan(corner);
    QTest::mouseClick(desk.canvas->viewport(), Qt::LeftButton, {},
                      onMap({vertex.x(), vertex.y()}) + QPoint(2, 2));
    VERIFY_NEAR(Distance(io::Projection(sim::SampleCrs())
                             .ToMap(kRelabel<LonLatSpace>(placement.points().back().map)),
                         {vertex.x(), vertex.y()}),
                0, 1e-3);

    Desk::onDialog([](QDialog* dialog) {
      for (const char* name :
           {"cloudOptimized", "exportFootprint", "exportFeatures", "exportIiif"}) {
        QTest::keyClick(dialog->findChild<QCheckBox*>(name), Qt::Key_Space);
      }
      QTest::keyClicks(dialog->findChild<QLineEdit*>("imageService"),
                       "https://example.org/iiif/scan\r");
    });
    desk.click("export");
    desk.settle();
    QCOMPARE(desk.errors(), "");
    const std::filesystem::path& folder = mSample.folder;
    VERIFY_NEAR(misfit(mSample.scan, folder / "scan_georeferenced.tif", sim::kSampleView), 0, 0.8);
    VERIFY_NEAR(
        Area(io::ReadVectors({.name = ToUtf8(folder / "scan_footprint.gpkg")}).features[0].shape),
        (420 - 7.2) * (330 - 7.2), 1500);  // Without the white border of 12 pixels.
    QCOMPARE(io::ReadVectors({.name = ToUtf8(folder / "scan_marks.gpkg")}).features.size(), 27U);
    QVERIFY(io::ReadFile(folder / "scan_annotation.json").find("example.org/iiif/scan") !=
            std::string::npos);
    QVERIFY(!georef::ReadPoints(folder / "scan_georeferenced.points", image::Scan(mSample.scan))
                 .points[2]
                 .enabled);

    desk.chooseFile("importPoints", mSample.truth);
    QCOMPARE(table->model()->rowCount(), 4);
    VERIFY_NEAR(offBy(*placement.fit(), {100, 900}), 0, 1e-3);
  }

  void workComesBackWithTheProject() {
    QgsProject* project = QgsProject::instance();
    const Desk desk;
    importTracing(desk);
    desk.placement()->edit(
        "", [](ui::Placement::State& state) { state.place.points.points[1].enabled = false; });
    QVERIFY(project->write(ui::fromPath(mSample.folder / "work.qgs")));
    project->clear();
    QVERIFY(desk.pane()->marks()->scene().empty() && desk.find("trySample")->isVisible());

    // The second is the first release's format, with its paths relative to the sample.
    std::filesystem::copy(SourcePath("tests/fixtures/locate-1.qgs"), mSample.folder);
    for (const char* name : {"work.qgs", "locate-1.qgs"}) {
      QVERIFY(project->read(ui::fromPath(mSample.folder / name)));
      desk.settle();
      QCOMPARE(desk.pane()->marks()->scene().size(), 27U);
      QVERIFY(!desk.placement()->points()[1].enabled &&
              desk.find<QListWidget>("places")->count() > 0);
      VERIFY_NEAR(offBy(*desk.placement()->fit(), {0, 0}), 0, 1);
    }
    QCOMPARE(desk.errors(), "");
    project->writeEntry("Relocus", "locate", QString("{\"version\": 2}"));
    desk.dock->loadFromProject();
    desk.dock->storeInProject();
    QVERIFY(desk.errors().contains("newer") &&
            project->readEntry("Relocus", "locate").contains('2'));
  }

  void theViewFollowsExifAndPixelsStayAsStored() {
    // Where the first stored pixel is shown, and the far end of the first row.
    const std::array<std::pair<QPoint, QPoint>, 8> shown = {{{{-1, -1}, {1, -1}},
                                                             {{1, -1}, {-1, -1}},
                                                             {{1, 1}, {-1, 1}},
                                                             {{-1, 1}, {1, 1}},
                                                             {{-1, -1}, {-1, 1}},
                                                             {{1, -1}, {1, 1}},
                                                             {{1, 1}, {1, -1}},
                                                             {{-1, 1}, {-1, -1}}}};
    const Desk desk;
    const auto quadrant = [view = desk.pane()->view()](PixelPoint pixel) {
      const QPointF offset = view->toView(pixel) - view->rect().center();
      return QPoint(offset.x() < 0 ? -1 : 1, offset.y() < 0 ? -1 : 1);
    };
    const std::string plain = io::ReadFile(mSample.box / "photo-1.jpg");
    for (int orientation = 1; orientation <= 8; ++orientation) {
      const QByteArray exif =
          QByteArray::fromHex(QStringLiteral("ffd8 ffe1 0022 457869660000 4d4d002a00000008 0001 "
                                             "0112 0003 00000001 000%1 0000 00000000")
                                  .arg(orientation)
                                  .toLatin1());
      desk.pane()->image()->open(ui::toQString(mScratch.Write(
          std::format("exif-{}.jpg", orientation), exif.toStdString() + plain.substr(2))));
      desk.settle();
      QCOMPARE(desk.pane()->image()->scan()->Width(), 900);
      QCOMPARE(quadrant({0, 0}), shown[orientation - 1].first);
      QCOMPARE(quadrant({900, 0}), shown[orientation - 1].second);
    }
  }

  void unknownTypesCanBeGivenAClass() {
    auto* layer =
        new QgsVectorLayer("Polygon?crs=EPSG:32631&field=type:string", "survey", "memory");
    for (const Feature<MapSpace>& source : sim::GenerateTown()) {
      if (!HasRoof(source.feature_class)) continue;
      QgsFeature feature(layer->fields());
      feature.setGeometry(ui::toGeometry(source.shape));
      feature.setAttribute(0, "<b>Ház</b>");
      layer->dataProvider()->addFeature(feature);
    }
    QgsProject::instance()->addMapLayer(layer);
    const Desk desk;
    desk.click("buildArchive");
    desk.find("archiveDialog")
        ->findChild<QgsFileWidget*>()
        ->setFilePath(ui::fromPath(mScratch / "typed"));
    desk.click("assignClasses");
    desk.settle();
    auto* table = desk.find("typeDialog")->findChild<QTableWidget*>();
    QCOMPARE(table->item(0, 0)->text(), "<b>Ház</b>");
    QTest::keyClicks(table->cellWidget(0, 2), "Build");
    QTest::keyClick(desk.find("typeDialog"), Qt::Key_Return);
    desk.click("build");
    desk.settle();
    QCOMPARE(desk.errors(), "");
    QCOMPARE(archive::Archive::Open(mScratch / "typed")
                 .Sources()[0]
                 .class_counts[static_cast<int>(FeatureClass::kBuilding)],
             static_cast<std::size_t>(layer->featureCount()));
  }

  void tasksSurviveWhatHappensMeanwhile() {
    const Desk desk;
    importTracing(desk);
    desk.click("locate");
    desk.canvas->setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:3857"));
    desk.settle();
    QVERIFY(desk.canvas->extent().contains(QgsPointXY(337000, 5978570)));
    desk.click("locate");
    QgsProject::instance()->clear();
    desk.settle();
    QVERIFY(desk.placement()->fit() == nullptr);
    importTracing(desk);
    openTab(desk.find<QTabWidget>("steps"), 1);
    desk.click("locate");
    delete desk.dock;
    desk.settle();
    QVERIFY(desk.canvas->mapTool() == nullptr);
    QCOMPARE(desk.errors(), "");
  }

  void theCommandLineDoesTheSame() {
    const auto run = [&](const std::filesystem::path& scan, std::vector<std::string> more) {
      more.insert(more.begin(), {"georeference", ToUtf8(scan), "-o", ToUtf8(mScratch / "cli.tif")});
      return RunRelocus(more);
    };
    const CommandResult elsewhere =
        run(mSample.box / "photo-4.jpg",
            {"--archive", ToUtf8(mArchive), "--tracing", ToUtf8(mSample.box / "photo-4.geojson")});
    QVERIFY(elsewhere.status == 1 && elsewhere.err.find("Not found") != std::string::npos &&
            !exists(mScratch / "cli.tif"));
    QCOMPARE(
        run(mSample.scan, {"--archive", ToUtf8(mArchive), "--tracing", ToUtf8(mSample.tracing)})
            .status,
        0);
    VERIFY_NEAR(misfit(mSample.scan, mScratch / "cli.tif", sim::kSampleView), 0, 0.8);
    QVERIFY(run(mSample.scan, {"--points", ToUtf8(mSample.truth)}).err.find("exists already") !=
            std::string::npos);
    QCOMPARE(run(mSample.scan, {"--points", ToUtf8(mScratch / "cli.points"), "--overwrite", "--crs",
                                "EPSG:32631", "--transform", "tps"})
                 .status,
             0);
    VERIFY_NEAR(misfit(mSample.scan, mScratch / "cli.tif", sim::kSampleView), 0, 0.8);
    sim::SampleView shifted = sim::kSampleView;
    shifted.offset.x += 1;
    QVERIFY(misfit(mSample.scan, mScratch / "cli.tif", shifted) > 1.5);
  }
};

int main(int argc, char** argv) {
  const QgsApplication application(argc, argv, true);
  ScanJobsTest test;
  const int status = QTest::qExec(&test, argc, argv);
  QgsApplication::exitQgis();
  return status;
}

#include "jobs_test.moc"
