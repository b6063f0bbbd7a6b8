#pragma once

#include <numbers>
#include <random>

#include "core/base/numeric.h"
#include "core/sim/simulated_sketch.h"

// What the simulated scenes share.
namespace relocus::sim {

using Outline = std::vector<Complexd>;

inline constexpr double kFullTurn = 2 * std::numbers::pi;

/// The standard distributions differ between libraries; these do not.
class PortableRandom {
 public:
  explicit PortableRandom(std::uint64_t seed) : engine_(seed) {}

  double Uniform(double low, double high) {
    return low + (high - low) * std::ldexp(static_cast<double>(engine_() >> 11), -53);
  }
  Complexd Heading() { return std::polar(1.0, Uniform(0, kFullTurn)); }
  /// Normal, with that standard deviation along each axis.
  Complexd Normal(double deviation) {
    const double radius = deviation * std::sqrt(-2 * std::log(1 - Uniform(0, 1)));
    return radius * Heading();
  }

 private:
  std::mt19937_64 engine_;
};

/// Leads from the ground to the page of someone who draws the area around `centre`.
class HandDistortion {
 public:
  HandDistortion(Complexd centre, double radius, PortableRandom& random)
      : centre_(centre), radius_(radius) {
    page_.turn = 300.0 * random.Heading();
    const double stretch = random.Uniform(0.03, 0.18);
    page_.stretch = 300 * stretch * random.Heading();
    for (Wave& wave : waves_)
      wave = {random.Normal(1.5), random.Uniform(0, kFullTurn), random.Normal(0.04)};
  }

  Complexd operator()(Complexd ground) const {
    const Complexd z = (ground - centre_) / radius_;
    Complexd bent = z;
    for (const Wave& wave : waves_) bent += wave.swing * std::sin(Dot(z, wave.number) + wave.phase);
    return Complexd(600, 600) + page_(bent);
  }

 private:
  struct Wave {
    Complexd number;
    double phase = 0;
    Complexd swing;
  };

  Complexd centre_;
  double radius_;
  LinearMap page_;
  std::array<Wave, 4> waves_;
};

template <class Space>
Feature<Space> MakeFeature(std::string id, const std::string& type, ShapeKind kind,
                           const Outline& outline) {
  Path<Space> path;
  for (const Complexd z : outline) path.push_back({z.real(), z.imag()});
  const FeatureClass feature_class = type == "house"
                                         ? FeatureClass::kBuilding
                                         : ClassFromName(type).value_or(FeatureClass::kUnknown);
  return {std::move(id), "", type, feature_class,
          kind == ShapeKind::kPolygon ? MakePolygon(std::move(path)) : Shape<Space>{kind, {path}}};
}

/// Adds a feature to the map, and returns its index.
inline int AddToMap(SimulatedCase& scene, const std::string& type, ShapeKind kind,
                    const Outline& outline) {
  scene.map.push_back(
      MakeFeature<MapSpace>(std::format("m{}", scene.map.size() + 1), type, kind, outline));
  return Count(scene.map) - 1;
}

/// Adds `drawn`, which is on the ground, to the sketch; it stands for `real`.
inline void Draw(SimulatedCase& scene, const HandDistortion& hand, const Feature<MapSpace>& real,
                 int counterpart, Outline drawn) {
  for (Complexd& z : drawn) z = hand(z);
  if (counterpart != kNone) scene.truth.push_back({Count(scene.sketch), counterpart});
  scene.sketch.push_back(MakeFeature<DrawingSpace>(std::format("s{}", scene.sketch.size() + 1),
                                                   real.type, real.shape.kind, drawn));
  scene.true_shapes.push_back(real.shape);
}

inline Outline OutlineOf(const Feature<MapSpace>& feature) {
  Outline outline;
  for (const MapPoint point : feature.shape.paths[0]) outline.push_back(ToComplexd(point));
  return outline;
}

}  // namespace relocus::sim
