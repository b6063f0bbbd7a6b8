#include "core/sketch/model/tuning.h"

#include <stdexcept>

namespace relocus::sketch {

void ElasticTuning::Check() const {
  const auto are_positive = [](auto... values) { return ((values > 0) && ...); };
  if (!are_positive(
          noise.smooth_length, noise.rough_length, noise.tail_degrees, noise.variance_prior_count,
          noise.min_density, noise.whole_map_variance, noise.junction_error, noise.loose_end_error,
          noise.shared_length, noise.bulge_error, noise.landmark_error, noise.size_error,
          noise.elongation_error, noise.parcel_size_variance, noise.parcel_elongation_variance,
          noise.line_error, noise.max_line_cost, effort.max_roots, effort.first_width,
          effort.last_width, effort.small_landmarks, effort.small_junctions, effort.max_widening,
          effort.max_stored_choices, effort.fine_width, effort.waypoint_spacing,
          effort.line_rival_width, effort.landmark_rival_width, effort.loose_landmarks,
          effort.following_steps, effort.near_junctions, effort.near_landmarks, verdict.temperature,
          verdict.even_gap)) {
    throw std::invalid_argument("ElasticTuning has a divisor or a count that is not positive");
  }
}

}  // namespace relocus::sketch
