#include "ui/align/alignsample.h"

#include <qgsapplication.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>
#include <QCoreApplication>

#include <qgsfillsymbol.h>
#include <qgslayertree.h>
#include <qgslinesymbol.h>
#include <qgssinglesymbolrenderer.h>

#include "core/sim/simulated_sketch.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {

AlignSample addAlignSample() {
  const auto [sketchFile, mapFile] = sim::WriteAlignSample(
      toPath(QgsApplication::qgisSettingsDirPath()) / "relocus" / "align_sample");
  QgsProject* project = QgsProject::instance();
  QgsLayerTreeGroup* group = nullptr;
  const auto add = [&](const std::filesystem::path& file, const QString& table, bool isShown) {
    const QString uri = fromPath(file) + "|layername=" + table;
    for (QgsVectorLayer* known : project->layers<QgsVectorLayer*>()) {
      if (known->source() == uri) return known;
    }
    QgsVectorLayer::LayerOptions options;
    options.skipCrsValidation = true;
    auto* layer = new QgsVectorLayer(uri, table, "ogr", options);
    if (project->addMapLayer(layer, false) == nullptr) throw Error("Cannot open the sample.");
    if (group == nullptr) {
      group = project->layerTreeRoot()->insertGroup(
          0, QCoreApplication::translate("relocus::ui::AlignDock", "Sample village"));
    }
    group->addLayer(layer)->setItemVisibilityChecked(isShown);
    return layer;
  };
  const auto style = [](QgsVectorLayer* layer, auto symbol) {
    layer->setRenderer(
        new QgsSingleSymbolRenderer(std::unique_ptr<QgsSymbol>(std::move(symbol)).release()));
    return layer->id();
  };
  AlignSample sample;
  sample.mapIds << style(add(mapFile, "roads", true),
                         QgsLineSymbol::createSimple({{"color", "#8c8c8c"}, {"width", "0.6"}}));
  sample.mapIds << style(
      add(mapFile, "parcels", true),
      QgsFillSymbol::createSimple({{"color", "#f4f1e8"}, {"outline_color", "#a09a88"}}));
  for (const char* table : {"sketched_points", "sketched_lines", "sketched_plots"}) {
    sample.sketchIds << add(sketchFile, table, false)->id();
  }
  return sample;
}

}  // namespace relocus::ui
