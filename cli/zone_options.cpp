#include "cli/zone_options.h"

#include "core/base/error.h"

namespace relocus::cli {

void ZoneArguments::AddTo(CLI::App& command) {
  AddSourceOptions(command, source_);
  CLI::Option* points =
      command.add_option("--points", points_.name, "A layer or CSV file of points of interest");
  command.add_option_function<std::string>(
      "--points-crs", [this](const std::string& text) { points_.crs = io::Crs(text); },
      "The CRS of those points (default for a CSV file: degrees)");
  CLI::Option* classes =
      command.add_option("--points-of", classes_, "Take features of these classes as the points")
          ->delimiter(',')
          ->allow_extra_args(false)
          ->excludes(points);
  command.add_flag("--grid", grid_, "Take points on a grid")->excludes(points, classes);
  command.add_option("--grid-step", grid_step_, "In metres (default: the size of a zone)");
  command.add_option("--min-features", min_features_, "The features that a grid cell must hold");
  command.add_option("--size", size_, "The side of a zone in metres (default: 200)");
  AddChoice(command, "--edges", areas::kEdgeRuleChoices, edge_rule_,
            "Delaunay, or the relative neighbourhood graph");
  command.add_option("--site-shift", site_shift_, "Move each point by up to so many metres");
  command.add_option("--date-shift", date_shift_, "Move each zone by up to this share of its size");
  command.add_option("--min-nodes", min_nodes_, "Leave out zones with fewer nodes")
      ->check(CLI::PositiveNumber);
  command.add_option("--max-nodes", max_nodes_, "Leave out zones with more nodes");
  command.add_option("--seed", seed_, "For all that is random (default: 1)");
}

void ZoneArguments::Apply(areas::SiteOptions& sites, areas::ZoneOptions& zones) const {
  if (grid_ || (grid_step_ && classes_.empty())) sites.method = areas::SiteOptions::Method::kGrid;
  if (!classes_.empty()) sites = {.method = areas::SiteOptions::Method::kClasses, .classes = {}};
  for (const std::string& name : classes_) {
    const std::optional<FeatureClass> feature_class = ClassFromName(name);
    if (!feature_class) throw Error("\"{}\" is not a class.", name);
    sites.classes.push_back(*feature_class);
  }
  if (!points_.name.empty()) {
    sites = {.method = areas::SiteOptions::Method::kGiven, .given = areas::ReadSites(points_)};
  }
  sites.grid_step = grid_step_;
  sites.min_features = min_features_.value_or(sites.min_features);
  zones.graph.size = size_.value_or(zones.graph.size);
  zones.graph.edge_rule = edge_rule_;
  zones.site_shift = site_shift_.value_or(zones.site_shift);
  zones.date_shift = date_shift_.value_or(zones.date_shift);
  zones.min_nodes = min_nodes_.value_or(zones.min_nodes);
  zones.max_nodes = max_nodes_.value_or(zones.max_nodes);
  zones.seed = seed_;
}

io::VectorSource ZoneArguments::Source(const std::string& name) const {
  io::VectorSource source = source_;
  source.name = name;
  return source;
}

}  // namespace relocus::cli
