#include "core/sketch/model/routes.h"

#include <queue>

namespace relocus::sketch {
namespace {

/// 0 for going straight on from one arm into the next, 1 for a right angle.
double TurnBetween(const LineNetwork& graph, Arm from, Arm to) {
  return 1 + Dot(graph.Heading(from.Reversed()), graph.Heading(to));
}

}  // namespace

const Polyline& Route::Line(const LineNetwork& graph) const {
  if (!line) {
    line = std::make_unique<Polyline>();
    if (arms.empty()) line->Add(graph.junctions[start].at);
    for (const Arm arm : arms) line->Add(graph.streets[arm.street].curve, arm.end, 1 - arm.end);
  }
  return *line;
}

RouteCache::RouteCache(const LineNetwork& graph)
    : graph_(graph),
      routes_per_junction_(std::clamp(600'000 / (Count(graph.junctions) + 1), 20, 120)),
      routes_(graph.junctions.size()) {}

std::vector<Route> RouteCache::Explore(int start) const {
  struct Entry {
    double cost;
    int route;
    Arm arm;

    bool operator<(const Entry& other) const { return cost > other.cost; }
  };
  constexpr double kStepCost = 0.12;  // Of passing a junction, in right angles.
  std::vector<Route> routes;
  routes.reserve(routes_per_junction_);
  routes.push_back(MakeRoute(start, {}));
  std::priority_queue<Entry> queue;
  for (const Arm arm : graph_.junctions[start].arms) queue.push({0, 0, arm});

  while (!queue.empty() && Count(routes) < routes_per_junction_) {
    const Entry entry = queue.top();
    queue.pop();
    std::vector<Arm> arms = routes[entry.route].arms;
    arms.push_back(entry.arm);
    const int end = graph_.End(entry.arm);
    routes.push_back(MakeRoute(start, arms));
    if (end == start) continue;
    for (const Arm next : graph_.junctions[end].arms) {
      const bool comes_back = std::ranges::any_of(arms, [&](Arm arm) {
        return arm.street == next.street || graph_.End(arm) == graph_.End(next);
      });
      if (comes_back) continue;
      queue.push(
          {entry.cost + kStepCost + TurnBetween(graph_, entry.arm, next), Count(routes) - 1, next});
    }
  }
  return routes;
}

Route RouteCache::MakeRoute(int start, std::vector<Arm> arms) const {
  Route route{start, arms.empty() ? start : graph_.End(arms.back()), {}, std::move(arms)};
  Profile& profile = route.profile;
  const Complexd origin = graph_.junctions[start].at;
  profile.chord = graph_.junctions[route.end].at - origin;
  for (const Arm arm : route.arms) profile.length += graph_.Length(arm);

  double walked = 0;
  int quarter = 0;
  for (int i = 0; i < Count(route.arms); ++i) {
    const Arm arm = route.arms[i];
    if (i > 0) {
      // A turn close to an end is a staggered junction or a roundabout, which few people draw.
      const double inwards = std::min(walked, profile.length - walked) / profile.length;
      route.turning +=
          TurnBetween(graph_, route.arms[i - 1], arm) * std::clamp(5 * inwards, 0.3, 1.0);
      route.side_streets += graph_.Degree(graph_.Start(arm)) - 2;
    }
    const double length = graph_.Length(arm);
    for (; quarter < 3 && (quarter + 1) * profile.length / 4 <= walked + length; ++quarter) {
      const double rest = (quarter + 1) * profile.length / 4 - walked;
      profile.quarters[quarter] = graph_.At(arm, rest / length) - origin;
    }
    walked += length;
  }
  return route;
}

}  // namespace relocus::sketch
