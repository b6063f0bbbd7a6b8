#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <ranges>
#include <span>
#include <vector>

#include "core/base/vectorize.h"
#include "core/geo/frame/mercator.h"

namespace relocus::geo {

/// Finds the items near a position, in constant time and with nothing but two flat arrays, which
/// may lie in a mapped file. An item has a member `GridPoint at`.
///
/// The world is cut into cells of 38 m at the equator. Each row of cells starts at a hashed bucket
/// and runs on through the next ones, so a stretch of a row is one stretch of the items. Far cells
/// share buckets; the test of distance sorts those out.
template <class Item>
struct CellGrid {
  static constexpr int kCellBits = 12;
  static constexpr std::uint32_t kCellsRound = 1U << (32 - kCellBits);

  std::span<const Item> items;
  /// Where each bucket starts, and where the last ends. The buckets are a power of two.
  std::span<const std::uint32_t> starts;

  static std::uint32_t Bucket(std::uint32_t column, std::uint32_t row, std::uint32_t mask) {
    return (std::rotl(row * 0x9E3779B1U, 16) + column) & mask;
  }

  /// Asks the processor for the cells round a point, some time before they are searched. They are
  /// reached through `starts`, so fetch those first, and later the items.
  void Prefetch(GridPoint point, bool with_items) const {
    if (items.empty()) return;
    const auto mask = static_cast<std::uint32_t>(starts.size() - 2);
    for (std::uint32_t row = (point.y >> kCellBits) - 2, end = row + 5; row != end; ++row) {
      const std::uint32_t* start = &starts[Bucket(point.x >> kCellBits, row, mask)];
      if (!with_items) {
        RELOCUS_PREFETCH(start);
      } else if (*start >= 2 && std::size_t{*start} + 2 < items.size()) {
        RELOCUS_PREFETCH(&items[*start - 2]);
        RELOCUS_PREFETCH(&items[*start + 2]);
      }
    }
  }

  /// Calls `visit(item, position in the plane)` for each item within `radius` metres of `centre`.
  template <class Visitor>
  void ForEachNear(const GridPlane& plane, Complexf centre, float radius, Visitor visit) const {
    if (items.empty()) return;
    const auto mask = static_cast<std::uint32_t>(starts.size() - 2);
    const GridPoint low = plane.ToGrid(centre - Complexf(radius, radius));
    const GridPoint high = plane.ToGrid(centre + Complexf(radius, radius));
    const std::uint32_t first_column = low.x >> kCellBits;
    const std::uint32_t columns =
        std::min(((high.x >> kCellBits) - first_column) % kCellsRound, mask) + 1;
    for (std::uint32_t row = low.y >> kCellBits; row <= high.y >> kCellBits; ++row) {
      // More than one run only where the buckets or the world wrap round.
      for (std::uint32_t done = 0; done < columns;) {
        const std::uint32_t column = (first_column + done) % kCellsRound;
        const std::uint32_t bucket = Bucket(column, row, mask);
        const std::uint32_t run =
            std::min({columns - done, mask + 1 - bucket, kCellsRound - column});
        const std::size_t end = std::min<std::size_t>(starts[bucket + run], items.size());
        for (std::size_t i = starts[bucket]; i < end; ++i) {
          const Item& item = items[i];
          const Complexf at = plane.ToPlane(item.at);
          if (SquaredNorm(at - centre) <= radius * radius && item.at.y >> kCellBits == row)
            visit(item, at);
        }
        done += run;
      }
    }
  }
};

/// The arrays of a CellGrid, in memory.
template <class Item>
struct CellTable {
  std::vector<Item> items;
  std::vector<std::uint32_t> starts;

  CellTable() = default;

  explicit CellTable(std::span<const Item> unsorted)
      : items(unsorted.size()), starts(std::bit_ceil(unsorted.size() + 64) + 1) {
    const auto bucket = [mask = static_cast<std::uint32_t>(starts.size() - 2)](const Item& item) {
      constexpr int kBits = CellGrid<Item>::kCellBits;
      return CellGrid<Item>::Bucket(item.at.x >> kBits, item.at.y >> kBits, mask);
    };
    for (const Item& item : unsorted) ++starts[bucket(item)];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Item& item : unsorted | std::views::reverse) items[--starts[bucket(item)]] = item;
  }

  CellGrid<Item> Grid() const { return {items, starts}; }
};

}  // namespace relocus::geo
