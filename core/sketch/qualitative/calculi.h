#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/sketch/model/layout.h"

/// The qualitative relations between two shapes. Each allows for a shaky hand: what comes within a
/// tolerance touches. In every calculus, label 0 means that it does not apply to the pair.
namespace relocus::sketch {

enum class Calculus : std::uint8_t {
  kRcc8,
  kRcc11,
  kDistance,
  kLeftRight,
  kAdjacency,
  kStarVars,
  kOrdering,
  kConnectivity,
};
inline constexpr int kCalculusCount = 8;

/// The name in files, such as "left_right".
std::string_view CalculusName(Calculus calculus);

/// The region connection calculus: how the first region lies to the second.
enum class Rcc8 : std::uint8_t { kVoid, kDc, kEc, kPo, kEq, kTpp, kNtpp, kTppi, kNtppi };

/// RCC8, with each contact of the borders split into one at a point and one along a line.
enum class Rcc11 : std::uint8_t {
  kVoid,
  kDc,
  kEcPoint,
  kEcLine,
  kPo,
  kEq,
  kTppPoint,
  kTppLine,
  kNtpp,
  kTppiPoint,
  kTppiLine,
  kNtppi,
};

enum class Nearness : std::uint8_t { kVoid, kNear, kFar, kVeryFar };
enum class Side : std::uint8_t { kVoid, kLeft, kCrosses, kRight };
enum class Adjacency : std::uint8_t { kVoid, kAdjacent, kApart };
enum class Connectivity : std::uint8_t { kVoid, kConnected, kDisconnected };

/// Allen's relations between two intervals along a line, without those differences that depend on
/// the line's direction. Of two that follow each other, it tells whether a third lies between.
enum class Ordering : std::uint8_t {
  kVoid,
  kSeparated,
  kNext,
  kOverlaps,
  kEquals,
  kDuring,
  kContains,
};

using Interval = std::array<double, 2>;

/// The shortest distance; 0 if one shape crosses or holds the other.
double Gap(const PageShape& a, const PageShape& b);

/// kVoid unless both are polygons. The tolerance is a share of the smaller one's width.
Rcc11 Rcc11Of(const PageShape& a, const PageShape& b);
Rcc8 ToRcc8(Rcc11 relation);

/// The side of a directed line on which nearly all of a shape lies.
Side SideOf(const Polyline& line, const PageShape& shape);

/// Whether two lines meet or cross, or come within a share of the shorter one's length.
bool AreConnected(const PageShape& a, const PageShape& b);

/// The fractions of a line's length that a shape lies beside.
Interval IntervalAlong(const Polyline& line, const PageShape& shape);
/// Never kSeparated, which takes a third interval.
Ordering OrderingOf(Interval a, Interval b);

/// Region starVars: which of four sectors around `centre` a shape covers, as bits. `ahead` is the
/// middle of the first sector, and the others follow anticlockwise.
std::uint8_t SectorsOf(Complexd centre, Complexd ahead, const PageShape& shape);

/// How far apart two labels of a calculus are in its graph of neighbours, from 0 to 1.
double LabelDistance(Calculus calculus, int a, int b);

}  // namespace relocus::sketch
