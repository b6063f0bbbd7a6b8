#include "core/locate/verification.h"

#include <algorithm>

#include "core/locate/evidence.h"

namespace relocus::locate {
namespace {

// The numbers in this file are chosen.
constexpr int kMaxSteps = 12;
constexpr int kMaxClusters = 6;
constexpr float kSettledM = 0.3F;

/// The ground that a drawing may cover, as the root mean square distance from its middle.
constexpr float kMinRadiusM = 8;
constexpr float kMaxRadiusM = 15'000;

bool IsPlausibleRadius(float metres) { return metres > kMinRadiusM && metres < kMaxRadiusM; }

/// Estimates how much larger than usual the errors are, starting from a belief that they are not.
class VarianceFactorEstimator {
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
  Verifier(const Neighbourhood& neighbourhood, const Marks& marks, const PoseFit& fit,
           const Hypothesis& hypothesis, float error)
      : marks_(marks), neighbourhood_(neighbourhood), fit_(fit) {
    // Four points stand in for the marks that the hypothesis rests on, each with that error.
    for (const Complexf side : {Complexf(1, 0), Complexf(0, 1), Complexf(-1, 0), Complexf(0, -1)}) {
      fit_.AddPoint(hypothesis.focus + hypothesis.spread * side, {},
                    std::min(hypothesis.count, 6.0F) / (4 * error * error));
    }
    fit_.Step();
  }

  /// Returns false if the pose degenerates.
  bool Settle() {
    int clusters = 0;
    bool settled = false;
    for (int step = 0; step < kMaxSteps + 3 * clusters; ++step) {
      const std::optional<ClusterShift> cluster =
          settled && clusters < kMaxClusters ? FindDistantCluster() : std::nullopt;
      if (settled && !cluster) break;
      ObservePoints();
      ObserveLines();
      if (cluster) {
        fit_.AddPoint(cluster->mark, cluster->shift, 0.3F);
        ++clusters;
      }
      settled = fit_.Step() < kSettledM;
      if (!IsPlausible()) return false;
    }
    return true;
  }

  VerifiedPose Conclude(std::uint32_t source) const {
    VerifiedPose place = EvaluatePose(neighbourhood_, marks_, fit_, Errors());
    place.source = source;
    const auto sources = neighbourhood_.BySource();
    if (sources.size() == 1 || place.evidence < 0) return place;
    double best = -std::numeric_limits<double>::infinity();
    for (const auto& [index, neighbourhood] : sources) {
      const double evidence = EvaluatePose(neighbourhood, marks_, fit_, Errors()).evidence;
      if (evidence > best) place.source = index;
      best = std::max(best, evidence);
    }
    return place;
  }

 private:
  struct ClusterShift {
    Complexf mark;
    Complexf shift;
  };

  /// A mark takes part in the fit once the variance of its predicted position is below this.
  static float ReachVariance(Family family) {
    const float reach = landmarks::NeighbourhoodRadius(family) / 7;
    return reach * reach;
  }

  VarianceFactors Errors() const { return {point_factor_.Factor(), line_factor_.Factor()}; }

  Association Associate(const Mark& mark, Complexf shift, float extra_variance) const {
    const Pose& pose = fit_.Current();
    return neighbourhood_.AssociateMark(mark, pose(mark.at) + shift, pose.FactorAt(mark.at),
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
      if (!neighbourhood_.Has(mark.family) || pose_variance > ReachVariance(mark.family)) continue;
      const Association association = Associate(mark, {}, pose_variance);
      if (association.landmark == nullptr) continue;
      const float variance = Errors().VarianceOf(mark);
      // The probability of the match, times the weight that Student's tails give its error.
      const float weight = association.ratio / (1 + association.ratio) * 6 /
                           (4 + SquaredNorm(association.offset) / (variance + pose_variance));
      fit_.AddPoint(mark.at, association.offset,
                    (mark.family == Family::kJunction ? 1 : mark.weight) * weight /
                        (variance + pose_variance / 2));
      if (mark.family != Family::kJunction && pose_variance < variance) {
        point_factor_.Add((SquaredNorm(association.offset) / 2 + pose_variance) *
                              point_factor_.Factor() / variance,
                          weight);
      }
    }
    point_factor_.Update();
  }

  void ObserveLines() {
    for (const LineSample& sample : marks_.lines) {
      if (!neighbourhood_.Has(sample.family)) continue;
      const float pose_variance = fit_.VarianceAt(sample.at);
      if (pose_variance > ReachVariance(Family::kJunction)) continue;
      const float variance = Errors().LineVariance(marks_.noise);
      const Pose& pose = fit_.Current();
      const Association association = neighbourhood_.AssociateLine(
          sample, pose(sample.at), pose.FactorAt(sample.at), variance + pose_variance);
      if (association.ratio == 0) continue;
      const float offset = Dot(association.offset, association.normal);

      const float weight = sample.weight * association.ratio / (1 + association.ratio) * 6 /
                           (5 + offset * offset / (variance + pose_variance));
      fit_.AddAcross(sample.at, association.normal, offset,
                     weight / (variance + pose_variance / 2));
      if (pose_variance < variance)
        line_factor_.Add((offset * offset + pose_variance) * line_factor_.Factor() / variance,
                         weight);
    }
    line_factor_.Update();
  }

  /// How far the nearest marks beyond the pose's reach must move to find their landmarks, if they
  /// do so clearly.
  std::optional<ClusterShift> FindDistantCluster() const {
    constexpr std::size_t kCluster = 7;
    constexpr std::size_t kPivots = 3;
    std::vector<std::pair<float, const Mark*>> beyond;
    for (const Mark& mark : marks_.points) {
      const float variance = fit_.VarianceAt(mark.at);
      if (variance > ReachVariance(mark.family) && neighbourhood_.Has(mark.family))
        beyond.emplace_back(variance, &mark);
    }
    if (beyond.size() < 3) return std::nullopt;
    const auto [variance, nearest] = std::ranges::min(beyond);
    std::ranges::sort(beyond, {}, [at = nearest->at](const auto& entry) {
      return SquaredNorm(entry.second->at - at);
    });
    beyond.resize(std::min(beyond.size(), kCluster));

    const Pose& pose = fit_.Current();
    const float share = 0.7F * (1 - marks_.noise.clutter_rate);
    std::optional<ClusterShift> best;
    float best_score = 3 + std::log(variance);
    for (const auto& [unused, pivot] : std::span(beyond).first(kPivots)) {
      const float radius = std::min(250.0F, 3 * std::sqrt(variance));
      for (const Complexf position :
           neighbourhood_.Resembling(*pivot, pose(pivot->at), pose.FactorAt(pivot->at), radius)) {
        const Complexf shift = position - pose(pivot->at);
        float score = -SquaredNorm(shift) / (2 * variance);
        for (const auto& [unused_too, mark] : beyond) {
          const float warp = 0.03F * 0.03F * SquaredNorm(pose(mark->at) - pose(pivot->at));
          score += std::log(
              1 - share + share * Associate(*mark, shift, Errors().VarianceOf(*mark) + warp).ratio);
        }
        if (score <= best_score) continue;
        best_score = score;
        best = {pivot->at, shift};
      }
    }
    return best;
  }

  const Marks& marks_;
  const Neighbourhood& neighbourhood_;
  PoseFit fit_;
  VarianceFactorEstimator point_factor_;
  VarianceFactorEstimator line_factor_;
};

std::optional<VerifiedPose> Run(Verifier verifier, const Hypothesis& hypothesis) {
  if (!verifier.Settle()) return std::nullopt;
  VerifiedPose place = verifier.Conclude(hypothesis.source);
  if (!std::isfinite(place.evidence)) return std::nullopt;
  place.mirrored = hypothesis.mirrored;
  return place;
}

}  // namespace

std::optional<VerifiedPose> Verify(const archive::Archive& archive, const PreparedDrawing& drawing,
                                   const Hypothesis& hypothesis) {
  const float radius = Norm(hypothesis.factor) * drawing.Radius();
  if (!IsPlausibleRadius(radius)) return std::nullopt;
  const Neighbourhood neighbourhood(
      archive, GridPlane(hypothesis.place).ToGrid(-hypothesis.factor * hypothesis.focus),
      60 + 1.6F * Norm(hypothesis.factor) * drawing.Radius());
  const PoseFit fit({.radius = drawing.Radius(), .factor = hypothesis.factor * drawing.Radius()});
  const Marks& marks = drawing.GetMarks(hypothesis.mirrored);
  return Run({neighbourhood, marks, fit, hypothesis, marks.points.front().error_m}, hypothesis);
}

std::optional<VerifiedPose> VerifyRigid(const Neighbourhood& neighbourhood, const Marks& marks,
                                        const Pose& pose) {
  const Hypothesis rough{.count = 1, .spread = pose.radius / 2};
  const bool has_roofs = !marks.points.empty() && marks.points.front().family != Family::kJunction;
  return Run({neighbourhood, marks, PoseFit(pose, true), rough, has_roofs ? 1.5F : 4}, rough);
}

}  // namespace relocus::locate
