#pragma once

#include <optional>
#include <vector>

#include "core/archive/constellation_index.h"
#include "core/locate/marks.h"

namespace relocus::locate {

/// A similarity that lays some neighbouring marks on an archive's landmarks.
struct Hypothesis {
  /// Roughly the logarithm of its odds against chance.
  float score = 0;
  std::uint32_t source = 0;
  bool mirrored = false;
  /// The middle of those marks, and where it lies.
  Complexf focus;
  GridPoint place;
  /// Turns and scales guessed metres to true ones.
  Complexf factor;
  /// The number of those marks, and their root mean square distance from the focus.
  float count = 0;
  float spread = 0;
};

/// The quick test that nearly all hits fail: Wald's sequential probability ratio test (1945), which
/// Matas and Chum apply to the same end in "Randomized RANSAC with sequential probability ratio
/// test" (2005).
///
/// A hit lays two marks on two landmarks, and so gives a similarity. Up to 30 other marks are then
/// tried outwards from these. The fit so far predicts where each lies, with a variance v. One that
/// finds a landmark at a distance d joins the fit, and adds to the score
///
///     log p + log(shape likelihood ratio) - d^2 / 2v - log(2 pi v) - log(landmarks on 1 m^2),
///
/// times the mark's weight. One that finds none adds log q. With no clutter, p and q are both
/// about a half, the chances that a mark has a counterpart and that it has none. A hit is dropped
/// as soon as the score falls too low, which for a wrong one takes about six marks.
class SequentialTest {
 public:
  /// `members` are the marks to start from: a constellation's, the two of its frame first, or one.
  SequentialTest(const Marks& marks, std::span<const std::size_t> members);

  /// From a constellation. `mirrored` is left for the caller to set.
  std::optional<Hypothesis> Run(const archive::Hit& hit, const LandmarkMap& map) const;
  /// From one mark, if the factor is known. `source` too is left for the caller to set.
  std::optional<Hypothesis> Run(const Landmark& first, Complexf factor,
                                const LandmarkMap& map) const;

 private:
  struct Fit;

  std::optional<Hypothesis> Extend(Fit fit, const Landmark& first, Complexf second_at,
                                   const LandmarkMap& map) const;

  const Mark* first_;
  const Mark* second_;
  std::vector<const Mark*> others_;
  float match_cost_;  ///< -log p
  float miss_cost_;   ///< -log q
};

/// Sorts the hypotheses by score, and keeps the best one of each of up to `count` places.
void KeepBestPlaces(std::vector<Hypothesis>& hypotheses, std::size_t count);

}  // namespace relocus::locate
