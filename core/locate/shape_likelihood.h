#pragma once

#include <bit>

#include "core/landmarks/landmark_tables.h"
#include "core/locate/marks.h"

namespace relocus::locate {

/// The logarithm, to within 0.03.
inline float RoughLog(float x) {
  return static_cast<float>(std::bit_cast<std::int32_t>(x)) * 8.262958e-8F - 88.0F;
}

/// Compares the shape of a mark, under a pose, with those of many landmarks.
///
/// The likelihood is Student's, (1 + d^2 / 8)^-5, where d^2 sums the squared differences of the
/// size and the three harmonics, each over its usual error. Those errors are chosen. The tails are
/// heavy, since buildings are extended and redrawn.
class ShapeLikelihood {
 public:
  /// `turn` has length 1.
  ShapeLikelihood(const Mark& mark, Complexf turn, float log_scale)
      : family_(mark.family), has_harmonics_(mark.has_harmonics) {
    if (!has_harmonics_) return;
    harmonics_ = mark.harmonics.Turned(turn);
    if (family_ == Family::kJunction) {
      weights_ = {1 / (0.3F * 0.3F), 1 / (0.17F * 0.17F), 1 / (0.2F * 0.2F), 1 / (0.3F * 0.3F)};
      return;
    }
    harmonics_.log_size += log_scale;
    // The hand shakes as much on a small outline as on a large one.
    const float shake = std::clamp(1.0F + 0.7F * (2.5F - harmonics_.log_size), 0.7F, 1.7F);
    const float sharpness = 1 / (shake * shake);
    weights_ = {sharpness / (0.1F * 0.1F), sharpness / (0.12F * 0.12F), sharpness / (0.16F * 0.16F),
                sharpness / (0.25F * 0.25F)};
  }

  /// From 1 for a landmark of the same shape, towards 0. Where either is a bare point, nothing
  /// is known but that sheds are seldom marked.
  float Of(const Landmark& landmark) const {
    if (!has_harmonics_ || !landmark.HasHarmonics()) return landmarks::Salience(family_, landmark);
    const landmarks::ShapeHarmonics other = landmark.Harmonics();
    const float size = other.log_size - harmonics_.log_size;
    const float squared = weights_[0] * size * size +
                          weights_[1] * SquaredNorm(other.h2 - harmonics_.h2) +
                          weights_[2] * SquaredNorm(other.h3 - harmonics_.h3) +
                          weights_[3] * SquaredNorm(other.h4 - harmonics_.h4);
    const float base = 1 / (1 + squared / 8);
    const float twice = base * base;
    return twice * twice * base;
  }

  /// The mean of Of over the landmarks of a usual neighbourhood.
  float Background(const Landmark& landmark) const {
    if (!has_harmonics_ || !landmark.HasHarmonics()) return 1;
    return family_ == Family::kJunction ? 0.03F : 0.01F;
  }

 private:
  Family family_;
  bool has_harmonics_;
  landmarks::ShapeHarmonics harmonics_;
  std::array<float, 4> weights_{};
};

}  // namespace relocus::locate
