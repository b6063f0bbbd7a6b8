#pragma once

#include "core/locate/picture/map_lines.h"
#include "core/locate/picture/warp.h"

namespace relocus::locate {

/// Tries a disc of a picture at every position, heading and handedness, with no retrieval.
///
/// The disc and the map are rasterised coarsely, band-passed, and correlated by the fast Fourier
/// transform, one square block of the map and one scale at a time. The highest peaks become seeds.
class Sweep {
 public:
  /// A square of the map, at one scale.
  struct Block {
    GridPoint centre;
    double metres_per_cell = 1;
  };

  /// The factor from one scale to the next, by which the rim of the disc moves 1.5 coarse pixels.
  static constexpr double kScaleStep = 1.075;

  /// The disc lies round `centre`, in cells. The map must outlive the object.
  Sweep(const PictureFields& fields, const MapLines& map, Complexd centre);

  /// The middles of discs that show much, and lie well apart. The best comes first.
  static std::vector<Complexd> DiscsOf(const PictureFields& fields, std::size_t count);
  /// The side in cells of the square in which a block finds the disc's middle.
  static double BlockSide(const PictureFields& fields);

  /// The best seeds in the blocks, best first.
  std::vector<Seed> Run(std::span<const Block> blocks, std::size_t count,
                        const Progress& progress) const;

 private:
  using Spectra = std::array<image::FloatRaster, kCueCount>;

  struct Turn {
    LinearMap cells_from_map;  ///< Of length 1.
    Spectra spectra;
  };

  /// Those of a cue that the map lacks there are empty.
  Spectra SpectraOf(const Block& block) const;

  const MapLines& map_;
  Complexd centre_;
  double pixel_;  ///< A coarse pixel, in cells.
  std::vector<Turn> turns_;
};

}  // namespace relocus::locate
