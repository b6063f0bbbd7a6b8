#pragma once

#include <QString>

class QgsMapLayer;
class QgsVectorLayer;

namespace relocus::ui {

//! Adds the layers of a saved alignment to the open project, styled and in a group at the top.
//! \a photoPath may be empty.
void addResultLayers(const QString& path, const QString& photoPath);

//! Removes the layers that addResultLayers() has added from a file, so that it can be replaced.
void removeResultLayers(const QString& path);

//! Styles a layer of a result by its name in the GeoPackage, such as "sketch_lines".
void styleResultLayer(QgsVectorLayer* layer, const QString& table);

bool isResultLayer(const QgsMapLayer& layer);

}  // namespace relocus::ui
