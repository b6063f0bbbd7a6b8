#pragma once

#include <vector>

#include "core/locate/locate.h"
#include "core/locate/sequential_test.h"

namespace relocus::locate {

using landmarks::ByKind, landmarks::ConstellationKind, landmarks::kConstellationKinds;

/// Looks a drawing's constellations up in an archive, and turns the hits into hypotheses.
///
/// Each constellation, as drawn and mirrored, is embedded as a descriptor, whose approximate
/// nearest neighbours in the indexes are its hits. A hit is a whole similarity, so no votes need be
/// gathered: the SequentialTest tries each on the other marks. One right hit is enough.
///
/// The effort rises in rounds, so that an easy drawing costs little. The most compact
/// constellations come first, since their members are the likeliest to be neighbours in the
/// archive too.
class Retrieval {
 public:
  /// The arguments must outlive the object.
  Retrieval(const archive::Archive& archive, const PreparedDrawing& drawing,
            const LocateOptions& options);

  /// Whether the drawing has a constellation at all, and one of a kind that the archive holds.
  bool DrawingHasConstellations() const;
  bool ArchiveHasTheirKind() const;
  /// Whether the rounds so far have left out most constellations of some kind.
  bool HasUntried() const;

  /// The best hypotheses of a round, one for each place.
  std::vector<Hypothesis> Run(int round, const Progress& progress);

 private:
  using Effort = SearchEffort::Round;

  /// A constellation in one handedness.
  struct Probe {
    landmarks::Constellation constellation;
    bool mirrored = false;
    /// The hits that earlier rounds have tested, sorted.
    std::vector<std::pair<const Landmark*, float>> tested;
  };

  std::vector<archive::Hit> Find(ConstellationKind kind, const Probe& probe,
                                 std::span<const std::size_t> members, const Effort& effort) const;
  void Try(ConstellationKind kind, Probe& probe, const Effort& effort,
           std::vector<Hypothesis>& hypotheses) const;

  const archive::Archive& archive_;
  const PreparedDrawing& drawing_;
  const LocateOptions& options_;
  ByKind<std::vector<Probe>> probes_;
  ByKind<std::size_t> tried_{};
  ByKind<std::size_t> stored_{};
};

/// Whether the hints allow the drawing's middle to lie there, at that many true metres to a guessed
/// one. `slack` widens them, for a rough pose.
bool HintsAllow(const LocateOptions& options, const PreparedDrawing& drawing, GridPoint middle,
                float scale, float slack);

}  // namespace relocus::locate
