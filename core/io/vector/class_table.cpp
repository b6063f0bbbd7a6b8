#include "core/io/vector/class_table.h"

#include <cpl_string.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/base/text.h"
#include "core/io/table/table.h"

namespace relocus::io {
namespace {

std::vector<std::string> ParsePatterns(std::string_view text) {
  std::vector<std::string> patterns = Split(text, '|');
  for (std::string& pattern : patterns) pattern = Fold(pattern);
  return patterns;
}

bool IsRuleHeader(const TableRow& row) { return !row.IsComment() && row.Column("class"); }

bool IsRuleOrHeader(const TableRow& row) {
  return IsRuleHeader(row) || Fold(row.cells[0]) == "ignore" || ClassFromName(row.cells[0]);
}

/// The header may be empty. Columns with other titles than its usual ones may hold remarks.
ClassRule ParseRule(const TableRow& row, const TableRow& header, const std::string& file) {
  if (CPLIsUTF8(row.text.c_str(), -1) == 0)
    throw Error("Line {} of {} is not UTF-8. Save the table as CSV in UTF-8.", row.line, file);
  const std::size_t class_column = header.Column("class").value_or(0);
  const std::size_t layer_column = header.Column("layer").value_or(1);
  ClassRule rule;
  if (const std::string name = row.Cell(class_column); Fold(name) != "ignore") {
    rule.feature_class = ClassFromName(name);
    if (!rule.feature_class)
      throw Error("{}, line {}: \"{}\" is not a class.", file, row.line, name);
  }
  if (row.Cell(layer_column).empty())
    throw Error("{}, line {}: a layer name or * must follow the class.", file, row.line);
  rule.layer_patterns = ParsePatterns(row.cells[layer_column]);
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    const std::string& cell = row.cells[i];
    const std::string title = Fold(header.Cell(i));
    const std::size_t equals = cell.find('=');
    const bool is_remark =
        equals == std::string::npos && !title.empty() && !title.starts_with("cond");
    if (i == class_column || i == layer_column || cell.empty() || is_remark) continue;
    if (equals == std::string::npos) {
      throw Error("{}, line {}: \"{}\" is not of the form field=value.", file, row.line, cell);
    }
    rule.conditions.push_back(
        {Fold(cell.substr(0, equals)), ParsePatterns(cell.substr(equals + 1))});
  }
  return rule;
}

}  // namespace

const ClassTable& ClassTable::BuiltIn() {
  static const ClassTable table = ClassTable().WithFile(ResourcePath("classes.csv"));
  return table;
}

ClassTable ClassTable::WithFile(const std::filesystem::path& path) const {
  const Table file = Table::Read(path, IsRuleOrHeader);
  const auto first = std::ranges::find_if(file.Rows(), IsRuleOrHeader);
  const TableRow header = first != file.Rows().end() && IsRuleHeader(*first) ? *first : TableRow();
  ClassTable table;
  table.file_ = path;
  for (const TableRow& row : file.Rows()) {
    const bool is_title = row.line <= header.line ||
                          (table.rules_.empty() && row.cells.size() == 1 && !IsRuleOrHeader(row));
    if (!row.IsComment() && !is_title) table.rules_.push_back(ParseRule(row, header, file.Name()));
  }
  if (table.rules_.empty())
    throw Error("{} holds no rules. Write each like building,*,kind=barn.", file.Name());
  table.rules_.insert(table.rules_.end(), rules_.begin(), rules_.end());
  return table;
}

ClassTable ClassTable::WithType(const std::string& type, FeatureClass feature_class) const {
  ClassTable table = *this;
  table.rules_.insert(table.rules_.begin(), {feature_class, {"*"}, {{"kind", {Fold(type)}}}});
  return table;
}

bool MatchesAny(std::string_view folded, const std::vector<std::string>& patterns) {
  return std::ranges::any_of(patterns, [&](std::string_view pattern) {
    if (pattern == "*") return !folded.empty();
    const bool open_start = pattern.starts_with('*');
    const bool open_end = pattern.ends_with('*');
    pattern.remove_prefix(open_start ? 1 : 0);
    pattern.remove_suffix(open_end ? 1 : 0);
    if (open_start && open_end) return folded.find(pattern) != std::string_view::npos;
    if (open_start) return folded.ends_with(pattern);
    return open_end ? folded.starts_with(pattern) : folded == pattern;
  });
}

}  // namespace relocus::io
