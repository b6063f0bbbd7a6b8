#include <qgsapplication.h>
#include <qgscategorizedsymbolrenderer.h>
#include <qgsfilewidget.h>
#include <qgsmapcanvas.h>
#include <qgsmessagebar.h>
#include <qgsmessagebaritem.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

#include <QtWidgets>

#include "core/archive/indexer.h"
#include "tests/support/support.h"
#include "tests/support/towns.h"
#include "tests/ui/run_in_qgis.h"
#include "ui/areas/areasdock.h"
#include "ui/areas/graphspage.h"
#include "ui/areas/similarpage.h"
#include "ui/qgis/convert.h"

using namespace relocus;

class AreasDockTest : public QObject {
  Q_OBJECT

  template <class Widget>
  Widget* find(const char* name = nullptr) const {
    return mDock->findChild<Widget*>(name);
  }

  static void settle() {
    for (int calm = 0; calm < 3;
         calm = QgsApplication::taskManager()->countActiveTasks() == 0 ? calm + 1 : 0) {
      QTest::qWait(10);
    }
  }

  void click(const char* name) const {
    QTest::mouseClick(find<QWidget>(name), Qt::LeftButton);
    settle();
  }

  void clickMiddleOfMap(Qt::MouseButton button) const {
    QTest::mouseClick(mCanvas->viewport(), button);
    settle();
  }

  const areas::Zone* zone() const { return find<ui::GraphsPage>()->currentZone(); }

  QString lastMessage() const {
    return mBar->items().isEmpty() ? QString() : mBar->currentItem()->text();
  }

  static QgsVectorLayer* addLayer(const std::string& path, const QString& name) {
    auto* layer = new QgsVectorLayer(ui::toQString(path), name);
    QgsProject::instance()->addMapLayer(layer);
    return layer;
  }

  const test::Scratch mScratch;
  const Scene<LonLatSpace> mTown = test::PlacedTown(1);
  const Scene<LonLatSpace> mOldTown = test::PlacedTown(1, 0, 4);
  const std::string mTownPath = test::WriteScene(mTown, mScratch / "town.gpkg");
  const std::string mOldPath = test::WriteScene(mOldTown, mScratch / "old.gpkg");
  const LonLat mMiddle = Bounds(mTown).Centre();
  QgsVectorLayer* mLayer = nullptr;
  std::unique_ptr<QgsMapCanvas> mCanvas;
  std::unique_ptr<QgsMessageBar> mBar;
  std::unique_ptr<ui::AreasDock> mDock;

 private slots:
  void init() {
    mCanvas = std::make_unique<QgsMapCanvas>();
    mBar = std::make_unique<QgsMessageBar>();
    mDock = std::make_unique<ui::AreasDock>(ui::Host{mCanvas.get(), mBar.get()});
    mLayer = addLayer(mTownPath, "town");
    mCanvas->setRenderFlag(false);
    mCanvas->setLayers({mLayer});
    mCanvas->setDestinationCrs(ui::toQgsCrs(sim::SampleCrs()));
    mCanvas->show();
    mDock->show();
    const MapPoint centre = io::Projection(sim::SampleCrs()).ToMap(mMiddle);
    mCanvas->setExtent(QgsRectangle::fromCenterAndSize({centre.x, centre.y}, 400, 400));
    click("areasPick");
    clickMiddleOfMap(Qt::LeftButton);
    QVERIFY2(zone() != nullptr, qPrintable(lastMessage()));
  }

  void cleanup() {
    mDock.reset();
    mCanvas.reset();
    mBar.reset();
    QgsProject::instance()->clear();
    settle();
  }

  void showsTheGraphOfAClickedPlace() {
    QVERIFY(GroundDistance(zone()->centre, mMiddle) < 3);
    const areas::FeatureMap map(mTown);
    const areas::AreaGraph expected = areas::GraphAt(map.Scenes(), zone()->centre, {});
    QCOMPARE(zone()->graph.nodes.size(), expected.nodes.size());
    QCOMPARE(zone()->graph.edges.size(), expected.edges.size());

    QTest::keyClick(find<QComboBox>("areasEdges"), Qt::Key_Down);
    find<QSpinBox>("areasSize")->setValue(120);
    settle();
    QCOMPARE(
        zone()->graph.edges.size(),
        areas::GraphAt(map.Scenes(), zone()->centre, {120, areas::EdgeRule::kRelativeNeighbourhood})
            .edges.size());

    const LonLat node = LocalFrame(zone()->centre).ToLonLat(zone()->graph.nodes[5].centroid);
    const MapPoint onMap = io::Projection(sim::SampleCrs()).ToMap(node);
    const QPointF pixel =
        mCanvas->getCoordinateTransform()->transform(onMap.x, onMap.y).toQPointF();
    QMouseEvent move(QEvent::MouseMove, pixel, pixel, Qt::NoButton, Qt::NoButton, Qt::NoModifier);
    QApplication::sendEvent(mCanvas->viewport(), &move);
    QCOMPARE(QToolTip::text(), ui::GraphPainter::tooltip(zone()->graph.nodes[5]));

    clickMiddleOfMap(Qt::RightButton);
    QVERIFY(zone() == nullptr);
    QTest::keySequence(mDock.get(), QKeySequence::Undo);
    settle();
    QVERIFY(zone() != nullptr);
    QgsProject::instance()->removeMapLayer(mLayer);
    QVERIFY(zone() == nullptr);
  }

  void takesPointsFromTheSelectionAndByClass() {
    click("areasSelection");
    QVERIFY(lastMessage().contains("Select some features"));
    mLayer->selectByIds({1, 2});
    click("areasSelection");
    QCOMPARE(find<QComboBox>("areasZones")->count(), 3);
    click("areasClear");
    find<QPushButton>("areasByClass")->menu()->actions().first()->trigger();
    settle();
    QCOMPARE(find<QComboBox>("areasZones")->count(),
             std::ssize(areas::SitesByClass(mTown, areas::kInterestClasses)));
  }

  void comparesDatesSavesLayersAndComesBack() {
    find<ui::DateLayers>("areasOtherLayers")->setLayerIds({addLayer(mOldPath, "old")->id()});
    settle();
    const std::size_t oldNodes =
        areas::GraphAt(areas::FeatureMap(mOldTown).Scenes(), zone()->centre, {}).nodes.size();
    const QString title = find<QWidget>("areasOtherView")->accessibleName();
    QVERIFY2(title.contains(QString("Nodes: %1,").arg(oldNodes)), qPrintable(title));

    QTimer::singleShot(100, [this] {
      auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
      dialog->findChild<QLineEdit*>("fileNameEdit")
          ->setText(ui::fromPath(mScratch / "graphs.gpkg"));
      dialog->accept();
    });
    click("areasAddLayers");
    auto* nodes =
        qobject_cast<QgsVectorLayer*>(QgsProject::instance()->mapLayersByName("Nodes").value(0));
    QVERIFY2(nodes != nullptr, qPrintable(lastMessage()));
    QCOMPARE(std::size_t(nodes->featureCount()), zone()->graph.nodes.size() + oldNodes);
    QCOMPARE(dynamic_cast<QgsCategorizedSymbolRenderer*>(nodes->renderer())->categories().size(),
             14);

    const LonLat centre = zone()->centre;
    QVERIFY(QgsProject::instance()->write(ui::fromPath(mScratch / "work.qgs")));
    QgsProject::instance()->clear();
    QVERIFY(zone() == nullptr);
    QVERIFY(QgsProject::instance()->read(ui::fromPath(mScratch / "work.qgs")));
    settle();
    QCOMPARE(zone()->centre, centre);
    QCOMPARE(find<QWidget>("areasOtherView")->accessibleName(), title);
  }

  void opensWorkOfVersion1() {
    QString state =
        ui::toQString(io::ReadFile(test::SourcePath("tests/fixtures/zones-v1/dock.json")));
    QgsProject::instance()->writeEntry("Relocus", "areas", state.replace("LAYER", mLayer->id()));
    mDock->loadFromProject();
    settle();
    QCOMPARE(zone()->name, "Église");
    QCOMPARE(find<ui::GraphsPage>()->graphOptions(),
             (areas::GraphOptions{150, areas::EdgeRule::kRelativeNeighbourhood}));
  }

  void findsThePlaceInAnArchive() {
    const std::vector<archive::IndexSource> sources{{"old", "1950", test::StreamOfScene(mOldTown)},
                                                    {"new", "2020", test::StreamOfScene(mTown)}};
    archive::AddToArchive(mScratch / "archive", sources);
    find<QTabWidget>("areasTabs")->setCurrentIndex(1);
    find<ui::SimilarPage>()->setArchive(ui::fromPath(mScratch / "archive"));
    click("areasFind");
    const auto* list = find<QListWidget>("areasSimilar");
    QVERIFY2(list->count() > 5, qPrintable(lastMessage()));
    QVERIFY(list->item(0)->text().endsWith("The same place\nMost like 2020, then 1950"));
    QVERIFY(!list->item(0)->icon().isNull());

    find<QSpinBox>("areasSize")->setValue(300);
    settle();
    click("areasFind");
    QVERIFY(find<QMessageBox>()->text().contains("200 m wide, not 300 m"));
  }

  void trainsStopsAndResumes() {
    const std::filesystem::path model = mScratch / "mine.model";
    find<QTabWidget>("areasTabs")->setCurrentIndex(2);
    find<QSpinBox>("areasSize")->setValue(60);
    find<QSpinBox>("areasEpochs")->setValue(1000);
    find<QgsFileWidget>("areasModelOutput")->setFilePath(ui::fromPath(model));
    QTest::mouseClick(find<QWidget>("areasTrain"), Qt::LeftButton);
    const auto* status = find<QLabel>("areasTrainingStatus");
    QTRY_VERIFY_WITH_TIMEOUT(status->text().startsWith("Epoch") || !lastMessage().isEmpty(),
                             120000);
    QCOMPARE(lastMessage(), QString());
    click("areasStop");
    QVERIFY(!exists(model));
    find<QSpinBox>("areasEpochs")->setValue(2);
    click("areasResume");
    QVERIFY2(status->text().startsWith("Saved the model"), qPrintable(lastMessage()));
    QCOMPARE(areas::ZoneModel::Load(model).Graph().size, 60.0);
  }
};

int main(int count, char** words) { return relocus::test::RunInQgis<AreasDockTest>(count, words); }

#include "dock_test.moc"
