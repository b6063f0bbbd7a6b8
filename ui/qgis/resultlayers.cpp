#include "ui/qgis/resultlayers.h"

#include <qgsproject.h>
#include <qgsrasterlayer.h>
#include <qgsvectorlayer.h>
#include <QFileInfo>

#include <qgscategorizedsymbolrenderer.h>
#include <qgsfillsymbol.h>
#include <qgslayertree.h>
#include <qgslinesymbol.h>
#include <qgsmarkersymbol.h>
#include <qgsproviderregistry.h>
#include <qgsprovidersublayerdetails.h>
#include <qgssinglesymbolrenderer.h>

#include "ui/qgis/palette.h"

namespace relocus::ui {
namespace {

const QString kResultProperty = QStringLiteral("relocus/alignResult");

class ResultText {
  Q_DECLARE_TR_FUNCTIONS(relocus::ui::AlignResult)

 public:
  //! The tables of a result with their titles, from the top of the map down.
  static QList<QPair<QString, QString>> tables() {
    return {{"sketch_points", tr("Sketched points")},  {"sketch_lines", tr("Sketched lines")},
            {"sketch_polygons", tr("Sketched areas")}, {"links", tr("Links")},
            {"matched_points", tr("Matched points")},  {"matched_lines", tr("Matched lines")},
            {"matched_polygons", tr("Matched areas")}, {"matches", tr("Matches")}};
  }

  static QList<std::tuple<QString, QString, QColor>> statuses() {
    return {{"matched", tr("Matched"), colors::kGood},
            {"pinned", tr("Pinned"), colors::kGreen},
            {"doubtful", tr("Doubtful"), colors::kDoubtful},
            {"unmatched", tr("Only in the sketch"), colors::kPurple},
            {"sliver", tr("Sliver"), colors::kNeutral}};
  }

  static QString photo() { return tr("Photo"); }
};

//! The sketch is drawn as outlines over its counterparts, which are pale.
QgsSymbol* symbolFor(Qgis::GeometryType type, const QColor& color, bool isSketch, bool isDashed) {
  const QString pale = colors::withAlpha(color, 70).name(QColor::HexArgb);
  const QString ink = isSketch ? color.name() : pale;
  const QString dashes = isDashed ? "dash" : "solid";
  std::unique_ptr<QgsSymbol> symbol;
  if (type == Qgis::GeometryType::Polygon) {
    symbol = std::unique_ptr<QgsSymbol>(
        QgsFillSymbol::createSimple({{"color", pale},
                                     {"style", isSketch ? "no" : "solid"},
                                     {"outline_color", ink},
                                     {"outline_style", dashes},
                                     {"outline_width", isSketch ? "0.5" : "0.2"}}));
  } else if (type == Qgis::GeometryType::Line) {
    symbol = std::unique_ptr<QgsSymbol>(QgsLineSymbol::createSimple(
        {{"color", ink}, {"line_style", dashes}, {"width", isSketch ? "0.6" : "1.6"}}));
  } else {
    symbol = std::unique_ptr<QgsSymbol>(
        QgsMarkerSymbol::createSimple({{"color", ink},
                                       {"name", isDashed ? "triangle" : "circle"},
                                       {"size", isSketch ? "3" : "5"}}));
  }
  return symbol.release();
}

}  // namespace

void styleResultLayer(QgsVectorLayer* layer, const QString& table) {
  if (!layer->isSpatial()) return;
  if (table == "links") {
    return layer->setRenderer(new QgsSingleSymbolRenderer(
        symbolFor(Qgis::GeometryType::Line, colors::kNeutral, true, false)));
  }
  const QSet<QVariant> present = layer->uniqueValues(layer->fields().indexOf("match_status"));
  QgsCategoryList categories;
  for (const auto& [status, label, color] : ResultText::statuses()) {
    if (!present.contains(status)) continue;
    const bool isDashed = status == "doubtful" || status == "unmatched";
    categories << QgsRendererCategory(
        status, symbolFor(layer->geometryType(), color, table.startsWith("sketch"), isDashed),
        label);
  }
  layer->setRenderer(new QgsCategorizedSymbolRenderer("match_status", categories));
}

void removeResultLayers(const QString& path) {
  QgsProject* project = QgsProject::instance();
  QgsLayerTree* root = project->layerTreeRoot();
  for (QgsLayerTreeGroup* old : root->findGroups()) {
    if (old->customProperty(kResultProperty).toString() != path) continue;
    for (const QString& id : old->findLayerIds()) {
      const QgsMapLayer* layer = project->mapLayer(id);
      if (layer != nullptr && isResultLayer(*layer)) project->removeMapLayer(id);
    }
    if (old->children().isEmpty()) root->removeChildNode(old);
  }
}

void addResultLayers(const QString& path, const QString& photoPath) {
  QgsProject* project = QgsProject::instance();
  QgsLayerTreeGroup* group =
      project->layerTreeRoot()->insertGroup(0, QFileInfo(path).completeBaseName());
  group->setCustomProperty(kResultProperty, path);
  const auto add = [&](QgsMapLayer* layer) {
    layer->setCustomProperty(kResultProperty, true);
    if (project->addMapLayer(layer, false) != nullptr) group->addLayer(layer)->setExpanded(false);
  };
  const QList<QgsProviderSublayerDetails> written =
      QgsProviderRegistry::instance()->querySublayers(path);
  for (const auto& [table, title] : ResultText::tables()) {
    const auto found = std::ranges::find(written, table, &QgsProviderSublayerDetails::name);
    if (found == written.end()) continue;
    auto* layer = new QgsVectorLayer(found->uri(), title, "ogr");
    styleResultLayer(layer, table);
    add(layer);
  }
  if (photoPath.isEmpty()) return;
  auto* photo = new QgsRasterLayer(photoPath, ResultText::photo());
  photo->setOpacity(0.6);
  add(photo);
}

bool isResultLayer(const QgsMapLayer& layer) {
  return layer.customProperty(kResultProperty).toBool();
}

}  // namespace relocus::ui
