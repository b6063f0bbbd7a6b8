#pragma once

#include <optional>
#include <random>
#include <string>
#include <vector>

#include "core/areas/graph/statistics.h"
#include "core/areas/graph/zone_sets.h"
#include "core/areas/search/zone_search.h"

namespace relocus::areas {

/// What is done to the attributes of each query (section 5.2).
struct Degradation {
  /// The deviation of Gaussian noise.
  double noise = 0;
  /// The decimals that are kept.
  std::optional<int> decimals;

  /// Of noise and rounding together.
  double Deviation() const;
  /// Each outline is stretched to suit its new perimeter and eccentricity.
  AreaGraph Apply(AreaGraph graph, std::mt19937& random) const;
};

struct EvaluationOptions {
  /// For each place, the date that asks and the date that is searched. The searched zones of all
  /// places, and the clutter, make one database.
  std::vector<std::array<GraphSource, 2>> places;
  /// Other places, which hold no right answer. Their zones lie on a grid.
  std::vector<GraphSource> clutter;
  SiteOptions sites;
  ZoneOptions zones;

  /// If there are none: all that the graphs allow.
  std::vector<SearchMethod> methods;
  /// An empty path is the model that comes with Relocus.
  std::vector<std::filesystem::path> models{std::filesystem::path()};
  std::vector<Degradation> degradations{Degradation()};
  /// The k of map@k.
  int depth = 5;
  /// Of each place, evenly spread.
  int max_queries = std::numeric_limits<int>::max();
};

struct EvaluationReport {
  struct Row {
    std::string place;
    SearchMethod method = SearchMethod::kGlobal;
    /// Empty for a method that needs none.
    std::string model;
    Degradation degradation;
    std::size_t queries = 0;
    double map = 0;
    /// For one query, on one thread, describing it included.
    double milliseconds = 0;
  };

  GraphStatistics database;
  std::vector<Row> rows;
  /// The methods that could not run, and why.
  std::vector<Diagnostic> diagnostics;
};

/// Measures how well each method finds the zones of one date among those of another.
/// A query counts only if its identity is in the database.
EvaluationReport Evaluate(const EvaluationOptions& options, const Progress& progress = {});

}  // namespace relocus::areas
