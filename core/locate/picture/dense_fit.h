#pragma once

#include "core/locate/picture/map_lines.h"
#include "core/locate/picture/warp.h"

namespace relocus::locate {

/// The comparison of one cue in one tile of a picture.
struct TileMatch {
  Cue cue = kRoadCue;
  GridPoint place;  ///< The middle of the map's lines in the tile.
  Complexd cells;   ///< Where the picture shows that, if the tile matches.
  /// The probability that it does, and the evidence that it gave.
  double probability = 0;
  double gain = 0;
  /// The standard deviation of `cells` along its less sure axis, by this tile alone.
  double slack = 0;
};

/// A picture, laid on the map from a seed outwards.
struct DenseFit {
  Warp warp;
  Distortion distortion;
  std::vector<std::uint32_t> sources;
  /// The logarithm of how much likelier the picture is if it lies here than if it does not.
  double evidence = 0;
  /// The tiles that were compared, in order, and how many of them `evidence` rests on.
  std::vector<TileMatch> tiles;
  std::size_t counted = 0;

  /// How many of those match.
  double Support() const {
    double support = 0;
    for (const TileMatch& tile : std::span(tiles).first(counted)) support += tile.probability;
    return support;
  }
};

/// Compares a picture with the map, tile by tile, and learns the Warp as it goes.
///
/// For each tile and cue, the map's lines are laid where the warp so far puts them, and scored at
/// each shift d near there. The scores are standardised to z(d), and L(d) is exp(β z(d)) over its
/// mean. At a wrong place every shift is as good as another, so L has a mean of 1 however busy or
/// regular the tile is. With the forecast N(d) of the warp, and the share p of this cue's recent
/// tiles that matched, the tile adds to the evidence
///
///     log(1 - p + p Σ N(d) L(d)).
///
/// Each tile is thus predicted before it is used, so a warp with many factors earns nothing by
/// overfitting. The warp then takes in the mean and covariance of the posterior over d, as in the
/// probabilistic data association filter (Bar-Shalom and Tse, 1975). A single straight road fixes
/// only one axis, and a tile that does not match changes nothing. The evidence is the highest that
/// the sum reaches, so the parts that were rebuilt do not undo those that were not.
class DenseMatcher {
 public:
  /// Both must outlive the object.
  DenseMatcher(const PictureFields& fields, const MapLines& map);

  /// The side of a tile, in cells.
  double TileSide() const { return tile_side_; }

  /// A quick test of the tiles nearest to the seed, with all sources there.
  DenseFit Probe(const Seed& seed) const;
  /// The whole picture, unless the evidence soon stops rising.
  DenseFit Grow(const Seed& seed, const Distortion& distortion,
                std::vector<std::uint32_t> sources) const;
  /// Compares each tile again, where the finished warp puts it.
  std::vector<TileMatch> Rematch(const DenseFit& fit) const;

 private:
  struct Limits {
    std::size_t tiles = 0;     ///< How many are looked at.
    double drop = 0;           ///< How far the evidence may fall below its best.
    std::size_t patience = 0;  ///< For how many comparisons it may fail to rise.
  };
  struct Comparison;

  DenseFit Run(DenseFit fit, const Limits& limits) const;
  std::optional<Comparison> Compare(const DenseFit& fit, Cue cue, Complexd centre,
                                    double share) const;
  std::vector<Spot> SpotsIn(const DenseFit& fit, Cue cue, Complexd centre, Complexd& middle) const;

  const PictureFields& fields_;
  const MapLines& map_;
  Complexd extent_;
  double tile_side_;
  std::vector<Complexd> offsets_;  ///< Of the tiles from a seed, nearest first.
};

}  // namespace relocus::locate
