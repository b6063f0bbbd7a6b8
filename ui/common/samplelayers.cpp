#include "ui/common/samplelayers.h"

#include <qgsapplication.h>
#include <qgslayertree.h>
#include <qgsproject.h>
#include <qgssinglesymbolrenderer.h>
#include <qgssymbol.h>
#include <qgssymbollayer.h>
#include <qgsvectorlayer.h>

#include "core/archive/indexer.h"
#include "core/base/text.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {

void addSampleTown(const sim::Sample& sample) {
  struct Look {
    const char* table;
    QColor color;
    double width = 0;  //!< Of a line, in millimetres.
  };
  const std::array<Look, 7> looks = {{{"places", {90, 90, 90}},
                                      {"buildings", {150, 128, 118}},
                                      {"roads", {225, 170, 70}, 0.9},
                                      {"railways", {70, 70, 70}, 0.6},
                                      {"rivers", {86, 180, 233}, 1.8},
                                      {"grounds", {190, 222, 180}},
                                      {"parcels", {244, 241, 232}}}};
  QgsProject* project = QgsProject::instance();
  const QString file = fromPath(sample.town);
  for (const QgsVectorLayer* layer : project->layers<QgsVectorLayer*>()) {
    if (layer->source().startsWith(file)) return;
  }
  if (project->count() == 0) project->setCrs(toQgsCrs(sim::SampleCrs()));
  QgsLayerTreeGroup* group = project->layerTreeRoot()->insertGroup(
      0, QCoreApplication::translate("Sample", "Sample town"));
  for (const auto& [table, color, width] : looks) {
    auto* layer = new QgsVectorLayer(file + "|layername=" + table, table, "ogr");
    if (project->addMapLayer(layer, false) == nullptr) throw Error("Cannot open the sample.");
    QgsSymbol* symbol = QgsSymbol::defaultSymbol(layer->geometryType());
    symbol->setColor(color);
    if (auto* line = dynamic_cast<QgsLineSymbolLayer*>(symbol->symbolLayer(0))) {
      line->setWidth(width);
    } else {
      symbol->symbolLayer(0)->setStrokeColor(color.darker(120));
    }
    layer->setRenderer(new QgsSingleSymbolRenderer(symbol));
    group->addLayer(layer);
  }
}

void openSampleTown(TaskRunner* runner,
                    const std::function<void(const sim::Sample&, const QString& archive)>& done) {
  const std::filesystem::path folder =
      toPath(QgsApplication::qgisSettingsDirPath()) / "relocus" / "sample";
  const std::filesystem::path archive = folder / "sample-archive";
  runner->run(
      QCoreApplication::translate("Sample", "Making the sample"),
      [folder, archive](const Progress& progress) {
        sim::Sample sample = sim::WriteSample(folder, progress.Step(0, 0.7));
        const std::array sources = {
            archive::IndexSource{"town", "2020", io::StreamOf({.name = ToUtf8(sample.town)})}};
        archive::AddToArchive(archive, sources, progress.Step(0.7, 1));
        return sample;
      },
      [done, archive](const sim::Sample& sample) {
        addSampleTown(sample);
        done(sample, fromPath(archive));
      });
}

}  // namespace relocus::ui
