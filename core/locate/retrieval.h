#pragma once

#include <vector>

#include "core/locate/growth.h"
#include "core/locate/locate.h"

namespace relocus::locate {

/// Looks a drawing's constellations up in an archive, in rounds of rising effort, so that an easy
/// drawing costs little. The most compact constellations come first, since their members are the
/// likeliest to be neighbours in the archive too.
class Retrieval {
 public:
  static constexpr int kRounds = 3;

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
  struct Effort;

  /// A constellation in one handedness.
  struct Probe {
    landmarks::Constellation constellation;
    bool mirrored = false;
    /// The hits of earlier rounds, sorted.
    std::vector<std::pair<const landmarks::Landmark*, float>> grown;
  };

  std::vector<archive::Hit> Find(landmarks::ConstellationKind kind, const Probe& probe,
                                 std::span<const std::size_t> members, const Effort& effort) const;
  void Try(landmarks::ConstellationKind kind, Probe& probe, const Effort& effort,
           std::vector<Hypothesis>& hypotheses) const;

  const archive::Archive& archive_;
  const PreparedDrawing& drawing_;
  const LocateOptions& options_;
  landmarks::ByKind<std::vector<Probe>> probes_;
  landmarks::ByKind<std::size_t> tried_{};
  landmarks::ByKind<std::size_t> stored_{};
};

/// Whether the hints allow the drawing's middle to lie there, at that many true metres to a guessed
/// one. `slack` widens them, for a rough pose.
bool HintsAllow(const LocateOptions& options, const PreparedDrawing& drawing, GridPoint middle,
                float scale, float slack);

}  // namespace relocus::locate
