#include "core/sketch/model/routes.h"

#include <queue>

namespace relocus::sketch {
namespace {

/// 0 for going straight on from one arm into the next, 1 for a right angle.
double TurnBetween(const LineNetwork& graph, Arm from, Arm to) {
  return 1 + Dot(graph.Heading(from.Reversed()), graph.Heading(to));
}

}  // namespace

Profile ProfileOf(const LineNetwork& graph, Arm arm) {
  const Complexd start = graph.At(arm, 0);
  return {graph.At(arm, 1) - start,
          {graph.At(arm, 0.25) - start, graph.At(arm, 0.5) - start, graph.At(arm, 0.75) - start},
          graph.Length(arm)};
}

const Polyline& Route::Line(const LineNetwork& graph) const {
  if (!line) {
    line = std::make_unique<Polyline>();
    if (arms.empty()) line->Add(graph.junctions[ends[0]].at);
    for (const Arm arm : arms) line->Add(graph.streets[arm.street].curve, arm.end, 1 - arm.end);
  }
  return *line;
}

RouteBook::RouteBook(const LineNetwork& graph)
    : graph_(graph),
      routes_per_junction_(std::clamp(600'000 / (Count(graph.junctions) + 1), 20, 120)),
      routes_(graph.junctions.size()) {}

const std::vector<Route>& RouteBook::From(int junction) const {
  if (routes_[junction].empty()) routes_[junction] = Explore(junction);
  return routes_[junction];
}

std::vector<Route> RouteBook::Explore(int start) const {
  struct Lead {
    double cost;
    int route;
    Arm arm;

    bool operator<(const Lead& other) const { return cost > other.cost; }
  };
  constexpr double kStepCost = 0.12;
  std::vector<Route> routes;
  routes.reserve(routes_per_junction_);
  routes.push_back(MakeRoute(start, {}));
  std::priority_queue<Lead> leads;
  for (const Arm arm : graph_.junctions[start].arms) leads.push({0, 0, arm});

  while (!leads.empty() && Count(routes) < routes_per_junction_) {
    const Lead lead = leads.top();
    leads.pop();
    std::vector<Arm> arms = routes[lead.route].arms;
    arms.push_back(lead.arm);
    const int end = graph_.End(lead.arm);
    routes.push_back(MakeRoute(start, arms));
    if (end == start) continue;
    for (const Arm next : graph_.junctions[end].arms) {
      const bool comes_back = std::ranges::any_of(arms, [&](Arm arm) {
        return arm.street == next.street || graph_.End(arm) == graph_.End(next);
      });
      if (comes_back) continue;
      leads.push(
          {lead.cost + kStepCost + TurnBetween(graph_, lead.arm, next), Count(routes) - 1, next});
    }
  }
  return routes;
}

Route RouteBook::MakeRoute(int start, std::vector<Arm> arms) const {
  Route route{{start, arms.empty() ? start : graph_.End(arms.back())}, {}, std::move(arms)};
  Profile& profile = route.profile;
  const Complexd origin = graph_.junctions[start].at;
  profile.chord = graph_.junctions[route.ends[1]].at - origin;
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
      route.omissions += graph_.Degree(graph_.Start(arm)) - 2;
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
