#pragma once

#include <filesystem>

#include "core/locate/picture/dense_fit.h"

namespace relocus::locate {

/// Turns the evidence of a DenseFit into the probability that it is the place.
///
/// Tiles are not independent: in a town of like blocks a wrong place matches tile after tile, and
/// gets hundreds of nats. But then other wrong places do too. So the probability is a logistic
/// function of how far the evidence E exceeds the bar B, which is that of the best other place, or
/// what chance reaches in an archive of this size if that is more. With the support n and the
/// offset c, its terms are log(E / (B + c)), the lead log(1 + (E - B) / sqrt(n + c)), and the
/// density log(E / (n + c)).
///
/// The weights go with the reader, in its folder. `bench/pictures/painted.py calibrate` fits them.
struct PictureCalibration {
  /// Throws if the file is damaged or too new.
  static PictureCalibration Read(const std::filesystem::path& path);
  static const PictureCalibration& Shipped();

  /// `rival` is the evidence of the best other place, and `chance` is LogLandmarkCount.
  double Confidence(const DenseFit& fit, double rival, double chance) const;

  double bias = 0;
  double ratio = 0;
  double lead = 0;
  double density = 0;
  double offset = 0;
  /// That of the archive on which the weights were fitted. In a smaller one, chance counts as no
  /// less.
  double least_chance = 0;
};

}  // namespace relocus::locate
