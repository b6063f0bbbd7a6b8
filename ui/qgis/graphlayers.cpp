#include "ui/qgis/graphlayers.h"

#include <qgscategorizedsymbolrenderer.h>
#include <qgsfillsymbol.h>
#include <qgslayertree.h>
#include <qgslinesymbol.h>
#include <qgsmarkersymbol.h>
#include <qgsproject.h>
#include <qgssinglesymbolrenderer.h>
#include <qgsvectorlayer.h>

#include <QFileInfo>

#include "core/areas/graph/area_graph.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/nodestyle.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {
namespace {

const QString kGraphLayerProperty = QStringLiteral("relocus/graph");

QgsFeatureRenderer* nodeRenderer() {
  QgsCategoryList categories;
  for (int label = 1; label < areas::kNodeLabelCount; ++label) {
    const auto nodeClass = static_cast<FeatureClass>(label);
    const NodeStyle style = NodeStyle::of(nodeClass);
    auto symbol = QgsMarkerSymbol::createSimple({{"name", style.isDiamond ? "diamond" : "circle"},
                                                 {"size", style.isDiamond ? 3.0 : 2.2},
                                                 {"color", style.color.name()},
                                                 {"outline_color", "white"}});
    categories << QgsRendererCategory(toQString(ClassName(nodeClass)), symbol.release(),
                                      classLabel(nodeClass));
  }
  return new QgsCategorizedSymbolRenderer(QStringLiteral("class"), categories);
}

}  // namespace

bool isGraphLayer(const QgsMapLayer* layer) {
  return layer->customProperty(kGraphLayerProperty).toBool();
}

void styleGraphLayer(QgsVectorLayer* layer, const QString& name) {
  layer->setCustomProperty(kGraphLayerProperty, true);
  if (name == QLatin1String("nodes")) {
    layer->setRenderer(nodeRenderer());
  } else if (name == QLatin1String("edges")) {
    auto symbol = QgsLineSymbol::createSimple({{"color", "#555555"}, {"width", 0.2}});
    layer->setRenderer(new QgsSingleSymbolRenderer(symbol.release()));
  } else {
    auto symbol = QgsFillSymbol::createSimple(
        {{"style", "no"}, {"outline_color", colors::kBlue.name()}, {"outline_width", 0.4}});
    layer->setRenderer(new QgsSingleSymbolRenderer(symbol.release()));
  }
}

void addGraphLayers(const QString& path) {
  QgsProject* project = QgsProject::instance();
  QgsLayerTreeGroup* group =
      project->layerTreeRoot()->insertGroup(0, QFileInfo(path).completeBaseName());
  for (const auto& [name, title] : {std::pair{"nodes", toQString(Tr("Nodes"))},
                                    {"edges", toQString(Tr("Edges"))},
                                    {"zones", toQString(Tr("Zones"))}}) {
    auto layer = std::make_unique<QgsVectorLayer>(path + "|layername=" + name, title);
    if (!layer->isValid()) continue;
    styleGraphLayer(layer.get(), name);
    group->addLayer(project->addMapLayer(layer.release(), false))->setExpanded(false);
  }
}

}  // namespace relocus::ui
