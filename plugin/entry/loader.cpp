#include "plugin/entry/loader.h"

#include <qgsapplication.h>

#include <QLibrary>
#include <QTranslator>
#include <atomic>

#include "core/installation.h"

namespace relocus {
namespace {

std::atomic<Module*> sModule = nullptr;

}  // namespace

QString installedPath(const QString& name) {
  // This library lies in lib/qgis/plugins, two folders deeper than other binaries.
  const std::filesystem::path prefix = InstallPrefix().parent_path().parent_path();
  return QString::fromStdU16String(prefix.u16string()) + '/' + name;
}

void installTranslation() {
  static const bool installed = [] {
    // Only translation() follows `qgis --lang`, but programs other than the desktop may not set it.
    const QString chosen = QgsApplication::instance()->translation();
    const QString language = chosen.isEmpty() ? QgsApplication::locale() : chosen;
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load("relocus_" + language, installedPath("share/relocus/i18n")) &&
           QCoreApplication::installTranslator(translator);
  }();
  Q_UNUSED(installed)
}

Module* loadModule(QString& error) {
  if (sModule != nullptr) return sModule;
  QLibrary library(installedPath("lib/librelocus_qgis"));
  if (const auto create = reinterpret_cast<ModuleFunction>(library.resolve("relocus_module"))) {
    sModule = create();
  } else {
    error = library.errorString();
  }
  return sModule;
}

Module* loadedModule() { return sModule; }

}  // namespace relocus
