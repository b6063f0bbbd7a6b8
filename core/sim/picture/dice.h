#pragma once

#include <opencv2/core.hpp>

#include <initializer_list>
#include <numbers>

#include "core/image/raster.h"

namespace relocus::sim {

/// The random choices of a made-up picture.
class Dice {
 public:
  /// Neighbouring seeds give unrelated choices.
  explicit Dice(std::uint64_t seed) : random_((seed + 1) * 0x9E3779B97F4A7C15U) {
    image::PrepareOpenCv();
    for (int i = 0; i < 4; ++i) random_.next();
  }

  double Uniform(double low, double high) { return random_.uniform(low, high); }
  double LogUniform(double low, double high) { return low * std::pow(high / low, Uniform(0, 1)); }
  double Normal(double sigma) { return random_.gaussian(sigma); }
  bool Chance(double probability) { return Uniform(0, 1) < probability; }
  /// From 0 to count - 1.
  int Below(std::size_t count) { return random_.uniform(0, static_cast<int>(count)); }
  /// A whole number whose mean is `mean`.
  int About(double mean) { return static_cast<int>(mean + Uniform(0, 1)); }
  double OneOf(std::initializer_list<double> values) {
    return values.begin()[Below(values.size())];
  }

  Vec2 Heading() {
    const double angle = Uniform(0, 2 * std::numbers::pi);
    return {std::cos(angle), std::sin(angle)};
  }
  PixelPoint In(cv::Size size) { return {Uniform(0, size.width), Uniform(0, size.height)}; }

  /// Independent normal values.
  cv::Mat1f Noise(cv::Size size, double sigma) {
    cv::Mat1f noise(size);
    random_.fill(noise, cv::RNG::NORMAL, 0, sigma);
    return noise;
  }

 private:
  cv::RNG random_;
};

}  // namespace relocus::sim
