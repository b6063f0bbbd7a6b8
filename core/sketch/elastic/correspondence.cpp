#include "core/sketch/elastic/correspondence.h"

#include "core/sketch/qualitative/calculi.h"

namespace relocus::sketch {
namespace {

/// The arms of a route without the short links at its ends that only lead to the street proper.
std::span<const Arm> ProperArms(const LineNetwork& map, const Route& route,
                                const std::vector<int>& users, bool is_stub) {
  std::span<const Arm> arms = route.arms;
  const auto is_link = [&](Arm arm, Arm before, Arm after) {
    const bool turns = Dot(map.Heading(before.Reversed()), map.Heading(after)) > -0.7;
    const double share = map.Length(arm) / route.profile.length;
    return users[arm.street] > 1 ? turns || is_stub || share < 0.2 : turns && share < 0.15;
  };
  while (arms.size() > 1 && is_link(arms[0], arms[0], arms[1])) arms = arms.subspan(1);
  while (arms.size() > 1 && is_link(arms.back(), arms[arms.size() - 2], arms.back())) {
    arms = arms.first(arms.size() - 1);
  }
  return arms;
}

/// The features along some arms, as fractions of the whole way.
std::vector<Stretch> StretchesAlong(const LineNetwork& graph, std::span<const Arm> arms) {
  double length = 0;
  for (const Arm arm : arms) length += graph.Length(arm);
  std::vector<Stretch> stretches;
  double walked = 0;
  for (const Arm arm : arms) {
    const double share = graph.Length(arm) / length;
    for (auto [feature, from, to] : graph.streets[arm.street].stretches) {
      if (arm.end == 1) std::tie(from, to) = std::pair(1 - to, 1 - from);
      stretches.push_back({feature, walked + share * from, walked + share * to});
    }
    walked += share;
  }
  std::ranges::sort(stretches, {}, &Stretch::from);
  return stretches;
}

/// Lines are mostly cut at junctions, also at those whose side street is not drawn. So where the
/// map has enough cuts, each of the sketch's moves to the nearest that leaves the others one.
void SnapCuts(std::vector<Stretch>& drawn, const std::vector<Stretch>& real) {
  if (drawn.size() > real.size()) return;
  auto first = real.begin() + 1;
  for (int i = 1; i < Count(drawn); ++i) {
    const auto nearest = std::ranges::min_element(
        first, real.end() - (Count(drawn) - 1 - i), {},
        [&](const Stretch& stretch) { return std::abs(stretch.from - drawn[i].from); });
    drawn[i - 1].to = drawn[i].from = nearest->from;
    first = nearest + 1;
  }
}

bool IsLinear(const FeatureType& type) {
  using enum FeatureClass;
  return std::ranges::count(std::array{kRoad, kTrack, kPath, kRiver, kWater, kRailway, kBoundary},
                            type.feature_class) > 0;
}

}  // namespace

Correspondence::Correspondence(const Problem& problem, const SearchOrder& order,
                               MatchHypothesis hypothesis)
    : problem_(problem),
      order_(order),
      hypothesis_(std::move(hypothesis)),
      counterparts_(sketch_.Size()) {
  std::vector<int> users(problem.MapGraph().streets.size());
  for (const StreetMatch& match : hypothesis_.streets) {
    if (match.route == nullptr) continue;
    for (const Arm arm : match.route->arms) {
      ++users[arm.street];
      for (const Stretch& stretch : problem.MapGraph().streets[arm.street].stretches)
        routed_.push_back(stretch.feature);
    }
  }
  std::vector<int> connected;
  for (int street = 0; street < Count(hypothesis_.streets); ++street) {
    AddStreet(street, users);
    for (const Stretch& stretch : problem.SketchGraph().streets[street].stretches)
      connected.push_back(stretch.feature);
  }
  for (int landmark = 0; landmark < Count(sketch_.Landmarks()); ++landmark) AddLandmark(landmark);
  for (int feature = 0; feature < sketch_.Size(); ++feature) {
    // A line that is not in the graph may still follow an area, as a river does.
    const Layout::Item& item = sketch_[feature];
    if (item.IsLine() && !item.is_sliver && !Holds(connected, feature))
      AddUnrouted(feature, Polyline(item.shape.paths[0]), 1);
    std::ranges::stable_sort(counterparts_[feature], std::greater(), &Counterpart::share);
  }
}

void Correspondence::Credit(Pair pair, double share) {
  if (problem_.IsRejected(pair)) return;
  std::vector<Counterpart>& all = counterparts_[pair.sketch];
  const auto known = std::ranges::find(all, pair.map, &Counterpart::map);
  (known != all.end() ? *known : all.emplace_back(pair.map)).share += share;
}

void Correspondence::AddStreet(int street, const std::vector<int>& users) {
  const LineNetwork& sketch = problem_.SketchGraph();
  const LineNetwork& map = problem_.MapGraph();
  const StreetMatch match = hypothesis_.streets[street];
  if (match.route == nullptr) {
    for (const Stretch& own : sketch.streets[street].stretches) {
      Polyline part;
      part.Add(sketch.streets[street].curve, own.from, own.to);
      AddUnrouted(own.feature, part, part.Length());
    }
    return;
  }
  const Arm arm{street, match.end};
  const bool is_stub = sketch.Degree(sketch.End(arm)) == 1;
  const auto reals = StretchesAlong(map, ProperArms(map, *match.route, users, is_stub));
  std::vector<Stretch> owns = StretchesAlong(sketch, {&arm, 1});
  SnapCuts(owns, reals);
  for (const Stretch& real : reals) {
    for (const Stretch& own : owns) {
      const double overlap = std::min(real.to, own.to) - std::max(real.from, own.from);
      if (overlap < noise_.min_overlap * std::min(real.to - real.from, own.to - own.from)) continue;
      // A stub is surest where it starts.
      const double weight = is_stub ? std::exp(-noise_.stub_decay * real.from) : 1;
      Credit({own.feature, real.feature}, weight * overlap * sketch.Length(arm));
    }
  }
}

/// Each piece of the bent line votes for the feature of the map that it follows most closely.
void Correspondence::AddUnrouted(int feature, const Polyline& line, double share) {
  constexpr int kPieces = 9;
  const double max_cost = noise_.max_line_cost;
  const double error = noise_.line_error * Norm(hypothesis_.scale);
  std::array<Complexd, kPieces + 1> ends{};
  Box<DrawingSpace> reach;
  for (int i = 0; i <= kPieces; ++i) {
    ends[i] = Bend(line.At(static_cast<double>(i) / kPieces));
    reach.Extend(ToPoint(ends[i]));
  }
  reach = reach.Grown(3 * error);

  std::array<double, kPieces> costs{};
  std::array<int, kPieces> nearest{};
  costs.fill(max_cost);
  for (int other = 0; other < map_.Size(); ++other) {
    if (!reach.Intersects(map_[other].bounds)) continue;
    // A river may be a line on one side and an area on the other.
    const bool are_lines = map_[other].IsLine() && sketch_[feature].IsLine();
    const double prior = problem_.PairLogPrior({feature, other});
    if (prior == kImpossible || !(are_lines || IsLinear(map_.TypeOf(other)))) continue;
    // A short line beside a street that is drawn already is something else.
    const double shortfall = std::max(0.0, noise_.min_doubled_line - line.Length());
    const double taken = Holds(routed_, other) ? max_cost * shortfall : 0;
    for (const auto& path : map_[other].shape.paths) {
      const Polyline real(path);
      for (int i = 0; i < kPieces; ++i) {
        const Polyline::Foot foot = real.Nearest((ends[i] + ends[i + 1]) / 2.0);
        const double cosine = Cosine(ends[i + 1] - ends[i], real.Tangent(foot.fraction));
        const double cost = taken + Square(foot.distance / error) / 2 - prior +
                            (are_lines ? max_cost * (1 - Square(cosine)) : 0);
        if (cost < costs[i]) nearest[i] = other;
        costs[i] = std::min(costs[i], cost);
      }
    }
  }
  std::vector<int> votes;
  for (int i = 0; i < kPieces; ++i) {
    // Following a line wins back most of what the missing route has cost.
    unrouted_odds_ += (1 - std::max(costs[i], 0.0) / max_cost) * std::min(1.0, line.Length()) *
                      noise_.missing_street_cost / kPieces;
    if (costs[i] < max_cost / 2) votes.push_back(nearest[i]);
  }
  if (3 * Count(votes) <= kPieces) return;
  for (const int other : votes) {
    if (std::ranges::count(votes, other) > 1) Credit({feature, other}, share / kPieces);
  }
}

PageShape Correspondence::Bent(int feature) const {
  return Transformed(sketch_[feature].shape,
                     [&](DrawingPoint point) { return ToPoint(Bend(ToComplexd(point))); });
}

void Correspondence::AddLandmark(int landmark) {
  constexpr int kMaxTried = 16;
  const int feature = sketch_.Landmarks()[landmark].feature;
  if (hypothesis_.landmarks[landmark] != kNone)
    return AddCovered(landmark, hypothesis_.landmarks[landmark]);
  // It may land inside one of the map, as a half of a parcel does.
  const Complexd centre = Bend(sketch_.Landmarks()[landmark].centre);
  for (const int choice : problem_.CompatibleWith(landmark).Nearest(centre, kMaxTried)) {
    const int other = map_.Landmarks()[choice].feature;
    if (!problem_.IsRejected({feature, other}) && Encloses(map_[other].shape, ToPoint(centre))) {
      guesses_.push_back(feature);
      return AddCovered(landmark, choice);
    }
  }
  if (IsLinear(sketch_.TypeOf(feature)))
    AddUnrouted(feature, Polyline(sketch_[feature].shape.paths[0]), 1);
}

/// Credits a landmark's counterpart, and those like it that the drawn shape has room for.
void Correspondence::AddCovered(int landmark, int first_part) {
  constexpr int kMaxParts = 60;
  const LayoutLandmark& drawn = sketch_.Landmarks()[landmark];
  const LayoutLandmark& first = map_.Landmarks()[first_part];
  Credit({drawn.feature, first.feature}, 1);
  if (drawn.area <= 0) return;
  const PageShape bent = Bent(drawn.feature);
  // A parcel's outline is meant as drawn; a block stands for the houses in and around it.
  const double margin = drawn.is_parcel ? 0 : noise_.block_margin * std::sqrt(Area(bent));
  double room =
      (drawn.is_parcel ? noise_.parcel_fill : noise_.block_fill) * Area(bent) - first.area;
  if (room < first.area / 2) return;

  std::vector<const LayoutLandmark*> parts = {&first};
  for (const int other : problem_.CompatibleWith(landmark).Nearest(Bend(drawn.centre), kMaxParts)) {
    const LayoutLandmark& real = map_.Landmarks()[other];
    if (other == first_part || Holds(hypothesis_.landmarks, other) ||
        real.area >= noise_.max_part_area * room ||
        real.area <= noise_.min_part_area * first.area ||
        map_[real.feature].type != map_[first.feature].type) {
      continue;
    }
    const auto adjoins = [&](const LayoutLandmark* part) {
      return Gap(map_[part->feature].shape, map_[real.feature].shape) <
             noise_.block_gap * std::sqrt(std::min(part->area, real.area));
    };
    const auto is_on_side = [&](const FacingStreet& facing) {
      const StreetMatch match = hypothesis_.streets[facing.street];
      return match.route == nullptr || match.HasOnSide(problem_.MapGraph(), facing, real.centre);
    };
    const DrawingPoint centre = ToPoint(real.centre);
    const bool is_covered = Encloses(bent, centre) || (DistanceToOutline(bent, centre) < margin &&
                                                       std::ranges::any_of(parts, adjoins));
    if (!is_covered || !std::ranges::all_of(problem_.StreetsFacing(landmark), is_on_side)) continue;
    Credit({drawn.feature, real.feature}, 0.5);
    parts.push_back(&real);
    room -= real.area;
  }
}

std::vector<int> Correspondence::Nearby(int feature, int count) const {
  const bool is_line = sketch_[feature].IsLine();
  const DrawingPoint middle = ToPoint(Bend(ToComplexd(MiddleOf(sketch_[feature].shape))));
  const Box<DrawingSpace> reach = Box<DrawingSpace>{middle, middle}.Grown(Norm(hypothesis_.scale));
  std::vector<std::pair<double, int>> by_distance;
  for (int other = 0; other < map_.Size(); ++other) {
    const Layout::Item& real = map_[other];
    if (!reach.Intersects(real.bounds) || is_line != real.IsLine()) continue;
    if (problem_.PairLogPrior({feature, other}) == kImpossible) continue;
    const DrawingPoint nearest = is_line ? NearestOnOutline(real.shape, middle)
                                         : ToPoint(map_.Landmarks()[real.landmark].centre);
    by_distance.emplace_back(Distance(middle, nearest), other);
  }
  std::ranges::sort(by_distance);
  std::vector<int> nearby(std::min(count, Count(by_distance)));
  for (int i = 0; i < Count(nearby); ++i) nearby[i] = by_distance[i].second;
  return nearby;
}

std::vector<Tie> Correspondence::Ties() const {
  std::vector<Tie> ties;
  for (const Step& step : order_.steps) {
    // An anchor with no counterpart has an innovation of 0.
    if (step.anchor == kNone || hypothesis_.innovations[step.anchor] == Complexd()) continue;
    ties.push_back({sketch_.FromPage<DrawingSpace>(step.at),
                    map_.FromPage<GroundSpace>(Bend(step.at)), step.kind == Step::Kind::kWaypoint});
  }
  return ties;
}

}  // namespace relocus::sketch
