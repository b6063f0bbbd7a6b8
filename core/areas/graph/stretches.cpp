#include "core/areas/graph/stretches.h"

#include <map>
#include <utility>

namespace relocus::areas {
namespace {

Scene<GroundSpace> CutAtJunctions(const Scene<GroundSpace>& lines) {
  Path<GroundSpace> vertices;
  for (const Feature<GroundSpace>& line : lines) {
    for (const auto& path : line.shape.paths) {
      std::ranges::unique_copy(path, std::back_inserter(vertices));
    }
  }
  std::ranges::sort(vertices);
  Scene<GroundSpace> pieces;
  for (const Feature<GroundSpace>& line : lines) {
    for (const Path<GroundSpace>& path : line.shape.paths) {
      Path<GroundSpace> piece;
      for (const GroundPoint vertex : path) {
        if (!piece.empty() && vertex == piece.back()) continue;
        piece.push_back(vertex);
        if (piece.size() < 2) continue;
        if (vertex != path.back() && std::ranges::equal_range(vertices, vertex).size() < 2)
          continue;
        pieces.push_back({line.id, line.name, line.type, line.feature_class,
                          MakeLine(std::exchange(piece, {vertex}))});
      }
    }
  }
  return pieces;
}

}  // namespace

Scene<GroundSpace> StretchesOf(const Scene<GroundSpace>& lines) {
  Scene<GroundSpace> pieces = CutAtJunctions(lines);
  std::map<GroundPoint, std::vector<Feature<GroundSpace>*>> ends;
  for (Feature<GroundSpace>& piece : pieces) {
    ends[piece.shape.paths[0].front()].push_back(&piece);
    ends[piece.shape.paths[0].back()].push_back(&piece);
  }
  for (const auto& [joint, meeting] : ends) {
    if (meeting.size() != 2) continue;
    Feature<GroundSpace>* first = meeting[0];
    Feature<GroundSpace>* second = meeting[1];
    if (first == second || first->feature_class != second->feature_class) continue;
    Path<GroundSpace>& head = first->shape.paths[0];
    Path<GroundSpace>& tail = second->shape.paths[0];
    if (head.back() != joint) std::ranges::reverse(head);
    if (tail.front() != joint) std::ranges::reverse(tail);
    head.insert(head.end(), tail.begin() + 1, tail.end());
    std::ranges::replace(ends[head.back()], second, first);
    second->shape.paths.clear();
  }
  std::erase_if(pieces, [](const Feature<GroundSpace>& piece) { return piece.shape.IsEmpty(); });
  return pieces;
}

}  // namespace relocus::areas
