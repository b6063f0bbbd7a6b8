#include "core/locate/sequential_test.h"

#include <algorithm>
#include <numbers>

#include "core/locate/shape_likelihood.h"

namespace relocus::locate {
namespace {

// These are all chosen. Costs and scores are in nats.
constexpr std::size_t kMaxOthers = 30;
/// The cost of a match and of a miss where there is no clutter: about half the marks have a
/// counterpart.
constexpr float kEvenCost = 0.6F;
/// How far the score may fall below half of its best so far.
constexpr float kMaxDrop = 3.4F;
constexpr float kMinScore = 2;
/// The error that tilt and warped paper leave in a similarity, as a share of the distance.
constexpr float kWarp = 0.012F;
/// How many standard deviations from its predicted position a landmark is sought.
constexpr float kGate = 2.7F;

bool IsSamePlace(const Hypothesis& a, const Hypothesis& b) {
  if (a.mirrored != b.mirrored ||
      SquaredNorm(a.factor - b.factor) > 0.05F * 0.05F * SquaredNorm(a.factor))
    return false;
  const Complexf step = a.factor * (b.focus - a.focus);
  return Norm(GridPlane(a.place).ToPlane(b.place) - step) < 3 + 0.02F * Norm(step);
}

}  // namespace

/// The least-squares similarity through pairs of points, updated in constant time as a pair is
/// added (Welford's method). fit::FitModel would allocate, and solve anew, in the innermost loop.
struct SequentialTest::Fit {
  void Add(Complexf from, Complexf to) {
    const Complexf from_offset = from - from_mean;
    const Complexf to_offset = to - to_mean;
    const float share = 1 / ++count;
    scatter += (1 - share) * SquaredNorm(from_offset);
    product += (1 - share) * to_offset * std::conj(from_offset);
    from_mean += share * from_offset;
    to_mean += share * to_offset;
    Solve();
  }

  void Solve() {
    factor = product / scatter;
    turn = Direction(factor);
    log_scale = RoughLog(SquaredNorm(factor)) / 2;
  }

  float count = 0;
  Complexf from_mean;
  Complexf to_mean;
  float scatter = 0;
  Complexf product;
  Complexf factor;
  Complexf turn;
  float log_scale = 0;
};

SequentialTest::SequentialTest(const Marks& marks, std::span<const std::size_t> members)
    : first_(&marks.points[members[0]]),
      second_(&marks.points[members[members.size() > 1 ? 1 : 0]]),
      match_cost_(kEvenCost - std::log1p(-marks.noise.clutter_rate)),
      miss_cost_(kEvenCost - std::log1p(marks.noise.clutter_rate * std::expm1(kEvenCost))) {
  for (std::size_t i = 0; i < marks.points.size(); ++i) {
    if (std::ranges::find(members, i) == members.end()) others_.push_back(&marks.points[i]);
  }
  const Complexf middle = (first_->at + second_->at) / 2.0F;
  const auto kept = std::min(kMaxOthers, others_.size());
  std::ranges::partial_sort(others_, others_.begin() + static_cast<std::ptrdiff_t>(kept), {},
                            [&](const Mark* mark) { return SquaredNorm(mark->at - middle); });
  others_.resize(kept);
}

std::optional<Hypothesis> SequentialTest::Run(const archive::Hit& hit,
                                              const LandmarkMap& map) const {
  const Complexf span = second_->at - first_->at;
  const Fit fit{2, first_->at + span / 2.0F, hit.span / 2.0F, SquaredNorm(span) / 2,
                hit.span * std::conj(span) / 2.0F};
  std::optional<Hypothesis> hypothesis = Extend(fit, *hit.first, hit.span, map);
  if (hypothesis) {
    hypothesis->score -= hit.squared_distance / 4;
    hypothesis->source = hit.source;
  }
  return hypothesis;
}

std::optional<Hypothesis> SequentialTest::Run(const Landmark& first, Complexf factor,
                                              const LandmarkMap& map) const {
  constexpr float kScatter = 100 * 100;  // As if the factor came from marks this far apart.
  return Extend({1, first_->at, {}, kScatter, kScatter * factor}, first, {}, map);
}

std::optional<Hypothesis> SequentialTest::Extend(Fit fit, const Landmark& first, Complexf second_at,
                                                 const LandmarkMap& map) const {
  const GridPlane plane(first.at);
  fit.Solve();
  const float seed_error = std::max(first_->error_m, second_->error_m);
  const Landmark* last_taken = &first;
  float score = 0;
  float best_score = 0;
  for (const Mark* mark : others_) {
    const CellGrid<Landmark>& landmarks = map.landmarks[mark->family];
    if (landmarks.items.empty()) continue;
    const Complexf offset = mark->at - fit.from_mean;
    const float variance =
        mark->error_m * mark->error_m +
        seed_error * seed_error * (1 / fit.count + SquaredNorm(offset) / fit.scatter) +
        kWarp * kWarp * SquaredNorm(fit.factor * offset);
    const float radius = kGate * std::sqrt(variance);
    if (!(radius < 0.6F * landmarks::NeighbourhoodRadius(mark->family))) continue;

    const Complexf expected = fit.to_mean + fit.factor * offset;
    const ShapeLikelihood likelihood(*mark, fit.turn, fit.log_scale);
    // Marks that crowd closer than the landmarks cannot all have one.
    const float own_density = mark->log_density - 2 * fit.log_scale;
    const float spread_cost = RoughLog(2 * std::numbers::pi_v<float> * variance);
    float gain = -miss_cost_;
    const Landmark* taken = nullptr;
    Complexf taken_at;
    landmarks.ForEachNear(plane, expected, radius, [&](const Landmark& landmark, Complexf at) {
      if (&landmark == &first || &landmark == last_taken || SquaredNorm(at - second_at) < 1) return;
      const float odds =
          RoughLog(likelihood.Of(landmark) / likelihood.Background(landmark) + 1e-9F) -
          SquaredNorm(at - expected) / (2 * variance) - spread_cost -
          std::max(landmark.LogDensity(), own_density) - match_cost_;
      if (odds <= gain) return;
      gain = odds;
      taken = &landmark;
      taken_at = at;
    });
    if (gain > 0) {
      fit.Add(mark->at, taken_at);
      last_taken = taken;
    }
    score += mark->family == Family::kJunction ? gain : mark->weight * gain;
    best_score = std::max(best_score, score);
    if (score < best_score / 2 - kMaxDrop) break;
  }
  if (best_score < kMinScore && others_.size() > 3) return std::nullopt;
  return Hypothesis{
      (score + best_score) / 2,  0,          false,     fit.from_mean,
      plane.ToGrid(fit.to_mean), fit.factor, fit.count, std::sqrt(fit.scatter / fit.count)};
}

void KeepBestPlaces(std::vector<Hypothesis>& hypotheses, std::size_t count) {
  std::ranges::stable_sort(hypotheses, std::greater(), &Hypothesis::score);
  std::vector<Hypothesis> kept;
  for (const Hypothesis& hypothesis : hypotheses) {
    if (kept.size() == count) break;
    if (std::ranges::none_of(
            kept, [&](const Hypothesis& other) { return IsSamePlace(other, hypothesis); }))
      kept.push_back(hypothesis);
  }
  hypotheses = std::move(kept);
}

}  // namespace relocus::locate
