#include "core/sketch/outputs.h"

#include <ogr_geometry.h>

#include "core/base/text.h"
#include "core/sketch/reasons.h"

namespace relocus::sketch {
namespace {

constexpr std::array<std::string_view, 3> kKindSuffixes = {"_points", "_lines", "_polygons"};

std::string StatusOf(const Match& match) {
  if (match.is_sliver) return "sliver";
  if (match.is_pinned) return "pinned";
  if (match.map.empty()) return "unmatched";
  return match.IsDoubtful() ? "doubtful" : "matched";
}

template <class Range, class Function>
std::string Joined(const Range& range, std::string_view separator, Function text_of) {
  std::string joined;
  for (const auto& item : range) Join(joined, separator, text_of(item));
  return joined;
}

/// Three layers, by ShapeKind, with the sketch's fields and then those of the match.
std::array<io::OutputLayer, 3> LayersByKind(const Session& session, const std::string& prefix) {
  std::vector<io::OutputField> fields = {
      {"sketch_id"}, {"metric_id"}, {"match_status"}, {"match_confidence", io::FieldType::kReal}};
  fields.insert(fields.end(), session.Sketch().fields.begin(), session.Sketch().fields.end());
  std::array<io::OutputLayer, 3> layers;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    layers[i] = {prefix + std::string(kKindSuffixes[i]), session.Map().crs, fields, {}};
  }
  return layers;
}

std::vector<io::FieldValue> ValuesOf(const ListedFeature& drawn, const Match& match,
                                     const std::string& metric_id) {
  std::vector<io::FieldValue> values = {drawn.id, metric_id, StatusOf(match),
                                        Thousandths(match.confidence)};
  values.insert(values.end(), drawn.values.begin(), drawn.values.end());
  return values;
}

MapPoint LinkEnd(const Shape<MapSpace>& shape) {
  return kRelabel<MapSpace>(MiddleOf(Transformed(shape, kRelabel<DrawingSpace>)));
}

}  // namespace

std::vector<ListedFeature> ListedFeatures(const SketchData& sketch) {
  std::vector<ListedFeature> listed;
  for (int i = 0; const Feature<DrawingSpace>& feature : sketch.features) {
    listed.push_back({i, feature.id, feature.name, sketch.rows[i].values});
    ++i;
  }
  for (const auto& [original, id, name, values] : sketch.repeats)
    listed.push_back({original, id, name, values});
  return listed;
}

double Thousandths(double value) { return std::round(1000 * value) / 1000; }

std::vector<io::OutputLayer> ResultLayers(const Session& session, const Alignment& alignment,
                                          const Bend& bend) {
  const Scene<MapSpace>& map = session.Map().features;
  std::array<io::OutputLayer, 3> bent = LayersByKind(session, "sketch");
  std::array<io::OutputLayer, 3> matched = LayersByKind(session, "matched");
  io::OutputLayer links{
      "links", session.Map().crs, {bent[0].fields.begin(), bent[0].fields.begin() + 4}, {}};
  for (const ListedFeature& drawn : ListedFeatures(session.Sketch())) {
    const int feature = drawn.feature;
    const Match& match = alignment.matches[feature];
    const Shape<MapSpace> shape = bend.BentShape(feature);
    const std::string ids = Joined(match.map, ", ", [&](int other) { return map[other].id; });
    const std::shared_ptr<const OGRGeometry> geometry = bend.BentGeometry(feature);
    bent.at(geometry->getDimension())
        .rows.push_back({shape, ValuesOf(drawn, match, ids), geometry});
    for (const int other : match.map) {
      const std::vector<io::FieldValue> values = ValuesOf(drawn, match, map[other].id);
      matched.at(static_cast<int>(map[other].shape.kind))
          .rows.push_back({map[other].shape, values});
      links.rows.push_back(
          {MakeLine<MapSpace>({LinkEnd(shape), LinkEnd(map[other].shape)}), values});
    }
  }
  std::vector<io::OutputLayer> layers(bent.rbegin(), bent.rend());
  layers.insert(layers.end(), matched.rbegin(), matched.rend());
  layers.push_back(std::move(links));
  layers.push_back(MatchTable(session, alignment));
  std::erase_if(layers, [](const io::OutputLayer& layer) { return layer.rows.empty(); });
  return layers;
}

io::OutputLayer MatchTable(const Session& session, const Alignment& alignment) {
  io::OutputLayer table{.name = "matches",
                        .fields = {{"sketch_id"},
                                   {"metric_id"},
                                   {"rank", io::FieldType::kInteger},
                                   {"status"},
                                   {"confidence", io::FieldType::kReal},
                                   {"sketch_name"},
                                   {"metric_name"},
                                   {"alternatives"},
                                   {"reasons_for"},
                                   {"reasons_against"}}};
  const Scene<MapSpace>& map = session.Map().features;
  const Explainer explainer(session, alignment);
  for (const ListedFeature& drawn : ListedFeatures(session.Sketch())) {
    const int feature = drawn.feature;
    const Match& match = alignment.matches[feature];
    const std::vector<Reason> reasons = explainer.Explain(feature);
    const auto words = [&](bool speaks_for) {
      return Joined(reasons, " ", [&](const Reason& reason) {
        return reason.speaks_for == speaks_for ? reason.text : "";
      });
    };
    const std::string alternatives =
        Joined(match.alternatives, ", ", [&](Alternative other) { return map[other.map].id; });
    for (int rank = 0; rank < std::max(1, Count(match.map)); ++rank) {
      const Feature<MapSpace>* real = match.map.empty() ? nullptr : &map[match.map[rank]];
      table.rows.push_back(
          {.values = {drawn.id, real == nullptr ? io::FieldValue() : real->id,
                      std::int64_t{rank + 1}, StatusOf(match), Thousandths(match.confidence),
                      drawn.name, real == nullptr ? io::FieldValue() : real->name, alternatives,
                      words(true), words(false)}});
    }
  }
  return table;
}

std::string_view VerdictName(Verdict verdict) {
  constexpr std::array<std::string_view, 4> kNames = {"aligned", "ambiguous", "nowhere",
                                                      "unchecked"};
  return kNames.at(static_cast<int>(verdict));
}

Box<DrawingSpace> PaperOf(const SketchData& sketch, const image::Scan& scan) {
  if (!sketch.paper.IsEmpty()) return sketch.paper;
  if (sketch.is_in_pixels) return {{0, -scan.Bounds().max.y}, {scan.Bounds().max.x, 0}};
  // SketchMapia stretches every scan over the same page, and is known by its fields.
  const auto has_field = [&](const char* name) {
    return std::ranges::count(sketch.fields, name, &io::OutputField::name) > 0;
  };
  if (has_field("sid") && has_field("otype")) return {{0, 0}, {850, 600}};
  const Box<DrawingSpace> drawn = Bounds(sketch.features);
  const Vec2 size = scan.Bounds().Size();
  Box<DrawingSpace> paper;
  if (const auto& old = scan.OldGeoreference()) {
    paper.Extend(sketch.FromSource(old->ToMap(scan.Bounds().min)));
    paper.Extend(sketch.FromSource(old->ToMap(scan.Bounds().max)));
    if (paper.Contains(drawn.Centre())) return paper;
  }
  const DrawingPoint corner{0, drawn.Centre().y < 0 ? -size.y : 0};
  paper = {corner, corner + size};
  const Box<DrawingSpace> wide = paper.Grown(Norm(size) / 20);
  if (!wide.Contains(drawn.min) || !wide.Contains(drawn.max)) {
    throw Error("The sketch is not in the pixels of {}. Give the scan's extent in the sketch.",
                ToUtf8(scan.Path()));
  }
  return paper;
}

}  // namespace relocus::sketch
