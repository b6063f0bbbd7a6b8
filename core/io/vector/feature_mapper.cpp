#include "core/io/vector/feature_mapper.h"

#include <cpl_string.h>
#include <ogr_geometry.h>

#include <algorithm>
#include <array>
#include <memory>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/geo/geos.h"
#include "core/io/crs.h"

namespace relocus::io {
namespace {

using ShapesByKind = std::array<Shape<MapSpace>, 3>;

Path<MapSpace> DistinctVertices(const OGRSimpleCurve& curve) {
  Path<MapSpace> path;
  path.reserve(curve.getNumPoints());
  for (int i = 0; i < curve.getNumPoints(); ++i) {
    const MapPoint point{curve.getX(i), curve.getY(i)};
    if (std::isfinite(point.x + point.y) && (path.empty() || point != path.back()))
      path.push_back(point);
  }
  return path;
}

void CollectOgrParts(const OGRGeometry& geometry, ShapesByKind& shapes) {
  auto& [points, lines, polygons] = shapes;
  const OGRwkbGeometryType type = wkbFlatten(geometry.getGeometryType());
  if (geometry.IsEmpty() != 0) return;
  if (OGR_GT_IsSubClassOf(type, wkbGeometryCollection) != 0) {
    for (const OGRGeometry* part : *geometry.toGeometryCollection()) CollectOgrParts(*part, shapes);
  } else if (OGR_GT_IsSubClassOf(type, wkbPolyhedralSurface) != 0) {
    for (const OGRPolygon* part : *geometry.toPolyhedralSurface()) CollectOgrParts(*part, shapes);
  } else if (OGR_GT_IsNonLinear(type) != 0) {
    CollectOgrParts(*std::unique_ptr<OGRGeometry>(geometry.getLinearGeometry()), shapes);
  } else if (type == wkbPoint) {
    const MapPoint point{geometry.toPoint()->getX(), geometry.toPoint()->getY()};
    if (std::isfinite(point.x + point.y)) points.paths.push_back({point});
  } else if (type == wkbLineString) {
    Path<MapSpace> path = DistinctVertices(*geometry.toLineString());
    if (path.size() >= 2) lines.paths.push_back(std::move(path));
  } else {
    bool is_hole = false;
    for (const OGRLinearRing* ring : *geometry.toPolygon()) {
      Path<MapSpace> path = DistinctVertices(*ring);
      if (path.size() > 1 && path.front() == path.back()) path.pop_back();
      if (path.size() < 3 && !is_hole) return;
      if (path.size() >= 3) AddRing(polygons, std::move(path), is_hole);
      is_hole = true;
    }
  }
}

/// Moves the western vertices east, if all lie at the two edges of the world, in degrees or in Web
/// Mercator. A torn polygon would otherwise be taken for an invalid one.
class SeamJoiner : public OGRDefaultGeometryVisitor {
 public:
  /// Null unless the geometry is a torn outline. An open line may well cross a drawing so.
  static std::unique_ptr<OGRGeometry> Joined(const OGRGeometry& geometry) {
    const bool is_ring =
        OGR_GT_IsCurve(geometry.getGeometryType()) != 0 && geometry.toCurve()->get_IsClosed() != 0;
    if (!is_ring && geometry.getDimension() < 2) return nullptr;
    OGREnvelope box;
    geometry.getEnvelope(&box);
    for (const double width : {360.0, kMercatorWidth}) {
      const bool spans_world = box.MaxX - box.MinX > 0.998 * width && box.MinX >= -0.5001 * width &&
                               box.MaxX <= 0.5001 * width && box.MaxY - box.MinY < 0.002 * width;
      if (!spans_world) continue;
      std::unique_ptr<OGRGeometry> joined(geometry.clone());
      SeamJoiner joiner(width);
      joined->accept(&joiner);
      joined->getEnvelope(&box);
      if (box.MaxX - box.MinX < 0.004 * width) return joined;
    }
    return nullptr;
  }

  using OGRDefaultGeometryVisitor::visit;
  void visit(OGRPoint* point) override {
    if (point->getX() < 0) point->setX(point->getX() + width_);
  }

 private:
  explicit SeamJoiner(double width) : width_(width) {}

  double width_;
};

/// Empty unless the shape is made of closed lines that enclose something.
Shape<MapSpace> EnclosedBy(const Shape<MapSpace>& lines) {
  Shape<MapSpace> polygon{ShapeKind::kPolygon, {}};
  const auto is_ring = [](const Path<MapSpace>& path) {
    return path.size() > 3 && path.front() == path.back() && SignedArea(path) != 0;
  };
  if (lines.kind == ShapeKind::kLine && std::ranges::all_of(lines.paths, is_ring)) {
    for (const Path<MapSpace>& path : lines.paths) AddRing(polygon, path);
  }
  return polygon;
}

bool IsUtf8(const std::string& text) { return CPLIsUTF8(text.c_str(), -1) != 0; }

/// The commonest few, in quotes.
std::string ListOfTypes(const std::map<std::string, std::size_t>& counts) {
  constexpr std::size_t kMaxListed = 12;
  std::vector<std::pair<std::string, std::size_t>> types(counts.begin(), counts.end());
  std::ranges::stable_sort(types, std::greater(), [](const auto& type) { return type.second; });
  std::string list;
  for (const auto& [type, count] : std::span(types).first(std::min(types.size(), kMaxListed)))
    Join(list, ", ",
         std::format("{} ({})", type.empty() ? Tr("no type") : '"' + type + '"', count));
  return types.size() > kMaxListed ? list + ", …" : list;
}

/// The indexes of the field that the user named, or else of those usual ones that the layer has.
std::vector<int> FindFields(const std::vector<std::string>& folded_names, const std::string& named,
                            std::initializer_list<std::string_view> usual,
                            const std::string& layer_name) {
  std::vector<int> fields;
  const auto add = [&](std::string_view name) {
    const auto found = std::ranges::find(folded_names, name);
    if (found != folded_names.end())
      fields.push_back(static_cast<int>(found - folded_names.begin()));
  };
  if (named.empty()) {
    std::ranges::for_each(usual, add);
  } else {
    add(Fold(named));
    if (fields.empty()) throw Error("The layer \"{}\" has no field \"{}\".", layer_name, named);
  }
  return fields;
}

std::string FirstValue(const FeatureMapper::Row& row, const std::vector<int>& fields) {
  for (const int field : fields) {
    if (std::string value = row(field); !value.empty()) return value;
  }
  return {};
}

}  // namespace

ReadReport& ReadReport::operator+=(const ReadReport& other) {
  read += other.read;
  repaired += other.repaired;
  empty += other.empty;
  ignored += other.ignored;
  out_of_range += other.out_of_range;
  repeated += other.repeated;
  unclassified += other.unclassified;
  garbled += other.garbled;
  for (const auto& [type, count] : other.unknown_types) unknown_types[type] += count;
  Append(assumptions, other.assumptions);
  return *this;
}

std::vector<Diagnostic> ReadReport::Diagnostics(InputRole input) const {
  std::vector<Diagnostic> all = assumptions;
  const auto warn = [&](std::size_t count, Diagnostic diagnostic) {
    if (count > 0) all.push_back(std::move(diagnostic));
  };
  warn(repaired, {"polygons_repaired", Tr("Invalid polygons repaired in the copy: {}.", repaired)});
  warn(empty, {"no_geometry", Tr("Left out for having no usable geometry: {}.", empty)});
  warn(out_of_range,
       {"outside_crs", Tr("Left out for making no sense in their CRS: {}.", out_of_range)});
  warn(repeated, {"repeated_features", Tr("Repeated features, which count once: {}.", repeated)});
  warn(unclassified,
       {"unknown_types", Tr("Left out for their unknown type: {}.", ListOfTypes(unknown_types)),
        Tr("Assign classes to them."), Remedy::kAssignClasses});
  warn(garbled, {"not_utf8", Tr("Features whose text is not UTF-8: {}.", garbled),
                 Tr("Set the layer's encoding."), Remedy::kSetEncoding});
  for (Diagnostic& diagnostic : all) diagnostic.input = input;
  return all;
}

Shape<MapSpace> ShapeFromOgr(const OGRGeometry* geometry) {
  ShapesByKind shapes = {
      {{ShapeKind::kPoint, {}}, {ShapeKind::kLine, {}}, {ShapeKind::kPolygon, {}}}};
  if (geometry != nullptr) {
    const std::unique_ptr<OGRGeometry> joined = SeamJoiner::Joined(*geometry);
    CollectOgrParts(joined ? *joined : *geometry, shapes);
  }
  return std::move(shapes[!shapes[2].IsEmpty() ? 2 : !shapes[1].IsEmpty() ? 1 : 0]);
}

Shape<MapSpace> ShapeFromWkb(std::span<const unsigned char> wkb) {
  OGRGeometry* geometry = nullptr;
  if (!wkb.empty()) OGRGeometryFactory::createFromWkb(wkb.data(), nullptr, &geometry, wkb.size());
  return ShapeFromOgr(std::unique_ptr<OGRGeometry>(geometry).get());
}

std::string NameForRules(const std::vector<std::string>& names, const ClassTable& classes) {
  for (const std::string& name : names) {
    const std::string folded = Fold(name);
    for (const ClassRule& rule : classes.Rules()) {
      if (!MatchesAny("?", rule.layer_patterns) && MatchesAny(folded, rule.layer_patterns))
        return name;
    }
  }
  return names.at(0);
}

FeatureMapper::FeatureMapper(const std::string& layer_name,
                             const std::vector<std::string>& field_names,
                             const AttributeOptions& options) {
  std::vector<std::string> names = field_names;
  for (std::string& name : names) name = Fold(name);
  id_fields_ =
      FindFields(names, options.id_field, {"id", "cleabs", "osm_id", "osm_way_id"}, layer_name);
  name_fields_ = FindFields(names, options.name_field,
                            {"name", "names.primary", "toponyme", "nom", "label"}, layer_name);
  watched_ = FindFields(names, options.type_field,
                        {"smart_skema_type", "feat_type", "type", "class", "fclass", "nature",
                         "subtype", "kind", "layer"},
                        layer_name);
  type_count_ = watched_.size();
  if (options.feature_class) {
    rules_.push_back({options.feature_class, {}});
    return;
  }

  const std::string layer = layer_name.empty() ? "layer" : Fold(layer_name);
  for (const ClassRule& rule : options.classes.Rules()) AddRule(rule, layer, names);
}

void FeatureMapper::AddRule(const ClassRule& source, const std::string& layer,
                            const std::vector<std::string>& names) {
  std::vector<ClassRule::Condition> conditions = source.conditions;
  if (!MatchesAny(layer, source.layer_patterns))
    conditions.insert(conditions.begin(), {"layer", source.layer_patterns});
  Rule rule{source.feature_class, {}};
  for (const auto& [field, patterns] : conditions) {
    Condition condition{{}, patterns};
    if (field == "kind") {
      for (std::size_t slot = 0; slot < type_count_; ++slot) condition.places.push_back(slot);
    } else {
      for (const int index : FindFields(names, {}, {field}, layer))
        condition.places.push_back(Watch(index));
    }
    if (condition.places.empty() && field != "geometry") return;
    rule.conditions.push_back(std::move(condition));
  }
  rules_.push_back(std::move(rule));
}

std::size_t FeatureMapper::Watch(int field) {
  const std::size_t slot = std::ranges::find(watched_, field) - watched_.begin();
  if (slot == watched_.size()) watched_.push_back(field);
  return slot;
}

FeatureMapper::Verdict FeatureMapper::Classify(const std::vector<std::string>& values,
                                               ShapeKind kind) const {
  constexpr std::array<std::string_view, 3> kKindNames = {"point", "line", "polygon"};
  std::vector<std::string> folded = values;
  for (std::string& value : folded) value = Fold(value);
  const auto holds = [&](const Condition& condition) {
    if (condition.places.empty())
      return MatchesAny(kKindNames.at(static_cast<std::size_t>(kind)), condition.patterns);
    return std::ranges::any_of(condition.places, [&](std::size_t slot) {
      return MatchesAny(folded[slot], condition.patterns);
    });
  };
  const auto rule = std::ranges::find_if(rules_, [&](const Rule& candidate) {
    return std::ranges::all_of(candidate.conditions, holds);
  });

  Verdict verdict{rule == rules_.end() ? FeatureClass::kUnknown : rule->feature_class, {}};
  for (std::size_t slot = 0; slot < type_count_ && verdict.type.empty(); ++slot) {
    if (!folded[slot].empty()) verdict.type = values[slot];
  }
  return verdict;
}

const FeatureMapper::Verdict& FeatureMapper::VerdictOf(const Row& row, ShapeKind kind) {
  std::vector<std::string> values;
  values.reserve(watched_.size());
  std::string key(1, static_cast<char>(kind));
  for (const int field : watched_) (key += values.emplace_back(row(field))) += '\0';
  auto known = verdicts_.find(key);
  if (known == verdicts_.end()) known = verdicts_.emplace(key, Classify(values, kind)).first;
  return known->second;
}

/// Makes the shape a polygon, if it is the outline of one.
const FeatureMapper::Verdict& FeatureMapper::VerdictOfOutline(const Row& row,
                                                              Shape<MapSpace>& shape) {
  using enum FeatureClass;
  constexpr std::array kLinear = {kRoad, kTrack, kPath, kRailway, kRiver};
  const Verdict& as_drawn = VerdictOf(row, shape.kind);
  if (!as_drawn.feature_class || std::ranges::count(kLinear, *as_drawn.feature_class) > 0)
    return as_drawn;
  Shape<MapSpace> polygon = EnclosedBy(shape);
  if (polygon.IsEmpty()) return as_drawn;
  shape = std::move(polygon);
  return VerdictOf(row, shape.kind);
}

std::optional<Feature<MapSpace>> FeatureMapper::Map(std::int64_t fid, const Row& row,
                                                    Shape<MapSpace> shape, bool needs_class,
                                                    ReadReport& report) {
  const auto& [feature_class, type] = VerdictOfOutline(row, shape);
  if (!feature_class) {
    ++report.ignored;
    return std::nullopt;
  }
  std::string name = FirstValue(row, name_fields_);
  if (!IsUtf8(name) || !IsUtf8(type)) ++report.garbled;
  if (*feature_class == FeatureClass::kUnknown && !shape.IsEmpty()) {
    ++report.unknown_types[type];
    report.unclassified += needs_class ? 1 : 0;
    if (needs_class) return std::nullopt;
  }
  const bool repaired = Repair(shape);
  if (shape.IsEmpty()) {
    ++report.empty;
    return std::nullopt;
  }
  report.repaired += repaired ? 1 : 0;
  ++report.read;
  std::string id = FirstValue(row, id_fields_);
  return Feature<MapSpace>{id.empty() ? std::to_string(fid) : std::move(id), std::move(name), type,
                           *feature_class, std::move(shape)};
}

}  // namespace relocus::io
