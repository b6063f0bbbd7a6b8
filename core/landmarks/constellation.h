#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/landmarks/landmark.h"

namespace relocus::landmarks {

/// The small groups of landmarks by which places are looked up. Each has just enough members to
/// be rare: outlines say much, junctions less, and bare points nothing but where they are.
///
/// This is geometric hashing (Lamdan and Wolfson, 1988), as Astrometry.net applies it to stars. Two
/// members, at a and b as complex numbers, set a frame. Another at z is described by
/// (z - a) / (b - a), and a member's shape by its size over |b - a| and its harmonics turned into
/// that frame. No similarity changes these numbers, and a reflection conjugates them.
enum class ConstellationKind : std::uint8_t {
  kRoofPair,      ///< An outline and one of the nearest larger ones.
  kParcelPair,    ///< The same for parcels.
  kRoofPoints,    ///< The centres of five neighbouring roofs.
  kJunctions,     ///< Three neighbouring junctions.
  kJunctionRoof,  ///< A junction and an outline near it.
};

inline constexpr std::array kConstellationKinds = {
    ConstellationKind::kRoofPair, ConstellationKind::kParcelPair, ConstellationKind::kRoofPoints,
    ConstellationKind::kJunctions, ConstellationKind::kJunctionRoof};

template <class Value>
using ByKind = EnumArray<ConstellationKind, Value, kConstellationKinds.size()>;

struct KindTraits {
  std::string_view name;
  Family first_family;  ///< Of the first member.
  Family other_family;
  int member_count;
  int feature_count;
  /// How many of an anchor's neighbours an archive combines it with.
  int stored_reach;
};

const KindTraits& TraitsOf(ConstellationKind kind);

/// A landmark in a constellation.
struct Member {
  const Landmark* landmark = nullptr;
  Complexf at;  ///< In metres from the anchor.
};

/// The first two members set the frame in which the group is described, so that a constellation
/// found in an archive gives at once a position, a heading and a scale.
struct Constellation {
  static constexpr int kMaxMembers = 5;

  std::array<Member, kMaxMembers> members{};
  /// How many of the anchor's nearest neighbours it takes to reach all members.
  int reach = 0;

  Complexf Span() const { return members[1].at - members[0].at; }
};

/// How a drawing's constellations differ from an archive's.
struct Enumeration {
  int reach = 0;
  /// An archive lists the members of a group in one order. Noise may change that order, so a
  /// drawing tries every one that is nearly right. Its sizes are not in true metres either.
  bool is_drawing = false;
};

/// Appends the constellations of an anchor, one of the map's landmarks of the first family. Each
/// group has one anchor only, so that it is not listed twice.
void AddConstellations(ConstellationKind kind, const LandmarkMap& map, const Landmark& anchor,
                       const Enumeration& enumeration, std::vector<Constellation>& constellations);

inline constexpr int kMaxConstellationFeatures = 24;
using ConstellationFeatures = std::array<float, kMaxConstellationFeatures>;

/// Numbers that depend on neither position, heading nor scale. The unused ones are zero.
ConstellationFeatures Describe(ConstellationKind kind, const Constellation& constellation,
                               bool mirrored);

}  // namespace relocus::landmarks
