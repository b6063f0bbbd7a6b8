#include <qgisinterface.h>
#include <qgisplugin.h>
#include <qgsmessagebar.h>
#include <qgsproject.h>
#include <qgssettings.h>

#include <QAction>
#include <QMenu>

#include "core/base/installation.h"
#include "plugin/entry/loader.h"
#include "plugin/entry/provider.h"

namespace relocus::plugin {
namespace {

const QString kPluginName = QStringLiteral("Relocus");

//! \brief Adds a menu and toolbar buttons, which open the docks.
class Plugin : public QgisPlugin {
  Q_DECLARE_TR_FUNCTIONS(relocus::plugin::Plugin)

 public:
  explicit Plugin(QgisInterface* qgis) : QgisPlugin(kPluginName), mQgis(qgis) {}

  static QString summary() {
    return tr("Finds where an old photo or map lies, and aligns sketch maps to metric layers");
  }

  void initGui() override {
    installTranslation();
    if (const QString other = claimProcess(); !other.isEmpty()) {
      const QString text =
          tr("The Relocus in %1 has been loaded already. To use this one instead, disable or "
             "remove that one, and restart QGIS.");
      mQgis->messageBar()->pushWarning(kPluginName, text.arg(other).toHtmlEscaped());
      return;
    }
    addProvider();

    mMenu = mQgis->pluginMenu()->addMenu(icon("locate"), kPluginName);
    addDockAction("locate", tr("Locate a Scan"));
    addDockAction("align", tr("Align a Sketch"));
    addDockAction("areas", tr("Find Similar Areas"));
    mMenu->addSeparator();
    QAction* sample = mMenu->addAction(tr("Try the Sample"));
    sample->setObjectName("relocus_try_sample");
    QObject::connect(sample, &QAction::triggered, mMenu, [this] { showDock("locate", true); });

    QObject::connect(mQgis, &QgisInterface::projectRead, mMenu, [this] { showSavedDocks(); });
    showSavedDocks();
  }

  void unload() override {
    if (!mMenu) return;
    if (Module* module = loadedModule()) module->closeDocks();
    removeProvider();
    delete mMenu;  // Its actions leave the toolbar with it.
  }

 private:
  static QIcon icon(const QString& name) {
    return QIcon(installedPath("share/relocus/icons/" + name + ".svg"));
  }

  void addDockAction(const QString& id, const QString& text) {
    QAction* action = mMenu->addAction(icon(id), text);
    action->setObjectName("relocus_show_" + id);
    mQgis->addToolBarIcon(action);
    mDockIds << id;
    QObject::connect(action, &QAction::triggered, mMenu, [this, id] { showDock(id, false); });
  }

  void showSavedDocks() {
    for (const QString& id : QgsProject::instance()->entryList(kPluginName, "/")) {
      if (mDockIds.contains(id)) showDock(id, false);
    }
  }

  void showDock(const QString& id, bool withSample) {
    QString error;
    if (Module* module = loadModule(error)) {
      module->showDock(mQgis, id, withSample);
    } else {
      mQgis->messageBar()->pushCritical(kPluginName, error.toHtmlEscaped());
    }
  }

  QgisInterface* mQgis;

  QPointer<QMenu> mMenu;
  QStringList mDockIds;
};

//! QGIS leaves a native plugin off until it is ticked in the manager, but whoever has installed one
//! wants it on. This runs when QGIS inspects the library, just before it reads the setting.
void enableAtFirstSight() {
  const QString key = QStringLiteral("Plugins/librelocus_plugin");
  QgsSettings settings;
  if (!settings.contains(key)) settings.setValue(key, true);
}

Q_COREAPP_STARTUP_FUNCTION(enableAtFirstSight)

}  // namespace
}  // namespace relocus::plugin

// The Python loader of the ZIP has no other way to call these two methods.
QGISEXTERN QgisPlugin* relocus_start(QgisInterface* qgis) {
  auto* plugin = new relocus::plugin::Plugin(qgis);
  plugin->initGui();
  return plugin;
}

QGISEXTERN void relocus_stop(QgisPlugin* plugin) {
  plugin->unload();
  delete plugin;
}

QGISEXTERN QgisPlugin* classFactory(QgisInterface* qgis) {
  return new relocus::plugin::Plugin(qgis);
}

QGISEXTERN void unload(QgisPlugin* plugin) { delete plugin; }

QGISEXTERN int type() { return QgisPlugin::UI; }

QGISEXTERN const QString* name() { return &relocus::plugin::kPluginName; }

QGISEXTERN const QString* description() {
  static const QString text = relocus::plugin::Plugin::summary();
  return &text;
}

QGISEXTERN const QString* category() {
  static const QString text = QStringLiteral("Plugins");
  return &text;
}

QGISEXTERN const QString* version() {
  static const QString text = QString::fromStdString(std::string(relocus::Version()));
  return &text;
}

QGISEXTERN const QString* icon() {
  static const QString path = relocus::plugin::installedPath("share/relocus/icons/locate.svg");
  return &path;
}
