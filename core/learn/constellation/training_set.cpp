#include "core/learn/constellation/training_set.h"

#include <algorithm>

#include "core/graph/change.h"
#include "core/learn/constellation/landmark_tables.h"
#include "core/learn/constellation/tracing.h"

namespace relocus {
namespace {

LandmarkTables TablesOf(const Scene<GroundSpace>& scene) {
  LandmarkLists lists;
  for (const Feature<GroundSpace>& feature : scene)
    lists.Add(feature.feature_class, feature.shape, GridPlane());
  return LandmarkTables(std::move(lists));
}

/// The drawing's landmark that shows a stored one, or null.
const Landmark* CounterpartOf(const Landmark& stored, Family family, const LandmarkMap& drawing) {
  constexpr float kMaxLogSizeChange = 0.3F;
  const Landmark* counterpart = nullptr;
  float nearest =
      family == Family::kJunction ? 9 : std::max(3.2F, 0.25F * std::exp(stored.LogSize()));
  drawing.landmarks[family].ForEachNear(
      GridPlane(stored.at), {}, nearest, [&](const Landmark& drawn, Complex at) {
        if (Magnitude(at) > nearest ||
            std::abs(drawn.LogSize() - stored.LogSize()) > kMaxLogSizeChange)
          return;
        nearest = Magnitude(at);
        counterpart = &drawn;
      });
  return counterpart;
}

/// Shows constellations of one map as the other has them.
struct PairMaker {
  LandmarkMap stored;
  LandmarkMap drawn;
  /// The shear that a tilt gives a small neighbourhood.
  Complex shear;
  std::mt19937& random;

  void Add(ConstellationKind kind, const Constellation& constellation,
           std::vector<ConstellationPair>& pairs) const {
    constexpr float kClickShakeM = 0.8F;
    const KindTraits& traits = TraitsOf(kind);
    const GridPlane plane(constellation.members[0].landmark->at);
    std::normal_distribution<float> normal;
    Constellation image;
    for (int i = 0; i < traits.member_count; ++i) {
      const Landmark* counterpart =
          CounterpartOf(*constellation.members[i].landmark,
                        i == 0 ? traits.first_family : traits.other_family, drawn);
      if (counterpart == nullptr ||
          std::ranges::count(image.members, counterpart, &Member::landmark) > 0)
        return;
      Complex at = plane.ToPlane(counterpart->at);
      if (kind == ConstellationKind::kRoofPoints)
        at += kClickShakeM * Complex{normal(random), normal(random)};
      image.members[i] = {counterpart, at + shear * std::conj(at)};
    }
    if (Magnitude(image.Span()) < 1) return;
    const bool mirrored = random() % 2 == 0;
    pairs.push_back({Describe(kind, constellation, mirrored), Describe(kind, image, mirrored)});
  }
};

}  // namespace

ConstellationPairs PairsOfPatch(const Patch& patch, std::size_t limit, std::mt19937& random) {
  const double shake_m = std::uniform_real_distribution(0.2, 1.1)(random);
  const LandmarkTables stored = TablesOf(patch.scene);
  const LandmarkTables drawn = TablesOf(TraceByHand(
      patch.other.empty() ? SimulateChange(patch.scene, 2 * patch.reach_m, random) : patch.other,
      shake_m, random));
  std::normal_distribution<float> shear(0, 0.006F);
  const PairMaker maker{stored.Map(), drawn.Map(), {shear(random), shear(random)}, random};

  ConstellationPairs pairs;
  for (const ConstellationKind kind : kConstellationKinds) {
    const KindTraits& traits = TraitsOf(kind);
    if (traits.other_family != patch.family) continue;
    std::vector<Constellation> constellations;
    for (const Landmark& anchor : maker.stored.landmarks[traits.first_family].items) {
      // Near the edge, an anchor's true neighbours are missing.
      if (Magnitude(GridPlane().ToPlane(anchor.at)) > 0.8 * patch.reach_m) continue;
      AddConstellations(kind, maker.stored, anchor, {traits.stored_reach}, constellations);
    }
    std::ranges::shuffle(constellations, random);
    for (const Constellation& constellation : constellations) {
      if (pairs[kind].size() < limit) maker.Add(kind, constellation, pairs[kind]);
    }
  }
  return pairs;
}

}  // namespace relocus
