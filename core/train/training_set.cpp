#include "core/train/training_set.h"

#include <algorithm>

#include "core/landmarks/landmark_tables.h"
#include "core/sim/change.h"
#include "core/sim/tracing_hand.h"

namespace relocus::train {
namespace {

landmarks::LandmarkTables TablesOf(const Scene<GroundSpace>& scene) {
  landmarks::LandmarkLists lists;
  for (const Feature<GroundSpace>& feature : scene)
    lists.Add(feature.feature_class, feature.shape, GridPlane());
  return landmarks::LandmarkTables(std::move(lists));
}

/// The drawing's landmark that shows a stored one, or null.
const landmarks::Landmark* CounterpartOf(const landmarks::Landmark& stored,
                                         landmarks::Family family,
                                         const landmarks::LandmarkMap& drawing) {
  constexpr float kMaxLogSizeChange = 0.3F;
  const landmarks::Landmark* counterpart = nullptr;
  float nearest = family == landmarks::Family::kJunction
                      ? 9
                      : std::max(3.2F, 0.25F * std::exp(stored.LogSize()));
  drawing.landmarks[family].ForEachNear(
      GridPlane(stored.at), {}, nearest, [&](const landmarks::Landmark& drawn, Complexf at) {
        if (Norm(at) > nearest || std::abs(drawn.LogSize() - stored.LogSize()) > kMaxLogSizeChange)
          return;
        nearest = Norm(at);
        counterpart = &drawn;
      });
  return counterpart;
}

/// Shows constellations of one map as the other has them.
struct PairMaker {
  landmarks::LandmarkMap stored;
  landmarks::LandmarkMap drawn;
  /// The shear that a tilt gives a small neighbourhood.
  Complexf shear;
  std::mt19937& random;

  void Add(landmarks::ConstellationKind kind, const landmarks::Constellation& constellation,
           std::vector<ConstellationPair>& pairs) const {
    constexpr float kClickShakeM = 0.8F;
    const landmarks::KindTraits& traits = landmarks::TraitsOf(kind);
    const GridPlane plane(constellation.members[0].landmark->at);
    std::normal_distribution<float> normal;
    landmarks::Constellation image;
    for (int i = 0; i < traits.member_count; ++i) {
      const landmarks::Landmark* counterpart =
          CounterpartOf(*constellation.members[i].landmark,
                        i == 0 ? traits.first_family : traits.other_family, drawn);
      if (counterpart == nullptr ||
          std::ranges::count(image.members, counterpart, &landmarks::Member::landmark) > 0)
        return;
      Complexf at = plane.ToPlane(counterpart->at);
      if (kind == landmarks::ConstellationKind::kRoofPoints)
        at += kClickShakeM * Complexf{normal(random), normal(random)};
      image.members[i] = {counterpart, at + shear * std::conj(at)};
    }
    if (Norm(image.Span()) < 1) return;
    const bool mirrored = random() % 2 == 0;
    pairs.push_back({landmarks::Describe(kind, constellation, mirrored),
                     landmarks::Describe(kind, image, mirrored)});
  }
};

}  // namespace

ConstellationPairs PairsOfPatch(const Patch& patch, std::size_t limit, std::mt19937& random) {
  const double shake_m = std::uniform_real_distribution(0.2, 1.1)(random);
  const landmarks::LandmarkTables stored = TablesOf(patch.scene);
  const landmarks::LandmarkTables drawn = TablesOf(sim::TraceByHand(
      patch.other.empty() ? sim::SimulateChange(patch.scene, 2 * patch.reach_m, random)
                          : patch.other,
      shake_m, random));
  std::normal_distribution<float> shear(0, 0.006F);
  const PairMaker maker{stored.Map(), drawn.Map(), {shear(random), shear(random)}, random};

  ConstellationPairs pairs;
  for (const landmarks::ConstellationKind kind : landmarks::kConstellationKinds) {
    const landmarks::KindTraits& traits = landmarks::TraitsOf(kind);
    if (traits.other_family != patch.family) continue;
    std::vector<landmarks::Constellation> constellations;
    for (const landmarks::Landmark& anchor : maker.stored.landmarks[traits.first_family].items) {
      // Near the edge, an anchor's true neighbours are missing.
      if (Norm(GridPlane().ToPlane(anchor.at)) > 0.8 * patch.reach_m) continue;
      landmarks::AddConstellations(kind, maker.stored, anchor, {traits.stored_reach},
                                   constellations);
    }
    std::ranges::shuffle(constellations, random);
    for (const landmarks::Constellation& constellation : constellations) {
      if (pairs[kind].size() < limit) maker.Add(kind, constellation, pairs[kind]);
    }
  }
  return pairs;
}

}  // namespace relocus::train
