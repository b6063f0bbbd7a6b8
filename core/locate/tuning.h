#pragma once

#include <array>
#include <cstddef>

#include "core/landmarks/constellation.h"

// The numbers that decide what Locate answers. LocateOptions::Check tests their ranges.

namespace relocus::locate {

/// How a drawing's marks differ from the map. The defaults are chosen, for marks made by hand.
struct MarkNoise {
  /// The standard deviation along each axis between a mark and its counterpart, in ground metres.
  /// Verification refines them for each place, by a factor between 0.55 and 3.
  float outline_error_m = 1.2F;
  float click_error_m = 1.6F;
  float junction_error_m = 4;
  float line_error_m = 2.5F;
  /// The share of the marks that show nothing real, such as a detector's false alarms. Change
  /// between the drawing's date and the map's is not part of it, and is estimated for each place.
  float clutter_rate = 0;
  /// The root of a typical marked roof's area, in metres. The first guess of the scale rests on it.
  double roof_width_m = 12;
};

/// How much work a search may do. The defaults are chosen, to trade time for recall on the cases
/// of `bench/locate/run.py marks` and `scale`.
struct SearchEffort {
  static constexpr int kRounds = 3;

  struct Round {
    int constellations;  ///< How many of the drawing's are looked up, each in both handednesses.
    int hits;            ///< How many are tested for each look-up.
    int lists;           ///< How many of the index's inverted lists a look-up scans.
    int hypotheses;      ///< How many places go on to verification.
  };

  landmarks::ByKind<std::array<Round, kRounds>> rounds = {{{
      {{{30, 24, 6, 10}, {80, 64, 12, 16}, {160, 160, 24, 24}}},    // Roof pairs
      {{{30, 24, 6, 10}, {80, 64, 12, 16}, {160, 160, 24, 24}}},    // Parcel pairs
      {{{150, 24, 4, 10}, {500, 64, 6, 16}, {1200, 160, 10, 24}}},  // Roof points
      {{{40, 16, 6, 8}, {200, 40, 12, 12}, {800, 100, 20, 24}}},    // Junctions
      {{{6, 24, 6, 3}, {20, 48, 12, 4}, {40, 100, 20, 6}}},         // Junction and roof
  }}};
  /// The rounds suit indexes of this many entries, those of about 300,000 buildings or parcels.
  /// They grow with larger ones.
  landmarks::ByKind<double> usual_entries = {{2.4e6, 2.4e6, 2.4e6, 1e6, 2e5}};
  /// The number of marks, largest first, whose constellations are listed.
  std::size_t max_anchors = 300;
  /// Between the descriptors of a hit, in units of their usual error. Derived: a chi-squared
  /// variable of ten degrees of freedom stays below 30 in 99.9% of cases.
  float max_squared_distance = 30;
  /// No further round is run once the first place has this probability.
  double stop_confidence = 0.999;
};

/// Turns evidence into probabilities; see Confidences. The first four fields are fitted to
/// simulated hands and the shipped descriptor model by `bench/locate/run.py calibrate --cases 80`.
struct ConfidenceCalibration {
  /// The temperature, in nats, over the root of the support.
  double temperature_per_root = 0.425;
  /// The lead over the runner-up at which the first place is right half the time, in temperatures.
  double even_lead = 3.5;
  /// Chance reaches less evidence than it could in theory, but more with each mark. In nats.
  double chance_shortfall = 10;
  double chance_per_mark = 0.5;
  /// A smaller number of marks does not lower the temperature further. Chosen.
  double min_support = 9;
  /// The probability from which a place is reported as found. Chosen.
  double found_confidence = 0.99;
};

}  // namespace relocus::locate
