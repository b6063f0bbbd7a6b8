#include "plugin/entry/loader.h"

#include <qgsapplication.h>

#include <QDir>
#include <QLibrary>
#include <QTranslator>
#include <atomic>

#include "core/base/installation.h"

namespace relocus::plugin {
namespace {

std::atomic<Module*> sModule = nullptr;

}  // namespace

QString installedPath(const QString& name) {
  // This library lies in lib/qgis/plugins, two folders deeper than other binaries.
  const std::filesystem::path prefix = InstallPrefix().parent_path().parent_path();
  return QString::fromStdU16String(prefix.u16string()) + '/' + name;
}

QString claimProcess() {
  const char* const key = "relocus_prefix";
  QCoreApplication* application = QCoreApplication::instance();
  const QString own = QDir::cleanPath(installedPath({}));
  if (!application->property(key).isValid()) application->setProperty(key, own);
  const QString first = application->property(key).toString();
  return first == own ? QString() : first;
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
  // Otherwise a function that a library lacks would end QGIS when it is first called.
  library.setLoadHints(QLibrary::ResolveAllSymbolsHint);
  if (const auto create = reinterpret_cast<ModuleFunction>(library.resolve("relocus_module"))) {
    sModule = create();
  } else {
    error = library.errorString();
  }
  return sModule;
}

Module* loadedModule() { return sModule; }

}  // namespace relocus::plugin
