#pragma once

#include <array>
#include <vector>

#include "core/archive/archive.h"
#include "core/locate/shape_likelihood.h"

namespace relocus::locate {

/// The landmark or line that a mark or a sample most likely shows, where a pose lays it.
struct Association {
  /// How much likelier it is to lie just there if the pose is right than by chance.
  float ratio = 0;
  /// From it to its likeliest counterpart.
  Complexf offset;
  /// For a line, at right angles to that counterpart.
  Complexf normal;
  const Landmark* landmark = nullptr;
  std::uint32_t source = 0;
  /// How much more the other landmarks nearby resemble the mark than usual ones do.
  float resemblance = 1;
};

/// The sources of an archive round one place, and the likelihood of marks among them.
///
/// Chance is measured on the spot: a mark's ratio is the density of landmarks that resemble it just
/// there, over their density in the neighbourhood. Among row houses, where all resemble it, a
/// match thus counts for little. Where sources overlap, their ratios are averaged.
class Neighbourhood {
 public:
  Neighbourhood(const archive::Archive& archive, GridPoint centre, float radius_m);
  /// One map round the origin of the default GridPlane. The map must outlive it.
  Neighbourhood(const LandmarkMap& map, float radius_m);

  const GridPlane& Plane() const { return plane_; }

  /// The neighbourhood as each of its sources alone shows it, with that source's index.
  std::vector<std::pair<std::uint32_t, Neighbourhood>> BySource() const;

  /// Marks of a family that no source has here speak neither for nor against the place.
  bool Has(Family family) const { return has_family_[family]; }
  bool Has(LineFamily family) const;

  /// `factor` is the pose's there, and `variance` the mark's along each axis. If `quick` is set,
  /// chance is taken to be that of a usual neighbourhood, and is not measured here.
  Association AssociateMark(const Mark& mark, Complexf at, Complexf factor, float variance,
                            bool quick) const;
  Association AssociateLine(const LineSample& sample, Complexf at, Complexf factor,
                            float variance) const;

  /// The likelihood ratio of a spot on a road where no source has roads: it should miss the roofs.
  float Clearance(Complexf at) const;

  /// The positions of the landmarks within `radius` that resemble the mark.
  std::vector<Complexf> Resembling(const Mark& mark, Complexf at, Complexf factor,
                                   float radius) const;

 private:
  static constexpr int kDirections = 16;
  static constexpr std::size_t kLineFamilies = 4;

  struct Source {
    std::uint32_t index = 0;
    const LandmarkMap* map = nullptr;
    /// The metres of line on a square metre that a line of each family and direction would match.
    landmarks::EnumArray<LineFamily, std::array<float, kDirections>, kLineFamilies> line_density{};
  };

  static int DirectionIndex(Complexf direction);
  void AddSource(std::uint32_t index, const LandmarkMap& map, float radius);

  GridPlane plane_;
  std::vector<Source> sources_;
  landmarks::ByFamily<bool> has_family_{};
};

}  // namespace relocus::locate
