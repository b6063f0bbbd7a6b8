#include "ui/qgis/convert.h"

#include <ogr_geometry.h>
#include <qgsmaplayer.h>
#include <qgsproject.h>
#include <qgsproviderregistry.h>
#include <qgsvariantutils.h>

#include <QCoreApplication>
#include <QIcon>
#include <array>

#include "core/base/installation.h"
#include "core/base/text.h"
#include "core/io/vector/feature_mapper.h"
#include "core/io/vector/vector_writer.h"

namespace relocus::ui {

QString toQString(std::string_view utf8) {
  return QString::fromUtf8(utf8.data(), static_cast<int>(utf8.size()));
}

QString fromPath(const std::filesystem::path& path) { return toQString(ToUtf8(path)); }

std::filesystem::path toPath(const QString& path) { return PathFromUtf8(path.toStdString()); }

QString fileOf(const QgsMapLayer& layer) {
  return QgsProviderRegistry::instance()
      ->decodeUri(layer.providerType(), layer.source())
      .value("path")
      .toString();
}

io::OutputPolicy projectPolicy(io::IfExists ifExists) {
  io::OutputPolicy policy{ifExists};
  for (const QgsMapLayer* layer : QgsProject::instance()->mapLayers())
    policy.inputs.push_back(toPath(fileOf(*layer)));
  return policy;
}

std::string attributeText(const QVariant& value) {
  if (QgsVariantUtils::isNull(value)) return {};
  // Qt would write the id 1000000 of a shapefile as 1e+06.
  if (value.userType() == QMetaType::Double) return std::format("{:.15g}", value.toDouble());
  if (value.userType() == QMetaType::Bool) return value.toBool() ? "1" : "0";
  return value.toString().toStdString();
}

io::Crs toCrs(const QgsCoordinateReferenceSystem& crs) {
  return crs.isValid() ? io::Crs(crs.toWkt(Qgis::CrsWktVariant::PreferredGdal).toStdString())
                       : io::Crs();
}

QgsCoordinateReferenceSystem toQgsCrs(const io::Crs& crs) {
  return QgsCoordinateReferenceSystem::fromWkt(toQString(crs.Wkt()));
}

Shape<MapSpace> toShape(const QgsGeometry& geometry) {
  if (geometry.isEmpty()) return {};
  const QByteArray wkb = geometry.asWkb();
  return io::ShapeFromWkb({reinterpret_cast<const unsigned char*>(wkb.constData()),
                           static_cast<std::size_t>(wkb.size())});
}

QgsGeometry toGeometry(const Shape<MapSpace>& shape) {
  QgsGeometry geometry;
  if (const std::shared_ptr<OGRGeometry> source = io::ShapeToOgr(shape)) {
    QByteArray wkb(static_cast<int>(source->WkbSize()), 0);
    source->exportToWkb(wkbNDR, reinterpret_cast<unsigned char*>(wkb.data()));
    geometry.fromWkb(wkb);
  }
  return geometry;
}

QString translated(const char* text) { return QCoreApplication::translate("Core", text); }

QString classLabel(FeatureClass featureClass) {
  static constexpr std::array kLabels = {
      QT_TRANSLATE_NOOP("FeatureClass", "Unknown"),
      QT_TRANSLATE_NOOP("FeatureClass", "River"),
      QT_TRANSLATE_NOOP("FeatureClass", "Road"),
      QT_TRANSLATE_NOOP("FeatureClass", "Railway"),
      QT_TRANSLATE_NOOP("FeatureClass", "Religious building"),
      QT_TRANSLATE_NOOP("FeatureClass", "Castle"),
      QT_TRANSLATE_NOOP("FeatureClass", "Fort"),
      QT_TRANSLATE_NOOP("FeatureClass", "Tower"),
      QT_TRANSLATE_NOOP("FeatureClass", "Arch"),
      QT_TRANSLATE_NOOP("FeatureClass", "Monument"),
      QT_TRANSLATE_NOOP("FeatureClass", "Cemetery"),
      QT_TRANSLATE_NOOP("FeatureClass", "Sports ground"),
      QT_TRANSLATE_NOOP("FeatureClass", "Building"),
      QT_TRANSLATE_NOOP("FeatureClass", "Public building"),
      QT_TRANSLATE_NOOP("FeatureClass", "Airport"),
      QT_TRANSLATE_NOOP("FeatureClass", "Town hall"),
      QT_TRANSLATE_NOOP("FeatureClass", "Station"),
      QT_TRANSLATE_NOOP("FeatureClass", "Sports hall"),
      QT_TRANSLATE_NOOP("FeatureClass", "Track"),
      QT_TRANSLATE_NOOP("FeatureClass", "Path"),
      QT_TRANSLATE_NOOP("FeatureClass", "Water"),
      QT_TRANSLATE_NOOP("FeatureClass", "Parcel"),
      QT_TRANSLATE_NOOP("FeatureClass", "Place name"),
      QT_TRANSLATE_NOOP("FeatureClass", "Beacon"),
      QT_TRANSLATE_NOOP("FeatureClass", "Boma"),
      QT_TRANSLATE_NOOP("FeatureClass", "Borehole"),
      QT_TRANSLATE_NOOP("FeatureClass", "Boundary"),
      QT_TRANSLATE_NOOP("FeatureClass", "Landmark"),
      QT_TRANSLATE_NOOP("FeatureClass", "Marsh"),
      QT_TRANSLATE_NOOP("FeatureClass", "Mountain"),
      QT_TRANSLATE_NOOP("FeatureClass", "Olopololi"),
      QT_TRANSLATE_NOOP("FeatureClass", "Oltinka"),
      QT_TRANSLATE_NOOP("FeatureClass", "School"),
      QT_TRANSLATE_NOOP("FeatureClass", "Tree"),
      QT_TRANSLATE_NOOP("FeatureClass", "Water tank"),
  };
  static_assert(kLabels.size() == kFeatureClassCount);
  return QCoreApplication::translate("FeatureClass", kLabels[static_cast<int>(featureClass)]);
}

QString plainTooltip(const QString& text) {
  return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QIcon relocusIcon(const QString& name) {
  return QIcon(fromPath(ResourcePath("icons") / toPath(name + ".svg")));
}

}  // namespace relocus::ui
