#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/base/diagnostic.h"
#include "core/geo/feature.h"
#include "core/io/vector/class_table.h"

class OGRGeometry;

namespace relocus::io {

/// How attributes are read. An empty field name means the usual ones.
struct AttributeOptions {
  std::string id_field;
  std::string name_field;
  std::string type_field;
  /// The class of every feature, whatever its attributes say.
  std::optional<FeatureClass> feature_class;
  ClassTable classes = ClassTable::BuiltIn();
};

/// What reading has met, beside the features.
struct ReadReport {
  std::size_t read = 0;
  std::size_t repaired = 0;      ///< Invalid polygons, made valid in the copy.
  std::size_t empty = 0;         ///< Left out for having no usable geometry.
  std::size_t ignored = 0;       ///< Left out by a rule, as tunnels are.
  std::size_t out_of_range = 0;  ///< Left out for making no sense in their CRS.
  std::size_t repeated = 0;      ///< Copies of other features, which count once.
  std::size_t unclassified = 0;  ///< Left out for having no known class.
  std::size_t garbled = 0;       ///< With a name or type that is not UTF-8.
  /// The type values that have no class, with their counts; "" counts features with no type.
  std::map<std::string, std::size_t> unknown_types;
  std::vector<Diagnostic> assumptions;

  ReadReport& operator+=(const ReadReport& other);

  /// One for each kind of thing that was assumed, repaired or left out.
  std::vector<Diagnostic> Diagnostics(InputRole input = InputRole::kAny) const;
};

/// The geometry in the plane, with curves made into lines and unusable parts dropped. Of a mixed
/// collection, only the parts of the highest dimension are kept. A shape that the antimeridian
/// tears apart is joined, and runs on past it. The result may be empty.
Shape<MapSpace> ShapeFromOgr(const OGRGeometry* geometry);
Shape<MapSpace> ShapeFromWkb(std::span<const unsigned char> wkb);

/// Of the names that a layer goes by, the first that some rule knows; else the first.
std::string NameForRules(const std::vector<std::string>& names, const ClassTable& classes);

/// Turns the rows of one layer into features, whether GDAL or QGIS reads them.
///
/// CAD files draw areas as closed lines, so one becomes a polygon unless it is a road or the like.
/// They also keep their layers' names in a field, "layer", which counts as the layer's own name.
class FeatureMapper {
 public:
  /// The value of the row's field at an index, as text; empty for null.
  using Row = std::function<std::string(int)>;

  /// Throws if a field that the options name is missing.
  FeatureMapper(const std::string& layer_name, const std::vector<std::string>& field_names,
                const AttributeOptions& options);

  /// The feature, with a valid shape; none if it is empty or to be ignored, or if it is of no known
  /// class and `needs_class` is set. All of these are counted in the report.
  std::optional<Feature<MapSpace>> Map(std::int64_t fid, const Row& row, Shape<MapSpace> shape,
                                       bool needs_class, ReadReport& report);

 private:
  struct Condition {
    std::vector<std::size_t> places;  ///< Indexes into `watched_`; none for the geometry.
    std::vector<std::string> patterns;
  };
  struct Rule {
    std::optional<FeatureClass> feature_class;
    std::vector<Condition> conditions;
  };
  struct Verdict {
    std::optional<FeatureClass> feature_class;
    std::string type;
  };

  std::size_t Watch(int field);
  void AddRule(const ClassRule& source, const std::string& layer,
               const std::vector<std::string>& names);
  const Verdict& VerdictOf(const Row& row, ShapeKind kind);
  const Verdict& VerdictOfOutline(const Row& row, Shape<MapSpace>& shape);
  Verdict Classify(const std::vector<std::string>& values, ShapeKind kind) const;

  std::vector<int> id_fields_;
  std::vector<int> name_fields_;
  std::vector<int> watched_;  ///< The fields that rules look at; those that hold a type come first.
  std::size_t type_count_ = 0;
  std::vector<Rule> rules_;
  std::unordered_map<std::string, Verdict> verdicts_;  ///< By the watched values, joined.
};

}  // namespace relocus::io
