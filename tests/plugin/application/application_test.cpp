#include <qgisinterface.h>
#include <qgisplugin.h>
#include <qgsapplication.h>
#include <qgsmapcanvas.h>
#include <qgsmessagebar.h>
#include <qgspluginmanagerinterface.h>
#include <qgsprocessingalgorithm.h>
#include <qgsprocessingcontext.h>
#include <qgsprocessingfeedback.h>
#include <qgsprocessingregistry.h>
#include <qgsproject.h>
#include <qgsrasterlayer.h>
#include <qgstaskmanager.h>

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QScreen>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

namespace {

constexpr int kPatience = 60'000;

bool hasProvider() {
  return QgsApplication::processingRegistry()->providerById("relocus") != nullptr;
}

QVariantMap runAlgorithm(const QString& id, const QVariantMap& parameters) {
  QgsProcessingContext context;
  QgsProcessingFeedback feedback;
  return QgsApplication::processingRegistry()->algorithmById(id)->run(parameters, context,
                                                                      &feedback);
}

}  // namespace

//! \brief Uses Relocus in the running QGIS, on a profile that has never seen it.
class ApplicationTest : public QObject {
  Q_OBJECT

 public:
  explicit ApplicationTest(QgisInterface* qgis) : mQgis(qgis) {}

 private:
  template <class Object>
  Object* find(const QString& name) const {
    return mQgis->mainWindow()->findChild<Object*>(name);
  }

  void click(const QString& name) const { QTest::mouseClick(find<QWidget>(name), Qt::LeftButton); }

  bool isIdle() const {
    return QgsApplication::taskManager()->countActiveTasks() == 0 &&
           !mQgis->mapCanvas()->isDrawing();
  }

  void screenshot(const QString& name) const {
    for (int calm = 0; calm < 15; calm = isIdle() ? calm + 1 : 0) QTest::qWait(20);
    QGuiApplication::primaryScreen()->grabWindow(0).save(
        qEnvironmentVariable("RELOCUS_DRIVE_FOLDER") + '/' + name + ".png");
  }

  //! Sets the box of Relocus in the plugin manager.
  void tick(Qt::CheckState state) const {
    QTimer::singleShot(0, this, [this, state] {
      QAbstractItemModel* model = find<QAbstractItemView>("vwPlugins")->model();
      for (const QModelIndex& row : model->match(model->index(0, 0), Qt::DisplayRole, "Relocus"))
        model->setData(row, state, Qt::CheckStateRole);
      qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept();
    });
    mQgis->pluginManagerInterface()->showPluginManager(1);
  }

  QgisInterface* mQgis;

 private slots:
  void initTestCase() {
    qInfo("QGIS %s, Qt %s", qPrintable(Qgis::version()), qVersion());
    mQgis->mainWindow()->setGeometry(0, 0, 1366, 768);
    mQgis->messageBar()->clearWidgets();
    QVERIFY(find<QAction>("relocus_try_sample"));
    QVERIFY(hasProvider());
  }

  void cleanup() { QCOMPARE(mQgis->mainWindow()->size(), QSize(1366, 768)); }

  void locatesTheSample() {
    find<QAction>("relocus_try_sample")->trigger();
    QTRY_COMPARE_WITH_TIMEOUT(find<QProgressBar>("sureness")->format(), "Found", kPatience);
    screenshot("locate");
  }

  void georeferencesInProcessing() {
    const QString sample = QgsApplication::qgisSettingsDirPath() + "/relocus/sample/";
    const QTemporaryDir scratch;
    const QString archive = scratch.filePath("archive");
    const QString output = scratch.filePath("map.tif");
    runAlgorithm("relocus:index",
                 {{"LAYERS", sample + "town.gpkg|layername=buildings"}, {"ARCHIVE", archive}});
    runAlgorithm("relocus:georeference", {{"SCAN", sample + "scan.jpg"},
                                          {"TRACING", sample + "tracing.geojson"},
                                          {"ARCHIVE", archive},
                                          {"OUTPUT", output}});
    QVERIFY(QgsRasterLayer(output).extent().center().distance(502'070, 5'229'960) < 1);
  }

  void findsSimilarAreas() {
    find<QAction>("relocus_show_areas")->trigger();
    click("areasSample");
    QTRY_VERIFY_WITH_TIMEOUT(find<QWidget>("areasZones")->isVisible() && isIdle(), kPatience);
    find<QTabWidget>("areasTabs")->setCurrentIndex(1);
    click("areasFind");
    const auto* areas = find<QListWidget>("areasSimilar");
    QTRY_VERIFY_WITH_TIMEOUT(areas->count() > 0, kPatience);
    QVERIFY(areas->item(0)->text().contains("The same place"));
    screenshot("areas");
  }

  void alignsTheSample() {
    find<QAction>("relocus_show_align")->trigger();
    click("sample");
    QTRY_VERIFY_WITH_TIMEOUT(find<QLabel>("summary")->text().startsWith("Aligned."), kPatience);
    screenshot("align");
  }

  void keepsTheWorkWhenDisabledAndEnabled() {
    tick(Qt::Unchecked);
    QVERIFY(!hasProvider());
    QVERIFY(!find<QObject>("relocus_try_sample"));
    QVERIFY(!find<QObject>("relocus_align"));
    tick(Qt::Checked);
    QVERIFY(hasProvider());
    QCOMPARE(mQgis->mainWindow()->findChildren<QAction*>("relocus_try_sample").size(), 1);
    QVERIFY(find<QLabel>("summary"));
    QTRY_VERIFY_WITH_TIMEOUT(find<QLabel>("summary")->text().startsWith("Aligned."), kPatience);
    screenshot("enabled-again");
  }
};

namespace {

const QString kDriverName = QStringLiteral("Test driver");

//! \brief Runs the test once QGIS is up, and then quits as a user does.
class Driver : public QgisPlugin {
 public:
  explicit Driver(QgisInterface* qgis) : mQgis(qgis) {}

  void initGui() override {
    const auto run = [this] {
      ApplicationTest test(mQgis);
      if (QTest::qExec(&test) != 0) std::_Exit(1);
      QgsProject::instance()->setDirty(false);
      mQgis->actionExit()->trigger();
    };
    QObject::connect(mQgis, &QgisInterface::initializationCompleted, mQgis, run,
                     Qt::QueuedConnection);
  }

  void unload() override {}

 private:
  QgisInterface* mQgis;
};

}  // namespace

QGISEXTERN QgisPlugin* classFactory(QgisInterface* qgis) { return new Driver(qgis); }
QGISEXTERN void unload(QgisPlugin* plugin) { delete plugin; }
QGISEXTERN int type() { return QgisPlugin::UI; }
QGISEXTERN const QString* name() { return &kDriverName; }
QGISEXTERN const QString* description() { return &kDriverName; }
QGISEXTERN const QString* category() { return &kDriverName; }
QGISEXTERN const QString* version() { return &kDriverName; }

#include "application_test.moc"
