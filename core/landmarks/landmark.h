#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/geo/cell_grid.h"
#include "core/geo/feature_class.h"
#include "core/geo/frame/mercator.h"
#include "core/geo/shape.h"

namespace relocus::landmarks {

/// Landmarks are only compared within their family.
enum class Family : std::uint8_t { kRoof, kParcel, kJunction };
inline constexpr std::array kFamilies = {Family::kRoof, Family::kParcel, Family::kJunction};

/// An array with one entry for each value of an enumeration.
template <class Key, class Value, std::size_t kSize>
struct EnumArray : std::array<Value, kSize> {
  Value& operator[](Key key) { return this->data()[static_cast<std::size_t>(key)]; }
  const Value& operator[](Key key) const { return this->data()[static_cast<std::size_t>(key)]; }
};

template <class Value>
using ByFamily = EnumArray<Family, Value, kFamilies.size()>;

/// What a landmark looks like, in numbers that behave simply under a similarity: turning it by a
/// unit complex number u multiplies harmonic k by u^k, and mirroring it conjugates them all.
struct ShapeHarmonics {
  /// Of an outline, the logarithm of the root of its area; of a junction, that of its arms' count.
  float log_size = 0;
  /// Of an outline: its elongation, its lopsidedness and the direction of its walls. Of a junction:
  /// the means of the 2nd, 3rd and 4th powers of its arms' directions.
  Complexf h2;
  Complexf h3;
  Complexf h4;

  ShapeHarmonics Turned(Complexf unit) const {
    const Complexf twice = unit * unit;
    return {log_size, h2 * twice, h3 * twice * unit, h4 * twice * twice};
  }
  ShapeHarmonics Mirrored() const {
    return {log_size, std::conj(h2), std::conj(h3), std::conj(h4)};
  }
};

ShapeHarmonics HarmonicsOfOutline(const Shape<GroundSpace>& polygon, GroundPoint centroid);

/// A roof, parcel or junction, reduced to a position and a shape. Archives store this struct.
struct Landmark {
  static constexpr float kSizeStep = 1.0F / 32;
  static constexpr float kDensityStep = 1.0F / 8;

  GridPoint at;
  /// 0 for a bare point, which has no shape.
  std::uint8_t size = 0;
  std::uint8_t sparseness : 7 = 0;
  /// Set for touching roofs taken as one, as another map may draw them. Its parts are there too.
  std::uint8_t is_block : 1 = 0;
  std::array<std::int8_t, 6> harmonics{};

  static Landmark From(GridPoint at, const ShapeHarmonics& harmonics);

  bool HasHarmonics() const { return size != 0; }
  float LogSize() const { return kSizeStep * static_cast<float>(size); }
  /// The logarithm of the number of its family's landmarks on a square metre nearby.
  float LogDensity() const { return -kDensityStep * static_cast<float>(sparseness); }

  ShapeHarmonics Harmonics() const {
    const auto harmonic = [&](std::size_t i) {
      return Complexf(harmonics[i], harmonics[i + 1]) * (1.0F / 127);
    };
    return {LogSize(), harmonic(0), harmonic(2), harmonic(4)};
  }
};
static_assert(sizeof(Landmark) == 16);

/// Lines are only compared within their family, but a track may be taken for a road.
enum class LineFamily : std::uint8_t { kRoad, kTrack, kRiver, kRailway };

std::optional<LineFamily> LineFamilyOf(FeatureClass feature_class);

/// A short, straight piece of a line. Archives store this struct.
struct LinePiece {
  /// In metres, from the middle to either end.
  static constexpr float kMaxReach = 12.5F;

  GridPoint at;  ///< The middle.
  std::array<std::int8_t, 2> half_dm{};
  LineFamily family = LineFamily::kRoad;
  std::uint8_t starts_line : 1 = 0;
  std::uint8_t ends_line : 1 = 0;
  /// The same for all pieces of a line, and seldom for two lines that meet.
  std::uint8_t line_tag : 6 = 0;

  /// From the middle to the end, in metres.
  Complexf Half() const { return 0.1F * Complexf(half_dm[0], half_dm[1]); }
};
static_assert(sizeof(LinePiece) == 12);

/// A map as the search sees it. The arrays belong to an archive or to LandmarkTables.
struct LandmarkMap {
  ByFamily<CellGrid<Landmark>> landmarks;
  CellGrid<LinePiece> lines;
};

}  // namespace relocus::landmarks
