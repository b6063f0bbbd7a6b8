#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/geo/line_network.h"

namespace relocus::sketch {

/// The rough form of a line, as offsets from its start.
struct Profile {
  Complexd chord;
  std::array<Complexd, 3> quarters{};
  double length = 0;

  /// The direction in which the line leaves its start (0) or its end (1).
  Complexd Leaving(int end) const { return end == 0 ? quarters[0] : quarters[2] - chord; }
};

/// A walk through the map's streets, which one sketched street may stand for. It has no arms where
/// a sketch makes two junctions of one.
struct Route {
  int start = 0;
  int end = 0;
  Profile profile;
  std::vector<Arm> arms;
  double side_streets = 0;  ///< That it passes.
  double turning = 0;       ///< About 1 for each right angle at a junction.

  /// Its line, which is made when first asked for.
  const Polyline& Line(const LineNetwork& graph) const;

  mutable std::unique_ptr<Polyline> line;
};

/// The routes that someone would draw as one street: from each junction, those with the fewest
/// turns and side streets, by best-first search. They are found when first asked for, and keep
/// their addresses. The first from each junction has no arms.
class RouteCache {
 public:
  explicit RouteCache(const LineNetwork& graph);

  const std::vector<Route>& From(int junction) const {
    if (routes_[junction].empty()) routes_[junction] = Explore(junction);
    return routes_[junction];
  }

 private:
  std::vector<Route> Explore(int start) const;
  Route MakeRoute(int start, std::vector<Arm> arms) const;

  const LineNetwork& graph_;
  int routes_per_junction_;
  mutable std::vector<std::vector<Route>> routes_;
};

}  // namespace relocus::sketch
