#pragma once

#include "cli/command.h"
#include "core/areas/graph/zone_sets.h"
#include "core/areas/search/zone_search.h"

namespace relocus::cli {

/// The options that `graphs`, `evaluate` and `train zones` share. It must live as long as the
/// command.
class ZoneArguments {
 public:
  /// Also adds those of AddSourceOptions.
  void AddTo(CLI::App& command);

  /// Sets what the user gave, and leaves the rest.
  void Apply(areas::SiteOptions& sites, areas::ZoneOptions& zones) const;

  /// The source of that name, to be read as the user said.
  io::VectorSource Source(const std::string& name) const;

  /// Those that these options name, for an OutputPolicy to protect.
  std::vector<std::filesystem::path> Files() const { return points_.Files(); }

 private:
  io::VectorSource source_;
  io::VectorSource points_;
  std::vector<std::string> classes_;
  bool grid_ = false;
  std::optional<double> grid_step_;
  std::optional<int> min_features_;
  std::optional<double> size_;
  areas::EdgeRule edge_rule_ = areas::GraphOptions().edge_rule;
  std::optional<double> site_shift_;
  std::optional<double> date_shift_;
  std::optional<int> min_nodes_;
  std::optional<int> max_nodes_;
  std::uint32_t seed_ = 1;
};

}  // namespace relocus::cli
