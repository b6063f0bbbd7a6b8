#include "core/sketch/elastic/reading.h"

#include "core/sketch/model/model.h"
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

/// The part of `stretch` as fractions from the start of the arm.
Stretch SeenFrom(int end, const Stretch& stretch) {
  return end == 0 ? stretch : Stretch{stretch.feature, 1 - stretch.to, 1 - stretch.from};
}

/// The features along some arms, as fractions of the whole way.
std::vector<Stretch> StretchesAlong(const LineNetwork& graph, std::span<const Arm> arms) {
  double length = 0;
  for (const Arm arm : arms) length += graph.Length(arm);
  std::vector<Stretch> stretches;
  double walked = 0;
  for (const Arm arm : arms) {
    const double share = graph.Length(arm) / length;
    for (const Stretch& stretch : graph.streets[arm.street].stretches) {
      const auto [feature, from, to] = SeenFrom(arm.end, stretch);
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

Reading::Reading(const Problem& problem, const Plan& plan, Hypothesis hypothesis)
    : problem_(&problem),
      plan_(&plan),
      hypothesis_(std::move(hypothesis)),
      coefficients_(plan.prior.Solve(hypothesis_.surprises)),
      counterparts_(problem.sketch.items.size()) {
  const Layout& sketch = problem.sketch;
  std::vector<int> users(problem.map.graph.streets.size());
  for (const Course& course : hypothesis_.courses) {
    if (course.route == nullptr) continue;
    for (const Arm arm : course.route->arms) {
      ++users[arm.street];
      for (const Stretch& stretch : problem.map.graph.streets[arm.street].stretches)
        routed_.push_back(stretch.feature);
    }
  }
  for (int street = 0; street < Count(hypothesis_.courses); ++street) ReadCourse(street, users);
  for (int landmark = 0; landmark < Count(sketch.landmarks); ++landmark) {
    const int feature = sketch.landmarks[landmark].feature;
    int choice = hypothesis_.landmarks[landmark];
    if (choice == kNone) {
      choice = Underneath(landmark);
      if (choice != kNone) guesses_.push_back(feature);
    }
    if (choice != kNone) {
      Credit({feature, problem.map.landmarks[choice].feature}, 1);
      AddCovered(landmark, choice);
    } else if (IsLinear(sketch.TypeOf(feature))) {
      Trace(feature, Polyline(sketch.items[feature].shape.paths[0]), 1);
    }
  }
  // A line that is not in the graph may still follow an area, as a river does.
  std::vector<int> connected;
  for (const Street& street : sketch.graph.streets) {
    for (const Stretch& stretch : street.stretches) connected.push_back(stretch.feature);
  }
  for (int feature = 0; feature < Count(sketch.items); ++feature) {
    const Layout::Item& item = sketch.items[feature];
    if (item.landmark == kNone && !item.is_sliver && !Holds(connected, feature))
      Trace(feature, Polyline(item.shape.paths[0]), 1);
  }
  for (std::vector<Share>& shares : counterparts_) {
    std::ranges::stable_sort(shares, std::greater(), &Share::share);
  }
}

void Reading::Credit(Pair pair, double share) {
  if (problem_->IsRejected(pair)) return;
  std::vector<Share>& shares = counterparts_[pair.sketch];
  const auto known = std::ranges::find(shares, pair.map, &Share::map);
  (known != shares.end() ? *known : shares.emplace_back(pair.map)).share += share;
}

void Reading::ReadCourse(int street, const std::vector<int>& users) {
  const Street& drawn = problem_->sketch.graph.streets[street];
  const LineNetwork& map = problem_->map.graph;
  const Course course = hypothesis_.courses[street];
  if (course.route == nullptr) {
    for (const Stretch& own : drawn.stretches) {
      Polyline part;
      part.Add(drawn.curve, own.from, own.to);
      Trace(own.feature, part, part.Length());
    }
    return;
  }
  const bool is_stub = problem_->sketch.graph.Degree(drawn.ends[1 - course.end]) == 1;
  const std::vector<Stretch> reals =
      StretchesAlong(map, ProperArms(map, *course.route, users, is_stub));
  std::vector<Stretch> owns =
      StretchesAlong(problem_->sketch.graph, std::array{Arm{street, course.end}});
  SnapCuts(owns, reals);
  for (const Stretch& real : reals) {
    for (const Stretch& own : owns) {
      const double overlap = std::min(real.to, own.to) - std::max(real.from, own.from);
      if (overlap < 0.4 * std::min(real.to - real.from, own.to - own.from)) continue;
      // A stub is surest where it starts.
      const double weight = is_stub ? std::exp(-12 * real.from) : 1;
      Credit({own.feature, real.feature}, weight * overlap * drawn.curve.Length());
    }
  }
}

bool Reading::MayFollow(Pair pair) const {
  const ShapeKind drawn = problem_->sketch.items[pair.sketch].shape.kind;
  const ShapeKind real = problem_->map.items[pair.map].shape.kind;
  // A river may be a line on one side and an area on the other.
  const bool agree = drawn == ShapeKind::kLine && real == ShapeKind::kLine;
  return (agree || IsLinear(problem_->map.TypeOf(pair.map))) &&
         problem_->Kinship(pair) > kImpossible;
}

void Reading::Trace(int feature, const Polyline& curve, double share) {
  constexpr int kSamples = 9;
  constexpr double kUsualGap = 0.1;
  constexpr double kWorstMisfit = 6;
  const Layout& map = problem_->map;
  const double gap = kUsualGap * Norm(hypothesis_.scale);
  std::array<Complexd, kSamples + 1> ends{};
  Box<DrawingSpace> reach;
  for (int i = 0; i <= kSamples; ++i) {
    ends[i] = Bend(curve.At(static_cast<double>(i) / kSamples));
    reach.Extend(ToPoint(ends[i]));
  }
  reach = reach.Grown(3 * gap);

  std::array<double, kSamples> misfits{};
  std::array<int, kSamples> nearest{};
  misfits.fill(kWorstMisfit);
  for (int other = 0; other < Count(map.items); ++other) {
    if (!reach.Intersects(map.items[other].bounds) || !MayFollow({feature, other})) continue;
    const bool is_line = map.items[other].shape.kind == ShapeKind::kLine &&
                         problem_->sketch.items[feature].shape.kind == ShapeKind::kLine;
    // A short line beside a street that is drawn already is something else.
    const double taken =
        Holds(routed_, other) ? std::max(0.0, kWorstMisfit * (0.7 - curve.Length())) : 0;
    for (const auto& path : map.items[other].shape.paths) {
      const Polyline real(path);
      for (int i = 0; i < kSamples; ++i) {
        const Polyline::Foot foot = real.Nearest((ends[i] + ends[i + 1]) / 2.0);
        const double cosine = Cosine(ends[i + 1] - ends[i], real.Tangent(foot.fraction));
        const double misfit = taken + Square(foot.distance / gap) / 2 -
                              problem_->Kinship({feature, other}) +
                              (is_line ? kWorstMisfit * (1 - Square(cosine)) : 0);
        if (misfit < misfits[i]) nearest[i] = other;
        misfits[i] = std::min(misfits[i], misfit);
      }
    }
  }
  std::vector<int> voters;
  for (int i = 0; i < kSamples; ++i) {
    // Following a line wins back most of what the missing route has cost.
    trace_odds_ += (1 - std::max(misfits[i], 0.0) / kWorstMisfit) * std::min(1.0, curve.Length()) *
                   model::kMissingStreetCost / kSamples;
    if (misfits[i] < kWorstMisfit / 2) voters.push_back(nearest[i]);
  }
  if (3 * Count(voters) <= kSamples) return;
  for (const int other : voters) {
    if (std::ranges::count(voters, other) > 1) Credit({feature, other}, share / kSamples);
  }
}

Shape<DrawingSpace> Reading::Bent(int feature) const {
  return Transformed(problem_->sketch.items[feature].shape,
                     [&](DrawingPoint point) { return ToPoint(Bend(ToComplexd(point))); });
}

/// The landmark of the map on which one of the sketch lands, as a half of a parcel does; or kNone.
int Reading::Underneath(int landmark) const {
  constexpr int kLookedAt = 16;
  const Landmark& drawn = problem_->sketch.landmarks[landmark];
  const Pool& pool = problem_->PoolOf(landmark);
  const Complexd centre = Bend(drawn.centre);
  for (const unsigned member : pool.index.Nearest(centre, kLookedAt)) {
    const int feature = problem_->map.landmarks[pool.landmarks[member]].feature;
    if (!problem_->IsRejected({drawn.feature, feature}) &&
        Encloses(problem_->map.items[feature].shape, ToPoint(centre))) {
      return pool.landmarks[member];
    }
  }
  return kNone;
}

void Reading::AddCovered(int landmark, int first_part) {
  constexpr int kMostParts = 60;
  const Layout& map = problem_->map;
  const Landmark& drawn = problem_->sketch.landmarks[landmark];
  if (drawn.area <= 0) return;
  const Landmark& first = map.landmarks[first_part];
  const Shape<DrawingSpace> bent = Bent(drawn.feature);
  // A parcel's outline is meant as drawn; a block stands for the houses in and around it.
  const bool is_tile = problem_->sketch.IsTile(landmark);
  const double margin = is_tile ? 0 : model::kBlockMargin * std::sqrt(Area(bent));
  double room = (is_tile ? 0.9 : model::kBlockFill) * Area(bent) - first.area;
  if (room < first.area / 2) return;

  std::vector<const Landmark*> parts = {&first};
  const auto is_covered = [&](const Landmark& real) {
    const DrawingPoint centre = ToPoint(real.centre);
    const auto adjoins = [&](const Landmark* part) {
      return Gap(map.items[part->feature].shape, map.items[real.feature].shape) <
             model::kBlockGap * std::sqrt(std::min(part->area, real.area));
    };
    return Encloses(bent, centre) || (Distance(centre, NearestOnOutline(bent, centre)) < margin &&
                                      std::ranges::any_of(parts, adjoins));
  };
  const auto lies_beside = [&](const Landmark& real) {
    return std::ranges::all_of(problem_->FlanksOf(landmark), [&](const Flank& flank) {
      const Course course = hypothesis_.courses[flank.street];
      return course.route == nullptr || IsOnSide(map.graph, flank, course, real.centre);
    });
  };
  const Pool& pool = problem_->PoolOf(landmark);
  for (const unsigned member : pool.index.Nearest(Bend(drawn.centre), kMostParts)) {
    const Landmark& real = map.landmarks[pool.landmarks[member]];
    const bool is_part = &real != &first && !Holds(hypothesis_.landmarks, pool.landmarks[member]) &&
                         real.area < 1.5 * room && real.area > model::kSmallestPart * first.area &&
                         map.items[real.feature].type == map.items[first.feature].type &&
                         is_covered(real) && lies_beside(real);
    if (!is_part) continue;
    Credit({drawn.feature, real.feature}, 0.5);
    parts.push_back(&real);
    room -= real.area;
  }
}

std::vector<int> Reading::Nearby(int feature, int count) const {
  const Layout::Item& drawn = problem_->sketch.items[feature];
  const bool is_line = drawn.shape.kind == ShapeKind::kLine;
  const DrawingPoint middle = ToPoint(Bend(ToComplexd(MiddleOf(drawn.shape))));
  const Box<DrawingSpace> reach = Box<DrawingSpace>{middle, middle}.Grown(Norm(hypothesis_.scale));
  std::vector<std::pair<double, int>> by_distance;
  for (int other = 0; other < Count(problem_->map.items); ++other) {
    const Layout::Item& real = problem_->map.items[other];
    if (!reach.Intersects(real.bounds) || is_line != (real.shape.kind == ShapeKind::kLine) ||
        problem_->Kinship({feature, other}) == kImpossible) {
      continue;
    }
    const DrawingPoint nearest = is_line ? NearestOnOutline(real.shape, middle)
                                         : ToPoint(problem_->map.landmarks[real.landmark].centre);
    by_distance.emplace_back(Distance(middle, nearest), other);
  }
  std::ranges::sort(by_distance);
  std::vector<int> nearby;
  for (int i = 0; i < std::min(count, Count(by_distance)); ++i)
    nearby.push_back(by_distance[i].second);
  return nearby;
}

std::vector<Tie> Reading::Ties() const {
  std::vector<Tie> ties;
  for (const Step& step : plan_->steps) {
    // An anchor with no counterpart has not surprised.
    if (step.anchor == kNone || hypothesis_.surprises[step.anchor] == Complexd()) continue;
    ties.push_back({problem_->sketch.FromPage<DrawingSpace>(step.at),
                    problem_->map.FromPage<GroundSpace>(Bend(step.at)),
                    step.kind == Step::Kind::kWaypoint});
  }
  return ties;
}

}  // namespace relocus::sketch
