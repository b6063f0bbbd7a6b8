#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace relocus::io {

struct TableRow {
  int line = 0;
  std::vector<std::string> cells;  ///< Trimmed, and without empty ones at the end. Never none.
  std::string text;                ///< As it stands in the file.

  /// Whether it starts with a #, other than that of a spreadsheet's error, such as #N/A.
  bool IsComment() const;
  /// Empty past the last cell.
  std::string Cell(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
  /// Where a header has the first of these names that it has at all. Only letters and digits count,
  /// so "mapx" finds "Map X" and "map_x".
  std::optional<std::size_t> Column(std::span<const std::string_view> names) const;
  std::optional<std::size_t> Column(std::string_view name) const { return Column({&name, 1}); }
};

/// A small table as people save it, without its blank rows.
///
/// Cells may be parted by tabs, semicolons, commas or spaces. Counting those signs misleads where
/// there are titles or decimal commas, so the reader says which rows it knows, such as its header,
/// and the separator is the one that gives most of them.
///
/// Numbers may have a decimal point or comma, and groups of thousands. One that reads both ways, as
/// 1.400 does, follows the table's other numbers.
class Table {
 public:
  using RowTest = std::function<bool(const TableRow&)>;

  /// Text is UTF-8, unless a byte-order mark or `encoding` says otherwise. `name` is for errors.
  Table(std::string_view bytes, std::string name, const RowTest& is_known,
        const std::string& encoding = {});

  /// From a text file, or from the first sheet of a spreadsheet or database.
  static Table Read(const std::filesystem::path& path, const RowTest& is_known,
                    const std::string& encoding = {});

  const std::string& Name() const { return name_; }
  const std::vector<TableRow>& Rows() const { return rows_; }

  /// Throws, naming the line, if the cell holds no number, or one that reads both ways.
  double Number(const TableRow& row, std::size_t column) const;

 private:
  Table(std::string name, std::vector<TableRow> rows);
  void FindDecimalMarks();

  std::string name_;
  std::vector<TableRow> rows_;
  bool has_decimal_points_ = false;
  bool has_decimal_commas_ = false;
};

/// Whether a cell holds a finite number, with either decimal mark.
bool IsNumber(std::string_view cell);

/// The rows of a text whose separator is known. A cell in double quotes may hold any sign.
std::vector<TableRow> SplitRows(std::string_view text, char separator);

/// Throws unless text can be read from this encoding, such as CP1250. Empty means UTF-8.
void CheckEncoding(const std::string& encoding);

}  // namespace relocus::io
