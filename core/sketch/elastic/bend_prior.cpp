#include "core/sketch/elastic/bend_prior.h"

#include <cassert>
#include <numbers>

namespace relocus::sketch {

GpPrediction GpPredictor::operator()(std::span<const Complexd> innovations) const {
  assert(innovations.size() >= weights.size());
  Complexd at, turn, stretch;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    at += weights[i].at * innovations[i];
    turn += weights[i].turn * innovations[i];
    stretch += weights[i].stretch * innovations[i];
  }
  // Keep the Jacobian invertible, whatever the hypothesis.
  constexpr double kMaxStretch = 0.5;
  if (std::norm(turn) < 1e-20) turn = 1e-10;
  const double ratio = std::norm(stretch) / std::norm(turn);
  if (ratio > Square(kMaxStretch)) stretch *= kMaxStretch / std::sqrt(ratio);
  return {at, {turn, stretch}};
}

Complexd BendPrior::Covariance(Complexd a, Complexd b) const {
  constexpr double kFreeVariance = 1e5;
  const double distance = Norm(a - b);
  const double smooth = std::numbers::sqrt3 * distance / noise_.smooth_length;
  return kFreeVariance * (1.0 + a * std::conj(b)) + noise_.stretch_variance * std::conj(a) * b +
         noise_.smooth_variance * (1 + smooth) * std::exp(-smooth) +
         noise_.rough_variance * std::exp(-distance / noise_.rough_length);
}

std::vector<Complexd> BendPrior::WeightsAt(Complexd at) const {
  std::vector<Complexd> weights(Size());
  for (int i = 0; i < Size(); ++i) {
    Complexd rest = Covariance(at, anchors_[i]);
    for (int j = 0; j < i; ++j) rest -= weights[j] * std::conj(factor_[i][j]);
    weights[i] = rest / Deviation(i);
  }
  return weights;
}

double BendPrior::Variance(Complexd at, std::span<const Complexd> weights) const {
  double variance = Covariance(at, at).real();
  for (const Complexd weight : weights) variance -= std::norm(weight);
  return std::max(variance, 0.0);
}

void BendPrior::Add(Complexd at, double variance) {
  std::vector<Complexd>& row = factor_.emplace_back(WeightsAt(at));
  row.emplace_back(std::sqrt(Variance(at, row) + variance));
  anchors_.push_back(at);
}

GpPredictor BendPrior::PredictorAt(Complexd at, double reach) const {
  const std::vector<Complexd> middle = WeightsAt(at);
  std::vector<GpPredictor::Weights> weights(Size());
  for (int i = 0; i < Size(); ++i) weights[i].at = middle[i];

  // The turn and the stretch are those of a triangle around the point, with a corner away from
  // the middle of the page, so that they do not depend on how the page is turned.
  std::array<Complexd, 3> offsets{};
  for (int i = 0; i < 3; ++i)
    offsets[i] = std::polar(reach, std::arg(at) + 2 * std::numbers::pi * i / 3);
  const double share = 1 / (3 * Square(reach));
  double turn_variance = 0;
  for (const Complexd offset : offsets) {
    const std::vector<Complexd> corner = WeightsAt(at + offset);
    for (int i = 0; i < Size(); ++i) {
      weights[i].turn += share * std::conj(offset) * corner[i];
      weights[i].stretch += share * offset * corner[i];
    }
    for (const Complexd other : offsets) {
      turn_variance +=
          Square(share) * (std::conj(offset) * other * Covariance(at + offset, at + other)).real();
    }
  }
  for (const GpPredictor::Weights& weight : weights) turn_variance -= std::norm(weight.turn);
  return {std::move(weights), Variance(at, middle), std::max(turn_variance, 0.0)};
}

std::vector<Complexd> BendPrior::Solve(std::vector<Complexd> innovations) const {
  assert(Count(innovations) == Size());
  for (int i = Size() - 1; i >= 0; --i) {
    innovations[i] /= Deviation(i);
    for (int j = 0; j < i; ++j) innovations[j] -= std::conj(factor_[i][j]) * innovations[i];
  }
  return innovations;
}

Complexd BendPrior::Mean(std::span<const Complexd> coefficients, Complexd at) const {
  Complexd place;
  for (int i = 0; i < Size(); ++i) place += Covariance(at, anchors_[i]) * coefficients[i];
  return place;
}

}  // namespace relocus::sketch
