#include "core/geo/blocks.h"

#include "core/base/disjoint_sets.h"

namespace relocus::geo {

std::vector<std::vector<int>> TouchingBlocks(
    std::span<const Feature<GroundSpace>* const> features) {
  std::vector<std::pair<GroundPoint, int>> corners;
  for (int i = 0; i < std::ssize(features); ++i) {
    const Shape<GroundSpace>& shape = features[i]->shape;
    if (!HasRoof(features[i]->feature_class) || shape.kind != ShapeKind::kPolygon) continue;
    ForEachEdge(shape, [&](GroundPoint corner, GroundPoint) { corners.emplace_back(corner, i); });
  }
  std::ranges::sort(corners);
  DisjointSets sets(features.size());
  for (std::size_t i = 1; i < corners.size(); ++i) {
    if (corners[i - 1].first == corners[i].first)
      sets.Join(corners[i - 1].second, corners[i].second);
  }
  std::vector<std::vector<int>> blocks(features.size());
  for (int i = 0; i < std::ssize(features); ++i) {
    if (features[i]->shape.kind == ShapeKind::kPolygon) blocks[sets.Find(i)].push_back(i);
  }
  std::erase(blocks, std::vector<int>());
  return blocks;
}

}  // namespace relocus::geo
