#pragma once

#include <QString>

#include "plugin/module.h"

namespace relocus {

//! The path of something in the installation, such as "share/relocus/icons/locate.svg".
QString installedPath(const QString& name);

//! Installs the translation for QGIS's language, once.
void installTranslation();

//! Loads the module on first use, for good. Returns null and sets \a error if it cannot.
Module* loadModule(QString& error);

//! Null until loadModule() has succeeded.
Module* loadedModule();

}  // namespace relocus
