#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/geo/feature_class.h"

namespace relocus::io {

/// Gives a class to the features of the layers that match, if they meet every condition.
/// All text is folded (see Fold); a pattern may start or end with `*`, which alone means any
/// value but the empty one.
struct ClassRule {
  struct Condition {
    /// An attribute; or "kind" for any attribute that usually holds a type; or "geometry", whose
    /// value is point, line or polygon.
    std::string field;
    std::vector<std::string> patterns;
  };

  /// None for features to leave out on purpose, such as tunnels.
  std::optional<FeatureClass> feature_class;
  std::vector<std::string> layer_patterns;
  std::vector<Condition> conditions;
};

/// The rules that lead from a source's attributes to classes. The first that matches decides.
class ClassTable {
 public:
  /// The rules of resources/classes.csv, whose header describes the format.
  static const ClassTable& BuiltIn();

  /// This table, with the rules of a user's file before its own.
  ClassTable WithFile(const std::filesystem::path& path) const;

  /// This table, with a first rule that gives one type value a class.
  ClassTable WithType(const std::string& type, FeatureClass feature_class) const;

  const std::vector<ClassRule>& Rules() const { return rules_; }
  /// The file whose rules were added last.
  const std::filesystem::path& File() const { return file_; }

 private:
  std::vector<ClassRule> rules_;
  std::filesystem::path file_;
};

bool MatchesAny(std::string_view folded, const std::vector<std::string>& patterns);

}  // namespace relocus::io
