#include "core/io/table/table.h"

#include <gdal_priv.h>
#include <ogrsf_frmts.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/file/output_file.h"
#include "core/io/gdal.h"

namespace relocus::io {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::string Decoded(std::string bytes, const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const auto size = static_cast<int>(bytes.size());
  int mark = 0;
  const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
  if (marked == nullptr && encoding.empty()) return bytes;
  std::string text;
  return icu::UnicodeString(bytes.data() + mark, size - mark,
                            marked == nullptr ? encoding.c_str() : marked)
      .toUTF8String(text);
}

std::string_view Unpadded(std::string_view text) {
  constexpr std::string_view kPadding(" \t\0", 3);
  text.remove_prefix(std::min(text.find_first_not_of(kPadding), text.size()));
  return text.substr(0, text.find_last_not_of(kPadding) + 1);
}

/// Takes the quoted start of a cell off the text. A quote that is never closed is a plain sign.
std::string TakeQuoted(std::string_view& text) {
  if (!text.starts_with('"')) return {};
  std::string quoted;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == '"' && text.substr(++at, 1) != "\"") {
      text.remove_prefix(at);
      return quoted;
    }
    quoted += text[at];
  }
  return {};
}

/// Takes one row and its line end off the text.
TableRow TakeRow(std::string_view& text, char separator) {
  const std::string ends = {separator, '\r', '\n'};
  const std::string_view start = text;
  TableRow row;
  for (bool goes_on = true; goes_on;) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    std::string cell = TakeQuoted(text);
    const std::size_t end = std::min(text.find_first_of(ends), text.size());
    row.cells.emplace_back(Unpadded(cell.append(text.substr(0, end))));
    goes_on = end < text.size() && text[end] == separator;
    text.remove_prefix(goes_on ? end + 1 : end);
  }
  row.text = Unpadded(start.substr(0, start.size() - text.size()));
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  return row;
}

void AppendUnlessBlank(TableRow row, std::vector<TableRow>& rows) {
  while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
  if (!row.cells.empty()) rows.push_back(std::move(row));
}

/// The first layer, with the names of its fields for a first row.
std::vector<TableRow> RowsOfDataset(const std::string& name) {
  const GdalScope scope;
  const Dataset dataset = OpenDataset(name, GDAL_OF_VECTOR, {"@FIELD_TYPES=STRING"});
  std::vector<TableRow> rows;
  OGRLayer* layer = dataset->GetLayer(0);
  if (layer == nullptr) return rows;
  TableRow header{1};
  for (const OGRFieldDefn* field : layer->GetLayerDefn()->GetFields())
    header.cells.emplace_back(field->GetNameRef());
  AppendUnlessBlank(std::move(header), rows);
  for (const auto& feature : *layer) {
    TableRow row{static_cast<int>(feature->GetFID())};
    for (int i = 0; i < feature->GetFieldCount(); ++i)
      row.cells.emplace_back(Unpadded(feature->GetFieldAsString(i)));
    AppendUnlessBlank(std::move(row), rows);
  }
  return rows;
}

/// The digits before the decimal mark, if any other signs among them only part the thousands.
std::optional<std::string> Ungrouped(std::string_view whole) {
  const std::size_t first = whole.find_first_of(".,' ");
  if (first == kNowhere) return std::string(whole);
  const std::vector<std::string> groups = Split(whole, whole[first]);
  if (first == 0 || first > 3 || whole[0] == '0') return std::nullopt;
  std::string digits = groups[0];
  for (const std::string& group : std::span(groups).subspan(1)) {
    if (group.size() != 3) return std::nullopt;
    digits += group;
  }
  return digits;
}

std::optional<double> ParseDecimal(std::string_view cell, char decimal_mark) {
  constexpr std::size_t kLongest = 100;
  constexpr std::string_view kMinusSign = "−";
  constexpr std::string_view kApostrophe = "’";
  if (cell.size() > kLongest) return std::nullopt;
  std::string text = Fold(cell);
  if (text.starts_with(kMinusSign)) text.replace(0, kMinusSign.size(), "-");
  for (std::size_t at = text.find(kApostrophe); at != kNowhere; at = text.find(kApostrophe))
    text.replace(at, kApostrophe.size(), "'");
  const double sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.erase(0, 1);

  const std::size_t mark = text.find(decimal_mark);
  std::optional<std::string> plain = Ungrouped(std::string_view(text).substr(0, mark));
  if (!plain || plain->starts_with('-')) return std::nullopt;
  if (mark != kNowhere) *plain += '.' + text.substr(mark + 1);
  double value = 0;
  const auto [end, error] = std::from_chars(plain->data(), plain->data() + plain->size(), value);
  const bool is_whole = error == std::errc() && end == plain->data() + plain->size();
  return is_whole && std::isfinite(value) ? std::optional(sign * value) : std::nullopt;
}

}  // namespace

bool TableRow::IsComment() const {
  const std::string& first = cells[0];
  const bool is_error = cells.size() > 1 && first.size() > 2 &&
                        first.find_first_not_of("#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?") == kNowhere;
  return first.starts_with('#') && !is_error;
}

std::optional<std::size_t> TableRow::Column(std::span<const std::string_view> names) const {
  std::vector<std::string> keys;
  for (const std::string& cell : cells) {
    std::erase_if(keys.emplace_back(Fold(cell)),
                  [](char sign) { return std::string_view(" _-.()[]").find(sign) != kNowhere; });
  }
  for (const std::string_view name : names) {
    if (const auto found = std::ranges::find(keys, name); found != keys.end())
      return found - keys.begin();
  }
  return std::nullopt;
}

Table::Table(std::string name, std::vector<TableRow> rows)
    : name_(std::move(name)), rows_(std::move(rows)) {
  FindDecimalMarks();
}

Table::Table(std::string_view bytes, std::string name, const RowTest& is_known,
             const std::string& encoding)
    : name_(std::move(name)) {
  constexpr std::size_t kSampleBytes = 20'000;
  CheckEncoding(encoding);
  const std::string text = Decoded(std::string(bytes), encoding);
  char best = ',';
  std::ptrdiff_t most = 0;
  for (const char separator : {'\t', ';', ',', ' '}) {
    const std::ptrdiff_t known = std::ranges::count_if(
        SplitRows(std::string_view(text).substr(0, kSampleBytes), separator), is_known);
    if (known > most) std::tie(best, most) = std::pair(separator, known);
  }
  rows_ = SplitRows(text, best);
  FindDecimalMarks();
}

Table Table::Read(const std::filesystem::path& path, const RowTest& is_known,
                  const std::string& encoding) {
  static const std::set<std::string> kNotText = {".xlsx", ".xls", ".ods", ".gpkg", ".dbf"};
  if (kNotText.contains(Fold(ToUtf8(path.extension()))))
    return {ToUtf8(path), RowsOfDataset(ToUtf8(path))};
  return {ReadFile(path), ToUtf8(path), is_known, encoding};
}

void Table::FindDecimalMarks() {
  for (const TableRow& row : rows_) {
    if (row.IsComment()) continue;
    for (const std::string& cell : row.cells) {
      if (cell.find_first_of(".,") == kNowhere) continue;
      const bool with_point = ParseDecimal(cell, '.').has_value();
      if (with_point != ParseDecimal(cell, ',').has_value())
        (with_point ? has_decimal_points_ : has_decimal_commas_) = true;
    }
  }
}

double Table::Number(const TableRow& row, std::size_t column) const {
  const std::string cell = row.Cell(column);
  const std::optional<double> with_point = ParseDecimal(cell, '.');
  const std::optional<double> with_comma = ParseDecimal(cell, ',');
  if (!with_point && !with_comma)
    throw Error("Line {} of {}: \"{}\" is not a number.", row.line, name_, cell);
  if (!with_point || !with_comma || with_point == with_comma)
    return with_point ? *with_point : *with_comma;
  if (has_decimal_points_ && has_decimal_commas_) {
    throw Error("Line {} of {}: \"{}\" may be {} or {}. Use one decimal mark throughout the table.",
                row.line, name_, cell, *with_point, *with_comma);
  }
  const bool is_comma = has_decimal_commas_ || (!has_decimal_points_ && cell.find(',') != kNowhere);
  return is_comma ? *with_comma : *with_point;
}

bool IsNumber(std::string_view cell) { return ParseDecimal(cell, '.') || ParseDecimal(cell, ','); }

std::vector<TableRow> SplitRows(std::string_view text, char separator) {
  std::vector<TableRow> rows;
  for (int line = 1; !text.empty();) {
    TableRow row = TakeRow(text, separator);
    row.line = line;
    line += 1 + static_cast<int>(std::ranges::count(row.text, '\n'));
    AppendUnlessBlank(std::move(row), rows);
  }
  return rows;
}

void CheckEncoding(const std::string& encoding) {
  if (encoding.empty()) return;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
  if (U_FAILURE(status) != 0)
    throw Error("\"{}\" is not a known encoding. Write it like CP1250 or ISO-8859-1.", encoding);
}

}  // namespace relocus::io
