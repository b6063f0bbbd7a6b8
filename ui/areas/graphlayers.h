#pragma once

#include <QString>

class QgsVectorLayer;

namespace relocus::ui {

//! Gives one of GraphLayers, known by its \a name there, the look that the dock gives it.
void styleGraphLayer(QgsVectorLayer* layer, const QString& name);

//! Adds the layers of a GeoPackage of graphs to the project, styled and in a group.
void addGraphLayers(const QString& path);

}  // namespace relocus::ui
