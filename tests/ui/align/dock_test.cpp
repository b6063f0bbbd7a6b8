#include <qgsfilewidget.h>

#include <qgsapplication.h>
#include <qgscoordinatetransform.h>
#include <qgsfeature.h>
#include <qgsfeatureiterator.h>
#include <qgsmapcanvas.h>
#include <qgsmessagebar.h>
#include <qgsmessagebaritem.h>
#include <qgsproject.h>
#include <qgsrasterlayer.h>
#include <qgsrenderer.h>
#include <qgsvectordataprovider.h>
#include <qgsvectorlayer.h>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QTimer>
#include <QTreeWidget>

#include "core/geo/geos.h"
#include "core/sim/simulated_sketch.h"
#include "tests/support/support.h"
#include "tests/ui/run_in_qgis.h"
#include "ui/align/aligndock.h"
#include "ui/align/sketchview.h"
#include "ui/qgis/convert.h"
#include "ui/trace/scanpane.h"

using namespace relocus;

namespace {

const Vec2 kOffset{262'000, 9'741'000};

template <class Space>
QgsVectorLayer* addLayer(const QString& name, const QString& crs, const Scene<Space>& scene,
                         ShapeKind kind) {
  const QStringList kinds = {"Point", "LineString", "Polygon"};
  auto* layer = new QgsVectorLayer(
      kinds[static_cast<int>(kind)] + "?field=id:string&field=what:string&field=owner:string", name,
      "memory");
  layer->setCrs(QgsCoordinateReferenceSystem(crs));
  for (const Feature<Space>& feature : scene) {
    if (feature.shape.kind != kind) continue;
    QgsFeature row;
    row.setAttributes(QVector<QVariant>{ui::toQString(feature.id), ui::toQString(feature.type),
                                        QString("<b>" + ui::toQString(feature.id))});
    row.setGeometry(ui::toGeometry(feature.shape));
    layer->dataProvider()->addFeature(row);
  }
  QgsProject::instance()->addMapLayer(layer);
  return layer;
}

}  // namespace

class AlignDockTest : public QObject {
  Q_OBJECT

  template <class Widget>
  Widget* find(const char* name) const {
    return mDock->findChild<Widget*>(name);
  }

  void click(const char* name) const { QTest::mouseClick(find<QWidget>(name), Qt::LeftButton); }

  static void settle() {
    for (int calm = 0; calm < 3;
         calm = QgsApplication::taskManager()->countActiveTasks() == 0 ? calm + 1 : 0)
      QTest::qWait(10);
  }

  const ui::AlignResult& result() const {
    if (!mDock->review()->result()) qFatal("There is no result: %s", qPrintable(lastMessage()));
    return *mDock->review()->result();
  }

  int indexOf(int planted) const {
    return sketch::FindFeature(result().session->Sketch().features, mVillage.sketch[planted].id)
        .value();
  }

  QString counterpartOf(int feature) const {
    const std::vector<int>& found = result().alignment.matches[feature].map;
    return found.empty() ? QString() : ui::toQString(result().session->Map().features[found[0]].id);
  }

  QString trueId(int planted) const {
    return ui::toQString(mVillage.map[mVillage.truth[planted].map].id);
  }

  QPoint onCanvas(int planted) const {
    const MapPoint point = Centroid(mVillage.true_shapes[planted]) + kOffset;
    const QgsCoordinateTransform transform(QgsCoordinateReferenceSystem("EPSG:32737"),
                                           mCanvas->mapSettings().destinationCrs(),
                                           QgsProject::instance());
    return mCanvas->getCoordinateTransform()
        ->transform(transform.transform(point.x, point.y))
        .toQPointF()
        .toPoint();
  }

  void clickSketch(int planted) const {
    auto* view = find<ui::SketchView>("sketchView");
    QTest::mouseClick(view, Qt::LeftButton, {}, view->positionOf(indexOf(planted)));
  }

  void addSketchAndAlign() {
    addLayer("Sketch plots", {}, mVillage.sketch, ShapeKind::kPolygon);
    addLayer("Sketch wells", {}, mVillage.sketch, ShapeKind::kPoint);
    settle();
    for (const char* box : {"sketchType", "mapType"}) {
      for (const Qt::Key key : {Qt::Key_End, Qt::Key_Up})
        QTest::keyClick(find<QComboBox>(box), key);
    }
    click("align");
    settle();
  }

  void saveAs(const QString& path) const {
    QTimer::singleShot(0, mDock.get(), [path] {
      auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
      dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
      QMetaObject::invokeMethod(dialog, "accept");
    });
    click("save");
    settle();
  }

  QString lastMessage() const {
    return mBar->currentItem() == nullptr ? QString() : mBar->currentItem()->text();
  }

  sim::SimulatedCase mVillage = sim::SimulateVillage(5, 2);
  std::unique_ptr<QgsMapCanvas> mCanvas;
  std::unique_ptr<QgsMessageBar> mBar;
  std::unique_ptr<ui::AlignDock> mDock;

 private slots:
  void init() {
    QgsProject::instance()->clear();
    mCanvas = std::make_unique<QgsMapCanvas>();
    mCanvas->resize(700, 600);
    mCanvas->setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:3857"));
    mCanvas->show();
    mBar = std::make_unique<QgsMessageBar>();
    mDock = std::make_unique<ui::AlignDock>(ui::Host{mCanvas.get(), mBar.get()});
    mDock->resize(600, 800);
    mDock->show();
    addLayer("Cadastre", "EPSG:32737",
             Transformed(mVillage.map, [](MapPoint p) { return p + kOffset; }),
             ShapeKind::kPolygon);
    settle();
  }

  void cleanup() {
    mDock.reset();
    settle();
    mCanvas.reset();
  }

  void alignsAndSaves() {
    click("align");
    QVERIFY(lastMessage().contains("Choose the layers of the sketch"));
    addSketchAndAlign();
    QCOMPARE(find<QLabel>("summary")->text(),
             QString("Aligned. Matched features: 20 of 21. To check: 0."));

    const test::Scratch scratch;
    const QString path = ui::fromPath(scratch / "result.gpkg");
    saveAs(path);
    const QgsVectorLayer parcels(path + "|layername=matched_polygons");
    QCOMPARE(parcels.featureCount(), 20);
    QgsFeature row;
    for (QgsFeatureIterator rows = parcels.getFeatures(); rows.nextFeature(row);) {
      const int planted = row.attribute("sketch_id").toString().mid(1).toInt() - 1;
      QCOMPARE(row.attribute("metric_id").toString(), trueId(planted));
      QCOMPARE(row.attribute("owner").toString(), "<b>" + row.attribute("sketch_id").toString());
    }
    const auto* wells = qobject_cast<QgsVectorLayer*>(
        QgsProject::instance()->mapLayersByName("Sketched points").value(0));
    QCOMPARE(wells->renderer()->type(), QString("categorizedSymbol"));
    wells->getFeatures().nextFeature(row);
    const MapPoint home = Centroid(mVillage.true_shapes[mVillage.sketch.size() - 2]) + kOffset;
    VERIFY_NEAR(Distance(Centroid(ui::toShape(row.geometry())), home), 0, 1.5);
    QgsProject::instance()->clear();
  }

  void linksHoverAndSelection() {
    addSketchAndAlign();
    QMouseEvent move(QEvent::MouseMove, onCanvas(6), onCanvas(6), Qt::NoButton, {}, {});
    QApplication::sendEvent(mCanvas->viewport(), &move);
    QCOMPARE(mDock->review()->hovered(), indexOf(6));
    for (const int planted : {8, 9})
      QTest::mouseClick(mCanvas->viewport(), Qt::LeftButton, {}, onCanvas(planted));
    QCOMPARE(find<QTreeWidget>("matches")->selectedItems().at(0)->text(0), QString("parcel s10"));
    QVERIFY(mDock->review()->choices().pins.empty());
    click("whyButton");
    QVERIFY(!find<QListWidget>("reasons")
                 ->findItems("It touches parcel", Qt::MatchStartsWith)
                 .isEmpty());
  }

  void correctsAndUndoes() {
    addSketchAndAlign();
    const int feature = indexOf(4);
    clickSketch(4);
    QTest::mouseClick(mCanvas->viewport(), Qt::LeftButton, {}, onCanvas(7));
    settle();
    QCOMPARE(counterpartOf(feature), trueId(7));
    QTest::keyClick(find<QWidget>("sketchView"), Qt::Key_Z, Qt::ControlModifier);
    settle();
    QCOMPARE(counterpartOf(feature), trueId(4));

    auto* table = find<QTreeWidget>("matches");
    QTest::keyClick(table, Qt::Key_R);
    settle();
    QVERIFY(counterpartOf(feature) != trueId(4));
    QTest::keyClick(table, Qt::Key_A);
    auto* menu = find<QMenu>("alternatives");
    const int alternative = result().alignment.matches[feature].alternatives.at(0).map;
    menu->setActiveAction(menu->actions().at(0));
    QTest::keyClick(menu, Qt::Key_Return);
    settle();
    QCOMPARE(result().alignment.matches[feature].map.at(0), alternative);
    click("leaveOutButton");
    settle();
    QCOMPARE(counterpartOf(feature), QString());
    click("releaseButton");
    settle();
    QCOMPARE(counterpartOf(feature), trueId(4));
    for (int i = 1; i < table->topLevelItemCount(); ++i)
      QVERIFY(table->topLevelItem(i - 1)->text(2) <= table->topLevelItem(i)->text(2));
  }

  void comesBackWithTheProject() {
    const test::Scratch scratch;
    QgsProject::instance()->clear();
    click("sample");
    settle();
    QTest::keyClick(find<QTreeWidget>("matches"), Qt::Key_Down);
    const int feature = mDock->review()->selected();
    click("confirmButton");
    settle();
    QVERIFY(mDock->review()->selected() != feature);
    const QString pinned = counterpartOf(feature);
    QVERIFY(QgsProject::instance()->write(ui::fromPath(scratch / "village.qgz")));
    QgsProject::instance()->clear();
    QVERIFY(!mDock->review()->result());
    QVERIFY(QgsProject::instance()->read(ui::fromPath(scratch / "village.qgz")));
    settle();
    QVERIFY(result().alignment.matches[feature].is_pinned);
    QCOMPARE(counterpartOf(feature), pinned);
  }

  void opensTheFirstVersionOfItsState() {
    const test::Scratch scratch;
    const std::filesystem::path folder = test::SourcePath("tests/fixtures/align_v1");
    std::filesystem::copy(folder, scratch / "project");
    QVERIFY(QgsProject::instance()->read(ui::fromPath(scratch / "project" / "project.qgs")));
    settle();
    QCOMPARE(counterpartOf(0), QString("north"));
    QVERIFY(result().alignment.matches[0].is_pinned);
    QCOMPARE(counterpartOf(1), QString("south"));
    QCOMPARE(counterpartOf(3), QString());
  }

  void alignsWhatIsDrawnOnAPhoto() {
    const test::Scratch scratch;
    QImage paper(1200, 1200, QImage::Format_RGB32);
    paper.fill(Qt::white);
    QVERIFY(paper.save(ui::fromPath(scratch / "paper.png")));
    QTest::keyClick(find<QComboBox>("source"), Qt::Key_End);
    find<QgsFileWidget>("photo")->setFilePath(ui::fromPath(scratch / "paper.png"));
    settle();
    ui::ScanView* view = mDock->findChild<ui::ScanPane*>()->view();
    QVERIFY(view->isVisible());
    for (int planted = 0; planted < 20; ++planted) {
      const Path<DrawingSpace> ring = Simplified(mVillage.sketch[planted].shape, 8).paths[0];
      for (std::size_t i = 1; i < ring.size(); ++i) {
        QTest::mouseClick(view, Qt::LeftButton, {},
                          view->toView({ring[i].x, 1200 - ring[i].y}).toPoint());
      }
      QTest::keyClick(view, Qt::Key_Return);
    }
    click("align");
    settle();
    for (int planted = 0; planted < 20; ++planted)
      QCOMPARE(counterpartOf(planted), trueId(planted));
    saveAs(ui::fromPath(scratch / "drawn.gpkg"));
    QVERIFY(QgsRasterLayer(ui::fromPath(scratch / "drawn.tif"))
                .extent()
                .contains(kOffset.x + Centroid(mVillage.true_shapes[0]).x,
                          kOffset.y + Centroid(mVillage.true_shapes[0]).y));
    QgsProject::instance()->clear();
  }

  void offersNoSaveWithoutAPlace() {
    mCanvas->setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:32737"));
    mCanvas->setExtent(
        QgsRectangle(kOffset.x - 300, kOffset.y - 300, kOffset.x + 100, kOffset.y + 100));
    find<QCheckBox>("usesExtent")->click();
    addSketchAndAlign();
    QVERIFY(result().session->Map().features.size() < 40);
    QVERIFY(!find<QLabel>("summary")->text().startsWith("Aligned"));
    QVERIFY(!find<QWidget>("save")->isEnabled());
  }

  void survivesChangesDuringATask() {
    addSketchAndAlign();
    click("align");
    QgsProject::instance()->removeAllMapLayers();
    mCanvas->setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:4326"));
    settle();
    QCOMPARE(counterpartOf(indexOf(2)), trueId(2));
    QTest::mouseClick(mCanvas->viewport(), Qt::LeftButton, {}, onCanvas(2));
    QCOMPARE(mDock->review()->selected(), indexOf(2));
    QVERIFY(!mCanvas->grab().isNull());
    click("rejectButton");
    QgsProject::instance()->clear();
    settle();
    QVERIFY(!mDock->review()->result());
    click("sample");
    mDock.reset();
    QVERIFY(mCanvas->mapTool() == nullptr);
  }
};

int main(int count, char** words) { return relocus::test::RunInQgis<AlignDockTest>(count, words); }

#include "dock_test.moc"
