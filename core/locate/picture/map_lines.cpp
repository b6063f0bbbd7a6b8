#include "core/locate/picture/map_lines.h"

#include "core/archive/segment.h"

namespace relocus::locate {
namespace {

/// A square is 153 m wide at the equator.
constexpr int kSquareBits = 14;
constexpr std::uint32_t kSquaresRound = 1U << (32 - kSquareBits);

/// By LineFamily: roads, tracks, rivers and railways. Chosen.
constexpr std::array kLineWeights = {1.0F, 0.4F, 0.0F, 0.3F};

}  // namespace

std::vector<std::uint32_t> MapLines::SourcesNear(GridPoint point, float radius_m) const {
  const auto box = GridBox::Around(point, static_cast<std::uint32_t>(std::min(
                                              1e9F, radius_m * GridPlane(point).UnitsPerMetre())));
  std::vector<std::uint32_t> sources;
  for (std::uint32_t i = 0; i < archive_.Sources().size(); ++i) {
    if (archive_.SegmentOf(i).Bounds().Intersects(box)) sources.push_back(i);
  }
  return sources;
}

void MapLines::Gather(Cue cue, std::uint32_t source, const GridPlane& plane, Complexf centre,
                      float radius, std::vector<MapLine>& lines) const {
  const archive::Segment& segment = archive_.SegmentOf(source);
  const auto box = GridBox::Around(plane.ToGrid(centre),
                                   static_cast<std::uint32_t>(radius * plane.UnitsPerMetre()));
  if (!segment.Bounds().Intersects(box)) return;
  if (cue == kRoadCue) {
    segment.Landmarks().lines.ForEachNear(
        plane, centre, radius, [&](const landmarks::LinePiece& piece, Complexf at) {
          const float weight = kLineWeights[static_cast<int>(piece.family) % kLineWeights.size()];
          if (weight > 0) lines.push_back({at, piece.Half(), weight});
        });
    return;
  }
  if (segment.Landmarks().landmarks[landmarks::Family::kRoof].items.empty()) return;
  const std::uint32_t first = box.min.x >> kSquareBits;
  const std::uint32_t columns = ((box.Max().x >> kSquareBits) - first) % kSquaresRound + 1;
  for (std::uint32_t row = box.min.y >> kSquareBits; row <= box.Max().y >> kSquareBits; ++row) {
    for (std::uint32_t column = first; column != first + columns; ++column) {
      for (const Wall& wall : WallsIn({source, column % kSquaresRound, row})) {
        const Complexf at = plane.ToPlane(wall.at);
        if (SquaredNorm(at - centre) <= radius * radius) lines.push_back({at, wall.half});
      }
    }
  }
}

std::span<const MapLines::Wall> MapLines::WallsIn(const Key& square) const {
  {
    const std::scoped_lock lock(mutex_);
    if (const auto found = squares_.find(square); found != squares_.end()) return found->second;
  }
  constexpr std::uint32_t kSide = 1U << kSquareBits;
  const GridBox box{{square[1] << kSquareBits, square[2] << kSquareBits}, {kSide - 1, kSide - 1}};
  const GridPlane plane(box.Centre());
  const archive::Segment& segment = archive_.SegmentOf(square[0]);
  std::vector<Wall> walls;
  segment.ForEachIn(box, [&](const archive::RecordHead& head) {
    if (head.kind != ShapeKind::kPolygon || !HasRoof(head.feature_class)) return;
    ForEachEdge(segment.Read(head, plane).shape, [&](GroundPoint from, GroundPoint to) {
      const int count =
          static_cast<int>(std::ceil(Distance(from, to) / (2 * landmarks::LinePiece::kMaxReach)));
      for (int i = 0; i < count; ++i) {
        const Vec2 half = (to - from) / (2 * count);
        const GridPoint at = plane.ToGrid(ToComplexf(from + (2 * i + 1) * half - GroundPoint{}));
        if (box.Intersects({at, {}})) walls.push_back({at, ToComplexf(half)});
      }
    });
  });
  const std::scoped_lock lock(mutex_);
  return squares_.try_emplace(square, std::move(walls)).first->second;
}

}  // namespace relocus::locate
