#include "core/io/table/table_layer.h"

#include <gdal_priv.h>
#include <ogrsf_frmts.h>

#include <algorithm>
#include <set>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/crs.h"
#include "core/io/table/table.h"

namespace relocus::io {
namespace {

constexpr std::uintmax_t kMaxTableBytes = 8'000'000;

/// Where a header has the geometry.
struct GeometryColumns {
  explicit GeometryColumns(const TableRow& header) {
    const auto column = [&](std::initializer_list<std::string_view> names) {
      return header.Column(std::span(names.begin(), names.size()));
    };
    wkt = column({"wkt", "wktgeom", "geometry", "geom", "thegeom"});
    x = column({"lon", "lng", "long", "longitude"});
    y = column({"lat", "latitude"});
    is_in_degrees = x && y;
    if (is_in_degrees) return;
    x = column({"x", "easting"});
    y = column({"y", "northing"});
  }

  bool Exist() const { return wkt || (x && y); }

  std::optional<std::size_t> wkt;
  std::optional<std::size_t> x;
  std::optional<std::size_t> y;
  bool is_in_degrees = false;
};

bool IsLayerHeader(const TableRow& row) { return GeometryColumns(row).Exist(); }

/// Null for a row with no digit where the geometry belongs, such as one of units or a footnote.
OGRGeometry* GeometryOfRow(const Table& table, const TableRow& row,
                           const GeometryColumns& columns) {
  const auto has_digit = [&](std::size_t column) {
    return row.Cell(column).find_first_of("0123456789") != std::string::npos;
  };
  if (columns.wkt && has_digit(*columns.wkt)) {
    OGRGeometry* geometry = nullptr;
    OGRGeometryFactory::createFromWkt(row.Cell(*columns.wkt).c_str(), nullptr, &geometry);
    if (geometry != nullptr) return geometry;
    if (!columns.x || !columns.y)
      throw Error("Line {} of {} has no geometry in WKT.", row.line, table.Name());
  }
  if (!columns.x || !columns.y || !(has_digit(*columns.x) || has_digit(*columns.y))) return nullptr;
  const double x = table.Number(row, *columns.x);
  const double y = table.Number(row, *columns.y);
  return new OGRPoint(x, y);
}

bool IsSmallTable(const std::filesystem::path& path) {
  static const std::set<std::string> kExtensions = {".csv", ".tsv", ".txt", ".xlsx", ".ods"};
  std::error_code absent;
  return kExtensions.contains(Fold(ToUtf8(path.extension()))) &&
         std::filesystem::file_size(path, absent) <= kMaxTableBytes;
}

}  // namespace

Dataset OpenTableLayer(const std::filesystem::path& path, const std::string& encoding) {
  if (!IsSmallTable(path)) return nullptr;
  const Table table = Table::Read(path, IsLayerHeader, encoding);
  const auto header = std::ranges::find_if(table.Rows(), IsLayerHeader);
  if (header == table.Rows().end()) return nullptr;
  const GeometryColumns columns(*header);

  const GdalScope scope;
  const char* driver = GDAL_VERSION_NUM >= GDAL_COMPUTE_VERSION(3, 11, 0) ? "MEM" : "Memory";
  Dataset dataset(
      GetGDALDriverManager()->GetDriverByName(driver)->Create("", 0, 0, 0, GDT_Unknown, nullptr));
  const OGRSpatialReference degrees = columns.is_in_degrees ? Crs::Wgs84().ToOgr() : Crs().ToOgr();
  OGRLayer& layer = *dataset->CreateLayer(ToUtf8(path.stem()).c_str(),
                                          columns.is_in_degrees ? &degrees : nullptr);
  for (const std::string& name : header->cells) {
    const OGRFieldDefn field(name.c_str(), OFTString);
    std::ignore = layer.CreateField(&field);
  }
  for (auto row = header + 1; row != table.Rows().end(); ++row) {
    OGRFeature feature(layer.GetLayerDefn());
    feature.SetFID(row - header);
    feature.SetGeometryDirectly(GeometryOfRow(table, *row, columns));
    for (int i = 0; i < feature.GetFieldCount(); ++i) feature.SetField(i, row->Cell(i).c_str());
    if (layer.CreateFeature(&feature) != OGRERR_NONE)
      throw Error("Cannot read {} to its end: {}", table.Name(), LastGdalError());
  }
  return dataset;
}

}  // namespace relocus::io
