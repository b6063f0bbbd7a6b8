#pragma once

#include <filesystem>

#include "core/locate/picture/dense_fit.h"

namespace relocus::locate {

/// Turns the evidence of a DenseFit into the probability that it is the place.
///
/// Tiles are not independent: in a town of like blocks a wrong place matches tile after tile, and
/// gets hundreds of nats. But then other wrong places do too. So the probability is a logistic
/// function of the logarithms of three ratios: of the evidence to what chance reaches in an archive
/// of this size, to that of the best other place, and to the number of tiles that it took.
///
/// The weights go with the reader, in its folder. `bench/pictures/run.py calibrate` fits them.
struct PictureCalibration {
  /// Throws if the file is damaged or too new.
  static PictureCalibration Read(const std::filesystem::path& path);
  static const PictureCalibration& Shipped();

  /// `rival` is the evidence of the best other place, and `chance` is LogLandmarkCount.
  double Confidence(const DenseFit& fit, double rival, double chance) const;

  double bias = 0;
  double over_chance = 0;
  double over_rival = 0;
  double over_support = 0;
  /// What is added to the denominator of each ratio.
  double chance_offset = 0;
  double rival_offset = 0;
  double support_offset = 0;
};

}  // namespace relocus::locate
