#include "core/train/constellation_pairs.h"

#include <algorithm>
#include <random>

#include "core/archive/segment.h"
#include "core/base/parallel.h"
#include "core/landmarks/landmark_tables.h"
#include "core/sim/change.h"
#include "core/sim/tracing_hand.h"

namespace relocus::train {
namespace {

using landmarks::ConstellationKind;
using landmarks::Family;
using landmarks::Landmark;

/// How the examples are made. All are chosen.
constexpr struct {
  std::size_t pairs_per_patch = 80;  ///< At most, of each kind.
  double real_change_share = 0.8;    ///< Of the patches that a second source covers.
  double min_shake_m = 0.2;          ///< Of the hand that traces an outline.
  double max_shake_m = 1.1;
  float click_shake_m = 0.8F;  ///< Along each axis.
  float shear = 0.006F;        ///< The deviation of what a camera's tilt does to a small patch.
} kSampling;

/// A square of a map round the origin.
struct Patch {
  /// The landmarks that it is meant to teach.
  Family family = Family::kRoof;
  double reach_m = 0;
  Scene<GroundSpace> scene;
  /// The same ground on a map of another date or maker. If it is empty, change is simulated.
  Scene<GroundSpace> other;
};

bool Teaches(Family family, const Feature<GroundSpace>& feature) {
  if (family == Family::kParcel) return feature.feature_class == FeatureClass::kParcel;
  return feature.feature_class == FeatureClass::kRoad ||
         (family == Family::kRoof && HasRoof(feature.feature_class));
}

std::optional<Patch> RandomPatch(const archive::Archive& archive, Family family,
                                 std::mt19937& random) {
  const auto landmarks_of = [&](std::size_t source) {
    return archive.SegmentOf(source).Landmarks().landmarks[family];
  };
  // By the root of their size, so that small sources are heard too.
  std::vector<double> weights(archive.Sources().size());
  for (std::size_t i = 0; i < weights.size(); ++i)
    weights[i] = std::sqrt(landmarks_of(i).items.size());
  if (std::ranges::max(weights) == 0) return std::nullopt;
  const std::size_t source =
      std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random);
  const GridPoint centre =
      landmarks_of(source).items[random() % landmarks_of(source).items.size()].at;

  Patch patch{family, 3.0 * landmarks::NeighbourhoodRadius(family)};
  const auto read = [&](std::size_t from) {
    Scene<GroundSpace> scene = archive.FeaturesIn(from, LocalFrame(ToLonLat(centre)),
                                                  Box<GroundSpace>{{}, {}}.Grown(patch.reach_m));
    std::erase_if(scene,
                  [&](const Feature<GroundSpace>& feature) { return !Teaches(family, feature); });
    return scene;
  };
  patch.scene = read(source);
  for (std::size_t other = 0; other < weights.size() && patch.other.empty(); ++other) {
    int count = 0;
    landmarks_of(other).ForEachNear(GridPlane(centre), {}, landmarks::NeighbourhoodRadius(family),
                                    [&](const Landmark&, Complexf) { ++count; });
    if (other != source && count >= 3 &&
        std::bernoulli_distribution(kSampling.real_change_share)(random))
      patch.other = read(other);
  }
  return patch;
}

landmarks::LandmarkTables TablesOf(const Scene<GroundSpace>& scene) {
  landmarks::LandmarkLists lists;
  for (const Feature<GroundSpace>& feature : scene)
    lists.Add(feature.feature_class, feature.shape, GridPlane());
  return landmarks::LandmarkTables(std::move(lists));
}

/// The drawing's landmark that shows a stored one, or null.
const Landmark* CounterpartOf(const Landmark& stored, Family family,
                              const landmarks::LandmarkMap& drawing) {
  constexpr float kMaxLogSizeChange = 0.3F;
  const Landmark* counterpart = nullptr;
  float nearest =
      family == Family::kJunction ? 9 : std::max(3.2F, 0.25F * std::exp(stored.LogSize()));
  drawing.landmarks[family].ForEachNear(
      GridPlane(stored.at), {}, nearest, [&](const Landmark& drawn, Complexf at) {
        if (Norm(at) > nearest || std::abs(drawn.LogSize() - stored.LogSize()) > kMaxLogSizeChange)
          return;
        nearest = Norm(at);
        counterpart = &drawn;
      });
  return counterpart;
}

/// The constellation as the drawing shows it, if all its members are there.
std::optional<landmarks::Constellation> ImageOf(ConstellationKind kind,
                                                const landmarks::Constellation& stored,
                                                const landmarks::LandmarkMap& drawing,
                                                Complexf shear, std::mt19937& random) {
  const landmarks::KindTraits& traits = landmarks::TraitsOf(kind);
  const GridPlane plane(stored.members[0].landmark->at);
  std::normal_distribution<float> normal;
  landmarks::Constellation image;
  for (int i = 0; i < traits.member_count; ++i) {
    const Landmark* counterpart = CounterpartOf(
        *stored.members[i].landmark, i == 0 ? traits.first_family : traits.other_family, drawing);
    if (counterpart == nullptr ||
        std::ranges::count(image.members, counterpart, &landmarks::Member::landmark) > 0)
      return std::nullopt;
    Complexf at = plane.ToPlane(counterpart->at);
    if (kind == ConstellationKind::kRoofPoints)
      at += kSampling.click_shake_m * Complexf{normal(random), normal(random)};
    image.members[i] = {counterpart, at + shear * std::conj(at)};
  }
  return Norm(image.Span()) < 1 ? std::nullopt : std::optional(image);
}

ConstellationPairs PairsOfPatch(const Patch& patch, std::mt19937& random) {
  const double shake_m =
      std::uniform_real_distribution(kSampling.min_shake_m, kSampling.max_shake_m)(random);
  const landmarks::LandmarkTables stored = TablesOf(patch.scene);
  const landmarks::LandmarkTables drawn = TablesOf(sim::TraceByHand(
      patch.other.empty() ? sim::SimulateChange(patch.scene, 2 * patch.reach_m, random)
                          : patch.other,
      shake_m, random));
  std::normal_distribution<float> normal(0, kSampling.shear);
  const Complexf shear{normal(random), normal(random)};

  ConstellationPairs pairs;
  for (const ConstellationKind kind : landmarks::kConstellationKinds) {
    const landmarks::KindTraits& traits = landmarks::TraitsOf(kind);
    if (traits.other_family != patch.family) continue;
    std::vector<landmarks::Constellation> constellations;
    for (const Landmark& anchor : stored.landmarks[traits.first_family].items) {
      // Near the edge, an anchor's true neighbours are missing.
      if (Norm(GridPlane().ToPlane(anchor.at)) > 0.8 * patch.reach_m) continue;
      landmarks::AddConstellations(kind, stored.Map(), anchor, {traits.stored_reach},
                                   constellations);
    }
    std::ranges::shuffle(constellations, random);
    for (const landmarks::Constellation& constellation : constellations) {
      if (pairs[kind].size() == kSampling.pairs_per_patch) break;
      const auto image = ImageOf(kind, constellation, drawn.Map(), shear, random);
      if (!image) continue;
      const bool mirrored = random() % 2 == 0;
      pairs[kind].push_back(
          {Describe(kind, constellation, mirrored), Describe(kind, *image, mirrored)});
    }
  }
  return pairs;
}

}  // namespace

ConstellationPairs SamplePairs(const archive::Archive& archive, std::size_t patch_count,
                               unsigned seed, const Progress& progress) {
  constexpr std::array kTurns = {Family::kRoof,     Family::kJunction, Family::kRoof,
                                 Family::kJunction, Family::kRoof,     Family::kParcel};
  std::vector<ConstellationPairs> by_patch(patch_count);
  ParallelFor(patch_count, [&](std::size_t i) {
    progress.Update(i, patch_count);
    std::seed_seq seeds{std::size_t{seed}, i};
    std::mt19937 random(seeds);
    if (const auto patch = RandomPatch(archive, kTurns[i % kTurns.size()], random))
      by_patch[i] = PairsOfPatch(*patch, random);
  });
  ConstellationPairs pairs;
  for (const ConstellationPairs& more : by_patch) {
    for (const ConstellationKind kind : landmarks::kConstellationKinds)
      pairs[kind].insert(pairs[kind].end(), more[kind].begin(), more[kind].end());
  }
  return pairs;
}

}  // namespace relocus::train
