#include "core/landmarks/landmark_tables.h"

#include <numbers>

#include "core/base/parallel.h"
#include "core/geo/geos.h"
#include "core/landmarks/junctions.h"

namespace relocus::landmarks {
namespace {

constexpr double kMinOutlineM2 = 4;
constexpr double kLineToleranceM = 0.5;

void SetDensities(Family family, CellTable<Landmark>& table) {
  const float radius = NeighbourhoodRadius(family);
  std::vector<std::uint8_t> sparseness(table.items.size());
  ParallelForBlocks(table.items.size(), 4096, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      float count = 1;
      table.Grid().ForEachNear(
          GridPlane(table.items[i].at), {}, radius,
          [&](const Landmark& other, Complexf) { count += Salience(family, other); });
      const float area = std::numbers::pi_v<float> * radius * radius;
      sparseness[i] = static_cast<std::uint8_t>(
          std::clamp(std::log(area / count) / Landmark::kDensityStep, 0.0F, 127.0F));
    }
  });
  for (std::size_t i = 0; i < sparseness.size(); ++i) table.items[i].sparseness = sparseness[i];
}

}  // namespace

void LandmarkLists::Add(FeatureClass feature_class, const Shape<GroundSpace>& shape,
                        const GridPlane& plane) {
  if (shape.kind == ShapeKind::kLine) {
    if (const auto family = LineFamilyOf(feature_class)) {
      for (const Path<GroundSpace>& path : Simplified(shape, kLineToleranceM).paths)
        AddLine(*family, path, plane);
    }
    return;
  }
  const bool is_parcel = feature_class == FeatureClass::kParcel;
  // A point of a finer class, such as a town hall, stands inside an outline that is there already.
  const bool is_roof = shape.kind == ShapeKind::kPoint ? feature_class == FeatureClass::kBuilding
                                                       : HasRoof(feature_class);
  if (!is_parcel && !is_roof) return;
  std::vector<Landmark>& list = landmarks[is_parcel ? Family::kParcel : Family::kRoof];
  for (const Shape<GroundSpace>& part : Parts(shape)) {
    const GroundPoint centroid = Centroid(part);
    const GridPoint at = plane.ToGrid(ToComplexf(centroid - GroundPoint{}));
    if (part.kind == ShapeKind::kPoint) {
      list.push_back({at});
    } else if (Area(part) >= kMinOutlineM2) {
      list.push_back(Landmark::From(at, HarmonicsOfOutline(part, centroid)));
    }
  }
}

void LandmarkLists::AddBlock(const Shape<GroundSpace>& block, const GridPlane& plane) {
  const GroundPoint centroid = Centroid(block);
  const GridPoint at = plane.ToGrid(ToComplexf(centroid - GroundPoint{}));
  landmarks[Family::kRoof].push_back(Landmark::From(at, HarmonicsOfOutline(block, centroid)));
  landmarks[Family::kRoof].back().is_block = 1;
}

void LandmarkLists::AddLine(LineFamily family, const Path<GroundSpace>& path,
                            const GridPlane& plane) {
  const std::size_t first = lines.size();
  ++line_count_;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Vec2 edge = path[i] - path[i - 1];
    const int count = static_cast<int>(std::ceil(Norm(edge) / (2 * LinePiece::kMaxReach)));
    for (int k = 0; k < count; ++k) {
      const Vec2 half = edge / (2 * count);
      LinePiece piece;
      piece.at = plane.ToGrid(ToComplexf(path[i - 1] + (2 * k + 1) * half - GroundPoint{}));
      piece.half_dm = {static_cast<std::int8_t>(std::lround(10 * half.x)),
                       static_cast<std::int8_t>(std::lround(10 * half.y))};
      piece.family = family;
      piece.line_tag = line_count_ % 64;
      if (Norm(half) >= 0.2) lines.push_back(piece);
    }
  }
  if (lines.size() > first) {
    lines[first].starts_line = 1;
    lines.back().ends_line = 1;
  }
}

void LandmarkLists::Append(const LandmarkLists& other) {
  for (const Family family : kFamilies) {
    landmarks[family].insert(landmarks[family].end(), other.landmarks[family].begin(),
                             other.landmarks[family].end());
  }
  lines.insert(lines.end(), other.lines.begin(), other.lines.end());
}

LandmarkTables::LandmarkTables(LandmarkLists lists) : lines(lists.lines) {
  lists.landmarks[Family::kJunction] = FindJunctions(lines.Grid());
  for (const Family family : kFamilies) {
    landmarks[family] = CellTable<Landmark>(lists.landmarks[family]);
    lists.landmarks[family] = std::vector<Landmark>();
    SetDensities(family, landmarks[family]);
  }
}

LandmarkMap LandmarkTables::Map() const {
  LandmarkMap map;
  for (const Family family : kFamilies) map.landmarks[family] = landmarks[family].Grid();
  map.lines = lines.Grid();
  return map;
}

}  // namespace relocus::landmarks
