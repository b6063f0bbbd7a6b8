#include "core/train/training_patches.h"

#include "core/archive/segment.h"
#include "core/base/parallel.h"
#include "core/landmarks/landmark_tables.h"

namespace relocus::train {
namespace {

constexpr std::size_t kPairsPerPatch = 80;
constexpr double kRealChangeShare = 0.8;

bool Teaches(landmarks::Family family, const Feature<GroundSpace>& feature) {
  if (family == landmarks::Family::kParcel) return feature.feature_class == FeatureClass::kParcel;
  return feature.feature_class == FeatureClass::kRoad ||
         (family == landmarks::Family::kRoof && HasRoof(feature.feature_class));
}

std::optional<Patch> RandomPatch(const archive::Archive& archive, landmarks::Family family,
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
                                    [&](const landmarks::Landmark&, Complexf) { ++count; });
    if (other != source && count >= 3 && std::bernoulli_distribution(kRealChangeShare)(random))
      patch.other = read(other);
  }
  return patch;
}

}  // namespace

ConstellationPairs SamplePairs(const archive::Archive& archive, std::size_t patch_count,
                               unsigned seed, const Progress& progress) {
  constexpr std::array kTurns = {landmarks::Family::kRoof, landmarks::Family::kJunction,
                                 landmarks::Family::kRoof, landmarks::Family::kJunction,
                                 landmarks::Family::kRoof, landmarks::Family::kParcel};
  std::vector<ConstellationPairs> by_patch(patch_count);
  ParallelFor(patch_count, [&](std::size_t i) {
    progress.Update(static_cast<double>(i) / static_cast<double>(patch_count));
    std::seed_seq seeds{std::size_t{seed}, i};
    std::mt19937 random(seeds);
    if (const auto patch = RandomPatch(archive, kTurns[i % kTurns.size()], random))
      by_patch[i] = PairsOfPatch(*patch, kPairsPerPatch, random);
  });
  ConstellationPairs pairs;
  for (const ConstellationPairs& more : by_patch) {
    for (const landmarks::ConstellationKind kind : landmarks::kConstellationKinds)
      pairs[kind].insert(pairs[kind].end(), more[kind].begin(), more[kind].end());
  }
  return pairs;
}

}  // namespace relocus::train
