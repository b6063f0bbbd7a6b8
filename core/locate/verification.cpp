#include "core/locate/verification.h"

#include <algorithm>

#include "core/locate/weighing.h"

namespace relocus::locate {
namespace {

constexpr int kMaxSteps = 12;
constexpr float kSettledM = 0.3F;

/// The ground that a drawing may cover, as the root mean square distance from its middle.
constexpr float kLeastRadiusM = 8;
constexpr float kLargestRadiusM = 15'000;

bool IsPlausibleRadius(float metres) { return metres > kLeastRadiusM && metres < kLargestRadiusM; }

/// Estimates how much larger than usual the errors are, starting from a belief that they are not.
class ErrorGauge {
 public:
  float Factor() const { return factor_; }

  /// `squared` is the squared error per axis, over its usual value.
  void Add(float squared, float weight) {
    sum_ += weight * squared;
    weight_ += weight;
  }

  void Update() {
    constexpr float kPriorWeight = 3;
    factor_ = std::clamp((sum_ + kPriorWeight) / (weight_ + kPriorWeight), 0.3F, 9.0F);
    sum_ = weight_ = 0;
  }

 private:
  float factor_ = 1;
  float sum_ = 0;
  float weight_ = 0;
};

class Verifier {
 public:
  Verifier(const archive::Archive& archive, const PreparedDrawing& drawing,
           const Hypothesis& hypothesis)
      : marks_(drawing.GetMarks(hypothesis.mirrored)),
        site_(archive, GridPlane(hypothesis.place).ToGrid(-hypothesis.factor * hypothesis.focus),
              60 + 1.6F * Norm(hypothesis.factor) * drawing.Radius()),
        fit_({.radius = drawing.Radius(), .factor = hypothesis.factor * drawing.Radius()}) {
    // Four points stand in for the marks that the hypothesis rests on, to say how sure it is.
    const float error = marks_.points.front().family == landmarks::Family::kJunction ? 4 : 1.5F;
    for (const Complexf side : {Complexf(1, 0), Complexf(0, 1), Complexf(-1, 0), Complexf(0, -1)}) {
      fit_.AddPoint(hypothesis.focus + hypothesis.spread * side, {},
                    std::min(hypothesis.count, 6.0F) / (4 * error * error));
    }
    fit_.Step();
  }

  /// Returns false if the pose degenerates.
  bool Settle() {
    int leaps = 0;
    for (int step = 0; step < kMaxSteps + 3 * leaps; ++step) {
      const std::optional<Complexf> leap =
          settled_ && leaps < kMaxLeaps ? FindLeap() : std::nullopt;
      if (settled_ && !leap) break;
      ObservePoints();
      ObserveLines();
      if (leap) {
        fit_.AddPoint(leap_from_, *leap, 0.3F);
        ++leaps;
      }
      settled_ = fit_.Step() < kSettledM;
      if (!IsPlausible()) return false;
    }
    return true;
  }

  VerifiedPose Conclude(std::uint32_t source) const {
    VerifiedPose verdict = Weigh(site_, marks_, fit_, Errors());
    verdict.source = source;
    const auto sources = site_.BySource();
    if (sources.size() == 1 || verdict.evidence < 0) return verdict;
    double best = -std::numeric_limits<double>::infinity();
    for (const auto& [index, site] : sources) {
      const double evidence = Weigh(site, marks_, fit_, Errors()).evidence;
      if (evidence > best) verdict.source = index;
      best = std::max(best, evidence);
    }
    return verdict;
  }

 private:
  static constexpr int kMaxLeaps = 6;

  static float ReachVariance(landmarks::Family family) {
    const float reach = landmarks::NeighbourhoodRadius(family) / 7;
    return reach * reach;
  }

  ErrorFactors Errors() const { return {point_gauge_.Factor(), line_gauge_.Factor()}; }

  Sighting Sight(const Mark& mark, Complexf shift, float extra_variance) const {
    const Pose& pose = fit_.Current();
    return site_.SightMark(mark, pose(mark.at) + shift, pose.FactorAt(mark.at),
                           Errors().VarianceOf(mark) + extra_variance, true);
  }

  bool IsPlausible() const {
    const Pose& pose = fit_.Current();
    const float size = Norm(pose.factor);
    return IsPlausibleRadius(size) && Norm(pose.shear) < 0.25F * size && Norm(pose.tilt) < 0.2F &&
           Norm(pose.shift) < 3 * size;
  }

  void ObservePoints() {
    for (const Mark& mark : marks_.points) {
      const float pose_variance = fit_.VarianceAt(mark.at);
      if (!site_.Has(mark.family) || pose_variance > ReachVariance(mark.family)) continue;
      const Sighting sighting = Sight(mark, {}, pose_variance);
      if (sighting.landmark == nullptr) continue;
      const float variance = Errors().VarianceOf(mark);
      // The probability of the match, times the weight that Student's tails give its error.
      const float weight = sighting.ratio / (1 + sighting.ratio) * 6 /
                           (4 + SquaredNorm(sighting.offset) / (variance + pose_variance));
      fit_.AddPoint(mark.at, sighting.offset,
                    (mark.family == landmarks::Family::kJunction ? 1 : mark.weight) * weight /
                        (variance + pose_variance / 2));
      if (mark.family != landmarks::Family::kJunction && pose_variance < variance) {
        point_gauge_.Add(
            (SquaredNorm(sighting.offset) / 2 + pose_variance) * point_gauge_.Factor() / variance,
            weight);
      }
    }
    point_gauge_.Update();
  }

  void ObserveLines() {
    for (const LineSample& sample : marks_.lines) {
      if (!site_.Has(sample.family)) continue;
      const float pose_variance = fit_.VarianceAt(sample.at);
      if (pose_variance > ReachVariance(landmarks::Family::kJunction)) continue;
      const float variance = Errors().LineVariance();
      const Pose& pose = fit_.Current();
      const Sighting sighting = site_.SightLine(sample, pose(sample.at), pose.FactorAt(sample.at),
                                                variance + pose_variance);
      if (sighting.ratio == 0) continue;
      const float offset = Dot(sighting.offset, sighting.normal);

      const float weight = sample.weight * sighting.ratio / (1 + sighting.ratio) * 6 /
                           (5 + offset * offset / (variance + pose_variance));
      fit_.AddAcross(sample.at, sighting.normal, offset, weight / (variance + pose_variance / 2));
      if (pose_variance < variance)
        line_gauge_.Add((offset * offset + pose_variance) * line_gauge_.Factor() / variance,
                        weight);
    }
    line_gauge_.Update();
  }

  /// How far the nearest marks beyond the pose's reach must move to find their landmarks, if they
  /// do so clearly. Sets `leap_from_`.
  std::optional<Complexf> FindLeap() {
    constexpr std::size_t kCluster = 7;
    constexpr std::size_t kPivots = 3;
    std::vector<std::pair<float, const Mark*>> beyond;
    for (const Mark& mark : marks_.points) {
      const float variance = fit_.VarianceAt(mark.at);
      if (variance > ReachVariance(mark.family) && site_.Has(mark.family))
        beyond.emplace_back(variance, &mark);
    }
    if (beyond.size() < 3) return std::nullopt;
    const auto [variance, nearest] = std::ranges::min(beyond);
    std::ranges::sort(beyond, {}, [at = nearest->at](const auto& entry) {
      return SquaredNorm(entry.second->at - at);
    });
    beyond.resize(std::min(beyond.size(), kCluster));

    const Pose& pose = fit_.Current();
    std::optional<Complexf> best;
    float best_score = 3 + std::log(variance);
    for (const auto& [unused, pivot] : std::span(beyond).first(kPivots)) {
      const float radius = std::min(250.0F, 3 * std::sqrt(variance));
      for (const Complexf position :
           site_.Resembling(*pivot, pose(pivot->at), pose.FactorAt(pivot->at), radius)) {
        const Complexf shift = position - pose(pivot->at);
        float score = -SquaredNorm(shift) / (2 * variance);
        for (const auto& [unused_too, mark] : beyond) {
          const float warp = 0.03F * 0.03F * SquaredNorm(pose(mark->at) - pose(pivot->at));
          score +=
              std::log(0.3F + 0.7F * Sight(*mark, shift, Errors().VarianceOf(*mark) + warp).ratio);
        }
        if (score <= best_score) continue;
        best_score = score;
        best = shift;
        leap_from_ = pivot->at;
      }
    }
    return best;
  }

  const Marks& marks_;
  Neighbourhood site_;
  PoseFit fit_;
  ErrorGauge point_gauge_;
  ErrorGauge line_gauge_;
  bool settled_ = false;
  Complexf leap_from_;
};

}  // namespace

std::optional<VerifiedPose> Verify(const archive::Archive& archive, const PreparedDrawing& drawing,
                                   const Hypothesis& hypothesis) {
  const float radius = Norm(hypothesis.factor) * drawing.Radius();
  if (!IsPlausibleRadius(radius)) return std::nullopt;
  Verifier verifier(archive, drawing, hypothesis);
  if (!verifier.Settle()) return std::nullopt;
  VerifiedPose verdict = verifier.Conclude(hypothesis.source);
  if (!std::isfinite(verdict.evidence)) return std::nullopt;
  verdict.mirrored = hypothesis.mirrored;
  return verdict;
}

}  // namespace relocus::locate
