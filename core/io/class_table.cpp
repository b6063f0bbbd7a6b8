#include "core/io/class_table.h"

#include <cpl_string.h>

#include <algorithm>

#include "core/error.h"
#include "core/installation.h"
#include "core/io/output_file.h"
#include "core/text.h"

namespace relocus {
namespace {

std::vector<std::string> ParsePatterns(std::string_view text) {
  std::vector<std::string> patterns = Split(text, '|');
  for (std::string& pattern : patterns) pattern = Fold(pattern);
  return patterns;
}

ClassRule ParseRule(const CPLStringList& cells, const std::string& file, int line) {
  ClassRule rule;
  if (Fold(cells[0]) != "ignore") {
    rule.feature_class = ClassFromName(cells[0]);
    if (!rule.feature_class)
      throw Error("{}, line {}: \"{}\" is not a class.", file, line, cells[0]);
  }
  if (cells.size() < 2)
    throw Error("{}, line {}: a layer name or * must follow the class.", file, line);
  rule.layer_patterns = ParsePatterns(cells[1]);
  for (int i = 2; i < cells.size(); ++i) {
    const std::string_view cell = cells[i];
    const std::size_t equals = cell.find('=');
    if (equals == std::string_view::npos) {
      throw Error("{}, line {}: \"{}\" is not of the form field=value.", file, line, cell);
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
  std::string text = ReadFile(path);
  if (constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
      text.starts_with(kByteOrderMark)) {
    text.erase(0, kByteOrderMark.size());
  }
  ClassTable table;
  int number = 0;
  for (const std::string& line : Split(text, '\n')) {
    ++number;
    const CPLStringList cells(
        CSLTokenizeString2(line.c_str(), ",;\t\r", CSLT_HONOURSTRINGS | CSLT_STRIPLEADSPACES));
    if (cells.empty() || cells[0][0] == '#' || Fold(cells[0]) == "class") continue;
    table.rules_.push_back(ParseRule(cells, ToUtf8(path), number));
  }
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

}  // namespace relocus
