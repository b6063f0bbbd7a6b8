#pragma once

#include <qgscoordinatereferencesystem.h>
#include <qgsgeometry.h>

#include <QString>
#include <filesystem>
#include <string_view>

#include "core/geo/feature_class.h"
#include "core/geo/shape.h"
#include "core/io/crs.h"
#include "core/io/file/output_file.h"

class QgsMapLayer;

namespace relocus::ui {

QString toQString(std::string_view utf8);
QString fromPath(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& path);

//! The file that a layer is read from; empty if there is none.
QString fileOf(const QgsMapLayer& layer);

//! Protects the files of all the project's layers.
io::OutputPolicy projectPolicy(io::IfExists ifExists);

//! An attribute as GDAL gives it, whatever the locale; empty for null.
std::string attributeText(const QVariant& value);

//! An invalid CRS and an unset one correspond.
io::Crs toCrs(const QgsCoordinateReferenceSystem& crs);
QgsCoordinateReferenceSystem toQgsCrs(const io::Crs& crs);

Shape<MapSpace> toShape(const QgsGeometry& geometry);
QgsGeometry toGeometry(const Shape<MapSpace>& shape);

//! Keeps the numbers, whatever their space.
template <class Space>
QgsGeometry toGeometry(const Shape<Space>& shape) {
  return toGeometry(Transformed(shape, kRelabel<MapSpace>));
}

//! Text of the core's that is marked by TrLater, in the user's language.
QString translated(const char* text);

//! The name of a class in the user's language.
QString classLabel(FeatureClass featureClass);

//! For tooltips and other places that guess at HTML: shows a user's text as it is.
QString plainTooltip(const QString& text);

//! An icon of resources/icons, such as "locate".
QIcon relocusIcon(const QString& name);

}  // namespace relocus::ui
