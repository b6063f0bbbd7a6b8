#include "core/sketch/elastic/max_marginals.h"

#include <numeric>

#include "core/sketch/elastic/beam_search.h"

namespace relocus::sketch {
namespace {

/// The mean distance from one line to another.
double MeanGap(const Polyline& from, const Polyline& to) {
  constexpr int kSamples = 5;
  double sum = 0;
  for (int i = 0; i < kSamples; ++i) sum += to.Nearest(from.At((i + 0.5) / kSamples)).distance;
  return sum / kSamples;
}

bool HasFeature(const Street& street, int feature) {
  return std::ranges::count(street.stretches, feature, &Stretch::feature) > 0;
}

/// Lowers a match's confidence to its log odds against a rival, which gets what it loses.
void Limit(Match& match, double lead, const std::function<bool(int)>& is_rival) {
  const double loss = match.confidence - Logistic(lead);
  if (loss <= 0) return;
  match.confidence -= loss;
  const auto rival = std::ranges::find_if(match.alternatives, is_rival, &Alternative::map);
  if (rival != match.alternatives.end()) rival->confidence += loss;
  std::ranges::stable_sort(match.alternatives, std::greater(), &Alternative::confidence);
}

class RivalSearch {
 public:
  RivalSearch(Problem& problem, const Constraints& constraints, std::span<const SearchOrder> orders,
              const Correspondence& best)
      : problem_(problem), constraints_(constraints), best_(best) {
    for (const SearchOrder& order : orders) {
      const double score = Rescore(problem, order, best.Source());
      if (score > kImpossible) scored_orders_.emplace_back(&order, score);
    }
  }

  void LimitLandmark(int landmark, Match& match) {
    const std::vector<LayoutLandmark>& all = problem_.Sketch().Landmarks();
    // Parcels hold each other in place.
    if (all[landmark].is_parcel) return;
    if (match.map.size() > 1) match.confidence *= tuning_.verdict.block_confidence;
    // In a row of houses, the nearest shift together.
    std::vector<int> loose(all.size());
    std::iota(loose.begin(), loose.end(), 0);
    std::ranges::sort(loose, {}, [&](int i) { return Norm(all[i].centre - all[landmark].centre); });
    loose.resize(std::min(Count(loose), tuning_.effort.loose_landmarks));
    // What comes much later in a large sketch hardly depends on it.
    const SearchOrder& order = best_.Order();
    const int steps =
        FirstStepAt(order, Step::Kind::kLandmark, {landmark}) + tuning_.effort.following_steps;

    Constraints without = constraints_;
    for (const int other : match.map) without.rejections.push_back({all[landmark].feature, other});
    const auto rivals = Search(without, order, tuning_.effort.landmark_rival_width,
                               {.loose_landmarks = loose, .max_steps = steps});
    if (rivals.empty()) return;
    const double score = steps >= Count(order.steps)
                             ? best_.Source().score
                             : Rescore(problem_, order, best_.Source(), steps);
    Limit(match, score - rivals[0].score, [&](int other) {
      return problem_.Map()[other].landmark == rivals[0].landmarks[landmark];
    });
  }

  void LimitLine(int feature, Match& match) {
    std::vector<int> streets, loose;
    Constraints without = constraints_;
    bool is_routed = false;
    bool is_shared = false;
    for (int i = 0; i < Count(problem_.SketchGraph().streets); ++i) {
      const Street& street = problem_.SketchGraph().streets[i];
      if (!HasFeature(street, feature)) continue;
      streets.push_back(i);
      loose.insert(loose.end(), street.ends.begin(), street.ends.end());
      for (const Stretch& part : street.stretches)
        without.rejections.push_back({part.feature, match.map[0]});
      is_routed = is_routed || best_.Source().streets[i].route != nullptr;
      is_shared = is_shared || street.stretches.size() > 1;
    }
    if (is_routed && !scored_orders_.empty()) LimitStreets(streets, loose, without, match);
    if (is_shared || !is_routed)
      match.confidence = std::min(match.confidence, Closeness({feature, match.map[0]}));
  }

 private:
  static int FirstStepAt(const SearchOrder& order, Step::Kind kind, const std::vector<int>& items) {
    const auto is_at = [&](const Step& step) {
      return step.kind == kind && Holds(items, step.item);
    };
    return static_cast<int>(std::ranges::find_if(order.steps, is_at) - order.steps.begin());
  }

  void LimitStreets(const std::vector<int>& streets, const std::vector<int>& loose,
                    const Constraints& without, Match& match) {
    // Take the order that has placed most of the sketch when it comes to the loose junctions.
    const auto [order, score] = std::ranges::max(scored_orders_, {}, [&](const auto& scored) {
      return FirstStepAt(*scored.first, Step::Kind::kJunction, loose);
    });
    const auto rivals =
        Search(without, *order, tuning_.effort.line_rival_width, {.loose_junctions = loose});
    if (rivals.empty()) return;
    Limit(match, score - rivals[0].score, [&](int other) {
      const auto is_on = [&](Arm arm) {
        return HasFeature(problem_.MapGraph().streets[arm.street], other);
      };
      return std::ranges::any_of(streets, [&](int street) {
        const Route* route = rivals[0].streets[street].route;
        return route != nullptr && std::ranges::any_of(route->arms, is_on);
      });
    });
  }

  /// Under other constraints, and with only the loose parts free to move.
  std::vector<MatchHypothesis> Search(const Constraints& without, const SearchOrder& order,
                                      int width, BeamOptions options) {
    options.first_width = options.last_width = width;
    options.guide = &best_.Source();
    problem_.SetConstraints(without);
    std::vector<MatchHypothesis> rivals = BeamSearch(problem_, order, options);
    problem_.SetConstraints(constraints_);
    return rivals;
  }

  /// The chance that a line is its counterpart, by the gap between them for its length.
  double Closeness(Pair pair) const {
    if (!problem_.Map()[pair.map].IsLine()) return 1;
    const Polyline bent(best_.Bent(pair.sketch).paths[0]);
    double there = std::numeric_limits<double>::infinity();
    double back = there;
    for (const auto& path : problem_.Map()[pair.map].shape.paths) {
      const Polyline real(path);
      there = std::min(there, MeanGap(bent, real));
      back = std::min(back, MeanGap(real, bent));
    }
    const VerdictCalibration& calibration = tuning_.verdict;
    const double gap = (there + back) / 2 / Norm(best_.Source().scale) + calibration.added_gap;
    const double length = Length(problem_.Sketch()[pair.sketch].shape) + calibration.added_length;
    return 1 / (1 + Square(gap / (calibration.even_gap * length)));
  }

  Problem& problem_;
  const Constraints& constraints_;
  const Correspondence& best_;
  const ElasticTuning& tuning_ = problem_.Tuning();
  std::vector<std::pair<const SearchOrder*, double>> scored_orders_;  ///< With the best's score.
};

}  // namespace

void LimitByMaxMarginals(Problem& problem, const Constraints& constraints,
                         std::span<const SearchOrder> orders, const Correspondence& best,
                         std::vector<Match>& matches, const Progress& progress) {
  RivalSearch search(problem, constraints, orders, best);
  for (int feature = 0; feature < Count(matches); ++feature) {
    progress.ThrowIfCancelled();
    Match& match = matches[feature];
    if (match.map.empty() || !problem.PinsOf(feature).empty()) continue;
    const int landmark = problem.Sketch()[feature].landmark;
    landmark == kNone ? search.LimitLine(feature, match) : search.LimitLandmark(landmark, match);
  }
}

}  // namespace relocus::sketch
