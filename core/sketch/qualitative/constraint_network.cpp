#include "core/sketch/qualitative/constraint_network.h"

#include <map>
#include <numeric>

namespace relocus::sketch {
namespace {

using Labels = ConstraintNetwork::Labels;

/// The two values that part a sample into three clusters by k-means, started from its sixths.
std::array<double, 2> ClusterLimits(std::vector<double> values) {
  if (values.empty()) return {};
  std::ranges::sort(values);
  std::vector<double> sums(values.size() + 1);
  std::partial_sum(values.begin(), values.end(), sums.begin() + 1);
  std::array<double, 3> means{};
  for (std::size_t i = 0; i < 3; ++i) means[i] = values[(2 * i + 1) * values.size() / 6];
  std::array<double, 2> limits{};
  for (int round = 0; round < 100; ++round) {
    limits = {(means[0] + means[1]) / 2, (means[1] + means[2]) / 2};
    const auto rank = [&](double limit) {
      return static_cast<std::size_t>(std::ranges::upper_bound(values, limit) - values.begin());
    };
    const std::array<std::size_t, 4> cuts{0, rank(limits[0]), rank(limits[1]), values.size()};
    for (std::size_t i = 0; i < 3; ++i) {
      if (cuts[i + 1] > cuts[i]) {
        means[i] = (sums[cuts[i + 1]] - sums[cuts[i]]) / static_cast<double>(cuts[i + 1] - cuts[i]);
      }
    }
  }
  return limits;
}

/// The relations between features, with each line in the direction in which it was drawn.
class Qualifier {
 public:
  Qualifier(const Layout& layout, const Progress& progress)
      : layout_(layout), count_(layout.Size()), lines_(count_), places_(count_) {
    for (int i = 0; i < count_; ++i) {
      if (layout[i].is_sliver) continue;
      (IsLine(i) ? line_features_ : landmark_features_).push_back(i);
      if (layout.TypeOf(i).feature_class == FeatureClass::kMountain && !IsLine(i))
        mountains_.push_back(i);
      const auto length = [](const auto& path) { return Polyline(path).Length(); };
      if (IsLine(i)) lines_[i] = Polyline(*std::ranges::max_element(ShapeOf(i).paths, {}, length));
    }
    MeasureGaps(progress);
    for (const int landmark : landmark_features_) FindPlace(landmark);
  }

  Labels Relate(int a, int b) const {
    Labels labels{};
    const auto set = [&](Calculus calculus, auto label) {
      labels[static_cast<int>(calculus)] = static_cast<std::uint8_t>(label);
    };
    const double gap = GapOf(a, b);
    using enum Nearness;
    set(Calculus::kDistance, gap > limits_[1] ? kVeryFar : gap > limits_[0] ? kFar : kNear);
    if (IsLine(a) && IsLine(b)) {
      const bool meet = AreConnected(ShapeOf(a), ShapeOf(b));
      set(Calculus::kConnectivity, meet ? Connectivity::kConnected : Connectivity::kDisconnected);
      return labels;
    }
    set(Calculus::kAdjacency, gap <= reach_ ? Adjacency::kAdjacent : Adjacency::kApart);
    if (IsLine(a) || IsLine(b)) {
      set(Calculus::kLeftRight,
          IsLine(a) ? SideOf(lines_[a], ShapeOf(b)) : SideOf(lines_[b], ShapeOf(a)));
      return labels;
    }
    const Rcc11 topology = Rcc11Of(ShapeOf(a), ShapeOf(b));
    set(Calculus::kRcc11, topology);
    set(Calculus::kRcc8, ToRcc8(topology));
    set(Calculus::kOrdering, Order(a, b));
    const auto [star, seen] = places_[a].ahead == Complexd() ? std::pair(b, a) : std::pair(a, b);
    if (places_[star].ahead != Complexd()) {
      set(Calculus::kStarVars, SectorsOf(Centre(star), places_[star].ahead, ShapeOf(seen)));
    }
    return labels;
  }

 private:
  struct Place {
    int line = kNone;  ///< The nearest one, if it is adjacent.
    Interval interval{};
    Complexd ahead;  ///< From a mountain towards the nearest other one.
  };

  const PageShape& ShapeOf(int feature) const { return layout_[feature].shape; }
  bool IsLine(int feature) const { return layout_[feature].IsLine(); }
  double GapOf(int a, int b) const { return gaps_[static_cast<std::size_t>(a) * count_ + b]; }
  Complexd Centre(int feature) const {
    return layout_.Landmarks()[layout_[feature].landmark].centre;
  }

  /// For landmarks that are far apart for their size, a few steps to and fro find the gap.
  double Measure(int a, int b) const {
    const Box<DrawingSpace>& first = layout_[a].bounds;
    const Box<DrawingSpace>& second = layout_[b].bounds;
    if (IsLine(a) || IsLine(b) || first.Grown(Norm(second.Size())).Intersects(second)) {
      return Gap(ShapeOf(a), ShapeOf(b));
    }
    const DrawingPoint on_a = NearestOnOutline(ShapeOf(a), ToPoint(Centre(b)));
    const DrawingPoint on_b = NearestOnOutline(ShapeOf(b), ToPoint(Centre(a)));
    return std::min(DistanceToOutline(ShapeOf(b), on_a), DistanceToOutline(ShapeOf(a), on_b));
  }

  void MeasureGaps(const Progress& progress) {
    gaps_.resize(static_cast<std::size_t>(count_) * count_);
    std::vector<double> all;
    for (int a = 0; a < count_; ++a) {
      progress.Update(Square(static_cast<double>(a) / count_));
      for (int b = 0; b < a; ++b) {
        if (layout_[a].is_sliver || layout_[b].is_sliver) continue;
        const auto gap = static_cast<float>(Measure(a, b));
        gaps_[a * count_ + b] = gaps_[b * count_ + a] = gap;
        all.push_back(gap);
      }
    }
    limits_ = ClusterLimits(std::move(all));
    // Adjacent means near enough for every landmark to have a neighbour.
    for (const int landmark : landmark_features_) {
      double nearest = 10;
      for (const auto* others : {&landmark_features_, &line_features_}) {
        const int other = NearestOf(landmark, *others);
        if (other != kNone) nearest = std::min(nearest, GapOf(landmark, other));
      }
      reach_ = std::max(reach_, 1.001 * nearest + 1e-6);
    }
  }

  int NearestOf(int feature, const std::vector<int>& others) const {
    int nearest = kNone;
    for (const int other : others) {
      if (other == feature) continue;
      if (nearest == kNone || GapOf(feature, other) < GapOf(feature, nearest)) nearest = other;
    }
    return nearest;
  }

  void FindPlace(int landmark) {
    Place& place = places_[landmark];
    if (const int line = NearestOf(landmark, line_features_);
        line != kNone && GapOf(landmark, line) <= reach_) {
      place = {line, IntervalAlong(lines_[line], ShapeOf(landmark)), {}};
    }
    const int other = Holds(mountains_, landmark) ? NearestOf(landmark, mountains_) : kNone;
    if (other != kNone) place.ahead = Centre(other) - Centre(landmark);
  }

  Ordering Order(int a, int b) const {
    const Place& first = places_[a];
    const Place& second = places_[b];
    if (first.line == kNone || first.line != second.line) return Ordering::kVoid;
    const Ordering ordering = OrderingOf(first.interval, second.interval);
    const auto lies_between = [&](const Place& third) {
      return third.line == first.line &&
             third.interval[0] > std::min(first.interval[1], second.interval[1]) &&
             third.interval[1] < std::max(first.interval[0], second.interval[0]);
    };
    return ordering == Ordering::kNext && std::ranges::any_of(places_, lies_between)
               ? Ordering::kSeparated
               : ordering;
  }

  const Layout& layout_;
  int count_;
  std::vector<int> line_features_;
  std::vector<int> landmark_features_;
  std::vector<int> mountains_;
  std::vector<Polyline> lines_;
  std::vector<Place> places_;
  std::vector<float> gaps_;
  std::array<double, 2> limits_{};
  double reach_ = 0;
};

}  // namespace

ConstraintNetwork::ConstraintNetwork(const Layout& layout, const Progress& progress) {
  for (int feature = 0; feature < layout.Size(); ++feature) {
    if (layout[feature].is_sliver) continue;
    nodes_.push_back({feature, false});
    if (layout[feature].IsLine()) nodes_.push_back({feature, true});
  }
  const Qualifier qualifier(layout, progress.Step(0, 0.5));
  std::map<Labels, std::uint16_t> numbers;
  edges_.reserve(nodes_.size() * nodes_.size());
  for (const Node from : nodes_) {
    progress.Update(0.5 + 0.5 * from.feature / layout.Size());
    for (const Node to : nodes_) {
      Labels labels =
          from.feature == to.feature ? Labels{} : qualifier.Relate(from.feature, to.feature);
      std::uint8_t& side = labels[static_cast<int>(Calculus::kLeftRight)];
      if (side != 0 && (from.is_reversed || to.is_reversed)) side = 4 - side;
      const auto [entry, is_new] = numbers.try_emplace(labels, combinations_.size());
      if (is_new) combinations_.push_back(labels);
      edges_.push_back(entry->second);
    }
  }
}

}  // namespace relocus::sketch
