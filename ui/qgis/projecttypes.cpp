#include "ui/qgis/projecttypes.h"

#include <qgsproject.h>

#include <QJsonDocument>

namespace relocus::ui {
namespace {

const QString kTypeScope = QStringLiteral("RelocusTypes");
const QString kTypeKey = QStringLiteral("version1");

}  // namespace

QJsonObject assignedTypes(const QgsProject* project) {
  return QJsonDocument::fromJson(project->readEntry(kTypeScope, kTypeKey).toUtf8()).object();
}

void assignTypes(QgsProject* project, const QJsonObject& types) {
  project->writeEntry(kTypeScope, kTypeKey,
                      QString::fromUtf8(QJsonDocument(types).toJson(QJsonDocument::Compact)));
}

io::AttributeOptions projectAttributeOptions(const QgsProject* project) {
  io::AttributeOptions options;
  const QJsonObject types = assignedTypes(project != nullptr ? project : QgsProject::instance());
  for (auto type = types.begin(); type != types.end(); ++type) {
    if (const auto featureClass = ClassFromName(type.value().toString().toStdString())) {
      options.classes = options.classes.WithType(type.key().toStdString(), *featureClass);
    }
  }
  return options;
}

}  // namespace relocus::ui
