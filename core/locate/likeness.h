#pragma once

#include <bit>

#include "core/landmarks/landmark_tables.h"
#include "core/locate/marks.h"

// How a mark differs from the landmark that it shows: the error model of the search.

namespace relocus::locate {

/// The logarithm, to within 0.03.
inline float RoughLog(float x) {
  return static_cast<float>(std::bit_cast<std::int32_t>(x)) * 8.262958e-8F - 88.0F;
}

/// The usual distance in metres between a mark and its landmark, along each axis.
inline float PositionError(const Mark& mark) {
  if (mark.family == landmarks::Family::kJunction) return 4;
  return mark.has_harmonics ? 1.2F : 1.6F;
}

/// A mark's look under a pose, ready to be compared with many landmarks.
class Likeness {
 public:
  /// `turn` has length 1.
  Likeness(const Mark& mark, Complexf turn, float log_scale)
      : family_(mark.family), has_look_(mark.has_harmonics) {
    if (!has_look_) return;
    look_ = mark.look.Turned(turn);
    if (family_ == landmarks::Family::kJunction) {
      weights_ = {1 / (0.3F * 0.3F), 1 / (0.17F * 0.17F), 1 / (0.2F * 0.2F), 1 / (0.3F * 0.3F)};
      return;
    }
    look_.log_size += log_scale;
    // The hand shakes as much on a small outline as on a large one.
    const float shake = std::clamp(1.0F + 0.7F * (2.5F - look_.log_size), 0.7F, 1.7F);
    const float sharpness = 1 / (shake * shake);
    weights_ = {sharpness / (0.1F * 0.1F), sharpness / (0.12F * 0.12F), sharpness / (0.16F * 0.16F),
                sharpness / (0.25F * 0.25F)};
  }

  /// From 1 for a landmark that looks the same, towards 0. Where either is a bare point, nothing
  /// is known but that sheds are seldom marked.
  float Of(const landmarks::Landmark& landmark) const {
    if (!has_look_ || !landmark.HasHarmonics()) return landmarks::Salience(family_, landmark);
    const landmarks::ShapeHarmonics other = landmark.Harmonics();
    const float size = other.log_size - look_.log_size;
    const float squared = weights_[0] * size * size +
                          weights_[1] * SquaredNorm(other.h2 - look_.h2) +
                          weights_[2] * SquaredNorm(other.h3 - look_.h3) +
                          weights_[3] * SquaredNorm(other.h4 - look_.h4);
    // Heavy tails, since buildings are extended and redrawn.
    const float base = 1 / (1 + squared / 8);
    const float twice = base * base;
    return twice * twice * base;
  }

  /// The mean of Of over the landmarks of a usual neighbourhood.
  float Usual(const landmarks::Landmark& landmark) const {
    if (!has_look_ || !landmark.HasHarmonics()) return 1;
    return family_ == landmarks::Family::kJunction ? 0.03F : 0.01F;
  }

 private:
  landmarks::Family family_;
  bool has_look_;
  landmarks::ShapeHarmonics look_;
  std::array<float, 4> weights_{};
};

}  // namespace relocus::locate
