#include "core/locate/picture/picture_candidate.h"

#include "core/archive/segment.h"
#include "core/fit/fit.h"
#include "core/geo/far_apart.h"
#include "core/geo/frame/wgs84.h"

namespace relocus::locate {
namespace {

using Pairs = fit::PointPairs<GroundSpace, DrawingSpace>;

/// More would make the table long and the fit slow, and hardly better.
constexpr std::size_t kMostControlPoints = 100;

DrawingPoint DrawingFromCells(const read::Reading& reading, Complexd cells) {
  return DrawingFromPixel(
      reading.ToScan(ToPoint<PixelSpace>(PictureFields::kPixelsPerCell * cells)));
}

/// Where the warp lays a grid over the picture, each point weighted by how sure that is.
Pairs WarpedGrid(const read::Reading& reading, const DenseFit& fit, const LocalFrame& frame) {
  constexpr int kSide = 20;
  const double square_metres = 1 / Square(fit.warp.GetSeed().CellsPerMetre());
  Pairs all;
  Pairs inside;
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const cv::Point pixel((2 * column + 1) * reading.Size().width / (2 * kSide),
                            (2 * row + 1) * reading.Size().height / (2 * kSide));
      const Complexd cells = Complexd(pixel.x, pixel.y) / PictureFields::kPixelsPerCell;
      const double variance = fit.warp.ForecastAt(fit.warp.Undo(cells)).covariance.trace() +
                              2 * Square(fit.distortion.jitter);
      all.push_back({DrawingFromCells(reading, cells),
                     frame.ToGround(ToLonLat(fit.warp.ToGrid(cells))),
                     1 / (square_metres * variance)});
      if (reading.inside(pixel) != 0) inside.push_back(all.back());
    }
  }
  return inside.size() > all.size() / 10 ? inside : all;
}

/// The tiles that match, as far apart as may be. Where both cues match in a tile, the firmer
/// counts.
std::vector<TileMatch> FirmTiles(std::vector<TileMatch> tiles, const DenseFit& fit,
                                 double tile_side) {
  std::erase_if(tiles, [&](const TileMatch& tile) {
    return tile.probability < 0.7 ||
           Norm(tile.cells - fit.warp.ToCells(tile.place)) > 0.5 + 2 * fit.distortion.jitter;
  });
  std::ranges::stable_sort(tiles, {}, &TileMatch::slack);
  // A tile of parallel lines does not say where along them it lies, unless there is no other.
  constexpr std::size_t kLeastTiles = 8;
  while (tiles.size() > kLeastTiles && tiles.back().slack > 1 + 0.7 * fit.distortion.jitter)
    tiles.pop_back();
  return FarApart(tiles, &TileMatch::cells, kMostControlPoints, tile_side / 3);
}

/// The model whose fit to the points is nearest to the grid. A richer one must be clearly nearer.
std::optional<fit::TransformModel> BestModel(const Pairs& points, const Pairs& grid) {
  constexpr double kClearGain = 0.8;
  std::optional<fit::TransformModel> best;
  double least = std::numeric_limits<double>::infinity();
  for (const fit::TransformModel model : fit::kTransformModels) {
    const auto transform = fit::FitModel(points, model);
    if (!transform) continue;
    double misfit = 0;
    for (const auto& [from, to, weight] : grid)
      misfit += weight * SquaredNorm((*transform)(from)-to) + 1;
    if (misfit < kClearGain * least &&
        transform->Folds(Box<DrawingSpace>::Of(grid.front().from, grid.back().from)).empty()) {
      best = model;
      least = misfit;
    }
  }
  return best;
}

/// Of the fit's sources, the one that has landmarks at most of the tiles that match.
std::size_t MainSource(const archive::Archive& archive, const DenseFit& fit) {
  return std::ranges::max(fit.sources, {}, [&](std::uint32_t source) {
    const landmarks::LandmarkMap& map = archive.SegmentOf(source).Landmarks();
    double gain = 0;
    for (const TileMatch& tile : fit.tiles) {
      constexpr float kNearM = 50;
      bool is_near = false;
      const auto note = [&](const auto&, Complexf) { is_near = true; };
      if (tile.cue == kRoadCue) map.lines.ForEachNear(GridPlane(tile.place), {}, kNearM, note);
      if (tile.cue == kRoofCue)
        map.landmarks[landmarks::Family::kRoof].ForEachNear(GridPlane(tile.place), {}, kNearM,
                                                            note);
      if (is_near) gain += std::max(0.0, tile.gain);
    }
    return gain;
  });
}

}  // namespace

Candidate MakeCandidate(const archive::Archive& archive, const read::Reading& reading,
                        const DenseMatcher& matcher, const DenseFit& fit) {
  Candidate candidate;
  candidate.is_read = true;
  candidate.evidence = fit.evidence;
  candidate.support = fit.Support();
  candidate.mirrored = fit.warp.GetSeed().IsMirrored();
  candidate.source = MainSource(archive, fit);
  const Complexd middle =
      Complexd(reading.Size().width, reading.Size().height) / (2 * PictureFields::kPixelsPerCell);
  candidate.frame = LocalFrame(ToLonLat(fit.warp.ToGrid(middle)));
  candidate.place_name = archive.NearestPlaceName(candidate.frame.Origin());

  const Pairs grid = WarpedGrid(reading, fit, candidate.frame);
  auto transform = fit::FitModel(grid, fit::TransformModel::kProjective);
  if (!transform) transform = fit::FitModel(grid, fit::TransformModel::kSimilarity);
  if (!transform) throw Error("The picture is too small to be placed.");
  candidate.SetTransform(*transform, DrawingFromCells(reading, middle),
                         Box<DrawingSpace>::Of(DrawingFromPixel(reading.window.min),
                                               DrawingFromPixel(reading.window.max)));
  candidate.uncertainty_m =
      1 / std::sqrt(std::ranges::min(grid, {}, &Pairs::value_type::weight).weight);

  // A control point is what its own tile says, so that a fit's errors are true ones.
  Pairs points;
  double squares = 0;
  for (const TileMatch& tile : FirmTiles(matcher.Rematch(fit), fit, matcher.TileSide())) {
    squares += SquaredNorm(tile.cells - fit.warp.ToCells(tile.place));
    candidate.control_points.push_back(
        {DrawingFromCells(reading, tile.cells), ToLonLat(tile.place)});
    points.push_back(
        {candidate.control_points.back().drawing, candidate.frame.ToGround(ToLonLat(tile.place))});
  }
  if (!points.empty())
    candidate.error_m = std::sqrt(squares / Count(points)) / fit.warp.GetSeed().CellsPerMetre();
  candidate.model = BestModel(points, grid);
  return candidate;
}

Seed SeedOf(const read::Reading& reading, const Candidate& candidate, const TiePoint& point) {
  const auto cells_of = [&](DrawingPoint drawn) {
    return ToComplexd(reading.FromScan(PixelFromDrawing(drawn))) / PictureFields::kPixelsPerCell;
  };
  const GridPlane plane(ToGrid(candidate.Place(point.drawing)));
  const DrawingPoint beside = point.drawing + Vec2{30 / candidate.scale, 0};
  const Complexd metres(plane.ToPlane(ToGrid(candidate.Place(beside))));
  const Complexd cells = cells_of(beside) - cells_of(point.drawing);
  return {
      plane, cells_of(point.drawing),
      candidate.mirrored ? LinearMap{cells / metres, 0} : LinearMap{0, cells / std::conj(metres)}};
}

}  // namespace relocus::locate
