#include "core/landmarks/constellation.h"

#include <algorithm>
#include <bit>
#include <cassert>

#include "core/landmarks/landmark_tables.h"

namespace relocus::landmarks {
namespace {

// These are all chosen.
/// Sheds are seldom marked, and would crowd the houses out of the constellations.
constexpr float kMinOutlineLogSize = 1.6F;  // 25 square metres
constexpr float kMinPointLogSize = 1.8F;    // 37 square metres
/// Members that are nearer than this give no direction.
constexpr float kMinDistanceM = 1.5F;

// How far from the archive's order a drawing's may be.
constexpr int kSizeSlack = 3;
constexpr float kDiameterSlack = 0.93F;
constexpr float kOrderSlack = 0.05F;

/// Up to `count` landmarks that `accept` takes, nearest first.
template <class Filter>
std::vector<Member> Nearest(const LandmarkMap& map, Family family, const Landmark& anchor,
                            int count, Filter accept) {
  const GridPlane plane(anchor.at);
  std::vector<Member> found;
  found.reserve(64);
  for (const float multiple : {1.2F, 2.4F, 5.0F, 12.0F}) {
    found.clear();
    map.landmarks[family].ForEachNear(
        plane, {}, multiple * NeighbourhoodRadius(family),
        [&](const Landmark& landmark, Complexf at) {
          if (SquaredNorm(at) > kMinDistanceM * kMinDistanceM && accept(landmark))
            found.push_back({&landmark, at});
        });
    if (std::ssize(found) >= count) break;
  }
  const auto kept = std::min<std::ptrdiff_t>(count, std::ssize(found));
  std::ranges::partial_sort(found, found.begin() + kept, {},
                            [](const Member& member) { return SquaredNorm(member.at); });
  found.resize(kept);
  return found;
}

void AddPairs(const Landmark& anchor, const std::vector<Member>& partners,
              std::vector<Constellation>& constellations) {
  int reach = 0;
  for (const Member& partner : partners)
    constellations.push_back({{Member{&anchor, {}}, partner}, ++reach});
}

/// Appends the group with the given frame, if the other members lie nearer its start than its
/// end, and with those in their order along it.
void AddFramed(const Constellation& group, int size, int first, int second, bool is_drawing,
               std::vector<Constellation>& constellations) {
  Constellation ordered{{group.members[first], group.members[second]}, group.reach};
  const Complexf per_span = ordered.Span() / SquaredNorm(ordered.Span());
  const auto along = [&](const Member& member) {
    return Dot(member.at - ordered.members[0].at, per_span);
  };
  const float slack = is_drawing ? kOrderSlack : 0;
  float mean = 0;
  int count = 2;
  for (int i = 0; i < size; ++i) {
    if (i == first || i == second) continue;
    int place = count++;
    for (; place > 2 && along(ordered.members[place - 1]) > along(group.members[i]); --place) {
      ordered.members[place] = ordered.members[place - 1];
    }
    ordered.members[place] = group.members[i];
    mean += along(group.members[i]) / static_cast<float>(size - 2);
  }
  if (mean > 0.5F + slack / 2) return;
  constellations.push_back(ordered);
  for (int i = 3; i < size; ++i) {
    if (along(ordered.members[i]) - along(ordered.members[i - 1]) < slack) {
      auto& members = constellations.emplace_back(ordered).members;
      std::swap(members[i - 1], members[i]);
    }
  }
}

/// Appends the orders in which an archive may list a group whose members are in any order.
void AddOrders(const Constellation& group, int size, bool is_drawing,
               std::vector<Constellation>& constellations) {
  const auto squared_distance = [&](int i, int j) {
    return SquaredNorm(group.members[i].at - group.members[j].at);
  };
  float diameter = 0;
  for (int i = 0; i < size; ++i) {
    for (int j = 0; j < i; ++j) diameter = std::max(diameter, squared_distance(i, j));
  }
  // The frame is the two members that lie farthest apart.
  const float least = diameter * (is_drawing ? kDiameterSlack * kDiameterSlack : 0.9999F);
  for (int i = 0; i < size; ++i) {
    for (int j = 0; j < i; ++j) {
      if (squared_distance(i, j) < least) continue;
      AddFramed(group, size, i, j, is_drawing, constellations);
      AddFramed(group, size, j, i, is_drawing, constellations);
    }
  }
}

/// The groups of the anchor and some of its neighbours in which it is the most central member.
void AddGroups(ConstellationKind kind, const Landmark& anchor,
               const std::vector<Member>& neighbours, bool is_drawing,
               std::vector<Constellation>& constellations) {
  const int size = TraitsOf(kind).member_count;
  assert(size <= Constellation::kMaxMembers && neighbours.size() < 32);
  // Counts through the numbers that have size - 1 bits set (Gosper's rule).
  const auto next = [](unsigned set) {
    const unsigned carried = set + (1U << std::countr_zero(set));
    return carried | ((set ^ carried) >> (std::countr_zero(set) + 2));
  };
  for (unsigned set = (1U << (size - 1)) - 1; set < 1U << neighbours.size(); set = next(set)) {
    Constellation group{{Member{&anchor, {}}}, static_cast<int>(std::bit_width(set))};
    Complexf centre;
    int count = 1;
    for (unsigned rest = set; rest != 0; rest &= rest - 1) {
      group.members[count] = neighbours[std::countr_zero(rest)];
      centre += group.members[count++].at / static_cast<float>(size);
    }
    const auto is_more_central = [&](const Member& member) {
      return SquaredNorm(member.at - centre) < SquaredNorm(centre);
    };
    if (std::none_of(group.members.begin() + 1, group.members.begin() + size, is_more_central))
      AddOrders(group, size, is_drawing, constellations);
  }
}

}  // namespace

const KindTraits& TraitsOf(ConstellationKind kind) {
  using enum Family;
  static constexpr ByKind<KindTraits> kTraits = {{{{"roof_pair", kRoof, kRoof, 2, 14, 9},
                                                   {"parcel_pair", kParcel, kParcel, 2, 14, 7},
                                                   {"roof_points", kRoof, kRoof, 5, 6, 6},
                                                   {"junctions", kJunction, kJunction, 3, 23, 9},
                                                   {"junction_roof", kJunction, kRoof, 2, 14, 4}}}};
  return kTraits[kind];
}

void AddConstellations(ConstellationKind kind, const LandmarkMap& map, const Landmark& anchor,
                       const Enumeration& enumeration, std::vector<Constellation>& constellations) {
  const bool is_drawing = enumeration.is_drawing;
  const auto nearest = [&](auto accept) {
    return Nearest(map, TraitsOf(kind).other_family, anchor, enumeration.reach, accept);
  };
  const auto is_outline = [&](const Landmark& landmark) {
    return landmark.HasHarmonics() && (is_drawing || landmark.LogSize() >= kMinOutlineLogSize);
  };
  const auto is_point = [&](const Landmark& landmark) {
    return !landmark.HasHarmonics() ||
           (landmark.LogSize() >= kMinPointLogSize && landmark.is_block == 0);
  };
  switch (kind) {
    case ConstellationKind::kRoofPair:
    case ConstellationKind::kParcelPair: {
      // Large outlines thus reach far, as they must: they are few, and the likeliest to be traced.
      const int min_size = anchor.size - (is_drawing ? kSizeSlack : 0);
      const auto is_larger = [&](const Landmark& other) {
        return other.HasHarmonics() && other.size >= min_size;
      };
      if (is_outline(anchor)) AddPairs(anchor, nearest(is_larger), constellations);
      break;
    }
    case ConstellationKind::kJunctionRoof:
      AddPairs(anchor,
               nearest([&](const Landmark& other) { return is_outline(other) && is_point(other); }),
               constellations);
      break;
    case ConstellationKind::kRoofPoints:
      if (is_point(anchor)) AddGroups(kind, anchor, nearest(is_point), is_drawing, constellations);
      break;
    case ConstellationKind::kJunctions:
      AddGroups(kind, anchor, nearest([](const Landmark&) { return true; }), is_drawing,
                constellations);
      break;
  }
}

ConstellationFeatures Describe(ConstellationKind kind, const Constellation& constellation,
                               bool mirrored) {
  const KindTraits& traits = TraitsOf(kind);
  const Complexf span = constellation.Span();
  const Complexf turn = std::conj(Direction(span));
  const float length = Norm(span);

  ConstellationFeatures features{};
  std::size_t count = 0;
  const auto put = [&](Complexf value) {
    features[count++] = value.real();
    features[count++] = mirrored ? -value.imag() : value.imag();
  };
  for (int i = 2; i < traits.member_count; ++i) {
    put((constellation.members[i].at - constellation.members[0].at) * turn / length - 0.4F);
  }
  if (kind == ConstellationKind::kRoofPoints) return features;

  for (int i = 0; i < traits.member_count; ++i) {
    const ShapeHarmonics shape = constellation.members[i].landmark->Harmonics().Turned(turn);
    const bool is_junction =
        (i == 0 ? traits.first_family : traits.other_family) == Family::kJunction;
    // Both are centred on their usual value.
    features[count++] = is_junction ? shape.log_size - 1.2F : shape.log_size - std::log(length) + 1;
    put(shape.h2);
    put(shape.h3);
    put(shape.h4);
  }
  return features;
}

}  // namespace relocus::landmarks
