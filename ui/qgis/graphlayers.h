#pragma once

#include <QString>

class QgsMapLayer;
class QgsVectorLayer;

namespace relocus::ui {

//! Gives one of GraphLayers, known by its \a name there, the look that the dock gives it.
void styleGraphLayer(QgsVectorLayer* layer, const QString& name);

//! Whether styleGraphLayer() has been given the layer, which is then no map to build graphs of.
bool isGraphLayer(const QgsMapLayer* layer);

//! Adds the layers of a GeoPackage of graphs to the project, styled and in a group.
void addGraphLayers(const QString& path);

}  // namespace relocus::ui
