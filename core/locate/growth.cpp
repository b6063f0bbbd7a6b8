#include "core/locate/growth.h"

#include <algorithm>
#include <numbers>

#include "core/locate/likeness.h"

namespace relocus {
namespace {

constexpr std::size_t kMaxOthers = 30;
constexpr float kMissCost = 0.6F;
/// How far the score may fall below its best so far.
constexpr float kPatience = 3.4F;
constexpr float kLeastScore = 2;
/// What tilt and paper leave a similarity wrong by, as a share of the distance.
constexpr float kWarp = 0.012F;
constexpr float kGate = 2.7F;

/// The least-squares similarity through pairs of points, kept up to date as pairs are added.
struct RunningSimilarity {
  RunningSimilarity(Complex from_first, Complex from_second, Complex to_second)
      : from_mean((from_first + from_second) / 2.0F),
        to_mean(to_second / 2.0F),
        scatter(Squared(from_second - from_first) / 2),
        product(to_second * std::conj(from_second - from_first) / 2.0F) {
    Solve();
  }

  void Add(Complex from, Complex to) {
    const Complex from_offset = from - from_mean;
    const Complex to_offset = to - to_mean;
    const float share = 1 / ++count;
    scatter += (1 - share) * Squared(from_offset);
    product += (1 - share) * to_offset * std::conj(from_offset);
    from_mean += share * from_offset;
    to_mean += share * to_offset;
    Solve();
  }

  void Solve() {
    factor = product / scatter;
    turn = Direction(factor);
    log_scale = RoughLog(Squared(factor)) / 2;
  }

  float count = 2;
  Complex from_mean;
  Complex to_mean;
  float scatter;
  Complex product;
  Complex factor;
  Complex turn;
  float log_scale = 0;
};

}  // namespace

Growth::Growth(const Marks& marks, std::span<const std::size_t> members)
    : first_(&marks.points[members[0]]), second_(&marks.points[members[1]]) {
  for (std::size_t i = 0; i < marks.points.size(); ++i) {
    if (std::ranges::find(members, i) == members.end()) others_.push_back(&marks.points[i]);
  }
  const Complex middle = (first_->at + second_->at) / 2.0F;
  const auto kept = std::min(kMaxOthers, others_.size());
  std::ranges::partial_sort(others_, others_.begin() + static_cast<std::ptrdiff_t>(kept), {},
                            [&](const Mark* mark) { return Squared(mark->at - middle); });
  others_.resize(kept);
}

std::optional<Hypothesis> Growth::Grow(const Hit& hit, const LandmarkMap& map) const {
  const GridPlane plane(hit.first->at);
  RunningSimilarity fit(first_->at, second_->at, hit.span);
  const float seed_error = std::max(PositionError(*first_), PositionError(*second_));
  const Landmark* last_taken = hit.first;
  float score = 0;
  float best_score = 0;
  for (const Mark* mark : others_) {
    const CellGrid<Landmark>& landmarks = map.landmarks[mark->family];
    if (landmarks.items.empty()) continue;
    const Complex offset = mark->at - fit.from_mean;
    const float error = PositionError(*mark);
    const float variance =
        error * error + seed_error * seed_error * (1 / fit.count + Squared(offset) / fit.scatter) +
        kWarp * kWarp * Squared(fit.factor * offset);
    const float radius = kGate * std::sqrt(variance);
    if (!(radius < 0.6F * NeighbourhoodRadius(mark->family))) continue;

    const Complex expected = fit.to_mean + fit.factor * offset;
    const Likeness likeness(*mark, fit.turn, fit.log_scale);
    // Marks that crowd closer than the landmarks cannot all have one.
    const float own_density = mark->log_density - 2 * fit.log_scale;
    const float spread_cost = RoughLog(2 * std::numbers::pi_v<float> * variance);
    float gain = -kMissCost;
    const Landmark* taken = nullptr;
    Complex taken_at;
    landmarks.ForEachNear(plane, expected, radius, [&](const Landmark& landmark, Complex at) {
      if (&landmark == hit.first || &landmark == last_taken || Squared(at - hit.span) < 1) return;
      const float odds = RoughLog(likeness.Of(landmark) / likeness.Usual(landmark) + 1e-9F) -
                         Squared(at - expected) / (2 * variance) - spread_cost -
                         std::max(landmark.LogDensity(), own_density) - kMissCost;
      if (odds <= gain) return;
      gain = odds;
      taken = &landmark;
      taken_at = at;
    });
    if (gain > 0) {
      fit.Add(mark->at, taken_at);
      last_taken = taken;
    }
    score += gain;
    best_score = std::max(best_score, score);
    if (score < best_score / 2 - kPatience) break;
  }
  if (best_score < kLeastScore && others_.size() > 3) return std::nullopt;
  return Hypothesis{(score + best_score) / 2 - hit.squared_distance / 4,
                    hit.source,
                    false,
                    fit.from_mean,
                    plane.ToGrid(fit.to_mean),
                    fit.factor,
                    fit.count,
                    std::sqrt(fit.scatter / fit.count)};
}

}  // namespace relocus
