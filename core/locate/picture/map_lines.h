#pragma once

#include <map>
#include <mutex>
#include <span>

#include "core/archive/archive.h"
#include "core/geo/frame/mercator.h"
#include "core/locate/picture/picture_fields.h"

namespace relocus::locate {

/// A short piece of a road or of a roof's outline, in metres in some plane.
struct MapLine {
  Complexf middle;
  /// From the middle to the end. A roof lies to its left.
  Complexf half;
  /// Less than 1 for a kind of line that a picture often does not show.
  float weight = 1;
};

/// The lines of an archive that pictures are compared with. Outlines are decoded once, square by
/// square, as they are asked for. An object may be used from several threads.
class MapLines {
 public:
  /// The archive must outlive the object.
  explicit MapLines(const archive::Archive& archive) : archive_(archive) {}

  /// The sources whose bounds come within a distance of a point.
  std::vector<std::uint32_t> SourcesNear(GridPoint point, float radius_m) const;

  /// Appends the lines of a source whose middles lie within a radius.
  void Gather(Cue cue, std::uint32_t source, const GridPlane& plane, Complexf centre, float radius,
              std::vector<MapLine>& lines) const;

 private:
  struct Wall {
    GridPoint at;
    Complexf half;
  };
  using Key = std::array<std::uint32_t, 3>;  ///< The source, the column and the row.

  std::span<const Wall> WallsIn(const Key& square) const;

  const archive::Archive& archive_;
  mutable std::mutex mutex_;  ///< Guards the squares, which never change once they are there.
  mutable std::map<Key, std::vector<Wall>> squares_;
};

}  // namespace relocus::locate
