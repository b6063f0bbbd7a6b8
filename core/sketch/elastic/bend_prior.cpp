#include "core/sketch/elastic/bend_prior.h"

#include <numbers>

#include "core/sketch/model/model.h"

namespace relocus::sketch {
namespace {

Complexd Covariance(Complexd a, Complexd b) {
  constexpr double kFreeVariance = 1e5;
  const double distance = Norm(a - b);
  const double smooth = std::numbers::sqrt3 * distance / model::kSmoothReach;
  return kFreeVariance * (1.0 + a * std::conj(b)) + model::kStretchVariance * std::conj(a) * b +
         model::kSmoothVariance * (1 + smooth) * std::exp(-smooth) +
         model::kRoughVariance * std::exp(-distance / model::kRoughReach);
}

double Unexplained(Complexd at, std::span<const Complexd> weights) {
  double variance = Covariance(at, at).real();
  for (const Complexd weight : weights) variance -= std::norm(weight);
  return std::max(variance, 0.0);
}

}  // namespace

Expectation Forecast::operator()(std::span<const Complexd> surprises) const {
  Expectation result{0, {0, 0}};
  auto& [turn, stretch] = result.jacobian;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    result.at += weights[i][0] * surprises[i];
    turn += weights[i][1] * surprises[i];
    stretch += weights[i][2] * surprises[i];
  }
  // Keep the map invertible, whatever the hypothesis.
  constexpr double kMostStretch = 0.5;
  if (std::norm(turn) < 1e-20) turn = 1e-10;
  if (const double ratio = std::norm(stretch) / std::norm(turn); ratio > Square(kMostStretch)) {
    stretch *= kMostStretch / std::sqrt(ratio);
  }
  return result;
}

std::vector<Complexd> BendPrior::WeightsAt(Complexd at) const {
  std::vector<Complexd> weights;
  weights.reserve(anchors_.size() + 1);
  for (int i = 0; i < Size(); ++i) {
    Complexd rest = Covariance(at, anchors_[i]);
    for (int j = 0; j < i; ++j) rest -= weights[j] * std::conj(factor_[i][j]);
    weights.push_back(rest / Deviation(i));
  }
  return weights;
}

void BendPrior::Add(Complexd at, double noise) {
  std::vector<Complexd> row = WeightsAt(at);
  row.emplace_back(std::sqrt(Unexplained(at, row) + noise));
  factor_.push_back(std::move(row));
  anchors_.push_back(at);
}

Forecast BendPrior::ForecastAt(Complexd at, double reach) const {
  const std::vector<Complexd> middle = WeightsAt(at);
  Forecast forecast{{}, Unexplained(at, middle)};
  forecast.weights.reserve(middle.size());
  for (const Complexd weight : middle) forecast.weights.push_back({weight, 0, 0});

  // The turn and the stretch are those of a triangle around the point, with a corner away from
  // the middle of the page, so that they do not depend on how the page is turned.
  constexpr int kCorners = 3;
  std::array<Complexd, kCorners> offsets{};
  for (int i = 0; i < kCorners; ++i) {
    offsets[i] = std::polar(reach, std::arg(at) + 2 * std::numbers::pi * i / kCorners);
  }
  const double share = 1 / (kCorners * Square(reach));
  for (const Complexd offset : offsets) {
    const std::vector<Complexd> corner = WeightsAt(at + offset);
    for (int i = 0; i < Size(); ++i) {
      forecast.weights[i][1] += share * std::conj(offset) * corner[i];
      forecast.weights[i][2] += share * offset * corner[i];
    }
    for (const Complexd other : offsets) {
      forecast.turn_variance +=
          Square(share) * (std::conj(offset) * other * Covariance(at + offset, at + other)).real();
    }
  }
  for (const auto& weights : forecast.weights) forecast.turn_variance -= std::norm(weights[1]);
  forecast.turn_variance = std::max(forecast.turn_variance, 0.0);
  return forecast;
}

std::vector<Complexd> BendPrior::Solve(std::span<const Complexd> surprises) const {
  std::vector<Complexd> coefficients(surprises.begin(), surprises.end());
  for (int i = Size() - 1; i >= 0; --i) {
    coefficients[i] /= Deviation(i);
    for (int j = 0; j < i; ++j) coefficients[j] -= std::conj(factor_[i][j]) * coefficients[i];
  }
  return coefficients;
}

Complexd BendPrior::Bend(std::span<const Complexd> coefficients, Complexd at) const {
  Complexd place;
  for (int i = 0; i < Size(); ++i) place += Covariance(at, anchors_[i]) * coefficients[i];
  return place;
}

}  // namespace relocus::sketch
