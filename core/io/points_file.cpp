#include "core/io/points_file.h"

#include <charconv>

#include "core/error.h"
#include "core/text.h"

namespace relocus {
namespace {

std::string_view Unpadded(std::string_view text, std::string_view padding) {
  text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
  return text.substr(0, text.find_last_not_of(padding) + 1);
}

std::vector<std::string> Cells(std::string_view line) {
  const std::size_t other = line.find_first_of(";\t");
  std::vector<std::string> cells = Split(line, other == std::string_view::npos ? ',' : line[other]);
  for (std::string& cell : cells) {
    cell = std::string(Unpadded(cell, " \""));
    std::ranges::replace(cell, ',', '.');
  }
  return cells;
}

std::optional<double> CellNumber(std::string_view cell) {
  if (cell.starts_with('+')) cell.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
  const bool is_whole = error == std::errc() && end == cell.data() + cell.size();
  return is_whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// The point with its source position in place of the pixel.
ControlPoint ParseRow(const std::vector<std::string>& cells, const std::string& name, int line) {
  if (cells.size() < 4) throw Error("Line {} of {} has fewer than four numbers.", line, name);
  std::array<double, 4> numbers{};
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::optional<double> number = CellNumber(cells[i]);
    if (!number) throw Error("Line {} of {}: \"{}\" is not a number.", line, name, cells[i]);
    numbers[i] = *number;
  }
  const bool is_disabled =
      cells.size() > 4 && (CellNumber(cells[4]) == 0 || Fold(cells[4]) == "false");
  return {{numbers[2], numbers[3]}, {numbers[0], numbers[1]}, !is_disabled};
}

void ConvertSources(std::vector<ControlPoint>& points, const std::string& name,
                    const Box<PixelSpace>& bounds,
                    const std::optional<GeoTransform>& old_georeference) {
  std::vector<GeoTransform> readings = {kRowsNegated, kRowsAsTheyAre};
  if (old_georeference) readings.insert(readings.begin(), *old_georeference);
  const Box<PixelSpace> sheet = bounds.Grown(0.02 * Norm(bounds.Size()));
  const auto on_sheet = [&](const GeoTransform& reading) {
    return std::ranges::count_if(points, [&](const ControlPoint& point) {
      return sheet.Contains(reading.ToPixel(kRelabel<MapSpace>(point.pixel)));
    });
  };
  const GeoTransform best = *std::ranges::max_element(readings, {}, on_sheet);
  if (4 * on_sheet(best) < 3 * std::ssize(points)) {
    throw Error(
        "The points of {} do not lie on this scan of {:.0f} by {:.0f} pixels. They may belong to "
        "another scan, or to a larger copy.",
        name, bounds.Size().x, bounds.Size().y);
  }
  for (ControlPoint& point : points) point.pixel = best.ToPixel(kRelabel<MapSpace>(point.pixel));
}

}  // namespace

ControlPoints ParsePoints(std::string_view text, const std::string& name,
                          const Box<PixelSpace>& bounds,
                          const std::optional<GeoTransform>& old_georeference) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  ControlPoints result;
  int number = 0;
  for (const std::string& raw : Split(text, '\n')) {
    ++number;
    const std::string_view line = Unpadded(raw, " \t\r,;");
    if (Fold(line.substr(0, 5)) == "#crs:")
      result.crs = Crs(std::string(Unpadded(line.substr(5), " ")));
    if (line.empty() || line.starts_with('#')) continue;
    const std::vector<std::string> cells = Cells(Unpadded(raw, " \r"));
    // Titles and headers stand above the rows, and have hardly any numbers.
    const auto numbers = std::ranges::count_if(
        cells, [](const std::string& cell) { return CellNumber(cell).has_value(); });
    if (numbers >= 2 || !result.points.empty())
      result.points.push_back(ParseRow(cells, name, number));
  }
  if (result.points.empty()) throw Error("{} holds no control points.", name);
  ConvertSources(result.points, name, bounds, old_georeference);
  return result;
}

ControlPoints ReadPoints(const std::filesystem::path& path, const Scan& scan) {
  return ParsePoints(ReadFile(path), ToUtf8(path), scan.Bounds(), scan.OldGeoreference());
}

std::string FormatPoints(const Georeference& georeference,
                         const std::optional<GeoTransform>& old_georeference) {
  const ControlPoints& all = georeference.Points();
  std::string text =
      std::format("#CRS: {}\nmapX,mapY,sourceX,sourceY,enable,dX,dY,residual\n", all.crs.Wkt());
  for (std::size_t i = 0; i < all.points.size(); ++i) {
    const auto& [pixel, map, enabled] = all.points[i];
    const MapPoint source = old_georeference.value_or(kRowsNegated).ToMap(pixel);
    const Vec2 residual = georeference.Errors()[i].residual_pixels;
    text += std::format("{},{},{},{},{:d},{:.6f},{:.6f},{:.6f}\n", map.x, map.y, source.x, source.y,
                        enabled, residual.x, residual.y, Norm(residual));
  }
  return text;
}

}  // namespace relocus
