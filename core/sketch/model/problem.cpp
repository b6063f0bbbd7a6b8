#include "core/sketch/model/problem.h"

#include <unordered_map>
#include <utility>

#include "core/base/error.h"
#include "core/sketch/model/model.h"

namespace relocus::sketch {
namespace {

std::vector<Complexd> JunctionPlaces(const LineNetwork& graph) {
  std::vector<Complexd> places;
  places.reserve(graph.junctions.size());
  for (const Junction& junction : graph.junctions) places.push_back(junction.at);
  return places;
}

/// A word with no class means what the rest of the sketch makes of it. If every feature has it, it
/// is no type at all; and a "well" is no parcel if the sketch calls its parcels so.
double AffinityWithin(const Layout& sketch, const FeatureType& drawn, const FeatureType& surveyed) {
  if (drawn.word.empty() || drawn == surveyed) return Affinity(drawn, surveyed);
  if (sketch.types.size() == 1) return 1;
  const bool has_own_word =
      surveyed != FeatureType{} && std::ranges::count(sketch.types, surveyed) > 0;
  return has_own_word ? 0 : Affinity(drawn, surveyed);
}

}  // namespace

Problem::Problem(Layout sketch_layout, const Layout& map_layout)
    : sketch(std::move(sketch_layout)),
      map(map_layout),
      routes(map.graph),
      junctions(JunctionPlaces(map.graph)),
      pools_(sketch.types.size()) {
  for (const FeatureType& drawn : sketch.types) {
    for (const FeatureType& surveyed : map.types) {
      log_affinities_.push_back(std::log(AffinityWithin(sketch, drawn, surveyed)));
    }
  }
  for (const Layout::Item& item : map.items) {
    if (item.landmark == kNone && !Holds(map_line_types_, item.type))
      map_line_types_.push_back(item.type);
  }
  FindNamesakes();
  SetConstraints({});
}

void Problem::ConnectLines() {
  sketch.ConnectLines([&](int feature) { return is_connected_[feature]; }, model::kShake);
  if (Count(sketch.graph.junctions) > kMostSketchJunctions) {
    is_connected_.clear();
    throw Error(
        "The sketch's lines meet or end in {} places; the limit is {}. Remove any hatching.",
        sketch.graph.junctions.size(), kMostSketchJunctions);
  }
  if (!sketch.graph.streets.empty() && junctions.Size() > kMostMapJunctions) {
    is_connected_.clear();
    throw Error("The metric layers have {} junctions; the limit is {}. Limit the extent.",
                junctions.Size(), kMostMapJunctions);
  }
  profiles_.clear();
  for (int street = 0; street < Count(sketch.graph.streets); ++street) {
    for (const int end : {0, 1})
      profiles_.push_back(sketch::ProfileOf(sketch.graph, {street, end}));
  }
  FindContinuations();
  FindFlanks();
}

bool Problem::SetConstraints(const Constraints& constraints) {
  wishes_.assign(sketch.items.size(), {});
  for (const Pair pin : constraints.pins) wishes_[pin.sketch].pins.push_back(pin.map);
  for (const Pair pair : constraints.rejections)
    wishes_[pair.sketch].rejections.push_back(pair.map);
  for (const int feature : constraints.left_out) wishes_[feature].is_left_out = true;

  std::vector<bool> is_connected;
  for (int feature = 0; feature < Count(sketch.items); ++feature) {
    const auto fits = [&](int type) {
      return log_affinities_[sketch.items[feature].type * map.types.size() + type] > kImpossible;
    };
    is_connected.push_back(sketch.items[feature].landmark == kNone && !IsLeftOut(feature) &&
                           !map_line_types_.empty() &&
                           (std::ranges::any_of(map_line_types_, fits) ||
                            !PinsOf(feature).empty() || !NamesakesOf(feature).empty()));
  }
  const bool is_same = std::exchange(is_connected_, is_connected) == is_connected;
  if (!is_same) ConnectLines();

  street_pins_.assign(sketch.graph.streets.size(), {});
  for (int street = 0; street < Count(street_pins_); ++street) {
    for (const Stretch& stretch : sketch.graph.streets[street].stretches) {
      // Of a line that runs through several junctions, a pin does not say which part is meant.
      const double length = (stretch.to - stretch.from) * profiles_[2 * street].length;
      if (length < 0.9 * Length(sketch.items[stretch.feature].shape)) continue;
      for (const int pin : PinsOf(stretch.feature)) {
        if (map.items[pin].shape.kind == ShapeKind::kLine) street_pins_[street].push_back(pin);
      }
    }
  }
  FindIndifferentStreets();
  return is_same;
}

void Problem::FindIndifferentStreets() {
  std::vector<bool> is_picky(sketch.types.size());
  for (const int real : map_line_types_) {
    for (std::size_t type = 0; type < is_picky.size(); ++type) {
      if (log_affinities_[type * map.types.size() + real] != 0) is_picky[type] = true;
    }
  }
  const auto is_plain = [&](const Stretch& stretch) {
    const Wishes& wishes = wishes_[stretch.feature];
    const Layout::Item& item = sketch.items[stretch.feature];
    return wishes.pins.empty() && wishes.rejections.empty() && item.name.empty() &&
           !is_picky[item.type];
  };
  is_indifferent_.clear();
  for (const Street& street : sketch.graph.streets) {
    is_indifferent_.push_back(std::ranges::all_of(street.stretches, is_plain) ? 1 : 0);
  }
}

bool Problem::IsPinned(Pair pair) const { return Holds(PinsOf(pair.sketch), pair.map); }

bool Problem::IsRejected(Pair pair) const {
  return IsLeftOut(pair.sketch) || Holds(wishes_[pair.sketch].rejections, pair.map);
}

double Problem::Kinship(Pair pair) const {
  if (IsPinned(pair)) return model::kSameNameReward;
  if (IsRejected(pair)) return kImpossible;
  const Layout::Item& drawn = sketch.items[pair.sketch];
  const Layout::Item& surveyed = map.items[pair.map];
  const double affinity = log_affinities_[drawn.type * map.types.size() + surveyed.type];
  if (drawn.name.empty() || surveyed.name.empty()) return affinity;
  if (drawn.name != surveyed.name) return affinity - model::kOtherNameCost;
  // A name that many landmarks bear, such as "house", says little. A street has many segments.
  const int bearers = drawn.landmark == kNone ? 1 : Count(namesakes_[pair.sketch]);
  return std::max(affinity, -2.0) + model::kSameNameReward / bearers;
}

double Problem::Kinship(int street, const Route& route) const {
  if (is_indifferent_[street] != 0) return 0;
  const std::vector<int>& pins = street_pins_[street];
  const std::vector<Stretch>& drawn = sketch.graph.streets[street].stretches;
  bool keeps_pin = pins.empty();
  double sum = 0;
  for (const Arm arm : route.arms) {
    for (const Stretch& stretch : map.graph.streets[arm.street].stretches) {
      double best = kImpossible;
      for (const Stretch& own : drawn) {
        const Pair pair{own.feature, stretch.feature};
        best = std::max(best, !pins.empty() && IsPinned(pair) ? 0 : Kinship(pair));
      }
      sum += best * (stretch.to - stretch.from) * map.graph.Length(arm) / route.profile.length;
      keeps_pin = keeps_pin || Holds(pins, stretch.feature);
    }
  }
  return keeps_pin ? sum : sum - model::kBrokenPinCost;
}

const Pool& Problem::PoolOf(int landmark) const {
  const int type = sketch.items[sketch.landmarks[landmark].feature].type;
  if (!pools_[type]) {
    std::vector<int> members;
    std::vector<Complexd> centres;
    double sum = 0;
    for (int i = 0; i < Count(map.landmarks); ++i) {
      const double affinity = std::exp(
          log_affinities_[type * map.types.size() + map.items[map.landmarks[i].feature].type]);
      if (affinity == 0) continue;
      members.push_back(i);
      centres.push_back(map.landmarks[i].centre);
      sum += affinity;
    }
    const double mean = members.empty() ? 1 : sum / Count(members);
    pools_[type] = std::make_unique<Pool>(std::move(members), PointIndex(std::move(centres)), mean);
  }
  return *pools_[type];
}

double Problem::Density(int landmark, int counterpart) const {
  const Pool& pool = PoolOf(landmark);
  if (Count(pool.landmarks) == Count(map.landmarks)) {
    return pool.mean_affinity * pool.index.Density(counterpart);
  }
  const auto member = std::ranges::lower_bound(pool.landmarks, counterpart);
  if (member == pool.landmarks.end() || *member != counterpart) return 0;
  return pool.mean_affinity * pool.index.Density(static_cast<int>(member - pool.landmarks.begin()));
}

void Problem::FindNamesakes() {
  std::unordered_map<std::string_view, std::vector<int>> by_name;
  for (int feature = 0; feature < Count(map.items); ++feature) {
    if (!map.items[feature].name.empty()) by_name[map.items[feature].name].push_back(feature);
  }
  for (const Layout::Item& item : sketch.items) namesakes_.push_back(by_name[item.name]);
}

void Problem::FindContinuations() {
  constexpr double kStraight = -0.93;
  const LineNetwork& graph = sketch.graph;
  continuations_.assign(graph.headings.size(), {});
  for (const Junction& junction : graph.junctions) {
    for (const Arm arm : junction.arms) {
      double best = kStraight;
      for (const Arm other : junction.arms) {
        if (const double cosine = Dot(graph.Heading(arm), graph.Heading(other)); cosine < best) {
          best = cosine;
          continuations_[arm.Index()] = other;
        }
      }
    }
  }
}

void Problem::FindFlanks() {
  constexpr std::size_t kMostFlanks = 4;
  flanks_.clear();
  for (const Landmark& landmark : sketch.landmarks) {
    std::vector<Flank>& flanks = flanks_.emplace_back();
    for (int street = 0; street < Count(sketch.graph.streets); ++street) {
      const Polyline::Foot foot = sketch.graph.streets[street].curve.Nearest(landmark.centre);
      const bool is_beside = foot.fraction > 0 && foot.fraction < 1;
      const bool is_clear = Square(foot.distance) > 0.03 * landmark.spread;
      if (is_beside && is_clear) flanks.push_back({street, foot});
    }
    std::ranges::sort(flanks, {}, [](const Flank& flank) { return flank.foot.distance; });
    while (flanks.size() > kMostFlanks ||
           (!flanks.empty() && flanks.back().foot.distance > 2 * flanks[0].foot.distance + 0.15)) {
      flanks.pop_back();
    }
  }
}

}  // namespace relocus::sketch
