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

/// The quick test that nearly all hits fail.
///
/// A hit lays two marks on two landmarks. The other marks are then tried outwards from these, each
/// within the error that the fit so far leaves. One that finds a landmark joins the fit and adds
/// its log likelihood ratio; one that finds none costs a little. As in Wald's sequential test, a
/// hit is dropped as soon as the sum falls too low, which for a wrong one takes about six marks.
class Growth {
 public:
  /// `members` are the marks to start from: a constellation's, the two of its frame first, or one.
  Growth(const Marks& marks, std::span<const std::size_t> members);

  /// From a constellation. `mirrored` is left for the caller to set.
  std::optional<Hypothesis> Grow(const archive::Hit& hit, const landmarks::LandmarkMap& map) const;
  /// From one mark, if the factor is known. `source` too is left for the caller to set.
  std::optional<Hypothesis> Grow(const landmarks::Landmark& first, Complexf factor,
                                 const landmarks::LandmarkMap& map) const;

 private:
  struct Fit;

  std::optional<Hypothesis> Extend(Fit fit, const landmarks::Landmark& first, Complexf second_at,
                                   const landmarks::LandmarkMap& map) const;

  const Mark* first_;
  const Mark* second_;
  std::vector<const Mark*> others_;
};

/// Sorts the hypotheses by score, and keeps the best one of each of up to `count` places.
void KeepBestPlaces(std::vector<Hypothesis>& hypotheses, std::size_t count);

}  // namespace relocus::locate
