#include "core/sketch/model/problem.h"

#include <unordered_map>

#include "core/base/error.h"

namespace relocus::sketch {
namespace {

std::vector<Complexd> JunctionPlaces(const LineNetwork& graph) {
  std::vector<Complexd> places(graph.junctions.size());
  std::ranges::transform(graph.junctions, places.begin(), &Junction::at);
  return places;
}

/// A word with no class means what the rest of the sketch makes of it. If every feature has it, it
/// is no type at all; and a "well" is no parcel if the sketch calls its parcels so.
double AffinityWithin(const Layout& sketch, const FeatureType& drawn, const FeatureType& real) {
  if (drawn.word.empty() || drawn == real) return Affinity(drawn, real);
  if (sketch.Types().size() == 1) return 1;
  const bool has_own_word = real != FeatureType{} && std::ranges::count(sketch.Types(), real) > 0;
  return has_own_word ? 0 : Affinity(drawn, real);
}

SketchStreet DescribeStreet(const LineNetwork& graph, int index) {
  SketchStreet street;
  for (const Arm arm : {Arm{index, 0}, Arm{index, 1}}) {
    const auto offset = [&](double fraction) { return graph.At(arm, fraction) - graph.At(arm, 0); };
    street.profiles[arm.end] = {
        offset(1), {offset(0.25), offset(0.5), offset(0.75)}, graph.Length(arm)};
    double straightest = -0.93;  // The cosine of a bend of 22 degrees.
    for (const Arm other : graph.junctions[graph.Start(arm)].arms) {
      const double cosine = Dot(graph.Heading(arm), graph.Heading(other));
      if (cosine < straightest) street.continuations[arm.end] = other;
      straightest = std::min(straightest, cosine);
    }
  }
  street.turning = 1 + Cosine(street.profiles[0].Leaving(0), street.profiles[0].Leaving(1));
  return street;
}

/// The nearest few streets that a landmark lies beside, and not on.
std::vector<FacingStreet> FindFacing(const LineNetwork& graph, const LayoutLandmark& landmark) {
  constexpr int kMaxStreets = 4;
  std::vector<FacingStreet> facing;
  for (int street = 0; street < Count(graph.streets); ++street) {
    const Polyline::Foot foot = graph.streets[street].curve.Nearest(landmark.centre);
    if (foot.fraction > 0 && foot.fraction < 1 && Square(foot.distance) > 0.03 * landmark.spread)
      facing.push_back({street, foot});
  }
  std::ranges::sort(facing, {}, [](const FacingStreet& one) { return one.foot.distance; });
  while (Count(facing) > kMaxStreets ||
         (!facing.empty() && facing.back().foot.distance > 2 * facing[0].foot.distance + 0.15)) {
    facing.pop_back();
  }
  return facing;
}

}  // namespace

Problem::Problem(const Layout& sketch, const Layout& map, const ElasticTuning& tuning)
    : sketch_(sketch),
      map_(map),
      tuning_(tuning),
      routes_(map.MapGraph()),
      map_junctions_(JunctionPlaces(map.MapGraph())),
      compatible_(sketch.Types().size()) {
  tuning.Check();
  for (const FeatureType& drawn : sketch.Types()) {
    for (const FeatureType& real : map.Types())
      log_affinities_.push_back(std::log(AffinityWithin(sketch, drawn, real)));
  }
  std::unordered_map<std::string_view, std::vector<int>> by_name;
  for (int feature = 0; feature < map.Size(); ++feature) {
    const Layout::Item& item = map[feature];
    map_types_.push_back(item.type);
    if (!item.name.empty()) by_name[item.name].push_back(feature);
    if (item.IsLine() && !Holds(map_line_types_, item.type)) map_line_types_.push_back(item.type);
  }
  for (const Layout::Item& item : sketch.Items()) namesakes_.push_back(by_name[item.name]);
  SetConstraints({});
}

bool Problem::SetConstraints(const Constraints& constraints) {
  constraints_.assign(sketch_.Size(), {});
  for (const auto [drawn, real] : constraints.pins) constraints_[drawn].pins.push_back(real);
  for (const auto [drawn, real] : constraints.rejections)
    constraints_[drawn].rejections.push_back(real);
  for (const int drawn : constraints.left_out) constraints_[drawn].is_left_out = true;

  std::vector<bool> is_connected(sketch_.Size());
  for (int i = 0; i < sketch_.Size() && !map_line_types_.empty(); ++i) {
    const auto fits = [&](int type) { return LogAffinity(sketch_[i].type, type) > kImpossible; };
    const bool is_named = !PinsOf(i).empty() || !NamesakesOf(i).empty();
    is_connected[i] = sketch_[i].landmark == kNone && !IsLeftOut(i) &&
                      (is_named || std::ranges::any_of(map_line_types_, fits));
  }
  const bool is_same = is_connected == is_connected_;
  if (!is_same) ConnectLines(is_connected);
  for (int street = 0; street < Count(streets_); ++street) ConstrainStreet(street);
  return is_same;
}

void Problem::ConnectLines(const std::vector<bool>& is_connected) {
  is_connected_.clear();
  sketch_graph_ = sketch_.ConnectLines(is_connected, tuning_.noise.snap_distance);
  if (Count(sketch_graph_.junctions) > kMaxSketchJunctions) {
    throw Error(
        "The sketch's lines meet or end in {} places; the limit is {}. Remove any hatching.",
        sketch_graph_.junctions.size(), kMaxSketchJunctions);
  }
  if (!sketch_graph_.streets.empty() && map_junctions_.Size() > kMaxMapJunctions) {
    throw Error("The metric layers have {} junctions; the limit is {}. Limit the extent.",
                map_junctions_.Size(), kMaxMapJunctions);
  }
  is_connected_ = is_connected;
  streets_.resize(sketch_graph_.streets.size());
  for (int i = 0; i < Count(streets_); ++i) streets_[i] = DescribeStreet(sketch_graph_, i);
  facing_.clear();
  for (const auto& own : sketch_.Landmarks()) facing_.push_back(FindFacing(sketch_graph_, own));
}

void Problem::ConstrainStreet(int street) {
  SketchStreet& own = streets_[street];
  own = {own.profiles, own.continuations, own.turning};
  for (const auto& [feature, from, to] : sketch_graph_.streets[street].stretches) {
    const Layout::Item& item = sketch_[feature];
    const auto& [pins, rejections, is_left_out] = constraints_[feature];
    if (!pins.empty() || !NamesakesOf(feature).empty())
      own.max_log_prior = tuning_.noise.same_name_reward;
    const auto agrees = [&](int type) { return LogAffinity(item.type, type) == 0; };
    own.is_indifferent = own.is_indifferent && pins.empty() && rejections.empty() &&
                         item.name.empty() && std::ranges::all_of(map_line_types_, agrees);
    // Of a line that runs through several junctions, a pin does not say which part is meant.
    if ((to - from) * own.profiles[0].length < 0.9 * Length(item.shape)) continue;
    for (const int pin : pins) {
      if (map_[pin].IsLine()) own.pins.push_back(pin);
    }
  }
}

bool Problem::IsRejected(Pair pair) const {
  return IsLeftOut(pair.sketch) || Holds(constraints_[pair.sketch].rejections, pair.map);
}

double Problem::PairLogPrior(Pair pair) const {
  const SketchNoiseModel& noise = tuning_.noise;
  if (IsPinned(pair)) return noise.same_name_reward;
  if (IsRejected(pair)) return kImpossible;
  const Layout::Item& drawn = sketch_[pair.sketch];
  const Layout::Item& real = map_[pair.map];
  const double affinity = LogAffinity(drawn.type, map_types_[pair.map]);
  if (drawn.name.empty() || real.name.empty()) return affinity;
  if (drawn.name != real.name) return affinity - noise.other_name_cost;
  // A name that many landmarks bear, such as "house", says little. A street has many segments.
  const int bearers = drawn.landmark == kNone ? 1 : Count(namesakes_[pair.sketch]);
  return std::max(affinity, -noise.max_type_cost) + noise.same_name_reward / bearers;
}

double Problem::RouteLogPrior(int street, const Route& route) const {
  if (streets_[street].is_indifferent) return 0;
  const std::vector<int>& pins = streets_[street].pins;
  bool keeps_pin = pins.empty();
  double sum = 0;
  for (const Arm arm : route.arms) {
    for (const Stretch& real : MapGraph().streets[arm.street].stretches) {
      double best = kImpossible;
      for (const Stretch& drawn : sketch_graph_.streets[street].stretches) {
        const Pair pair{drawn.feature, real.feature};
        best = std::max(best, !pins.empty() && IsPinned(pair) ? 0 : PairLogPrior(pair));
      }
      sum += best * (real.to - real.from) * MapGraph().Length(arm) / route.profile.length;
      keeps_pin = keeps_pin || Holds(pins, real.feature);
    }
  }
  return keeps_pin ? sum : sum - tuning_.noise.broken_pin_cost;
}

const CompatibleLandmarks& Problem::CompatibleWith(int landmark) const {
  const int type = sketch_[sketch_.Landmarks()[landmark].feature].type;
  if (compatible_[type]) return *compatible_[type];
  std::vector<int> members;
  std::vector<Complexd> centres;
  double sum = 0;
  for (const LayoutLandmark& real : map_.Landmarks()) {
    const double affinity = std::exp(LogAffinity(type, map_[real.feature].type));
    if (affinity == 0) continue;
    members.push_back(map_[real.feature].landmark);
    centres.push_back(real.centre);
    sum += affinity;
  }
  const double mean = members.empty() ? 1 : sum / Count(members);
  return compatible_[type].emplace(std::move(members), PointIndex(std::move(centres)), mean);
}

double Problem::Density(int landmark, int counterpart) const {
  const auto& [members, index, affinity] = CompatibleWith(landmark);
  if (members.size() == map_.Landmarks().size()) return affinity * index.Density(counterpart);
  const auto member = std::ranges::lower_bound(members, counterpart);
  if (member == members.end() || *member != counterpart) return 0;
  return affinity * index.Density(static_cast<int>(member - members.begin()));
}

void ElasticTuning::Check() const {
  const auto are_positive = [](auto... values) { return ((values > 0) && ...); };
  if (!are_positive(
          noise.smooth_length, noise.rough_length, noise.tail_degrees, noise.variance_prior_count,
          noise.min_density, noise.whole_map_variance, noise.junction_error, noise.loose_end_error,
          noise.shared_length, noise.bulge_error, noise.landmark_error, noise.size_error,
          noise.elongation_error, noise.parcel_size_variance, noise.parcel_elongation_variance,
          noise.line_error, noise.max_line_cost, effort.max_roots, effort.first_width,
          effort.last_width, effort.small_landmarks, effort.small_junctions, effort.max_widening,
          effort.max_stored_choices, effort.fine_width, effort.waypoint_spacing,
          effort.line_rival_width, effort.landmark_rival_width, effort.loose_landmarks,
          effort.following_steps, effort.near_junctions, effort.near_landmarks, verdict.temperature,
          verdict.even_gap)) {
    throw std::invalid_argument("ElasticTuning has a divisor or a count that is not positive");
  }
}

}  // namespace relocus::sketch
