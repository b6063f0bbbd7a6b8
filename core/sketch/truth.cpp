#include "core/sketch/truth.h"

#include <set>

#include "core/base/text.h"
#include "core/io/file/json.h"
#include "core/io/table/table.h"

namespace relocus::sketch {
namespace {

using IdPairs = std::vector<std::pair<std::string, std::string>>;

bool IsTruthHeader(const io::TableRow& row) {
  return row.Column("sketchid") && row.Column("metricid");
}

IdPairs ReadTruthTable(const std::filesystem::path& path) {
  const io::Table table = io::Table::Read(path, IsTruthHeader);
  const auto header = std::ranges::find_if(table.Rows(), IsTruthHeader);
  if (header == table.Rows().end())
    throw Error("{} needs the columns sketch_id and metric_id.", table.Name());
  const std::size_t drawn = *header->Column("sketchid");
  const std::size_t real = *header->Column("metricid");
  IdPairs pairs;
  for (const io::TableRow& row : std::span(header + 1, table.Rows().end()))
    pairs.emplace_back(row.Cell(drawn), row.Cell(real));
  if (pairs.empty()) throw Error("{} holds no pairs.", table.Name());
  return pairs;
}

/// SketchMapia numbers its records, and may group them by the sketch's file name.
void CollectRecords(const nlohmann::json& node, int depth, IdPairs& pairs) {
  if (!node.is_object() || depth > 2) return;
  if (!node.contains("SketchAlign")) {
    for (const nlohmann::json& child : node) CollectRecords(child, depth + 1, pairs);
    return;
  }
  const auto text = [](const nlohmann::json& id) {
    return id.is_string() ? id.get<std::string>() : id.dump();
  };
  for (const nlohmann::json& drawn : node.at("SketchAlign").at("0")) {
    // A sketched feature is named by its id, with an S before it.
    const std::string id = text(drawn).substr(text(drawn).starts_with('S') ? 1 : 0);
    for (const nlohmann::json& real : node.at("BaseAlign").at("0"))
      pairs.emplace_back(id, text(real));
  }
}

IdPairs ReadSketchMapiaTruth(const std::filesystem::path& path) {
  IdPairs pairs;
  try {
    CollectRecords(io::ParseJson(io::ReadFile(path)), 0, pairs);
  } catch (const nlohmann::json::exception&) {
    pairs.clear();
  }
  if (pairs.empty()) throw Error("{} is not an alignment of SketchMapia.", ToUtf8(path));
  return pairs;
}

/// As people type them: an id or a name in another case, or with spaces round it, will do too, if
/// only one feature has it.
template <class Space>
std::optional<int> FindTyped(const Scene<Space>& features, const std::string& text) {
  if (const std::optional<int> exact = FindFeature(features, text)) return exact;
  const std::string folded = Fold(text);
  const auto is_meant = [&](const Feature<Space>& feature) {
    return Fold(feature.id) == folded || Fold(feature.name) == folded;
  };
  if (folded.empty() || std::ranges::count_if(features, is_meant) != 1) return std::nullopt;
  return static_cast<int>(std::ranges::find_if(features, is_meant) - features.begin());
}

}  // namespace

Accuracy MeasureAccuracy(std::span<const Pair> found, std::span<const Pair> truth) {
  Accuracy accuracy;
  for (const Pair pair : found)
    ++(std::ranges::count(truth, pair) > 0 ? accuracy.right : accuracy.wrong);
  std::set<int> matchable;
  for (const Pair pair : truth) matchable.insert(pair.sketch);
  accuracy.missed = static_cast<int>(matchable.size()) - accuracy.right;
  return accuracy;
}

std::vector<Pair> FirstPairs(const Alignment& alignment) {
  std::vector<Pair> pairs;
  for (int feature = 0; const Match& match : alignment.matches) {
    if (!match.map.empty()) pairs.push_back({feature, match.map[0]});
    ++feature;
  }
  return pairs;
}

std::vector<Pair> ReadTruth(const std::filesystem::path& path, const SketchData& sketch,
                            const MapData& map) {
  const bool is_json = Fold(ToUtf8(path.extension())) == ".json";
  std::vector<Pair> truth;
  for (const auto& [drawn, real] : is_json ? ReadSketchMapiaTruth(path) : ReadTruthTable(path)) {
    if (!real.empty()) truth.push_back({SketchFeatureOf(sketch, drawn), MapFeatureOf(map, real)});
  }
  return truth;
}

int SketchFeatureOf(const SketchData& sketch, const std::string& id) {
  const std::optional<int> feature = FindTyped(sketch.features, sketch.OriginalId(id));
  if (!feature) throw Error("The sketch has no feature \"{}\".", id);
  return *feature;
}

int MapFeatureOf(const MapData& map, const std::string& id) {
  const std::optional<int> feature = FindTyped(map.features, map.OriginalId(id));
  if (!feature) throw Error("The metric layers have no feature \"{}\".", id);
  return *feature;
}

}  // namespace relocus::sketch
