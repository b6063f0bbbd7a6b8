#pragma once

#include <QJsonObject>

#include "core/io/vector/feature_mapper.h"

class QgsProject;

namespace relocus::ui {

//! The names of the classes that the user has given to type values in a project, by type value.
QJsonObject assignedTypes(const QgsProject* project);
void assignTypes(QgsProject* project, const QJsonObject& types);

//! The usual options, with the classes that the user has given to type values in the project.
//! Null stands for the open project.
io::AttributeOptions projectAttributeOptions(const QgsProject* project = nullptr);

}  // namespace relocus::ui
