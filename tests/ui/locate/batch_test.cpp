#include <qgsfieldcombobox.h>
#include <qgsfilewidget.h>
#include <qgsmaplayercombobox.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

#include <QtWidgets>

#include "core/base/text.h"
#include "core/jobs/batch.h"
#include "core/sim/sample.h"
#include "tests/support/support.h"
#include "tests/ui/locate/desk.h"
#include "tests/ui/locate/sample_files.h"
#include "ui/common/archivechooser.h"

using namespace relocus;
using namespace relocus::test;

class ScanBatchTest : public QObject {
  Q_OBJECT

  const SampleFiles mTown;
  const Scratch& mScratch = mTown.scratch;
  const sim::Sample& mSample = mTown.sample;
  const std::filesystem::path& mArchive = mTown.archive;

 private slots:
  void initTestCase() { mTown.write(); }

  void cleanup() { QgsProject::instance()->clear(); }

  void anArchivistReviewsABox() {
    io::WriteFile(mSample.box / "photo-0.jpg", "not an image", io::IfExists::kReplace);
    const jobs::Batch batch(mSample.box / "relocus-results");
    const Desk desk;
    desk.find<ui::ArchiveChooser>()->setPath(ui::fromPath(mArchive));
    openTab(desk.find<QTabWidget>("jobs"), 1);
    desk.find<QgsFileWidget>("batchFolder")->setFilePath(ui::fromPath(mSample.box));
    desk.click("runBatch");
    desk.settle();
    auto* queue = desk.find<QTreeWidget>("queue");
    QCOMPARE(queue->topLevelItem(1)->text(0), "Found (3)");
    QCOMPARE(queue->topLevelItem(3)->child(0)->text(0), "photo-0.jpg");
    queue->setCurrentItem(queue->findItems("photo-1.jpg", Qt::MatchRecursive).first());
    QTest::keyClick(queue, Qt::Key_R);
    queue->setCurrentItem(queue->findItems("photo-3.jpg", Qt::MatchRecursive).first());
    QTest::keyClick(queue, Qt::Key_A);
    desk.settle();

    const auto written = std::filesystem::last_write_time(batch.GeoTiffPath(batch.Entries()[2]));
    desk.click("runBatch");
    desk.settle();
    const std::vector<jobs::BatchEntry> entries = batch.Entries();
    QCOMPARE(entries[0].decision, jobs::Decision::kRejected);
    QCOMPARE(entries[2].decision, jobs::Decision::kAccepted);
    QVERIFY(!exists(batch.GeoTiffPath(entries[0])) && !entries[3].IsPlaced());
    QVERIFY(std::filesystem::last_write_time(batch.GeoTiffPath(entries[2])) == written);
    VERIFY_NEAR(misfit(entries[2].scan, batch.GeoTiffPath(entries[2]), sim::kSampleBox[2]), 0, 0.8);
    auto* catalogue = qobject_cast<QgsVectorLayer*>(
        QgsProject::instance()->mapLayersByName("Catalogue of scans").first());
    QCOMPARE(catalogue->featureCount(), 5);
    QCOMPARE(catalogue->getFeature(1).attribute("decision").toString(), "rejected");
    QVERIFY(!catalogue->getFeature(1).hasGeometry() && catalogue->getFeature(2).hasGeometry());

    queue->setCurrentItem(queue->findItems("photo-2.jpg", Qt::MatchRecursive).first());
    QTest::keyClick(queue, Qt::Key_Return);
    desk.settle();
    QVERIFY(desk.placement()->fit() != nullptr);
    QCOMPARE(desk.errors(), "");
  }

  void aBatchTakesOneLayerGroupedByAField() {
    auto* layer = new QgsVectorLayer("Polygon?field=photo:string", "tracings", "memory");
    for (const int photo : {1, 2}) {
      for (const Feature<PixelSpace>& mark :
           sim::TraceSamplePhoto(sim::GenerateTown(), sim::kSampleBox[photo - 1], 20, 0)) {
        QgsFeature feature(layer->fields());
        feature.setGeometry(ui::toGeometry(mark.shape));
        feature.setAttribute(0, photo == 1 ? "PHOTO-1" : "lost photo");
        layer->dataProvider()->addFeature(feature);
      }
    }
    QgsProject::instance()->addMapLayer(layer);
    const Desk desk;
    desk.find<ui::ArchiveChooser>()->setPath(ui::fromPath(mArchive));
    openTab(desk.find<QTabWidget>("jobs"), 1);
    desk.find<QgsFileWidget>("batchFolder")->setFilePath(ui::fromPath(mSample.box));
    desk.find<QgsFileWidget>("batchResults")->setFilePath(ui::fromPath(mScratch / "grouped"));
    desk.find<QgsMapLayerComboBox>("batchLayer")->setLayer(layer);
    desk.find<QgsFieldComboBox>("batchField")->setField("photo");
    desk.click("runBatch");
    desk.settle();
    const jobs::Batch batch(mScratch / "grouped");
    QCOMPARE(desk.find<QTreeWidget>("queue")->topLevelItem(1)->text(0), "Found (2)");
    VERIFY_NEAR(misfit(mSample.box / "photo-1.jpg", batch.GeoTiffPath(batch.Entries()[0]),
                       sim::kSampleBox[0]),
                0, 0.8);
  }

  void pointsEditedUnderOneScanGoBack() {
    const jobs::Batch batch(mScratch / "amended");
    const Desk desk;
    desk.find<ui::ArchiveChooser>()->setPath(ui::fromPath(mArchive));
    auto* jobs = desk.find<QTabWidget>("jobs");
    openTab(jobs, 1);
    desk.find<QgsFileWidget>("batchFolder")->setFilePath(ui::fromPath(mSample.box));
    desk.find<QgsFileWidget>("batchResults")->setFilePath(ui::fromPath(batch.Folder()));
    desk.click("runBatch");
    desk.settle();
    const auto open = [&](const QString& name) {
      auto* queue = desk.find<QTreeWidget>("queue");
      queue->setCurrentItem(queue->findItems(name, Qt::MatchRecursive).first());
      QTest::keyClick(queue, Qt::Key_Return);
      desk.settle();
    };
    const auto entry = [&](const std::string& name) {
      const std::vector<jobs::BatchEntry> entries = batch.Entries();
      return *std::ranges::find(entries, name, &jobs::BatchEntry::name);
    };
    const auto placeAs = [&](const sim::SampleView& view) {
      desk.placement()->edit("", [&](ui::Placement::State& state) {
        state.model = fit::TransformModel::kAffine;
        state.place.points = {sim::SampleCrs()};
        for (const PixelPoint corner : desk.pane()->image()->scan()->Bounds().Corners())
          state.place.points.points.push_back({corner, view.MapFromPixel().ToMap(corner)});
      });
    };

    sim::SampleView moved = sim::kSampleBox[1];
    moved.offset.x += 30;
    open("photo-2.jpg");
    placeAs(moved);
    openTab(jobs, 1);
    desk.settle();
    const jobs::BatchEntry edited = entry("photo-2.jpg");
    QCOMPARE(edited.Fit().Model(), fit::TransformModel::kAffine);
    VERIFY_NEAR(misfit(edited.scan, batch.GeoTiffPath(edited), moved), 0, 0.8);

    // One that was not found gets no GeoTIFF until it is accepted.
    open("photo-4.jpg");
    placeAs(sim::kSampleView);
    openTab(jobs, 1);
    QVERIFY(entry("photo-4.jpg").status == jobs::ScanStatus::kUnsure &&
            !entry("photo-4.jpg").IsPlaced());
    open("photo-4.jpg");
    desk.click("acceptForBatch");
    desk.settle();
    QCOMPARE(jobs->currentIndex(), 1);
    QVERIFY(exists(batch.GeoTiffPath(entry("photo-4.jpg"))));

    // Other hints have all the rest searched for again.
    batch.Run(archive::Archive::Open(mArchive), jobs::ItemsInFolder(mSample.box),
              {{.max_scale = 5}});
    QCOMPARE(entry("photo-2.jpg").place->points.points.size(), 4U);
    QVERIFY(entry("photo-4.jpg").IsPlaced());
    QCOMPARE(desk.errors(), "");
  }

  void theFirstJournalFormatOpens() {
    const jobs::BatchEntry entry =
        jobs::Batch(SourcePath("tests/fixtures/batch-1")).Entries().at(0);
    QCOMPARE(entry.name, "photo-2.jpg");
    QCOMPARE(entry.decision, jobs::Decision::kAccepted);
    VERIFY_NEAR(georef::Georeference(entry.place->points, entry.bounds).Heading(),
                sim::kSampleBox[1].heading, 0.5);

    std::filesystem::create_directories(mScratch / "newer/journal");
    mScratch.Write("newer/journal/a.json", "{\"version\": 2}");
    VERIFY_ERROR(jobs::Batch(mScratch / "newer").Entries(), "newer Relocus");
    mScratch.Write("newer/journal/a.json", "{\"version\": 1, ");
    VERIFY_ERROR(jobs::Batch(mScratch / "newer").Entries(), "damaged");
  }
};

int main(int argc, char** argv) {
  const QgsApplication application(argc, argv, true);
  ScanBatchTest test;
  const int status = QTest::qExec(&test, argc, argv);
  QgsApplication::exitQgis();
  return status;
}

#include "batch_test.moc"
