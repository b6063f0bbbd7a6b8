#pragma once

#include <QString>

#include "plugin/module.h"

namespace relocus::plugin {

//! The path of something in the installation, such as "share/relocus/icons/locate.svg".
QString installedPath(const QString& name);

//! Only the first copy of Relocus that asks may run in a process, since a library stays loaded.
//! Returns the folder of that copy if it is another one, and else an empty string.
QString claimProcess();

//! Installs the translation for QGIS's language, once.
void installTranslation();

//! Loads the module on first use, for good. Returns null and sets \a error if it cannot.
Module* loadModule(QString& error);

//! Null until loadModule() has succeeded.
Module* loadedModule();

}  // namespace relocus::plugin
