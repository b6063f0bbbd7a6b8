#include "core/georef/points_file.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/table/table.h"

namespace relocus::georef {
namespace {

/// Of map x and y, source x and y, and whether the point is enabled.
using PointColumns = std::array<std::size_t, 5>;

/// None unless the row is a header with the usual names.
std::optional<PointColumns> NamedColumns(const io::TableRow& row) {
  using Names = std::array<std::string_view, 2>;
  const std::array found = {row.Column("mapx"), row.Column("mapy"),
                            row.Column(Names{"sourcex", "pixelx"}),
                            row.Column(Names{"sourcey", "pixely"})};
  if (!found[0] || !found[1] || !found[2] || !found[3]) return std::nullopt;
  return PointColumns{*found[0], *found[1], *found[2], *found[3],
                      row.Column(Names{"enable", "enabled"}).value_or(std::string::npos)};
}

bool HasNumbers(const io::TableRow& row, int least) {
  return !row.IsComment() && std::ranges::count_if(row.cells, io::IsNumber) >= least;
}

/// A spreadsheet cuts the line into cells at its commas, and puts those in quotes.
io::Crs CrsOfComment(const io::TableRow& row) {
  std::string text = row.text.substr(0, row.text.find_last_not_of(",; \t") + 1);
  if (row.text.starts_with('"')) {
    text = row.cells[0];
    for (const std::string& cell : std::span(row.cells).subspan(1)) text += ',' + cell;
  }
  text.erase(0, text.find_first_not_of(' ', text.find(':') + 1));
  return io::Crs(text);
}

/// The point with its source position in place of the pixel.
ControlPoint ParseRow(const io::Table& table, const io::TableRow& row,
                      const PointColumns& columns) {
  if (row.cells.size() < 4)
    throw Error("Line {} of {} has fewer than four numbers.", row.line, table.Name());
  std::array<double, 4> numbers{};
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = table.Number(row, columns[i]);
  constexpr std::array<std::string_view, 8> kNo = {"false", "no",  "falsch", "nein",
                                                   "faux",  "non", "falso",  "n"};
  const std::string flag = row.Cell(columns[4]);
  const bool is_disabled = io::IsNumber(flag) ? table.Number(row, columns[4]) == 0
                                              : std::ranges::count(kNo, Fold(flag)) > 0;
  return {{numbers[2], numbers[3]}, {numbers[0], numbers[1]}, !is_disabled};
}

void ConvertSources(std::vector<ControlPoint>& points, const std::string& name,
                    const Box<PixelSpace>& bounds,
                    const std::optional<image::GeoTransform>& old_georeference) {
  std::vector<image::GeoTransform> readings = {image::kRowsNegated, image::kRowsAsTheyAre};
  if (old_georeference) readings.insert(readings.begin(), *old_georeference);
  const Box<PixelSpace> sheet = bounds.Grown(0.02 * Norm(bounds.Size()));
  const auto on_sheet = [&](const image::GeoTransform& reading) {
    return std::ranges::count_if(points, [&](const ControlPoint& point) {
      return sheet.Contains(reading.ToPixel(kRelabel<MapSpace>(point.pixel)));
    });
  };
  const image::GeoTransform best = *std::ranges::max_element(readings, {}, on_sheet);
  if (4 * on_sheet(best) < 3 * std::ssize(points)) {
    throw Error(
        "The points of {} do not lie on this scan of {:.0f} by {:.0f} pixels. They may belong to "
        "another scan, or to a larger copy.",
        name, bounds.Size().x, bounds.Size().y);
  }
  Box<PixelSpace> marked;
  for (ControlPoint& point : points) {
    point.pixel = best.ToPixel(kRelabel<MapSpace>(point.pixel));
    marked.Extend(point.pixel);
  }
  if (points.size() > 2 && Norm(marked.Size()) < image::kMinMarkedPixels) {
    throw Error("The points of {} cover only a speck of the scan. Give their source in pixels.",
                name);
  }
}

bool IsPointOrHeader(const io::TableRow& row) { return HasNumbers(row, 3) || NamedColumns(row); }

ControlPoints PointsOfTable(const io::Table& table, const Box<PixelSpace>& bounds,
                            const std::optional<image::GeoTransform>& old_georeference) {
  ControlPoints result;
  PointColumns columns = {0, 1, 2, 3, 4};
  const auto header = std::ranges::find_if(
      table.Rows(), [](const io::TableRow& row) { return NamedColumns(row).has_value(); });
  const int header_line = header == table.Rows().end() ? 0 : header->line;
  for (const io::TableRow& row : table.Rows()) {
    if (Fold(row.cells[0]).starts_with("#crs:")) {
      result.crs = CrsOfComment(row);
    } else if (const std::optional<PointColumns> named = NamedColumns(row)) {
      columns = *named;
    } else if (row.line > header_line && HasNumbers(row, 2)) {
      // Titles, units and footnotes have hardly any numbers.
      result.points.push_back(ParseRow(table, row, columns));
    }
  }
  if (result.points.empty()) throw Error("{} holds no control points.", table.Name());
  ConvertSources(result.points, table.Name(), bounds, old_georeference);
  return result;
}

}  // namespace

ControlPoints ParsePoints(std::string_view text, const std::string& name,
                          const Box<PixelSpace>& bounds,
                          const std::optional<image::GeoTransform>& old_georeference) {
  return PointsOfTable({text, name, IsPointOrHeader}, bounds, old_georeference);
}

ControlPoints ReadPoints(const std::filesystem::path& path, const image::Scan& scan) {
  return PointsOfTable(io::Table::Read(path, IsPointOrHeader), scan.Bounds(),
                       scan.OldGeoreference());
}

std::string FormatPoints(const Georeference& georeference,
                         const std::optional<image::GeoTransform>& old_georeference) {
  const ControlPoints& all = georeference.Points();
  std::string text =
      std::format("#CRS: {}\nmapX,mapY,sourceX,sourceY,enable,dX,dY,residual\n", all.crs.Wkt());
  for (std::size_t i = 0; i < all.points.size(); ++i) {
    const auto& [pixel, map, enabled] = all.points[i];
    const MapPoint source = old_georeference.value_or(image::kRowsNegated).ToMap(pixel);
    const Vec2 residual = georeference.Errors()[i].residual_pixels;
    text += std::format("{},{},{},{},{:d},{:.6f},{:.6f},{:.6f}\n", map.x, map.y, source.x, source.y,
                        enabled, residual.x, residual.y, Norm(residual));
  }
  return text;
}

}  // namespace relocus::georef
